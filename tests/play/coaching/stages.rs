use std::collections::HashSet;

use number_match::{
    link::Puzzle,
    play::{Hint, Input, Par, Remark, ReviewLine, Shape, Value},
    puzzle::{Pair, Position, Rules, Step, can_match, replay, stages::Proof},
    text::Text,
};

use super::{keeps_win, small_boards, wins};
use crate::tab::{RUN, Tab, open, puzzle, today};

fn stage(digits: &str, adds: u8) -> Tab {
    let mut tab = open(&format!("?board={digits}&mode=stages&adds={adds}"));
    tab.settle();
    tab
}

fn live_digits(position: &Position) -> String {
    position.board().to_digits().replace('0', "")
}

/// Whether an Add, and then pairs from the seam outward, clear the board.
fn cancels_from_the_seam(position: &Position) -> bool {
    let mut position = position.after(&[Step::Add]).unwrap();
    while let live @ [_, _, ..] = &position.board().live().collect::<Vec<_>>()[..] {
        let middle = Pair::new(live[live.len() / 2 - 1], live[live.len() / 2]);
        if position.play(Step::Pair(middle)).is_err() {
            return false;
        }
    }
    true
}

/// Checks what a hint at a pair says of the route, and gives the digits that it says to leave.
fn check_pair_hint(tab: &Tab, pair: Pair, adds: usize) -> Option<String> {
    let position = tab.on_screen();
    assert!(keeps_win(&position, pair, adds));
    let has_loser = position.pairs().any(|it| !keeps_win(&position, it, adds));
    let trap = tab.session.shown().trap();
    assert_eq!(
        trap.map(|it| keeps_win(&position, it, adds)),
        has_loser.then_some(false)
    );
    for cells in tab.named(Text::RowPartsPair) {
        let (gone, [a, b]) = (position.rows_lost_to(trap.unwrap()), [cells[0], cells[1]]);
        assert_eq!(
            b / 9 - a / 9,
            (a % 9).abs_diff(b % 9),
            "they share a diagonal"
        );
        assert!(
            gone.iter().any(|row| (a / 9..b / 9).contains(row)),
            "a row between them goes"
        );
    }
    for cells in tab.named(Text::RowOpensPair) {
        let rows_kept = replay(Rules::MATCH, position.board(), &[Step::Pair(pair)]).unwrap();
        assert!(can_match(Rules::MATCH, &rows_kept, cells[0], cells[1]).is_err());
        let gone = position.rows_lost_to(pair);
        let moved = |cell: usize| cell - 9 * gone.iter().filter(|&&row| row < cell / 9).count();
        let opened = Pair::new(moved(cells[0]), moved(cells[1]));
        assert!(position.after(&[pair, opened].map(Step::Pair)).is_ok());
    }
    let cells = [Text::LeaveForAdd, Text::LeaveMirroredForAdd]
        .map(|it| tab.named(it))
        .concat();
    let symbol = |&cell: &usize| position.board().digit(cell).unwrap().as_char();
    cells
        .first()
        .map(|cells| cells.iter().map(symbol).collect())
}

fn check_add_hint(tab: &Tab) {
    let (position, said, play) = (tab.on_screen(), tab.said(), tab.session.shown());
    let after = position.after(&[Step::Add]).unwrap();
    match said[0] {
        Text::AddNowMirrored => assert!(cancels_from_the_seam(&position)),
        why => assert_eq!(why == Text::AddNowEarly, position.has_pair()),
    }
    for sentence in play
        .sentences()
        .iter()
        .filter(|it| it.text == Text::OddFamilies)
    {
        let counts = position.board().family_counts();
        let odd = (0..5).filter(|&family| counts[family] % 2 == 1).collect();
        assert_eq!(sentence.values, [Value::Families(odd)]);
    }
    let copies = after
        .board()
        .live()
        .filter(|&cell| cell >= position.board().cells().len());
    let copies = copies.map(|cell| Shape::Copy {
        cell,
        digit: after.board().digit(cell).unwrap(),
    });
    assert!(
        copies.eq(play
            .shapes()
            .into_iter()
            .filter(|it| matches!(it, Shape::Copy { .. })))
    );
    assert_eq!(play.cells_drawn(), after.board().cells().len());
    for cells in tab.named(Text::CopyMeets) {
        let family = |cell| after.board().digit(cell).unwrap().family();
        assert_eq!(family(cells[0]), family(cells[1]));
    }
}

#[test]
fn all_that_hints_say_of_a_stage_comes_true() {
    let mut met = HashSet::new();
    for digits in small_boards(150, 2, 3).chain(small_boards(150, 5, 0)) {
        let mut tab = stage(&digits, 1);
        let par = (0..=1).find(|&adds| wins(&tab.on_screen(), adds));
        assert_eq!(tab.session.par().map(|it| it.adds as usize), par);
        let (Some(mut adds), mut to_leave) = (par, None) else {
            continue;
        };
        while !tab.game().is_won() {
            tab.hint();
            met.extend(tab.said().into_iter().map(Text::key));
            if let Some(Hint::Pair { pairing, .. }) = tab.session.shown().hint() {
                to_leave = to_leave.or(check_pair_hint(&tab, pairing.pair, adds));
            } else {
                check_add_hint(&tab);
                assert!(
                    to_leave
                        .take()
                        .is_none_or(|it| it == live_digits(&tab.on_screen()))
                );
                adds -= 1;
            }
            tab.follow_hint();
        }
    }
    let kinds = "RowOpensPair LeaveForAdd LeaveMirroredForAdd AddNowMirrored AddNowStuck \
        OddFamilies CopyMeets AfterPairNeedsAdd AfterPairTooFewAdds WinPairs AllSafe";
    let missing: Vec<_> = kinds.split(' ').filter(|it| !met.contains(it)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_trap_that_takes_a_row_from_under_a_diagonal_says_so() {
    // With the 5s' row gone, the 3 and the 7 are out of line, and cross the 2 and the 8.
    let mut tab = stage("300000002000055000007008000", 0);
    tab.hint();
    assert_eq!(tab.session.shown().trap(), Some(Pair::new(13, 14)));
    assert_eq!(tab.named(Text::RowPartsPair), [[0, 20]]);
}

#[test]
fn the_copy_meets_the_digit_that_the_hint_named() {
    let mut tab = stage("120000000", 1);
    tab.hint();
    let meetings = tab.named(Text::CopyMeets);
    assert_eq!(meetings.len(), 2);
    tab.follow_hint();
    for cells in meetings {
        tab.step(Step::Pair(Pair::new(cells[0], cells[1])));
    }
    assert!(tab.game().is_won());
}

#[test]
fn past_the_add_no_hint_speaks_of_an_odd_family() {
    let mut tab = stage("4393156245832429755165976361387459", 3);
    while !tab.game().is_won() {
        tab.hint();
        if tab.game().history().adds() > 0 {
            assert_eq!(tab.remark(), Some(Remark::FewestAdds(Proof::NoAdd)));
            assert!(!tab.said().contains(&Text::OddFamilies));
        }
        tab.follow_hint();
    }
    assert_eq!(tab.game().history().adds(), 1);
}

#[test]
fn a_dead_end_that_reads_the_same_both_ways_is_pointed_out() {
    for (digits, is_mirrored) in [("5512389", true), ("5512384", false)] {
        let mut tab = stage(digits, 1);
        tab.play("0-1");
        assert_eq!(tab.said() == [Text::StuckMirrored], is_mirrored);
        assert_eq!(cancels_from_the_seam(&tab.on_screen()), is_mirrored);
    }
}

#[test]
fn each_stage_has_its_own_par_which_is_no_help() {
    let mut tab = open(RUN);
    for _ in 0..2 {
        assert_eq!(tab.session.par(), None);
        tab.settle();
        assert_eq!(
            tab.session.par(),
            Some(Par {
                adds: 1,
                is_proved: true
            })
        );
        tab.win();
        assert!(!tab.game().was_helped());
        tab.session.next_stage(tab.device.now());
    }
}

#[test]
fn an_add_that_missed_par_is_reviewed_and_show_me_mends_it() {
    let mut tab = stage("1919", 2);
    tab.play("add 0-1 2-3 4-5 6-7");
    assert!(tab.open_review());
    let page = tab.session.review().unwrap().page();
    assert_eq!(
        (page.heading, page.is_proved, page.is_add_fatal),
        (Text::ReviewParTitle, Some(true), true)
    );
    tab.act(Input::Add);
    assert_eq!(
        (tab.said(), tab.digits()),
        (vec![Text::AddNotNeeded], "1919".into())
    );
    for _ in 0..2 {
        tab.show_me();
        tab.follow_hint();
    }
    assert!(tab.session.review().unwrap().page().is_mended);
}

#[test]
fn a_stage_at_par_has_no_review_and_a_lost_one_has() {
    let mut tab = stage("1919", 2);
    tab.play("0-1 2-3");
    assert!(!tab.open_review());

    let mut reviewed = 0;
    for digits in small_boards(150, 2, 3) {
        let mut tab = stage(&digits, 1);
        tab.act(Input::Add);
        while !tab.pairs().is_empty() {
            tab.play_any_pair();
        }
        if !tab.game().is_lost() {
            continue;
        }
        assert_eq!(tab.open_review(), tab.session.par().is_some());
        if tab.session.review().is_some() {
            reviewed += 1;
            tab.session.review_line(ReviewLine::Saving);
            while !tab.said().contains(&Text::SolutionEnd) {
                tab.act(Input::Redo);
            }
            assert!(tab.on_screen().board().is_cleared());
        }
    }
    assert!(reviewed >= 10, "{reviewed}");
}

#[test]
fn playing_on_from_the_review_of_a_cleared_stage_stays_on_that_stage() {
    let mut tab = open(RUN);
    tab.win();
    tab.session.next_stage(tab.device.now());
    tab.play("add add");
    while !tab.game().is_won() {
        tab.hint();
        tab.follow_hint();
    }
    tab.settle();
    assert!(tab.open_review());
    let shown = tab.on_screen();
    tab.session.play_on(tab.device.now());
    tab.reload();
    assert_eq!((tab.game().run().stage, tab.on_screen()), (2, shown));
}

#[test]
fn todays_run_is_the_run_whose_seed_is_the_date() {
    let run = Puzzle::run_of_day(today());
    assert_eq!(run, puzzle("?mode=stages&seed=2026-12-25"));
    assert_eq!(
        (run.run_date(), puzzle(RUN).run_date()),
        (Some(today()), None)
    );
}
