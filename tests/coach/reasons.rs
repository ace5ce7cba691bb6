//! Every kind of reason says something true, and hints mostly have one.

use number_match::puzzle::coach::{Judgement, Reason, best_hint, judge};
use number_match::puzzle::solve::{Answer, Ask, recall};
use number_match::puzzle::{
    Board, Deal, Difficulty, Pair, Route, Rules, Size, Step, clears, legal_pairs,
};

use crate::brute_force::{digit_at, ever_pairs, kin, winning_pairs};
use crate::flaws::assert_shows_what_is_stuck;
use crate::player::{position, question};
use crate::{after, assert_all_met, board, dealt, small_boards};

fn assert_true(reason: Reason, rules: Rules, board: &Board, pair: Pair) {
    let legal: Vec<_> = legal_pairs(rules, board).collect();
    let [a, b] = pair.cells();
    let is_true = match reason {
        Reason::OnlyWinner => legal.len() > 1 && winning_pairs(rules, board) == [pair],
        Reason::LastTwo => kin(board, digit_at(board, a)) == [a, b],
        Reason::OnlyPartner { cell } => {
            [a, b].contains(&cell) && !ever_pairs(rules, board, cell, Some(a + b - cell))
        }
        Reason::Lonely { cell } => legal
            .iter()
            .filter(|it| it.cells().contains(&cell))
            .eq([&pair]),
        Reason::Opens { pairs } => {
            let next = after(rules, board, &[pair]);
            pairs > 0
                && legal_pairs(rules, &next)
                    .filter(|it| !legal.contains(it))
                    .count()
                    == pairs
        }
    };
    assert!(is_true, "{reason:?} for {pair:?} on {}", board.to_digits());
}

/// Chance hardly ever deals these.
fn with_one_winner() -> impl Iterator<Item = (Rules, Board)> {
    let play_off_spare_winners = |(rules, mut board)| {
        while let [.., _, spare] = winning_pairs(rules, &board)[..] {
            board = after(rules, &board, &[spare]);
        }
        (rules, board)
    };
    let tiny = small_boards(6, 1500).filter(|(_, board)| board.live_count() <= 12);
    tiny.map(play_off_spare_winners)
}

#[test]
fn judgements_and_every_kind_of_reason_hold_against_brute_force() {
    let (mut reasons, mut losers) = (Vec::new(), 0);
    for (rules, board) in small_boards(3, 120).chain(with_one_winner()) {
        let winners = winning_pairs(rules, &board);
        // Each route found is offered for the next pairs, as the page does.
        let mut known = Vec::new();
        for pair in legal_pairs(rules, &board) {
            match judge(rules, &board, pair, &known) {
                Judgement::KeepsWin { route, reason } => {
                    let route = [&[Step::Pair(pair)], &route.0[..]].concat();
                    assert!(!route.contains(&Step::Add) && clears(rules, &board, &route));
                    let (hinted, its_reason) = best_hint(rules, &board, &route).unwrap();
                    assert!(winners.contains(&hinted));
                    for (pair, reason) in [(pair, reason), (hinted, its_reason)] {
                        reason.inspect(|&reason| assert_true(reason, rules, &board, pair));
                        reasons.extend(reason);
                    }
                    known.push(Route(route));
                }
                Judgement::Loses(refutation) => {
                    assert!(!winners.contains(&pair));
                    assert_shows_what_is_stuck(rules, &board, pair, &refutation);
                    losers += 1;
                }
                Judgement::Undecided => panic!("{pair:?} on {}", board.to_digits()),
            }
        }
    }
    assert_all_met(&reasons, 5);
    assert!(losers > 30, "{losers}");
}

#[test]
fn hints_on_dealt_boards_need_no_search_and_four_in_five_have_a_reason() {
    for difficulty in Difficulty::ALL {
        let (mut hints, mut with_reason) = (0, 0);
        for (number, size) in Size::ALL.into_iter().enumerate() {
            let Deal { board, route } = dealt(number, size, difficulty);
            let mut question = question(Ask::Hint, Rules::MATCH, &board, &[], &[route]);
            while !position(&question).is_cleared() {
                let Some(Answer::Wins(rest)) = recall(&question) else {
                    panic!("the dealer's route was lost in {question:?}");
                };
                let (pair, reason) =
                    best_hint(Rules::MATCH, &position(&question), &rest.0).unwrap();
                question.steps.0.push(Step::Pair(pair));
                hints += 1;
                with_reason += usize::from(reason.is_some());
            }
        }
        assert!(5 * with_reason >= 4 * hints, "{with_reason} of {hints}");
    }
}

#[test]
fn a_hint_takes_the_best_reason_then_the_earliest_and_never_passes_an_add() {
    let hint = |digits, route: &str| {
        best_hint(
            Rules::MATCH,
            &board(digits),
            &route.parse::<Route>().unwrap().0,
        )
    };
    let last_two = |a, b| Some((Pair::new(a, b), Some(Reason::LastTwo)));
    assert_eq!(hint("11112233", "0-1 2-3 6-7 4-5"), last_two(6, 7));
    assert_eq!(hint("12", "add 0-2 1-3"), None);
    assert_eq!(hint("00", ""), None);

    // The first 1 can reach no other partner only so long as nothing is added.
    let (pair, reason) = hint("112121", "0-1 add 2-6").unwrap();
    assert_eq!(
        (pair, reason),
        (Pair::new(0, 1), Some(Reason::Lonely { cell: 0 }))
    );
}

#[test]
fn an_illegal_pair_is_not_judged() {
    let judgement = judge(Rules::MATCH, &board("1212"), Pair::new(0, 2), &[]);
    assert_eq!(judgement, Judgement::Undecided);
}
