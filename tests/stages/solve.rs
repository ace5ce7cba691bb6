use number_match::puzzle::{
    Board, COLUMNS, MAX_CELLS, Position, Route, Rules, Ruleset, Step,
    stages::{Outcome, Progress, Proof, check, solve},
};

use crate::{adds_and_moves, dealt, position};

fn solved(position: &Position, known: &[Route]) -> Outcome {
    solve(position, known, &mut |_| {})
}

fn dealt_start(stage: u32) -> (Position, Route) {
    let deal = dealt("solve", stage);
    (Position::new(Ruleset::STAGES, deal.board), deal.route)
}

#[test]
fn says_why_the_adds_are_fewest() {
    for (digits, cost, proof) in [
        ("1289", (0, 2), Proof::NoAdd),
        ("5", (1, 1), Proof::Parity),
        ("1212", (2, 8), Proof::Exhaustion),
    ] {
        let Outcome::Clearable { route, fewest_adds } = solved(&position(digits, 5), &[]) else {
            panic!("{digits} can be cleared");
        };
        assert_eq!((adds_and_moves(&route.0), fewest_adds), (cost, Some(proof)));
    }
}

#[test]
fn adds_while_a_pair_is_left_if_nothing_else_wins() {
    let start = position("551200000", 1);
    let outcome = solved(&start, &[]);
    assert!(start.has_pair());
    assert_eq!(outcome.route().unwrap().0[0], Step::Add);
}

#[test]
fn stops_at_a_route_that_parity_shows_to_be_the_shortest() {
    let mut last_percent = 0;
    let outcome = solve(&position(&"5".repeat(61), 5), &[], &mut |progress| {
        if let Progress::Percent(percent) = progress {
            last_percent = percent;
        }
    });
    assert_eq!(adds_and_moves(&outcome.route().unwrap().0), (1, 31));
    assert_eq!(last_percent, 0);
}

#[test]
fn hints_win_a_dealt_stage_and_each_leaves_less_to_do() {
    for stage in 1..=10 {
        let (mut position, _) = dealt_start(stage);
        let mut known = Vec::new();
        let mut left = (usize::MAX, 0);
        while !position.board().is_cleared() {
            let outcome = solved(&position, &known);
            let steps = &outcome.route().unwrap().0;
            assert!(adds_and_moves(steps) < left);
            left = adds_and_moves(steps);
            position.play(steps[0]).unwrap();
            known = vec![Route(steps[1..].to_vec())];
        }
    }
}

#[test]
fn reports_ever_better_routes_from_the_known_one_to_its_answer() {
    let (start, known) = dealt_start(10);
    let mut routes = Vec::new();
    let outcome = solve(&start, std::slice::from_ref(&known), &mut |progress| {
        if let Progress::Better(route) = progress {
            routes.push(route);
        }
    });
    assert!(routes.len() > 1);
    assert_eq!(routes.first(), Some(&known));
    assert_eq!(routes.last(), outcome.route());
    assert!(routes.iter().all(|route| start.is_cleared_by(&route.0)));
    assert!(routes.is_sorted_by(|a, b| adds_and_moves(&a.0) > adds_and_moves(&b.0)));
}

#[test]
fn the_check_is_content_with_a_known_route() {
    let (start, known) = dealt_start(10);
    let outcome = check(&start, std::slice::from_ref(&known), &mut |_| {});
    assert_eq!(outcome.route(), Some(&known));
}

#[test]
fn a_known_route_that_does_not_win_is_ignored() {
    let known = ["", "0-2 1-3", "0-9999", "add"].map(|text| text.parse().unwrap());
    assert_eq!(solved(&position("1212", 0), &known), Outcome::Unclearable);
}

#[test]
fn a_cleared_board_needs_no_step() {
    let outcome = solved(&position("000", 0), &[]);
    assert_eq!(outcome.route(), Some(&Route::default()));
}

#[test]
fn other_games_are_not_searched() {
    let board = |columns| Board::from_digits("1212", columns).unwrap();
    for other in [
        Position::new(Ruleset::plain(Rules::MATCH), board(COLUMNS)),
        Position::new(Ruleset::STAGES, board(2)),
    ] {
        assert_eq!(solved(&other, &[]), Outcome::Unknown);
    }
}

#[test]
fn no_add_may_pass_the_longest_board() {
    // No two neighbours share a family, and the last digit makes one family odd.
    let digit = |cell: usize| ["1", "2", "3", "4", "5"][(cell % COLUMNS + cell / COLUMNS * 2) % 5];
    let digits: String = (0..=MAX_CELLS / 2).map(digit).collect();
    assert!(!position(&digits, 5).has_pair());
    assert_eq!(solved(&position(&digits, 5), &[]), Outcome::Unclearable);
}

#[test]
fn clears_a_stage_after_five_adds_in_a_row() {
    let longest = position(&dealt_start(1).0.board().to_digits()[..27], 5);
    let longest = longest.after(&[Step::Add; 5]).unwrap();
    assert!(check(&longest, &[], &mut |_| {}).route().is_some());
}

#[test]
fn a_search_that_runs_out_of_work_never_says_no() {
    // The fives can go in countless orders, and the four digits after them never can.
    let mut percents = Vec::new();
    let outcome = check(
        &position(&format!("{}1212", "5".repeat(1076)), 0),
        &[],
        &mut |progress| {
            percents.push(progress);
        },
    );
    assert_eq!(outcome, Outcome::Unknown);
    assert_eq!(
        percents,
        (1..=99).map(Progress::Percent).collect::<Vec<_>>()
    );
}

#[test]
fn answers_survive_the_way_to_the_page() {
    let outcome = solved(&position("5", 1), &[]);
    let message = (Progress::Better(outcome.route().unwrap().clone()), outcome);
    let text = serde_json::to_string(&message).unwrap();
    assert_eq!(message, serde_json::from_str(&text).unwrap());
}
