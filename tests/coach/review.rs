//! The move that lost a game.

use number_match::puzzle::coach::{Mistake, Review, review};
use number_match::puzzle::solve::{Answer, Ask, answer};
use number_match::puzzle::{
    Board, Deal, Difficulty, Route, Rules, Size, Step, adds_in, clears, replay,
};

use crate::brute_force::wins;
use crate::flaws::assert_shows_what_is_stuck;
use crate::player::{Chance, question};
use crate::{assert_all_met, board, dealt, small_boards};

fn assert_sound(mistake: &Mistake, rules: Rules, start: &Board, steps: &[Step]) {
    let before = replay(rules, start, &steps[..mistake.index]).unwrap();
    assert_eq!(steps[mistake.index], Step::Pair(mistake.pair));
    assert!(adds_in(&mistake.route.0) == 0 && clears(rules, &before, &mistake.route.0));
    assert_shows_what_is_stuck(rules, &before, mistake.pair, &mistake.refutation);
}

#[test]
fn the_losing_move_is_that_of_brute_force() {
    let chance = &mut Chance::new(4);
    let mut reviews = Vec::new();
    for (rules, start) in small_boards(5, 400) {
        let adds = chance.below(2);
        let steps = chance.careless_game(rules, &start, adds);
        // Another game stands for a known route, which may lose or take an Add.
        let known = [Route(chance.careless_game(rules, &start, adds))];
        let pairs = steps.iter().take_while(|&&step| step != Step::Add).count();
        let is_lost =
            |&played: &usize| !wins(rules, &replay(rules, &start, &steps[..played]).unwrap());
        let found = review(rules, &start, &steps, &known);
        match ((0..=pairs).find(is_lost), &found) {
            (None, Review::NoMistake) | (Some(0), Review::LostFromStart) => {}
            (Some(played), Review::Mistake(mistake)) if mistake.index + 1 == played => {
                assert_sound(mistake, rules, &start, &steps);
            }
            (lost, _) => panic!("{found:?}, but lost at {lost:?} on {}", start.to_digits()),
        }
        reviews.push(found);
    }
    assert_all_met(&reviews, 3);
}

#[test]
fn lost_games_on_dealt_boards_have_a_mistake_that_the_check_confirms() {
    let chance = &mut Chance::new(5);
    for (number, size) in Size::ALL.repeat(2).into_iter().enumerate() {
        let Deal { board, route } = dealt(number, size, Difficulty::Expert);
        let steps = chance.careless_game(Rules::MATCH, &board, 1);
        let found = review(Rules::MATCH, &board, &steps, &[route]);
        let Review::Mistake(mistake) = &found else {
            panic!("{found:?} on {}", board.to_digits());
        };
        assert_sound(mistake, Rules::MATCH, &board, &steps);
        let lost = question(
            Ask::Check,
            Rules::MATCH,
            &board,
            &steps[..=mistake.index],
            &[],
        );
        assert!(matches!(
            answer(&lost, &mut |_| {}),
            Answer::NotClearable { .. }
        ));

        let json = serde_json::to_string(&found).unwrap();
        assert_eq!(serde_json::from_str::<Review>(&json).unwrap(), found);
    }
}

#[test]
fn an_unfinished_game_may_have_no_mistake_and_illegal_steps_get_no_verdict() {
    let reviewed = |steps: &str| {
        review(
            Rules::MATCH,
            &board("1122"),
            &steps.parse::<Route>().unwrap().0,
            &[],
        )
    };
    assert_eq!(
        [reviewed(""), reviewed("0-1")],
        [Review::NoMistake, Review::NoMistake]
    );
    assert_eq!(reviewed("0-2 1-9999"), Review::Undecided);
}

#[test]
fn other_rules_are_reviewed_by_their_own_pairs() {
    let start = Board::from_digits("191928", 3).unwrap();
    let found = review(
        Rules::TEN,
        &start,
        &"4-5 0-1".parse::<Route>().unwrap().0,
        &[],
    );
    assert!(
        matches!(found, Review::Mistake(Mistake { index: 1, .. })),
        "{found:?}"
    );
}
