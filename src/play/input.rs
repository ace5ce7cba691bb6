use super::{
    Feedback, Hint, Offer, Pairing, Remark, Sentence, Shape, Unavailable, explanation::Slip,
    tip::Tip,
};
use crate::{
    game::{Game, Now},
    layout::{
        Grid,
        cursor::{self, Direction},
    },
    puzzle::{AddRefusal, Board, Pair, Step, stages::facts::is_mirrored, study},
    text::Text,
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

/// A game with its selection, cursor and marks. None of these enters history.
#[derive(Clone, Debug)]
pub struct Play {
    pub(super) game: Game,
    selected: Option<usize>,
    cursor: usize,
    pub(super) marks: Marks,
    feedback: Feedback,
    remark: Option<Remark>,
    pub(super) sentences: Vec<Sentence>,
    /// Counts what has been said, so that the same thing said twice shows twice.
    said: u32,
}

/// What stays until the board changes, so that it still shows once a cell is selected.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    pub hint: Option<(Hint, Option<Remark>)>,
    /// A hint that is one digit, and not yet its pair.
    pub digit_hint: Option<usize>,
    pub tip: Option<Tip>,
    /// A hint or the check has told that no win is left, or that none was found.
    pub is_lost: bool,
    /// What the check said.
    pub check: Option<(Feedback, Option<Remark>)>,
    pub offer: Option<Offer>,
    /// A step that is marked as losing.
    pub fatal: Option<Step>,
    /// What Show me is about.
    pub slip: Option<Slip>,
    /// Those of the last explanation.
    pub shapes: Vec<Shape>,
    /// The last two cells that made no legal pair.
    pub refused: Option<Pair>,
    /// A pair that was not played because it loses, until the reason has been found.
    pub unexplained: Option<Pairing>,
    pub clearing: Option<Clearing>,
}

/// The pair that has just been cleared, with all that an animation needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub pairing: Pairing,
    pub before: Board,
    /// The rows of `before` that went with it.
    pub rows_gone: Vec<usize>,
    /// `None` in a game without a score.
    pub points: Option<u32>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let cursor = cursor::at_opening(game.board(), game.history.played().last().copied());
        Self {
            cursor,
            game,
            selected: None,
            marks: Marks::default(),
            feedback: Feedback::Opened,
            remark: None,
            sentences: Vec::new(),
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
        self.marks.hint.map(|(hint, _)| hint)
    }

    pub fn offer(&self) -> Option<Offer> {
        let take_back = || self.game.restart_to_take_back().map(Offer::TakeBackRestart);
        self.marks.offer.or_else(take_back)
    }

    pub fn clearing(&self) -> Option<&Clearing> {
        self.marks.clearing.as_ref()
    }

    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn said(&self) -> u32 {
        self.said
    }

    pub fn apply(&mut self, input: Input, now: Now) {
        let is_live = |index| self.game.board().digit(index).is_some();
        match input {
            Input::Choose(index) => {
                if let Some(pairing) = self.choose(index, now) {
                    self.try_pair(pairing, now);
                }
            }
            Input::Point(index) if is_live(index) => self.cursor = index,
            Input::Point(_) => {}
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
            Input::Restart => {
                self.game.restart(now.entropy);
                self.start_over(Feedback::Restarted);
            }
            Input::PlayAgain => {
                self.game.play_again(now.entropy);
                self.start_over(Feedback::Restarted);
            }
        }
    }

    pub(super) fn take_offer(&mut self) {
        match self.offer() {
            Some(Offer::Rewind(position)) => self.rewind(position, Feedback::Rewound),
            Some(Offer::TakeBackRestart(played)) if self.game.take_back_restart(played) => {
                self.board_changed(Feedback::Opened);
                self.remark = Some(Remark::RestartTakenBack);
            }
            _ => {}
        }
    }

    /// Takes over the same puzzle as another tab or an import saved it.
    pub(super) fn follow(&mut self, game: Game, feedback: Feedback) {
        let moved = game.history != self.game.history;
        self.game = game;
        if moved {
            self.board_changed(feedback);
        }
    }

    pub(super) fn say(&mut self, feedback: Feedback) {
        self.say_with(feedback, None);
    }

    pub(super) fn say_with(&mut self, feedback: Feedback, remark: Option<Remark>) {
        (self.feedback, self.remark) = (feedback, remark);
        self.sentences.clear();
        self.said = self.said.wrapping_add(1);
    }

    /// Says something that is about no move.
    pub(super) fn tell(&mut self, remark: Remark) {
        self.say_with(Feedback::Opened, Some(remark));
    }

    pub(super) fn show_hint(&mut self, hint: Hint, remark: Option<Remark>) {
        self.marks.hint = Some((hint, remark));
        (self.marks.digit_hint, self.marks.fatal) = (None, None);
        self.marks.shapes.clear();
        if let Hint::Pair { pairing, .. } = hint {
            // A selected stranger would turn the first hinted tap into another move.
            self.selected = None;
            [self.cursor, _] = pairing.pair.cells();
        }
        self.say_with(Feedback::Hinted(hint), remark);
    }

    pub(super) fn show_digit(&mut self, cell: usize) {
        (self.marks.hint, self.marks.digit_hint, self.marks.fatal) = (None, Some(cell), None);
        (self.selected, self.cursor) = (None, cell);
        self.say(Feedback::Opened);
    }

    /// Selects, deselects or refuses. A second cell that makes a legal pair is left to the caller.
    pub(super) fn choose(&mut self, index: usize, now: Now) -> Option<Pairing> {
        let digit = self.game.board().digit(index)?;
        self.game.begin(now);
        self.cursor = index;
        let Some(first) = self.selected.take() else {
            self.selected = Some(index);
            self.say(Feedback::Selected(digit));
            return None;
        };
        if first == index {
            self.say(Feedback::Deselected);
            return None;
        }
        let digits = [self.game.board().digit(first).unwrap_or(digit), digit];
        let pairing = Pairing::in_game(&self.game, Pair::new(first, index));
        if let Err(refusal) = pairing {
            self.selected = Some(index);
            self.marks.refused = Some(Pair::new(first, index));
            self.say(Feedback::Refused { digits, refusal });
        }
        pairing.ok()
    }

    /// In a study, a pair that loses is not played.
    fn try_pair(&mut self, pairing: Pairing, now: Now) {
        let loses = || {
            let after = self.game.position().after(&[Step::Pair(pairing.pair)]);
            after.is_ok_and(|after| study::winning_route(after.board()).is_none())
        };
        if self.game.mode().offers.refutation && loses() {
            self.game.count_undo();
            self.marks.unexplained = Some(pairing);
        } else {
            self.clear(pairing, |game| _ = game.play(Step::Pair(pairing.pair), now));
        }
    }

    /// Has `step` clear a legal pair, and notes what went with it.
    pub(super) fn clear(&mut self, pairing: Pairing, step: impl FnOnce(&mut Game)) {
        let (before, score) = (self.game.board().clone(), self.game.score());
        let rows_gone = self.game.position().rows_lost_to(pairing.pair);
        step(&mut self.game);
        // The cursor keeps to its own row as that moves up.
        let above = |row: &&usize| **row < self.cursor / before.columns();
        self.cursor -= rows_gone.iter().filter(above).count() * before.columns();
        self.board_changed(Feedback::Cleared(pairing));
        self.marks.clearing = Some(Clearing {
            pairing,
            before,
            rows_gone,
            points: self.game.score().zip(score).map(|(now, then)| now - then),
        });
        let position = self.game.position();
        if position.adds_left().is_some()
            && is_mirrored(position.board().cells().iter().flatten().copied())
            && !position.has_pair()
            && position.check_add().is_ok()
        {
            self.sentences = vec![Text::StuckMirrored.into()];
        }
    }

    /// Has `play` make a legal step, and shows it as if the player had made it.
    pub(super) fn show_step(&mut self, step: Step, play: impl FnOnce(&mut Game)) {
        match step {
            Step::Add => self.append(play),
            Step::Pair(pair) => {
                if let Some(pairing) = self.pairing(pair) {
                    self.clear(pairing, play);
                }
            }
        }
    }

    fn add(&mut self, now: Now) {
        match self.game.position().check_add() {
            Ok(()) => self.append(|game| _ = game.play(Step::Add, now)),
            Err(AddRefusal::BoardFull) => self.say(Feedback::BoardFull),
            Err(AddRefusal::PairLeft) => self.say(Feedback::PairStillAvailable),
            Err(AddRefusal::NoneLeft) => self.refuse(Unavailable::NoAddsLeft),
            Err(AddRefusal::NotOffered) if self.game.is_won() => {
                self.refuse(Unavailable::AlreadyWon)
            }
            Err(AddRefusal::NotOffered) => {}
        }
    }

    /// Has `step` play an Add that is allowed.
    fn append(&mut self, step: impl FnOnce(&mut Game)) {
        let from = self.game.board().cells().len();
        step(&mut self.game);
        self.cursor = from;
        self.board_changed(Feedback::Added { from });
    }

    fn rewind(&mut self, position: usize, feedback: Feedback) {
        if self.game.rewind(position) {
            self.look_at(self.game.history.next());
            self.board_changed(feedback);
        } else {
            self.refuse(Unavailable::NothingToUndo);
        }
    }

    fn redo(&mut self) {
        let next = self.game.history.next();
        self.look_at(next);
        match next {
            Some(step) => self.show_step(step, |game| _ = game.redo()),
            None => self.refuse(Unavailable::NothingToRedo),
        }
    }

    /// Says why not. A game without Undo has none of these actions, and so says nothing.
    pub(super) fn refuse(&mut self, why: Unavailable) {
        if self.game.mode().offers.undo {
            let is_won = self.game.is_won();
            self.tell(Remark::Unavailable(if is_won {
                Unavailable::AlreadyWon
            } else {
                why
            }));
        }
    }

    /// Brings the cursor, and with it a long board's view, to where a step happens.
    pub(super) fn look_at(&mut self, step: Option<Step>) {
        if let Some(Step::Pair(pair)) = step {
            [self.cursor, _] = pair.cells();
        }
    }

    pub(super) fn start_over(&mut self, feedback: Feedback) {
        self.cursor = self.game.board().live().next().unwrap_or(0);
        self.board_changed(feedback);
    }

    pub(super) fn board_changed(&mut self, feedback: Feedback) {
        self.selected = None;
        self.marks = Marks::default();
        let board = self.game.board();
        let last = board.cells().len().saturating_sub(1);
        self.cursor = cursor::nearest_live(board, self.cursor).unwrap_or(self.cursor.min(last));
        self.say(feedback);
    }
}
