use number_match::puzzle::study::{Choices, stream_seed, stream_study, study_from_mistake};
use number_match::puzzle::{
    Board, COLUMNS, Deal, Difficulty, Pair, Route, Rules, Seed, Size, Step, deal, replay,
};

use crate::brute_force::BruteForce;

/// Whether `study` is some of the digits of `before`, whole rows higher up, with `fatal` still losing.
fn holds_the_mistake(study: &Board, before: &Board, fatal: Pair) -> bool {
    let losing = BruteForce::default().losing_pairs(study);
    (0..=fatal.cells()[0]).step_by(COLUMNS).any(|dropped| {
        let [first, second] = fatal.cells().map(|cell| cell - dropped);
        let is_kept = |cell| study.digit(cell) == before.digit(cell + dropped);
        study.live().all(is_kept) && losing.contains(&Pair::new(first, second))
    })
}

#[test]
fn many_mistakes_in_dealt_games_come_back_as_studies() {
    let (mut mistakes, mut studies) = (0, 0);
    for entropy in 0..40 {
        let Deal { board, route } =
            deal(&Seed::from_entropy(entropy), Size::Rows6, Difficulty::Hard);
        // Fifteen pairs leave 24 digits, whose losing pairs are known.
        let late = replay(Rules::MATCH, &board, &route.0[..15]).unwrap();
        for fatal in Choices::on(&late).unwrap().losing {
            mistakes += 1;
            let rest = Route(route.0[15..].to_vec());
            if let Some(study) = study_from_mistake(&late, fatal, &rest) {
                studies += 1;
                assert!(BruteForce::default().is_study(&study));
                assert!(holds_the_mistake(&study, &late, fatal));
                let is_outer = |row| row == 0 || row + 1 == study.rows();
                assert!(!study.empty_rows().any(is_outer));
            }
        }
    }
    assert!(
        mistakes >= 20 && 3 * studies >= mistakes,
        "{studies} of {mistakes}"
    );
}

#[test]
fn a_study_is_found_within_a_long_board() {
    let small = stream_study(&stream_seed(1, 9));
    let fatal = Choices::on(&small.board).unwrap().losing[0];
    // Above it lie rows of a family that it lacks, which the route clears first.
    let digits = small.board.to_digits();
    let is_absent =
        |&value: &u32| !digits.contains([value, 10 - value].map(|it| (b'0' + it as u8) as char));
    let padding = (1..=5).find(is_absent).unwrap().to_string().repeat(900);
    let before = Board::from_digits(&format!("{padding}{digits}"), COLUMNS).unwrap();
    let lower = |pair: Pair| pair.cells().map(|cell| cell + 900);
    let own_pairs = small.route.0.iter().filter_map(|&step| match step {
        Step::Pair(pair) => Some(lower(pair)),
        Step::Add => None,
    });
    let pairs = (0..450).map(|it| [2 * it, 2 * it + 1]).chain(own_pairs);
    let route = Route(pairs.map(|[a, b]| Step::Pair(Pair::new(a, b))).collect());
    let [first, second] = lower(fatal);
    let fatal = Pair::new(first, second);

    let study = study_from_mistake(&before, fatal, &route).unwrap();
    assert!(BruteForce::default().is_study(&study));
    assert!(holds_the_mistake(&study, &before, fatal));
    assert!(study.rows() <= small.board.rows());
}

#[test]
fn a_pair_that_is_no_mistake_gives_no_study() {
    let Deal { board, route } = stream_study(&stream_seed(1, 0));
    let winning = Choices::on(&board).unwrap().winning[0];
    for pair in [winning, Pair::new(0, 0), Pair::new(3, 5000)] {
        assert_eq!(study_from_mistake(&board, pair, &route), None);
    }
}
