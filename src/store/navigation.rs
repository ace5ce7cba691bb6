//! The address owns which puzzle is open: controls change it, and its change opens the puzzle.

use leptos::prelude::*;

use super::{Alert, Challenges, Dialog, Focus, FocusRequest, GameStore, LanguageStore, Overlays};
use crate::{
    link::{Dealing, LinkTarget, ParsedLink, Puzzle, Source},
    modes::Mode,
    platform::{
        clock, dom, first_board, locale,
        router::Address,
        storage::{self, BrowserStorage},
    },
    play::{Destination, Session},
    puzzle::Seed,
    saves::SavedData,
    screen::Places,
    text::{Language, Text},
};

const PLACES: &str = "places";

/// Unlike a `Callback`, it outlives the dialog that made it.
type Sequel = Box<dyn FnOnce() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Navigation {
    places: RwSignal<Places>,
    /// What to do once the address has brought this puzzle.
    on_arrival: StoredValue<Option<(Puzzle, Sequel)>>,
    game: GameStore,
    overlays: Overlays,
    language: LanguageStore,
    focus: Focus,
    challenges: Challenges,
}

/// The session for the address that the page was loaded with, and the rest of that link.
pub(super) fn open_first_puzzle() -> (Session, ParsedLink) {
    let saved = SavedData::new(Box::new(BrowserStorage::open()));
    let link = read_link(&Address::query());
    let puzzle = puzzle_of(&link.target, &saved);
    let deal = first_board::deal().and_then(|text| puzzle.read_deal(&text));
    (Session::with_deal(saved, puzzle, deal, clock::now()), link)
}

impl Navigation {
    pub(super) fn new(
        game: GameStore,
        overlays: Overlays,
        language: LanguageStore,
        focus: Focus,
        challenges: Challenges,
    ) -> Self {
        Self {
            places: RwSignal::new(storage::tab_value(PLACES).unwrap_or_default()),
            on_arrival: StoredValue::new(None),
            game,
            overlays,
            language,
            focus,
            challenges,
        }
    }

    /// Only the link that loaded the page sets the language, so Back never brings an old one back.
    pub(super) fn start(self, link: ParsedLink) {
        match link.language.as_deref().map(Language::of_tag) {
            Some(Some(language)) => self.language.linked.set(Some(language)),
            Some(None) => self.game.alert(Alert::Opening(Text::NoticeLanguage)),
            None => {}
        }
        if !Dialog::of_fragment(&Address::fragment()).is_some_and(Dialog::is_linkable) {
            self.overlays.close_dialog();
        }
        self.arrive(link);
        Effect::watch(Address::track, move |_, _, _| self.follow_address(), false);
    }

    pub fn go(self, puzzle: &Puzzle) {
        self.visit(&self.query_of_puzzle(puzzle));
    }

    /// With the challenge that waits in it, if one does.
    pub fn query_of_puzzle(self, puzzle: &Puzzle) -> String {
        untrack(|| self.challenges.query_for(puzzle))
    }

    /// Goes to a puzzle's game, and then does something in it, which must close any dialog.
    pub(super) fn go_then(self, puzzle: Puzzle, then: Sequel) {
        if puzzle == *self.game.puzzle.read_untracked() {
            self.game.change(Session::close_demo);
            return then();
        }
        self.on_arrival.set_value(Some((puzzle.clone(), then)));
        self.go(&puzzle);
    }

    /// Opens the puzzle ahead of the address, for an action that follows at once.
    pub(super) fn go_now(self, puzzle: &Puzzle) {
        self.go(puzzle);
        if *puzzle != self.game.puzzle.get_untracked() {
            self.game.open(puzzle.clone());
            self.challenges.accept(None);
        }
    }

    pub fn follow(self, destination: &Destination) {
        self.visit(&destination.query());
    }

    /// Shows the board of a link, which may be the open puzzle's, and any dialog that it names.
    pub fn visit(self, link: &str) {
        let (query, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        let query = self.with_language(query);
        if query != self.open_query() {
            // A dialog's entry in the history gives way to the puzzle that it leads to.
            let address = self.overlays.address.get_value();
            address.go(query, Address::is_above_puzzle());
        } else if fragment.is_empty() {
            self.overlays.close_dialog();
            self.game.change(Session::close_demo);
        }
        if let Some(dialog) = Dialog::of_fragment(fragment) {
            self.overlays.show(dialog);
        }
    }

    /// Another game by the same rules: a new run, or a board of the size and difficulty last chosen.
    pub fn new_game(self) {
        let Some(mode) = untrack(|| self.game.mode()).of_new_game() else {
            return;
        };
        let entropy = clock::now().entropy;
        let dealt = || {
            let last = self.latest_dealt()?.dealing()?;
            let dealing = Dealing::random(entropy, last.size, last.difficulty);
            Some(Puzzle::dealt(dealing))
        };
        let puzzle = Puzzle::new(mode, Source::Seeded(Seed::from_entropy(entropy)))
            .or_else(|| Puzzle::new(mode, Source::Fixed))
            .or_else(dealt)
            .unwrap_or_else(|| LinkTarget::Resume.new_game(entropy));
        self.game
            .change(|session, now| session.play_again(&puzzle, now));
        self.go(&puzzle);
    }

    /// Makes the player's best attempt the rival of the next.
    pub fn race_own_best(self) {
        self.challenges.race_own_best();
        self.tidy_address();
    }

    /// An empty code follows the browser. The choice outranks the link's.
    pub fn choose_language(self, code: &str) {
        self.language.choose(code);
        self.tidy_address();
    }

    /// The link of a mode: what this tab last had open in it, or else where the player has got to.
    pub fn query_of_mode(self, mode: &'static Mode) -> String {
        let saved = || Some(self.latest_dealt().filter(|it| it.mode() == mode)?.query());
        (self.places.read().query_of(mode, self.game.today.get()))
            .or_else(saved)
            .unwrap_or_else(|| format!("?mode={}", mode.link_code))
    }

    fn latest_dealt(self) -> Option<Puzzle> {
        let open = Some(self.game.puzzle.get_untracked()).filter(|it| it.mode().has_variants());
        let today = clock::now().today;
        open.or_else(|| self.game.saved(|saved| saved.latest_dealt(today)))
    }

    fn follow_address(self) {
        let query = Address::query();
        // Tidying the address comes back here, and must not clear the notices about the link.
        if query == self.open_query() {
            return self.tidy_address();
        }
        let link = read_link(&query);
        let puzzle = self.game.saved(|saved| puzzle_of(&link.target, saved));
        if puzzle == *self.game.puzzle.read_untracked() {
            self.game.change(Session::close_demo);
        }
        let awaited = self.on_arrival.write_value().take();
        let awaited = awaited.filter(|(awaited, _)| *awaited == puzzle);
        self.game.open(puzzle);
        self.arrive(link);
        if let Some((_, then)) = awaited {
            then();
        }
    }

    /// Tells what was wrong with the link, and puts the full one in its place.
    fn arrive(self, link: ParsedLink) {
        for problem in link.problems {
            self.game.alert(Alert::of_link(problem, &Address::query()));
        }
        self.challenges.accept(link.challenge);
        self.tidy_address();
        // Arrow keys that are stepping through a selector must not be thrown out of it.
        if !dom::is_keying_in_a_field() {
            self.focus.request(FocusRequest::Board);
        }
    }

    fn tidy_address(self) {
        let puzzle = self.game.puzzle.get_untracked();
        let query = untrack(|| self.challenges.query_for(&puzzle));
        self.places.write().visit(&puzzle, query);
        storage::set_tab_value(PLACES, &*self.places.read_untracked());

        let dialog = Dialog::of_fragment(&Address::fragment());
        let address = self.overlays.address.get_value();
        address.settle(&self.open_query(), dialog.map_or("", Dialog::fragment));
    }

    fn open_query(self) -> String {
        let query = untrack(|| self.challenges.query_for(&self.game.puzzle.read()));
        self.with_language(&query)
    }

    /// A language from the link stays in the address, so that a reload keeps it.
    fn with_language(self, query: &str) -> String {
        match self.language.linked.get_untracked() {
            Some(language) => format!("{query}&lang={}", language.code),
            None => query.to_owned(),
        }
    }
}

fn read_link(query: &str) -> ParsedLink {
    ParsedLink::parse(query, clock::now().today, &locale::fold)
}

fn puzzle_of(target: &LinkTarget, saved: &SavedData) -> Puzzle {
    let now = clock::now();
    match Destination::of(target, saved, now) {
        Destination::Puzzle(puzzle) => puzzle,
        Destination::Study(number) => {
            Puzzle::study(number).unwrap_or_else(|| target.new_game(now.entropy))
        }
    }
}
