//! What is said beside the solver's answer.

use number_match::puzzle::coach::{Advice, Reason, WayBack, advise};
use number_match::puzzle::solve::{Answer, Ask};
use number_match::puzzle::{Board, MAX_CELLS, Route, Rules, clears, replay};

use crate::board;
use crate::player::question;

/// Clearing the first two 1s leaves `2 1 2 1`.
const TRAP: &str = "112000000100000000021";

fn advice(ask: Ask, rules: Rules, start: &Board, steps: &str) -> Advice {
    let steps: Route = steps.parse().unwrap();
    advise(&question(ask, rules, start, &steps.0, &[]), &mut |_| {})
}

fn at_the_limit(digits: &str) -> Board {
    board(&format!("{digits:0<MAX_CELLS$}"))
}

#[test]
fn a_board_that_no_add_can_clear_is_called_hopeless_with_no_way_back() {
    let hopeless = Advice {
        hopeless: true,
        ..Answer::NoRoute.into()
    };
    for (rules, start, steps) in [
        (Rules::CLASSIC, board("1234"), ""),
        (Rules::CLASSIC, board("551234"), "0-1 add"),
        (Rules::MATCH, at_the_limit("12"), ""),
        // Far too many orders of play to try, but one family is odd.
        (Rules::MATCH, at_the_limit(&"1".repeat(99)), "0-1"),
    ] {
        for ask in [Ask::Hint, Ask::Solution] {
            assert_eq!(advice(ask, rules, &start, steps), hopeless, "{steps}");
        }
    }
}

#[test]
fn at_the_limit_a_hint_leads_back_to_a_win_and_not_on_to_the_same_dead_end() {
    let start = at_the_limit(&format!("556600000{TRAP}"));
    for steps in ["0-1 9-10", "0-1 9-10 2-3"] {
        let advice = advice(Ask::Hint, Rules::CLASSIC, &start, steps);
        assert!(advice.hopeless && advice.answer == Answer::NoRoute);
        let WayBack { keep, route } = advice.way_back.unwrap();
        let kept = &steps.parse::<Route>().unwrap().0[..keep];
        assert_eq!(keep, 1);
        assert!(clears(
            Rules::CLASSIC,
            &replay(Rules::CLASSIC, &start, kept).unwrap(),
            &route.0
        ));
    }
}

#[test]
fn a_hint_knows_the_only_pair_that_keeps_the_win() {
    let reason = |digits| advice(Ask::Hint, Rules::CLASSIC, &board(digits), "").reason;
    assert_eq!(reason(TRAP), Some(Reason::OnlyWinner));
    assert_eq!(reason("1122"), None);
    assert_eq!(reason("1221"), None);
}
