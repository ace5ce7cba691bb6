//! The trap that a hint warns of, against brute force.

use number_match::puzzle::coach::{Traps, find_trap};
use number_match::puzzle::grade::visibility;
use number_match::puzzle::solve::{Answer, Ask, answer};
use number_match::puzzle::{Step, has_pair, legal_pairs, replay};

use crate::brute_force::{winning_pairs, wins};
use crate::player::question;
use crate::{assert_all_met, small_boards};

#[test]
fn a_trap_is_the_most_tempting_loser_and_all_are_called_safe_only_if_none_loses() {
    let mut found = Vec::new();
    for (rules, board) in small_boards(31, 900) {
        let is_won = wins(rules, &board);
        let route = match is_won.then(|| question(Ask::Hint, rules, &board, &[], &[])) {
            None => vec![Step::Add],
            Some(question) => match answer(&question, &mut |_| {}) {
                Answer::Wins(route) => route.0,
                other => panic!("{other:?} on {}", board.to_digits()),
            },
        };
        let safe = winning_pairs(rules, &board);
        let losers: Vec<_> = legal_pairs(rules, &board)
            .filter(|it| !safe.contains(it))
            .collect();
        let traps = find_trap(rules, &board, &route);
        match &traps {
            Traps::WinIsGone => assert!(!is_won),
            Traps::AllSafe => assert!(is_won && losers.is_empty()),
            Traps::Found(pair, loss) => {
                assert!(is_won && losers.contains(pair));
                let most = losers.iter().map(|&it| visibility(&board, it)).max();
                assert_eq!(Some(visibility(&board, *pair)), most);
                let line = [&[Step::Pair(*pair)], &loss.line.0[..]].concat();
                let end = replay(rules, &board, &line).unwrap();
                assert!(!has_pair(rules, &end));
                assert!(loss.stuck.iter().all(|&cell| end.digit(cell).is_some()));
            }
            Traps::Unknown => panic!("undecided on {}", board.to_digits()),
        }
        found.push(traps);
    }
    assert_all_met(&found, 3);
}
