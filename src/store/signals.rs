//! What components subscribe to, and how it is brought up to date with the desk.

use leptos::prelude::*;

use super::Store;
use crate::{
    platform::{clock, locale::t, page},
    progress::Signals,
    puzzle::legal_pairs,
    session::{
        Aside, AsideKind, Desk, Feedback, Hint, Pairing, State,
        scene::{CellView, Sheet, cell_views},
        view::Orientation,
    },
    text::Text,
};

/// The table on screen, apart from its cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub state: State,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_room_to_add: bool,
    pub hint: Option<Hint>,
    pub moves: u32,
    pub adds: u32,
    pub hints: u32,
    /// Counted only while the setting shows it.
    pub pairs: Option<u32>,
    /// The score and the best score, in a game that keeps one.
    pub score: Option<(u32, u32)>,
    pub signals: Signals,
    pub aside: Option<AsideKind>,
}

/// What the status line is about.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Message {
    /// Tells a repeated message from the one before.
    pub serial: u32,
    pub feedback: Feedback,
    /// Said in place of the feedback.
    pub note: Option<Text>,
    pub turned: Option<Orientation>,
}

/// How the sheet came to be as it is, which decides what moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Motion {
    /// The way the board has just turned, in mid-game.
    pub turned_clockwise: Option<bool>,
    /// The pair that has just been cleared, and a number that tells it from the one before.
    pub trail: Option<(u32, Pairing)>,
}

impl Standing {
    pub(super) fn of(desk: &mut Desk, count_pairs: bool) -> Self {
        let score = desk
            .table()
            .game()
            .score()
            .map(|score| (score, desk.library().best_score()));
        let (table, game) = (desk.table(), desk.table().game());
        let history = game.history();
        Self {
            state: game.state(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            has_room_to_add: game.board().has_room_to_add(),
            hint: table.hint(),
            moves: history.moves(),
            adds: history.adds(),
            hints: game.attempt().hints,
            pairs: count_pairs.then(|| legal_pairs(history.rules(), game.board()).count() as u32),
            score,
            signals: game.signals(),
            aside: desk.aside().map(Aside::kind),
        }
    }

    pub fn shows_result(&self) -> bool {
        self.state == State::Won && self.aside.is_none()
    }
}

/// Sets a signal only if that changes it, so that its subscribers stay asleep otherwise.
pub(super) fn refresh<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|current| {
        let differs = *current != value;
        *current = value;
        differs
    });
}

/// Why the sheet is being drawn again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    Action,
    /// Another board, or another screen: the change is not animated.
    NewScene,
}

impl Store {
    pub(super) fn sync(&self, cause: Cause) {
        let inner = &mut *self.inner();
        let settings = inner.desk.library().settings();
        for notice in inner.desk.library().take_notices() {
            self.notify(notice);
        }
        let standing = Standing::of(&mut inner.desk, settings.show_pairs);
        let table = inner.desk.table();
        let sheet = Sheet::of(table, inner.viewport, settings.turn_board);

        for (index, view) in cell_views(table, sheet.layout).enumerate() {
            match inner.cells.get_mut(index) {
                Some((shown, _)) if *shown == view => {}
                Some((shown, signal)) => {
                    *shown = view;
                    signal.set(view);
                }
                None => inner.cells.push((view, ArcRwSignal::new(view))),
            }
        }

        let before = self.sheet.get_untracked().layout;
        let (from, to) = (before.orientation, sheet.layout.orientation);
        let mut message = self.message.get_untracked();
        let mut motion = self.motion.get_untracked();
        let said = (table.said(), table.feedback());
        if std::mem::replace(&mut inner.said, said) != said {
            message = Message {
                serial: message.serial + 1,
                feedback: said.1,
                ..Message::default()
            };
            if let Feedback::Cleared(pairing) = said.1 {
                motion.trail = Some((message.serial, pairing));
            }
        }
        if from != to && inner.is_measured {
            message.turned = Some(to);
        }
        if cause == Cause::NewScene {
            motion = Motion::default();
        } else if from != to {
            motion.turned_clockwise =
                Some(to == Orientation::Clockwise || from == Orientation::Anticlockwise);
        }
        if before != sheet.layout {
            motion.trail = None;
        }

        if self
            .settings
            .with_untracked(|shown| shown.theme != settings.theme)
        {
            page::set_theme(&settings.theme);
        }
        refresh(self.puzzle, inner.desk.game().id().clone());
        refresh(self.settings, settings);
        refresh(self.standing, standing);
        refresh(self.sheet, sheet);
        refresh(self.motion, motion);
        refresh(self.message, message);
        refresh(
            self.seconds,
            inner.desk.elapsed_ms(clock::steady_ms()) / 1000,
        );
    }

    /// The signal of one cell. A cell keeps its signal from board to board.
    pub fn cell(&self, index: usize) -> ArcRwSignal<CellView> {
        self.inner()
            .cells
            .get(index)
            .map(|(_, signal)| signal.clone())
            .unwrap_or_default()
    }

    /// Says something that is not about a move: in the open dialog, or else in the status line.
    pub(super) fn say(&self, text: Text) {
        if self.is_dialog_up.get_untracked() {
            refresh(self.dialog_status, t(text));
        } else {
            let said = self.message.get_untracked();
            refresh(
                self.message,
                Message {
                    serial: said.serial + 1,
                    note: Some(text),
                    turned: None,
                    ..said
                },
            );
        }
    }
}
