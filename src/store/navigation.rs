//! The address owns which puzzle is open: controls change it, and its change opens the puzzle.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use super::{Alert, Challenges, Focus, FocusRequest, GameStore, LanguageStore, Notices, Overlays};
use crate::{
    link::{Dealing, LinkTarget, ParsedLink, Puzzle, Source},
    modes::{self, Mode, Start},
    platform::{clock, dom, fetch, first_board, locale, router::Address, storage::BrowserStorage},
    play::{Destination, Session},
    puzzle::{Seed, study},
    saves::SavedData,
    text::{Language, Text},
};

/// The first game, ready before anything is drawn.
pub struct Startup {
    pub(super) session: Session,
    pub(super) arrival: Arrival,
}

/// What a link brings besides its puzzle.
pub(super) struct Arrival {
    language: Option<Language>,
    challenge: Option<String>,
    alerts: Vec<Alert>,
}

#[derive(Clone, Copy)]
pub struct Navigation {
    address: StoredValue<Rc<Address>, LocalStorage>,
    game: GameStore,
    overlays: Overlays,
    notices: Notices,
    language: LanguageStore,
    focus: Focus,
    challenges: Challenges,
}

impl Startup {
    /// Opens the puzzle that the address names.
    pub async fn load() -> Self {
        Address::tidy_path();
        let saved = SavedData::new(Box::new(BrowserStorage::open()));
        let (target, mut arrival) = read_link(&Address::query());
        let destination = Destination::of(&target, &saved, clock::now());
        let puzzle = fetch_puzzle(destination).await.unwrap_or_else(|| {
            arrival.alerts.push(Alert::Opening(Text::NoticeStudies));
            let now = clock::now();
            saved
                .resume_candidate(now.today)
                .unwrap_or_else(|| target.new_game(now.entropy))
        });
        let deal = first_board::deal().and_then(|text| puzzle.read_deal(&text));
        let session = Session::with_deal(saved, puzzle, deal, clock::now());
        Self { session, arrival }
    }
}

impl Navigation {
    pub(super) fn new(
        game: GameStore,
        overlays: Overlays,
        notices: Notices,
        language: LanguageStore,
        focus: Focus,
        challenges: Challenges,
    ) -> Self {
        let address = StoredValue::new_local(Address::new());
        Self {
            address,
            game,
            overlays,
            notices,
            language,
            focus,
            challenges,
        }
    }

    pub(super) fn start(self, arrival: Arrival) {
        self.arrive(arrival);
        let query = Address::watch();
        Effect::watch(
            move || query.get(),
            move |query, _, _| self.open(query),
            false,
        );
        Effect::watch(
            move || (self.language.linked.track(), self.challenges.linked.track()),
            move |_, _, _| self.tidy_address(),
            false,
        );
    }

    pub fn go(self, puzzle: &Puzzle) {
        self.leave_overlays();
        if *self.game.puzzle.read_untracked() != *puzzle {
            self.address.get_value().go(self.query_for(puzzle), false);
        }
    }

    pub fn follow(self, destination: &Destination) {
        self.leave_overlays();
        self.address.get_value().go(destination.query(), false);
    }

    /// A link to the open puzzle changes no address, and must still lead to its board.
    pub fn leave_overlays(self) {
        self.overlays.close_dialog();
        if !self.game.status.get_untracked().is_own_game() {
            self.game
                .change_scene(|session, now| session.close_demo(now));
        }
    }

    /// Another seed: a new run, or a board of the size and difficulty last chosen.
    pub fn new_game(self) {
        let (mode, entropy) = (untrack(|| self.game.mode()), clock::now().entropy);
        let run = Puzzle::new(mode, Source::Seeded(Seed::from_entropy(entropy)));
        let dealt = || {
            let last = self.latest_dealt()?.dealing()?;
            Some(Puzzle::dealt(Dealing::random(
                entropy,
                last.size,
                last.difficulty,
            )))
        };
        let puzzle = run.or_else(dealt);
        self.go(&puzzle.unwrap_or_else(|| LinkTarget::Resume.new_game(entropy)));
    }

    /// The link of a mode's tab.
    pub fn query_of_mode(self, mode: &'static Mode) -> String {
        let open = self.game.puzzle.get();
        let puzzle = match mode.start {
            Start::Daily => Some(Puzzle::daily(self.game.today.get())),
            _ if mode.shares_tab_with(open.mode()) => Some(open),
            Start::Dealt if *mode == modes::MATCH => self.latest_dealt(),
            _ => None,
        };
        puzzle.map_or_else(
            || format!("?mode={}", mode.link_code),
            |puzzle| self.challenges.query_for(&puzzle),
        )
    }

    fn latest_dealt(self) -> Option<Puzzle> {
        let open = Some(self.game.puzzle.get_untracked()).filter(|it| it.mode().has_variants());
        open.or_else(|| {
            self.game
                .saved(|saved| saved.latest_dealt(clock::now().today))
        })
    }

    /// `search` is the router's query, which has no `?`.
    fn open(self, search: &str) {
        let query = if search.is_empty() {
            String::new()
        } else {
            format!("?{search}")
        };
        Address::catch_up(&query);
        // Tidying the address comes back here, and must not clear the notices about the link.
        if query == self.query_for(&self.game.puzzle.get_untracked()) {
            return;
        }
        let (target, mut arrival) = read_link(&query);
        let destination = self
            .game
            .saved(|saved| Destination::of(&target, saved, clock::now()));
        spawn_local(async move {
            let puzzle = fetch_puzzle(destination).await;
            if Address::query() != query {
                return;
            }
            self.notices.forget_puzzle();
            self.leave_overlays();
            match puzzle {
                Some(puzzle) => self
                    .game
                    .change_scene(|session, now| session.open(puzzle, now)),
                None => arrival.alerts.push(Alert::Opening(Text::NoticeStudies)),
            }
            self.arrive(arrival);
        });
    }

    /// Tells what was wrong with the link, and puts the full one in its place.
    fn arrive(self, arrival: Arrival) {
        for alert in arrival.alerts {
            self.notices.add(alert);
        }
        if arrival.language.is_some() {
            self.language.linked.set(arrival.language);
        }
        self.challenges.accept(arrival.challenge);
        self.tidy_address();
        // Arrow keys that are stepping through a selector must not be thrown out of it.
        if !dom::is_keying_in_a_field() {
            self.focus.request(FocusRequest::Board);
        }
    }

    fn tidy_address(self) {
        let query = self.query_for(&self.game.puzzle.get_untracked());
        if Address::query() != query {
            self.address.get_value().go(query, true);
        }
    }

    /// A language from the link stays in the address, so that a reload keeps it.
    fn query_for(self, puzzle: &Puzzle) -> String {
        let query = untrack(|| self.challenges.query_for(puzzle));
        match self.language.linked.get_untracked() {
            Some(language) => format!("{query}&lang={}", language.code),
            None => query,
        }
    }
}

fn read_link(query: &str) -> (LinkTarget, Arrival) {
    let link = ParsedLink::parse(query, clock::now().today, &locale::fold);
    let mut alerts: Vec<_> = link.problems.into_iter().map(Alert::Link).collect();
    let language = link.language.map(|tag| Language::of_tag(&tag));
    if language == Some(None) {
        alerts.push(Alert::Opening(Text::NoticeLanguage));
    }
    let arrival = Arrival {
        language: language.flatten(),
        challenge: link.challenge,
        alerts,
    };
    (link.target, arrival)
}

/// `None` if it is a numbered study, and the studies cannot be loaded.
async fn fetch_puzzle(destination: Destination) -> Option<Puzzle> {
    match destination {
        Destination::Puzzle(puzzle) => Some(puzzle),
        Destination::Study(number) => {
            let boards = study::parse_studies(&fetch::text("studies.txt").await?)?;
            let board = boards.into_iter().nth(number - 1)?;
            Puzzle::new(&modes::STUDY, Source::Numbered { number, board })
        }
    }
}
