use number_match::{
    play::{Input, ReviewLine, ReviewPage, Role},
    puzzle::{Pair, Step},
    text::Text,
};

use super::{TRAP, keeps_win, small_boards};
use crate::tab::{Tab, open};

fn page(tab: &Tab) -> ReviewPage {
    tab.session.review().unwrap().page()
}

/// Careless games that were lost, each with its review open, and the pair that lost it.
fn reviews() -> Vec<(Tab, Pair)> {
    let review = |digits| {
        let mut tab = open(&format!("?board={digits}"));
        while !tab.pairs().is_empty() {
            tab.play_any_pair();
        }
        let cells = tab.open_review().then(|| tab.ringed(Role::Losing))?;
        Some((tab, Pair::new(cells[0], cells[1])))
    };
    let reviews: Vec<_> = small_boards(250, 8, 0).filter_map(review).collect();
    assert!(reviews.len() >= 30, "{}", reviews.len());
    reviews
}

#[test]
fn a_pair_is_better_only_if_it_keeps_the_win_and_the_trap_is_gone() {
    let mut met = [0; 3];
    for (mut tab, fatal) in reviews() {
        let position = tab.on_screen();
        for pair in position.pairs() {
            tab.session.review_line(ReviewLine::Game);
            tab.step(Step::Pair(pair));
            let (said, now) = (tab.said(), tab.on_screen());
            if !keeps_win(&position, pair, 0) {
                assert_eq!((said[0], &now), (Text::PairLoses, &position));
                met[0] += 1;
            } else if now.pairs().any(|it| it == fatal) {
                assert!(!keeps_win(&now, fatal, 0) && !page(&tab).is_mended);
                assert!([Text::TrySafe, Text::TryHelps].contains(&said[0]));
                assert_eq!(tab.named(Text::PairStillLoses), [fatal.cells()]);
                met[1] += 1;
            } else {
                assert_eq!(said, [Text::KeepsWin, Text::TryBetter]);
                assert_eq!(page(&tab).heading, Text::ReviewMendedTitle);
                met[2] += 1;
            }
        }
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn show_me_marks_a_digit_and_then_leads_pair_by_pair_to_the_mending() {
    let mut had_to_open = 0;
    for (mut tab, _) in reviews() {
        while !page(&tab).is_mended {
            let position = tab.on_screen();
            tab.show_me();
            assert_eq!(
                (tab.said(), tab.session.shown().hint()),
                (vec![Text::InDanger], None)
            );
            tab.show_me();
            let (said, cells) = (tab.said(), tab.ringed(Role::Hinted));
            assert!(keeps_win(&position, Pair::new(cells[0], cells[1]), 0));
            tab.follow_hint();
            assert_eq!(page(&tab).is_mended, said != [Text::RescueOpens]);
            had_to_open += usize::from(said == [Text::RescueOpens]);
        }
        assert_eq!(tab.attempt().hints, 0);
    }
    assert!(had_to_open > 0);
}

#[test]
fn the_refutation_plays_out_to_stuck_digits_and_the_saving_line_to_an_empty_board() {
    for (mut tab, _) in reviews() {
        let before = tab.on_screen();
        for line in [ReviewLine::Refutation, ReviewLine::Saving] {
            tab.session.review_line(line);
            assert_eq!(tab.on_screen(), before);
            while page(&tab).can_step_forward {
                tab.act(Input::Redo);
                assert!(!tab.said().is_empty());
            }
            let (end, is_saving) = (tab.on_screen(), line == ReviewLine::Saving);
            assert_eq!(
                (end.board().is_cleared(), end.has_pair()),
                (is_saving, false)
            );
            assert_eq!(tab.ringed(Role::Stranded).is_empty(), is_saving);
        }
        tab.session.play_on(tab.device.now());
        assert_eq!(tab.on_screen(), before);
    }
}

#[test]
fn the_heading_follows_the_step_and_a_dimmed_step_does_nothing() {
    let mut tab = open(TRAP);
    tab.play("3-4 0-1");
    assert!(tab.open_review());
    let mut headings = vec![(page(&tab).heading, page(&tab).number)];
    for _ in 0..2 {
        tab.act(Input::Redo);
        headings.push((page(&tab).heading, page(&tab).number));
    }
    let titles = [
        (Text::ReviewTitle, 1),
        (Text::ReviewLateTitle, 2),
        (Text::ReviewEndTitle, 2),
    ];
    assert_eq!(headings, titles);

    tab.session.review_step(0);
    tab.play("3-12");
    let before = tab.on_screen();
    assert!(!page(&tab).can_step_forward);
    tab.act(Input::Redo);
    assert_eq!(
        (tab.on_screen(), tab.said()),
        (before, vec![Text::NoStepForward])
    );
}

#[test]
fn another_attempts_line_is_reviewed_over_the_game_as_it_stands() {
    let mut tab = open(TRAP);
    let line = [Pair::new(0, 1), Pair::new(3, 4)].map(Step::Pair);
    let job = tab.session.request_review_of("0123456789", &line);
    tab.search(job);
    assert_eq!(
        (page(&tab).number, tab.ringed(Role::Losing)),
        (2, vec![3, 4])
    );
    assert_eq!(tab.position(), 0);
}
