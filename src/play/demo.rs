//! Boards that stand in for the player's game for a while, and leave it as it was.

use super::{Course, Feedback, Hint, Input, Pairing, Play};
use crate::{
    game::{Game, History, Now},
    link::Puzzle,
    puzzle::{Board, Route, Step, stages::Proof},
    text::Text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoKind {
    Lesson { number: usize, is_done: bool },
    Solution { step: usize, steps: usize },
}

/// A lesson, or a solution being shown.
#[derive(Debug)]
pub struct Demo {
    play: Play,
    /// `None` while a solution is shown.
    lesson: Option<usize>,
    /// Why no solution has fewer Adds than this one.
    proof: Option<Proof>,
}

impl Demo {
    /// `None` past the last lesson.
    pub(super) fn lesson(course: &Course, number: usize) -> Option<Self> {
        let lesson = course.lessons.get(number)?;
        let board = Board::from_digits(lesson.cells, lesson.columns).ok()?;
        let puzzle = Puzzle::typed(course.mode, board.clone(), None)?;
        Some(Self::new(Game::new(puzzle, board, 0), Some(number), None))
    }

    pub(super) fn solution(of: &Game, route: Route, proof: Option<Proof>) -> Option<Self> {
        let mut game = Game::new(of.puzzle.clone(), of.history.start().clone(), 0);
        game.history = History::of_steps(of.history.origin().clone(), route.0, 0)?;
        game.run.stage = of.run.stage;
        Some(Self::new(game, None, proof))
    }

    fn new(game: Game, lesson: Option<usize>, proof: Option<Proof>) -> Self {
        let play = Play::new(game);
        let mut demo = Self {
            play,
            lesson,
            proof,
        };
        demo.point_ahead();
        demo
    }

    pub fn shown(&self) -> &Play {
        &self.play
    }

    pub fn course(&self) -> &'static Course {
        Course::for_mode(self.play.game.mode())
    }

    /// What the lesson teaches. `None` for a solution.
    pub fn text(&self) -> Option<Text> {
        Some(self.course().texts[self.lesson?])
    }

    pub fn proof(&self) -> Option<Proof> {
        self.proof
    }

    pub fn kind(&self) -> DemoKind {
        let history = self.play.game.history();
        match self.lesson {
            Some(number) => DemoKind::Lesson {
                number,
                is_done: history.moves() >= self.course().lessons[number].pairs,
            },
            None => DemoKind::Solution {
                step: history.position(),
                steps: history.steps().len(),
            },
        }
    }

    pub(super) fn apply(&mut self, input: Input, now: Now) {
        match (self.kind(), input) {
            (_, Input::Point(_) | Input::Steer(..)) => return self.play.apply(input, now),
            (DemoKind::Lesson { is_done: false, .. }, Input::Choose(_) | Input::Add) => {
                self.play.apply(input, now);
            }
            (DemoKind::Solution { step, steps }, Input::Redo) if step < steps => {
                self.play.apply(input, now);
            }
            // Unlike a game, a solution can be stepped back from its win.
            (
                DemoKind::Solution {
                    step: step @ 1.., ..
                },
                Input::Undo | Input::Restart,
            ) => {
                return self.go_to(if input == Input::Undo { step - 1 } else { 0 });
            }
            _ => return,
        }
        self.point_ahead();
    }

    /// Goes to where so many steps of a solution are done.
    pub(super) fn go_to(&mut self, done: usize) {
        self.play.game.history.seek(done);
        self.play.board_changed(Feedback::Opened);
        self.point_ahead();
    }

    /// Marks the step that comes next. A solution's words are about that step too.
    fn point_ahead(&mut self) {
        let game = &self.play.game;
        let next = match self.kind() {
            DemoKind::Solution { .. } => game.history().next(),
            DemoKind::Lesson { is_done: true, .. } => None,
            DemoKind::Lesson { .. } => {
                Some(game.position().pairs().next().map_or(Step::Add, Step::Pair))
            }
        };
        let hint = next.and_then(|step| match step {
            Step::Add => Some(Hint::Add),
            Step::Pair(pair) => Some(Hint::Pair {
                pairing: Pairing::in_game(game, pair).ok()?,
                adds_needed: None,
            }),
        });
        match (hint, self.lesson) {
            (Some(hint), None) => self.play.show_hint(hint, None),
            _ => self.play.marks.hint = hint.map(|hint| (hint, None)),
        }
    }
}
