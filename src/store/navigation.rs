//! The address owns which puzzle is open: controls change it, and its change opens the puzzle.

use leptos::prelude::*;

use super::{Store, refresh};
use crate::{
    platform::{clock, dom, locale, router::Address},
    puzzle::{Difficulty, Seed, Size, board_text},
    session::{
        Library, Moment, Notice,
        identity::PuzzleId,
        link::{Link, Wish},
    },
    text::Language,
};

/// What a link comes to.
pub(super) struct Wanted {
    pub puzzle: PuzzleId,
    language: Option<Language>,
    notices: Vec<Notice>,
}

impl Wanted {
    pub fn read(query: &str, library: &mut Library, now: Moment) -> Self {
        let link = Link::parse(query, now.today, &locale::fold);
        let mut notices: Vec<Notice> = link.problems.into_iter().map(Notice::Link).collect();
        let language = link.language.map(|tag| Language::of_tag(&tag));
        if language == Some(None) {
            notices.push(Notice::UnknownLanguage);
        }
        let last = match link.wish {
            Wish::Puzzle(_) => None,
            _ => library.last(now.today),
        };
        let puzzle = link
            .wish
            .resolve(last.as_ref(), Seed::from_entropy(now.entropy));
        Self {
            puzzle,
            language: language.flatten(),
            notices,
        }
    }
}

impl Store {
    pub(super) fn go(&self, puzzle: &PuzzleId) {
        self.close_dialog();
        self.inner().desk.close_aside(clock::now());
        if self.puzzle.get_untracked() != *puzzle {
            self.set_address(puzzle, false);
        }
    }

    pub(super) fn open(&self, query: &str) {
        // Tidying the address comes back here, and must not clear the notices about the link.
        if query == self.query_for(&self.puzzle.get_untracked()) {
            return;
        }
        let now = clock::now();
        let wanted = Wanted::read(query, self.inner().desk.library(), now);
        self.inner().desk.open(wanted.puzzle.clone(), now);
        self.keep_notices(&|notice| matches!(notice, Notice::CannotSave | Notice::UpdateReady));
        refresh(self.message, Default::default());
        self.inner().said = Default::default();
        self.close_dialog();
        self.arrive(wanted);
    }

    /// Tells what was wrong with the link, and puts the full one in its place.
    pub(super) fn arrive(&self, wanted: Wanted) {
        for notice in wanted.notices {
            self.notify(notice);
        }
        if wanted.language.is_some() {
            self.inner().link_language = wanted.language;
        }
        if let PuzzleId::Own { board, .. } = &wanted.puzzle
            && board_text::read(&self.draft.get_untracked()).as_ref() != Ok(board)
        {
            refresh(self.draft, board_text::write(board));
        }
        self.tidy_address(&wanted.puzzle);
        // Arrow keys that are stepping through a selector must not be thrown out of it.
        if !dom::focus_is_within("input:focus-visible") {
            self.focus_board();
        }
    }

    pub(super) fn tidy_address(&self, puzzle: &PuzzleId) {
        if Address::query() != self.query_for(puzzle) {
            self.set_address(puzzle, true);
        }
    }

    /// The Number Match puzzle that the mode switch leads to.
    pub fn dealt_puzzle(&self) -> PuzzleId {
        let open =
            Some(self.puzzle.get_untracked()).filter(|id| matches!(id, PuzzleId::Dealt { .. }));
        let last = || self.inner().desk.library().last_dealt(clock::now().today);
        open.or_else(last)
            .unwrap_or_else(|| Self::random_puzzle(Size::Rows4, Difficulty::Easy))
    }

    pub fn random_puzzle(size: Size, difficulty: Difficulty) -> PuzzleId {
        PuzzleId::Dealt {
            seed: Seed::from_entropy(clock::now().entropy),
            size,
            difficulty,
        }
    }

    /// Another seed, at the size and difficulty last chosen.
    pub(super) fn new_puzzle(&self) -> PuzzleId {
        let last = self.dealt_puzzle();
        last.dealing().map_or(last, |(_, size, difficulty)| {
            Self::random_puzzle(size, difficulty)
        })
    }

    fn set_address(&self, puzzle: &PuzzleId, replace: bool) {
        let address = self.inner().address.clone();
        address.go(self.query_for(puzzle), replace);
    }

    /// A language from the link stays in the address, so that a reload keeps it.
    fn query_for(&self, puzzle: &PuzzleId) -> String {
        let language = self
            .inner()
            .link_language
            .map(|language| ["&lang=", language.code].concat());
        puzzle.query() + &language.unwrap_or_default()
    }
}
