//! What a chapter shows before its studies, and the game that it leads to.

use number_match::{
    puzzle::{
        Board, Deal, Route, Rules, Step, apply,
        coach::{Review, review},
        replay,
        study::{CHAPTER_LENGTH, Example, Idea, parse_studies},
    },
    training::game_for,
};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use crate::{
    brute_force::{BruteForce, pairs},
    idea::goes_against,
    players::casual,
};

#[test]
fn an_example_loses_by_its_idea_and_shows_a_pair_that_wins() {
    for idea in Idea::ALL {
        let Example {
            board,
            losing,
            winning,
        } = idea.example();
        let all_losing = BruteForce::default().losing_pairs(&board);
        let mut all_winning = pairs(&board);
        all_winning.retain(|pair| !all_losing.contains(pair));
        assert!(
            all_losing.contains(&losing) && all_winning.contains(&winning),
            "{idea:?}"
        );
        assert!(goes_against(idea, &board, losing, &all_winning), "{idea:?}");
    }
}

/// The idea behind the casual player's mistake in one game, if they make one.
fn lost_by(start: &Board, route: &Route, random: &mut ChaCha8Rng) -> Option<Idea> {
    let (mut board, mut steps) = (start.clone(), Vec::new());
    while let Some(pair) = casual(&board, random) {
        apply(Rules::MATCH, &mut board, Step::Pair(pair)).unwrap();
        steps.push(Step::Pair(pair));
    }
    idea_of(start, &steps, std::slice::from_ref(route))
}

fn idea_of(start: &Board, steps: &[Step], known: &[Route]) -> Option<Idea> {
    let Review::Mistake(mistake) = review(Rules::MATCH, start, steps, known) else {
        return None;
    };
    let before = replay(Rules::MATCH, start, &steps[..mistake.index]).unwrap();
    Some(Idea::of_mistake(Rules::MATCH, &before, &mistake))
}

#[test]
fn a_chapters_game_is_lost_by_its_idea_more_often_than_by_any_other() {
    let mut random = ChaCha8Rng::from_seed([2; 32]);
    for idea in Idea::ALL {
        let Deal { board, route } = game_for(idea).deal(1);
        let losses: Vec<_> = (0..40)
            .filter_map(|_| lost_by(&board, &route, &mut random))
            .collect();
        let count = |idea| losses.iter().filter(|&&it| it == idea).count();
        let mut others = Idea::ALL.into_iter().filter(|&it| it != idea);
        assert!(
            others.all(|other| count(other) < count(idea)),
            "{idea:?}: {losses:?}"
        );
    }
}

#[test]
fn most_slips_in_a_chapter_are_put_down_to_its_idea() {
    let studies = parse_studies(include_str!("../../public/studies.txt")).unwrap();
    for (idea, boards) in Idea::ALL.into_iter().zip(studies.chunks(CHAPTER_LENGTH)) {
        let idea_of_slip = |board: &Board| {
            let slip = [Step::Pair(BruteForce::default().losing_pairs(board)[0])];
            idea_of(board, &slip, &[])
        };
        let ideas: Vec<_> = boards.iter().filter_map(idea_of_slip).collect();
        let count = ideas.iter().filter(|&&it| it == idea).count();
        assert!(2 * count > CHAPTER_LENGTH, "{idea:?}: {ideas:?}");
    }
}
