//! Boards that stand in for the player's game for a while, and leave it as it was.

use super::{Feedback, Game, Hint, History, Moment, Move, Pairing, Table, identity::PuzzleId};
use crate::puzzle::{Board, Route, Step, legal_pairs};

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
pub enum AsideKind {
    Lesson { number: usize, is_done: bool },
    Solution { step: usize, steps: usize },
}

#[derive(Debug)]
pub struct Aside {
    table: Table,
    /// `None` while a solution is shown.
    lesson: Option<usize>,
}

impl Aside {
    /// `None` past the last lesson.
    pub(super) fn lesson(number: usize) -> Option<Self> {
        let Lesson { cells, columns, .. } = LESSONS.get(number)?;
        let board = Board::from_digits(cells, *columns).ok()?;
        let id = PuzzleId::Own {
            board: board.clone(),
            classic: false,
        };
        Some(Self::new(Game::new(id, board, 0), Some(number)))
    }

    pub(super) fn solution(of: &Game, route: Route) -> Option<Self> {
        let (rules, start) = (of.history.rules(), of.history.start());
        let mut game = Game::new(of.id.clone(), start.clone(), 0);
        game.history = History::replayed(rules, start.clone(), route.0, 0)?;
        Some(Self::new(game, None))
    }

    fn new(game: Game, lesson: Option<usize>) -> Self {
        let mut aside = Self {
            table: Table::new(game),
            lesson,
        };
        aside.point_ahead();
        aside
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn kind(&self) -> AsideKind {
        let history = self.table.game.history();
        match self.lesson {
            Some(number) => AsideKind::Lesson {
                number,
                is_done: history.moves() >= LESSONS[number].pairs,
            },
            None => AsideKind::Solution {
                step: history.position(),
                steps: history.steps().len(),
            },
        }
    }

    pub(super) fn play(&mut self, action: Move, now: Moment) {
        match (self.kind(), action) {
            (_, Move::Point(_) | Move::Steer(..))
            | (AsideKind::Lesson { is_done: false, .. }, Move::Choose(_) | Move::Add)
            | (AsideKind::Solution { .. }, Move::Redo) => self.table.play(action, now),
            // Unlike a game, a solution can be stepped back from its win.
            (
                AsideKind::Solution {
                    step: step @ 1.., ..
                },
                Move::Undo | Move::Restart,
            ) => {
                let position = if action == Move::Undo { step - 1 } else { 0 };
                self.table.game.history.seek(position);
                self.table.board_changed(Feedback::Undone);
            }
            _ => {}
        }
        self.point_ahead();
    }

    /// Marks the step that comes next.
    fn point_ahead(&mut self) {
        let history = self.table.game.history();
        let (rules, board) = (history.rules(), history.board());
        let next = match self.kind() {
            AsideKind::Solution { .. } => history.next(),
            AsideKind::Lesson { is_done: true, .. } => None,
            AsideKind::Lesson { .. } => Some(
                legal_pairs(rules, board)
                    .next()
                    .map_or(Step::Add, Step::Pair),
            ),
        };
        self.table.hint = next.and_then(|step| match step {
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
