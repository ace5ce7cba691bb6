//! Boards that stand in for the player's game for a while, and leave it as it was.

use super::{Feedback, Hint, Input, Pairing, Play};
use crate::puzzle::{Board, Route, Step, legal_pairs};
use crate::{
    game::{Game, History, Now},
    link::Puzzle,
    modes,
};

/// One tutorial board. Its only legal pairs are the ones that it teaches.
pub struct Lesson {
    pub cells: &'static str,
    pub columns: usize,
    /// It is done after this many pairs.
    pub pairs: u32,
}

const fn lesson(cells: &'static str, columns: usize, pairs: u32) -> Lesson {
    Lesson {
        cells,
        columns,
        pairs,
    }
}

/// Equal digits, sums of ten, columns and diagonals, a gap, a row's end, a blocked pair, and Add.
pub const LESSONS: [Lesson; 7] = [
    lesson("2775", 4, 1),
    lesson("91499", 5, 2),
    lesson("41856742", 4, 2),
    lesson("30075", 5, 1),
    lesson("513824", 4, 1),
    lesson("4556", 4, 2),
    lesson("3800", 4, 2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoKind {
    Lesson { number: usize, is_done: bool },
    Solution { step: usize, steps: usize },
}

#[derive(Debug)]
pub struct Demo {
    play: Play,
    /// `None` while a solution is shown.
    lesson: Option<usize>,
}

impl Demo {
    /// `None` past the last lesson.
    pub(super) fn lesson(number: usize) -> Option<Self> {
        let Lesson { cells, columns, .. } = LESSONS.get(number)?;
        let board = Board::from_digits(cells, *columns).ok()?;
        let puzzle = Puzzle::typed(&modes::OWN, board.clone(), None)?;
        Some(Self::new(Game::new(puzzle, board, 0), Some(number)))
    }

    pub(super) fn solution(of: &Game, route: Route) -> Option<Self> {
        let mut game = Game::new(of.puzzle.clone(), of.history.start().clone(), 0);
        game.history = History::of_steps(of.history.origin().clone(), route.0, 0)?;
        Some(Self::new(game, None))
    }

    fn new(game: Game, lesson: Option<usize>) -> Self {
        let mut demo = Self {
            play: Play::new(game),
            lesson,
        };
        demo.point_ahead();
        demo
    }

    pub fn shown(&self) -> &Play {
        &self.play
    }

    pub fn kind(&self) -> DemoKind {
        let history = self.play.game.history();
        match self.lesson {
            Some(number) => DemoKind::Lesson {
                number,
                is_done: history.moves() >= LESSONS[number].pairs,
            },
            None => DemoKind::Solution {
                step: history.position(),
                steps: history.steps().len(),
            },
        }
    }

    pub(super) fn apply(&mut self, input: Input, now: Now) {
        match (self.kind(), input) {
            (_, Input::Point(_) | Input::Steer(..))
            | (DemoKind::Lesson { is_done: false, .. }, Input::Choose(_) | Input::Add)
            | (DemoKind::Solution { .. }, Input::Redo) => self.play.apply(input, now),
            // Unlike a game, a solution can be stepped back from its win.
            (
                DemoKind::Solution {
                    step: step @ 1.., ..
                },
                Input::Undo | Input::Restart,
            ) => {
                let position = if input == Input::Undo { step - 1 } else { 0 };
                self.play.game.history.seek(position);
                self.play.board_changed(Feedback::Undone);
            }
            _ => {}
        }
        self.point_ahead();
    }

    /// Marks the step that comes next.
    fn point_ahead(&mut self) {
        let history = self.play.game.history();
        let (rules, board) = (history.rules(), history.board());
        let next = match self.kind() {
            DemoKind::Solution { .. } => history.next(),
            DemoKind::Lesson { is_done: true, .. } => None,
            DemoKind::Lesson { .. } => Some(
                legal_pairs(rules, board)
                    .next()
                    .map_or(Step::Add, Step::Pair),
            ),
        };
        self.play.hint = next.and_then(|step| match step {
            Step::Add => Some(Hint::Add),
            Step::Pair(pair) => {
                let pairing = Pairing::on(rules, board, pair).ok()?;
                Some(Hint::Pair {
                    pairing,
                    adds_needed: None,
                })
            }
        });
    }
}
