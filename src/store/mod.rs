//! Signals round one [`Desk`]. [`Store::dispatch`] is the only way for a component to change them.

mod action;
mod data;
mod events;
mod focus;
mod language;
mod navigation;
mod overlay;
mod playback;
mod search;
mod signals;

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use leptos::prelude::*;
use send_wrapper::SendWrapper;

pub use action::{Action, Dialog, Setting};
pub use signals::{Message, Motion, Standing};

use self::signals::{Cause, refresh};
use crate::{
    platform::{
        clock,
        page::{self, SizeWatch},
        router::Address,
        storage::BrowserStorage,
    },
    progress::Date,
    puzzle::solve::Ask,
    session::{
        Desk, Feedback, Game, Library, Move, Notice, Settings,
        identity::PuzzleId,
        scene::{CellView, Sheet},
        view::Viewport,
    },
    text::{Language, Text},
};

pub struct Store {
    pub puzzle: RwSignal<PuzzleId>,
    pub sheet: RwSignal<Sheet>,
    pub motion: RwSignal<Motion>,
    pub standing: RwSignal<Standing>,
    pub message: RwSignal<Message>,
    pub seconds: RwSignal<u32>,
    pub today: RwSignal<Date>,
    pub settings: RwSignal<Settings>,
    pub notices: RwSignal<Vec<Notice>>,
    /// `None` until the first catalogue is ready.
    pub language: RwSignal<Option<Language>>,
    pub is_searching: RwSignal<bool>,
    pub search_percent: RwSignal<u32>,
    /// Outlives `is_dialog_up` for a moment after Escape, in case the boss view follows.
    pub dialog: RwSignal<Option<Dialog>>,
    pub is_dialog_up: RwSignal<bool>,
    pub dialog_status: RwSignal<String>,
    /// What has been typed for an own board. Closing its dialog does not lose it.
    pub draft: RwSignal<String>,
    pub is_boss_up: RwSignal<bool>,
    pub is_playing_back: RwSignal<bool>,
    pub offers_tutorial: RwSignal<bool>,
    inner: SendWrapper<RefCell<Inner>>,
}

/// The state that no component subscribes to.
struct Inner {
    desk: Desk,
    address: Rc<Address>,
    viewport: Viewport,
    size_watch: Option<SizeWatch>,
    /// False until the first board has been fitted, whose orientation is no news.
    is_measured: bool,
    cells: Vec<(CellView, ArcRwSignal<CellView>)>,
    /// The table's last feedback that reached the status line.
    said: (u32, Feedback),
    /// The language that the link asks for.
    link_language: Option<Language>,
    /// The language in use or on its way.
    wanted_language: Option<Language>,
    searcher: search::Searcher,
    overlay: overlay::Memory,
    next_focus: Option<focus::Focus>,
}

/// The store lives as long as the page, so closures can hold a plain reference.
pub fn use_store() -> &'static Store {
    expect_context()
}

impl Store {
    /// Opens the puzzle that the address names. Must be called inside the `Router`.
    pub fn provide() -> &'static Self {
        let now = clock::now();
        let mut library = Library::new(Box::new(BrowserStorage::open()));
        let is_newcomer = library.game_count() == 0;
        let wanted = navigation::Wanted::read(&Address::query(), &mut library, now);
        let mut desk = Desk::new(library, wanted.puzzle.clone(), now);

        let store: &'static Self = Box::leak(Box::new(Self {
            puzzle: RwSignal::new(wanted.puzzle.clone()),
            sheet: RwSignal::new(Sheet::of(desk.table(), Viewport::default(), false)),
            motion: RwSignal::default(),
            standing: RwSignal::new(Standing::of(&mut desk, false)),
            message: RwSignal::default(),
            seconds: RwSignal::default(),
            today: RwSignal::new(now.today),
            settings: RwSignal::new(desk.library().settings()),
            notices: RwSignal::default(),
            language: RwSignal::default(),
            is_searching: RwSignal::default(),
            search_percent: RwSignal::default(),
            dialog: RwSignal::default(),
            is_dialog_up: RwSignal::default(),
            dialog_status: RwSignal::default(),
            draft: RwSignal::default(),
            is_boss_up: RwSignal::default(),
            is_playing_back: RwSignal::default(),
            offers_tutorial: RwSignal::new(is_newcomer),
            inner: SendWrapper::new(RefCell::new(Inner {
                desk,
                address: Address::new(),
                viewport: Viewport::default(),
                size_watch: None,
                is_measured: false,
                cells: Vec::new(),
                said: Default::default(),
                link_language: None,
                wanted_language: None,
                searcher: Default::default(),
                overlay: Default::default(),
                next_focus: None,
            })),
        }));
        provide_context(store);
        store.arrive(wanted);
        store.listen();
        store.settle(Cause::NewScene);
        store
    }

    pub fn dispatch(&'static self, action: Action) {
        let is_new_scene = matches!(
            action,
            Action::Open(_) | Action::Lesson(_) | Action::CloseAside
        );
        match action {
            Action::Play(action) => self.play(action),
            Action::Steer(direction) => {
                self.play(Move::Steer(direction, self.sheet.get_untracked().layout))
            }
            Action::Ask(ask) => {
                self.close_dialog();
                self.ask(ask);
                if ask == Ask::Hint {
                    self.focus_board();
                }
            }
            Action::CancelSearch => self.cancel_search(),
            Action::Go(puzzle) => self.go(&puzzle),
            Action::NewGame => self.go(&self.new_puzzle()),
            Action::Open(query) => self.open(&query),
            Action::Show(dialog) => {
                if dialog == Dialog::OwnBoard {
                    self.recall_draft();
                }
                self.show_dialog(dialog);
            }
            Action::Draft(text) => refresh(self.draft, text),
            Action::CloseDialog => self.close_dialog(),
            Action::Escape { at_ms } => self.escape(at_ms),
            Action::ToggleBoss => self.toggle_boss(),
            Action::Lesson(number) => {
                self.close_dialog();
                refresh(self.offers_tutorial, false);
                self.inner().desk.show_lesson(number, clock::now());
                self.focus_board();
            }
            Action::CloseAside => {
                self.inner().desk.close_aside(clock::now());
                self.focus_board();
            }
            Action::TogglePlayback => self.toggle_playback(),
            Action::Set(setting) => self.change(setting),
            Action::CopyLink => self.copy_link(),
            Action::CopyPosition => self.copy_position(),
            Action::Copy(text) => self.copy(text, Text::Copied),
            Action::Share(text) => self.share(text),
            Action::Export => self.export(),
            Action::Import(bytes) => self.import(bytes),
            Action::Erase => self.erase(),
            Action::Dismiss(notice) => {
                self.keep_notices(&|shown| shown != notice);
                self.focus_board();
            }
            Action::ApplyUpdate => page::announce("apply-update"),
        }
        self.settle(if is_new_scene {
            Cause::NewScene
        } else {
            Cause::Action
        });
    }

    /// Reads the player's game, without subscribing.
    pub fn game(&self) -> Game {
        self.inner().desk.game().clone()
    }

    pub fn cursor(&self) -> usize {
        self.inner().desk.table().cursor()
    }

    fn inner(&self) -> RefMut<'_, Inner> {
        self.inner.borrow_mut()
    }

    fn play(&self, action: Move) {
        self.inner().desk.play(action, clock::now());
        let has_added = matches!(self.inner().desk.table().feedback(), Feedback::Added { .. });
        match action {
            Move::Point(_) => {}
            Move::Add if has_added => self.focus_added_digits(),
            // Their buttons keep the focus, so that they can be pressed again.
            Move::Undo | Move::Redo => {
                refresh(self.is_playing_back, false);
                self.follow_cursor();
            }
            _ => self.focus_board(),
        }
        if matches!(action, Move::Choose(_)) {
            refresh(self.offers_tutorial, false);
        }
    }

    /// Brings all that follows from the desk into line with it, whatever has changed.
    fn settle(&'static self, cause: Cause) {
        let is_paused = page::is_hidden() || self.is_covered();
        self.inner().desk.set_paused(is_paused, clock::now());
        self.drop_stale_search();
        self.sync(cause);
        self.load_language();
        self.place_focus();
    }

    fn notify(&self, notice: Notice) {
        let mut notices = self.notices.get_untracked();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
        refresh(self.notices, notices);
    }

    fn keep_notices(&self, keep: &dyn Fn(Notice) -> bool) {
        let mut notices = self.notices.get_untracked();
        notices.retain(|&notice| keep(notice));
        refresh(self.notices, notices);
    }
}
