//! The stars that a win from here can still earn, and what has cost the others.
//!
//! It goes by what the player can see, and never asks the solver: that would give a lost position away.

use crate::{
    game::{Game, State},
    modes::Aim,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub aim: Aim,
    /// Of several, the one that costs most, and then the one that lasts longest.
    pub setback: Option<Setback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    Added,
    /// No pair is left, so the next step is an Add.
    DeadEnd,
    /// The digits left take more moves than par allows.
    OverPar,
    Hinted,
    Replay,
    Rewound,
}

impl Prospect {
    /// `None` in a game without stars.
    pub fn of(game: &Game) -> Option<Self> {
        let (aim, history) = (game.mode().aim?, game.history());
        let is_stuck = game.state() == State::Stuck;
        let missed_aim = match aim {
            Aim::NoAdd if history.adds() > 0 => Some(Setback::Added),
            Aim::NoAdd => is_stuck.then_some(Setback::DeadEnd),
            Aim::Par { moves, .. } => {
                let digits = game.board().live_count() as u32 * if is_stuck { 2 } else { 1 };
                (history.moves() + digits.div_ceil(2) > moves).then_some(Setback::OverPar)
            }
        };
        let setback = missed_aim
            .or((game.hints() > 0).then_some(Setback::Hinted))
            .or(game.attempt().replay.then_some(Setback::Replay))
            .or(game.attempt().rewound.then_some(Setback::Rewound));
        Some(Self { aim, setback })
    }

    pub fn stars(self) -> u8 {
        match self.setback {
            None => 3,
            Some(Setback::Hinted | Setback::Replay | Setback::Rewound) => 2,
            Some(Setback::Added | Setback::DeadEnd | Setback::OverPar) => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Now,
        link::{Puzzle, Source},
        modes,
        progress::Date,
        puzzle::{Board, COLUMNS, Pair, Route, Step},
    };

    fn now() -> Now {
        Now {
            unix_ms: 0,
            steady_ms: 0,
            today: Date::new(2026, 1, 1).unwrap(),
            entropy: 0,
        }
    }

    fn open(puzzle: Puzzle) -> Game {
        Game::new(puzzle.clone(), puzzle.deal(1).board, 0)
    }

    fn classic() -> Game {
        open(Puzzle::new(&modes::CLASSIC, Source::Fixed).unwrap())
    }

    fn outlook(game: &Game) -> (u8, Option<Setback>) {
        let prospect = Prospect::of(game).unwrap();
        (prospect.stars(), prospect.setback)
    }

    #[test]
    fn each_setback_costs_its_stars() {
        let board = Board::from_digits("552323", COLUMNS).unwrap();
        let mut game = open(Puzzle::typed(&modes::OWN, board, None).unwrap());
        assert_eq!(outlook(&game), (3, None));
        game.play(Step::Pair(Pair::new(0, 1)), now()).unwrap();
        assert_eq!(outlook(&game), (1, Some(Setback::DeadEnd)));
        game.play(Step::Add, now()).unwrap();
        assert_eq!(outlook(&game), (1, Some(Setback::Added)));
        game.rewind(0);
        assert_eq!(outlook(&game), (2, Some(Setback::Rewound)));
        game.play_again(1);
        assert_eq!(outlook(&game), (2, Some(Setback::Replay)));
        game.count_hint();
        assert_eq!(outlook(&game), (2, Some(Setback::Hinted)));
    }

    #[test]
    fn the_route_of_par_keeps_three_stars_all_the_way() {
        let (mut game, Some(Aim::Par { route, .. })) = (classic(), modes::CLASSIC.aim) else {
            panic!("Classic has a par");
        };
        for step in route.parse::<Route>().unwrap().0 {
            game.play(step, now()).unwrap();
            assert_eq!(outlook(&game), (3, None));
        }
        assert_eq!(game.stars(), Some(3));
    }

    #[test]
    fn par_is_out_of_reach_before_its_moves_are_spent() {
        let mut game = classic();
        while outlook(&game).0 == 3 {
            let step = game.position().pairs().next().map_or(Step::Add, Step::Pair);
            game.play(step, now()).unwrap();
        }
        assert_eq!(outlook(&game), (1, Some(Setback::OverPar)));
        assert!(game.history().moves() < modes::CLASSIC_PAR);
    }
}
