use std::collections::HashSet;

use number_match::puzzle::coach::{Flaw, refute};
use number_match::puzzle::study::{CHAPTER_LENGTH, Idea, STUDY_COUNT, parse_studies};
use number_match::puzzle::{Board, Rules};

use crate::brute_force::{BruteForce, after, pairs};
use crate::idea::goes_against;

const FILE: &str = include_str!("../../public/studies.txt");

fn numbered() -> impl Iterator<Item = (usize, Board)> {
    (1..).zip(parse_studies(FILE).unwrap())
}

#[test]
fn there_are_sixty_different_tidy_studies() {
    let different: HashSet<_> = numbered().map(|(_, board)| board.to_digits()).collect();
    assert_eq!(different.len(), 60);
    for (number, board) in numbered() {
        assert!(BruteForce::default().is_study(&board), "{number}");
        assert!([18, 27, 36].contains(&board.cells().len()), "{number}");
        assert_eq!(board.empty_rows().count(), 0, "{number}");
    }
}

#[test]
fn every_losing_first_pair_loses_by_its_chapters_idea() {
    for (number, board) in numbered() {
        let idea = Idea::of_study(number).unwrap();
        let losing = BruteForce::default().losing_pairs(&board);
        let mut winning = pairs(&board);
        winning.retain(|pair| !losing.contains(pair));
        for pair in losing {
            assert!(
                goes_against(idea, &board, pair, &winning),
                "{number}: {pair:?}"
            );
        }
    }
}

#[test]
fn a_mistake_suggests_the_chapter_that_drills_its_flaw() {
    for (number, board) in numbered() {
        let idea = Idea::of_study(number).unwrap();
        // These two chapters are about where digits stand, and mix flaws.
        if !matches!(idea, Idea::Blocker | Idea::Wrap) {
            let pair = BruteForce::default().losing_pairs(&board)[0];
            assert_eq!(
                Idea::of_flaw(&refute(Rules::MATCH, &board, pair).flaw),
                idea
            );
        }
    }
    assert_eq!(Idea::of_flaw(&Flaw::WalledIn { cell: 0 }), Idea::Blocker);
}

#[test]
fn no_mistake_on_any_line_is_refuted_as_a_mere_dead_end() {
    for (number, start) in numbered() {
        let (mut truth, mut seen) = (BruteForce::default(), HashSet::new());
        let mut waiting = vec![start];
        while let Some(board) = waiting.pop() {
            let losing = truth.losing_pairs(&board);
            for pair in pairs(&board) {
                let next = after(&board, pair);
                if losing.contains(&pair) {
                    let flaw = refute(Rules::MATCH, &board, pair).flaw;
                    assert_ne!(flaw, Flaw::DeadEnd, "{number}: {pair:?}");
                } else if seen.insert(next.to_digits()) {
                    waiting.push(next);
                }
            }
        }
    }
}

#[test]
fn each_chapter_rises_in_difficulty() {
    for chapter in parse_studies(FILE).unwrap().chunks(CHAPTER_LENGTH) {
        let chances = chapter.iter().map(|it| BruteForce::default().chance(it));
        assert!(chances.is_sorted_by(|earlier, later| earlier > later));
        assert!(chapter.is_sorted_by_key(Board::live_count));
    }
}

#[test]
fn studies_are_numbered_from_one_by_chapter() {
    assert_eq!(Idea::ALL.map(Idea::first_study), [1, 11, 21, 31, 41, 51]);
    for idea in Idea::ALL {
        assert_eq!(Idea::of_study(idea.first_study()), Some(idea));
        assert_eq!(Idea::of_study(idea.first_study() + 9), Some(idea));
    }
    for number in [0, STUDY_COUNT + 1, usize::MAX] {
        assert_eq!(Idea::of_study(number), None);
    }
}

#[test]
fn only_the_whole_file_is_accepted() {
    let crlf = FILE.replace('\n', "\r\n");
    assert_eq!(parse_studies(&crlf), parse_studies(FILE));
    let (_, all_but_one) = FILE.split_once('\n').unwrap();
    for text in [
        "",
        "<!doctype html>",
        all_but_one,
        &format!("19\n{all_but_one}"),
        &FILE.repeat(2),
    ] {
        assert_eq!(parse_studies(text), None);
    }
}
