use super::{Feedback, Hint, Pairing};
use crate::{
    game::{Game, Now},
    layout::{
        Grid,
        cursor::{self, Direction},
    },
    puzzle::{AddRefusal, IllegalStep, Pair, Step},
};

/// Something the player does at the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Choose(usize),
    /// Puts the cursor on a cell without choosing it.
    Point(usize),
    Steer(Direction, Grid),
    Add,
    Undo,
    Redo,
    Rewind(usize),
    Restart,
    PlayAgain,
}

/// A game with its selection, cursor and hint. None of these enters history.
#[derive(Clone, Debug)]
pub struct Play {
    pub(super) game: Game,
    selected: Option<usize>,
    cursor: usize,
    /// Stays until the board changes, so it still shows once its first cell is selected.
    pub(super) hint: Option<Hint>,
    pub(super) feedback: Feedback,
    /// Counts what has been said, so that the same thing said twice shows twice.
    said: u32,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let cursor = game.board().live().next().unwrap_or(0);
        Self {
            game,
            selected: None,
            cursor,
            hint: None,
            feedback: Feedback::Opened,
            said: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    pub fn said(&self) -> u32 {
        self.said
    }

    pub fn apply(&mut self, input: Input, now: Now) {
        let is_live = |index| self.game.board().digit(index).is_some();
        match input {
            Input::Choose(index) if is_live(index) => self.choose(index, now),
            Input::Point(index) if is_live(index) => self.cursor = index,
            Input::Choose(_) | Input::Point(_) => {}
            Input::Steer(direction, grid) => {
                self.cursor = cursor::step(self.game.board(), grid, self.cursor, direction);
            }
            Input::Add => self.add(now),
            Input::Undo => {
                let previous = self.game.history.position().saturating_sub(1);
                self.rewind(previous, Feedback::Undone);
            }
            Input::Rewind(position) => self.rewind(position, Feedback::Rewound),
            Input::Redo => self.redo(),
            Input::Restart | Input::PlayAgain => {
                if input == Input::PlayAgain {
                    self.game.play_again(now.entropy);
                } else {
                    self.game.restart(now.entropy);
                }
                self.cursor = self.game.board().live().next().unwrap_or(0);
                self.board_changed(Feedback::Restarted);
            }
        }
    }

    /// Takes over the same puzzle as another tab saved it.
    pub(super) fn follow(&mut self, game: Game) {
        let moved = game.history != self.game.history;
        self.game = game;
        if moved {
            self.board_changed(Feedback::Followed);
        }
    }

    pub(super) fn say(&mut self, feedback: Feedback) {
        self.feedback = feedback;
        self.said = self.said.wrapping_add(1);
    }

    pub(super) fn show_hint(&mut self, hint: Hint) {
        self.hint = Some(hint);
        if let Hint::Pair { pairing, .. } = hint {
            // A selected stranger would turn the first hinted tap into another move.
            self.selected = None;
            [self.cursor, _] = pairing.pair.cells();
        }
        self.say(Feedback::Hinted(hint));
    }

    fn choose(&mut self, index: usize, now: Now) {
        self.game.begin(now);
        self.cursor = index;
        let board = self.game.board();
        let Some(digit) = board.digit(index) else {
            return;
        };
        let Some(first) = self.selected.replace(index) else {
            return self.say(Feedback::Selected(digit));
        };
        if first == index {
            self.selected = None;
            return self.say(Feedback::Deselected);
        }
        let digits = [board.digit(first).unwrap_or(digit), digit];
        let step = Step::Pair(Pair::new(first, index));
        let cleared = self.feedback_for(step);
        match self.game.play(step, now) {
            Err(IllegalStep::Pair(refusal)) => self.say(Feedback::Refused { digits, refusal }),
            _ => self.board_changed(cleared),
        }
    }

    fn add(&mut self, now: Now) {
        let added = self.feedback_for(Step::Add);
        let first_new_cell = self.game.board().cells().len();
        let allowed = self.game.position().check_add();
        match allowed {
            Ok(()) => {
                // It has just been checked.
                _ = self.game.play(Step::Add, now);
                self.cursor = first_new_cell;
                self.board_changed(added);
            }
            Err(AddRefusal::BoardFull) => self.say(Feedback::BoardFull),
            Err(AddRefusal::PairLeft) => self.say(Feedback::PairStillAvailable),
            Err(AddRefusal::NotOffered | AddRefusal::NoneLeft) => {}
        }
    }

    fn rewind(&mut self, position: usize, feedback: Feedback) {
        if self.game.rewind(position) {
            self.look_at(self.game.history.next());
            self.board_changed(feedback);
        }
    }

    fn redo(&mut self) {
        if let Some(feedback) = self.game.history.next().map(|step| self.feedback_for(step)) {
            let step = self.game.redo();
            self.look_at(step);
            self.board_changed(feedback);
        }
    }

    /// Brings the cursor, and with it a long board's view, to where a step happens.
    fn look_at(&mut self, step: Option<Step>) {
        if let Some(Step::Pair(pair)) = step {
            [self.cursor, _] = pair.cells();
        }
    }

    /// What to say if `step`, not yet taken, goes through.
    fn feedback_for(&self, step: Step) -> Feedback {
        let board = self.game.board();
        match step {
            Step::Add => Feedback::Added {
                from: board.cells().len(),
            },
            Step::Pair(pair) => Pairing::on(self.game.history.rules(), board, pair)
                .map_or(self.feedback, Feedback::Cleared),
        }
    }

    pub(super) fn board_changed(&mut self, feedback: Feedback) {
        self.selected = None;
        self.hint = None;
        let board = self.game.board();
        self.cursor = cursor::nearest_live(board, self.cursor)
            .unwrap_or(self.cursor.min(board.cells().len().saturating_sub(1)));
        self.say(feedback);
    }
}
