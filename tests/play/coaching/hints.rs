use number_match::{
    play::{Hint, Input, Offer, Role, Shape},
    puzzle::{Line, Pair, Step, solve::Ask, study::Choices},
    text::Text,
};

use super::{TRAP, keeps_win, small_boards, wins};
use crate::tab::open;

#[test]
fn a_hint_warns_of_a_loser_or_says_truly_that_none_is_legal() {
    let (mut traps, mut all_safe) = (0, 0);
    for digits in small_boards(120, 7, 0) {
        let mut tab = open(&format!("?board={digits}"));
        while !tab.game().is_won() && wins(&tab.on_screen(), 0) {
            let position = tab.on_screen();
            tab.hint();
            let (said, trap) = (tab.said(), tab.session.shown().trap());
            let has_loser = position.pairs().any(|pair| !keeps_win(&position, pair, 0));
            assert_eq!(trap.is_some(), has_loser, "{digits}");
            if let Some(trap) = trap {
                assert!(!keeps_win(&position, trap, 0));
                assert_eq!(tab.named(Text::NotThisPair), [trap.cells()]);
                assert_eq!(tab.ringed(Role::Losing), trap.cells());
                assert!(!tab.ringed(Role::Stranded).is_empty());
                traps += 1;
            } else {
                let is_only = position.pairs().count() == 1;
                let verdict = if is_only {
                    Text::OnlyPair
                } else {
                    Text::AllSafe
                };
                assert_eq!(said, [Text::HintClear, verdict]);
                all_safe += 1;
            }
            tab.follow_hint();
        }
    }
    assert!(traps >= 20 && all_safe >= 20, "{traps} {all_safe}");
}

#[test]
fn the_pair_shows_before_the_trap_which_leaves_the_selection_and_costs_nothing() {
    let mut tab = open(TRAP);
    tab.ask(Ask::Hint);
    let hint = tab.session.shown().hint();
    assert!(hint.is_some() && tab.session.shown().trap().is_none());
    tab.act(Input::Choose(0));
    tab.settle();
    let play = tab.session.shown();
    assert_eq!(
        (play.hint(), play.trap(), play.selected()),
        (hint, Some(Pair::new(3, 4)), Some(0))
    );
    assert_eq!(tab.attempt().hints, 1);
}

#[test]
fn a_trap_that_comes_after_the_next_move_is_dropped() {
    let mut tab = open(TRAP);
    tab.ask(Ask::Hint);
    let job = tab.session.follow_up();
    assert!(job.is_some());
    tab.play("0-1");
    tab.search(job);
    assert_eq!(
        (tab.session.shown().trap(), tab.session.shown().shapes()),
        (None, vec![])
    );
}

#[test]
fn once_the_clean_win_is_gone_a_hint_says_so_first_and_offers_the_review() {
    let mut tab = open(TRAP);
    tab.play("3-4");
    assert!(!tab.session.status().can_be_reviewed);
    tab.ask(Ask::Hint);
    assert_eq!(tab.said()[0], Text::NoCleanWinFound);
    tab.settle();
    assert_eq!(tab.said()[0], Text::CleanWinGone);
    assert!(tab.open_review());
    assert_eq!(tab.ringed(Role::Losing), [3, 4]);
}

#[test]
fn the_check_leaves_the_review_on_offer() {
    let mut tab = open(TRAP);
    tab.play("0-1 3-4");
    tab.ask(Ask::Check);
    let status = tab.session.status();
    assert!(status.can_be_reviewed && matches!(status.offer, Some(Offer::Rewind(_))));
}

#[test]
fn a_hint_in_two_steps_gives_a_digit_and_then_its_pair_and_counts_once() {
    let mut tab = open(TRAP);
    tab.session
        .saved()
        .change_settings(&|it| it.hints_in_two_steps = true, 1);
    tab.hint();
    let digit = tab.ringed(Role::Hinted);
    assert_eq!(tab.said(), [Text::ThinkAbout, Text::HintAgain]);
    assert_eq!((digit.len(), tab.session.shown().shapes().len()), (1, 1));
    assert_eq!(tab.session.shown().trap(), None);
    tab.hint();
    let Some(Hint::Pair { pairing, .. }) = tab.session.shown().hint() else {
        panic!("the second press gives the pair");
    };
    assert!(pairing.pair.cells().contains(&digit[0]) && tab.session.shown().trap().is_some());
    assert_eq!(tab.attempt().hints, 1);
}

#[test]
fn a_refused_pair_is_drawn_with_its_blocker_until_the_next_tap() {
    let mut tab = open("?board=100000000500000000900000000");
    tab.play("0-18");
    let (pair, line) = (Pair::new(0, 18), Line::Column);
    assert_eq!(
        tab.session.shown().shapes(),
        [Shape::Blocked {
            pair,
            line,
            blocker: 9
        }]
    );
    tab.act(Input::Choose(18));
    assert_eq!(tab.session.shown().shapes(), []);
}

#[test]
fn after_a_slip_in_a_study_show_me_gives_a_winning_pair_for_one_hint() {
    let mut tab = open("?mode=study&seed=a");
    let choices = Choices::on(tab.game().board()).unwrap();
    assert!(!tab.session.has_slip());
    tab.step(Step::Pair(choices.losing[0]));
    tab.show_me();
    assert_eq!(tab.said(), [Text::InDanger]);
    tab.show_me();
    let Some(Hint::Pair { pairing, .. }) = tab.session.shown().hint() else {
        panic!("the second press gives the pair");
    };
    assert!(choices.winning.contains(&pairing.pair));
    assert_eq!(tab.attempt().hints, 1);
}
