//! The [`Session`] as a signal, the memos that follow from it, and what is said to the player.

use std::{cell::RefCell, sync::Arc, time::Duration};

use leptos::{ev, leptos_dom::helpers::debounce, prelude::*};

use super::{Alert, Dialog, Overlays};
use crate::{
    game::Now,
    link::Puzzle,
    modes::{Mode, records},
    platform::{clock, page},
    play::{GameStatus, Message, Scene, Screen, Session, Tally},
    progress::{Date, Report, Summary},
    saves::{SavedData, Settings, Topic},
    screen::Messages,
    text::Text,
};

const TICK: Duration = Duration::from_millis(250);
/// An import in another tab sends an event for each of thousands of entries. They are heard as one.
const STORAGE_QUIET: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct GameStore {
    pub puzzle: Memo<Puzzle>,
    pub screen: Memo<Screen>,
    pub scene: Memo<Scene>,
    pub status: Memo<GameStatus>,
    pub tally: Memo<Tally>,
    pub settings: Memo<Settings>,
    pub seconds: Memo<u32>,
    pub today: Memo<Date>,
    messages: RwSignal<Messages>,
    session: RwSignal<Session, LocalStorage>,
    /// Notified when the stored results may have changed.
    results: Trigger,
}

impl GameStore {
    pub(super) fn new(session: Session, overlays: Overlays) -> Self {
        let session = RwSignal::new_local(session);
        let tick = Trigger::new();
        let on_tick = move || {
            session.write_untracked().renew_lease(clock::now());
            tick.notify();
        };
        set_interval(on_tick, TICK);
        let store = Self {
            puzzle: Memo::new(move |_| session.read().game().puzzle().clone()),
            screen: Memo::new(move |_| match overlays.dialog.get() {
                Some(Dialog::Paused) => session.read().screen().paused(),
                _ => session.read().screen(),
            }),
            scene: Memo::new(move |_| session.read().scene()),
            status: Memo::new(move |_| session.read().status()),
            tally: Memo::new(move |_| session.read().tally()),
            settings: Memo::new(move |_| session.read().data().settings()),
            seconds: Memo::new(move |_| {
                tick.track();
                session.read().elapsed_ms(clock::steady_ms()) / 1000
            }),
            today: Memo::new(move |_| {
                tick.track();
                clock::now().today
            }),
            messages: RwSignal::default(),
            session,
            results: Trigger::new(),
        };
        page::on_announcement("update-ready", move || store.alert(Alert::UpdateReady));
        store.keep_clock(overlays);
        store.follow_other_tabs();
        store.settle_attempt();
        store
    }

    pub fn mode(self) -> &'static Mode {
        self.puzzle.read().mode()
    }

    /// Reads the session, and subscribes to every change of it. Wrap this in a memo.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read())
    }

    /// Reads the session as it is now.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_untracked())
    }

    /// Reads what is saved, as it is now.
    pub fn saved<T>(self, read: impl FnOnce(&SavedData) -> T) -> T {
        self.peek(|session| read(session.data()))
    }

    /// Reads every result, and subscribes to their changes. Wrap this in a memo.
    pub fn reports(self) -> Vec<Report> {
        self.results.track();
        self.saved(SavedData::reports)
    }

    /// A figure that takes every result. It is `None` until the next paint, which so never waits.
    pub fn figure_of_results<T: PartialEq + Send + Sync + 'static>(
        self,
        work_out: impl Fn(Vec<Report>) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<Option<T>> {
        let is_painted = RwSignal::new(false);
        clock::after_paint(move || _ = is_painted.try_set(true));
        Memo::new(move |_| is_painted.get().then(|| work_out(self.reports()))?)
    }

    /// All that the results add up to. Make it only where it is shown.
    pub fn summary(self) -> Memo<Summary> {
        Memo::new(move |_| Summary::of(records::all(), &self.reports(), self.today.get()))
    }

    pub(super) fn results_changed(self) {
        clock::after_paint(move || self.results.notify());
    }

    pub fn change_settings(self, change: impl Fn(&mut Settings)) {
        self.change(|session, now| session.saved().change_settings(&change, now.unix_ms));
    }

    /// Reloads into the new release. If something turns out not to be stored, the notice says so
    /// first, and it takes another press.
    pub fn apply_update(self) {
        let was_warned = self.messages.read_untracked().is_unsaved;
        if self.change(|session, now| session.flush(now)) || was_warned {
            page::announce("apply-update");
        }
    }

    /// Reads what is being said to the player, and subscribes to it.
    pub fn messages<T>(self, read: impl FnOnce(&Messages) -> T) -> T {
        read(&self.messages.read())
    }

    /// Says something in the status line that is not about a move.
    pub fn say(self, text: Text) {
        self.messages.write().say(Some(text));
    }

    pub(super) fn say_in_dialog(self, words: impl Fn() -> String + Send + Sync + 'static) {
        self.messages.write().in_dialog = Some(Arc::new(words));
    }

    pub fn forget_dialog_message(self) {
        self.messages.write().in_dialog = None;
    }

    pub(super) fn alert(self, alert: Alert) {
        self.messages.write().alert(alert);
    }

    pub fn dismiss(self, alert: Alert) {
        self.messages.write().dismiss(alert);
    }

    pub(super) fn open(self, puzzle: Puzzle) {
        self.messages.write().forget_puzzle();
        self.change(|session, now| session.open(puzzle, now));
        self.settle_attempt();
    }

    fn settle_attempt(self) {
        clock::after_paint(move || self.change(Session::settle_attempt));
    }

    /// Every change that a view can see goes through here or [`Self::consult`].
    pub(super) fn change<T>(self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        let before = self.peek(Highlights::of);
        let result = change(&mut self.session.write(), clock::now());
        self.tell_changes_since(&before);
        result
    }

    /// A change that wakes the session's readers only if it says something.
    pub(super) fn consult<T>(self, ask: impl FnOnce(&mut Session) -> T) -> T {
        let before = self.peek(Highlights::of);
        let result = ask(&mut self.session.write_untracked());
        if self.tell_changes_since(&before) {
            self.session.notify();
        }
        result
    }

    /// Returns whether the session has something new to say.
    fn tell_changes_since(self, before: &Highlights) -> bool {
        let after = self.peek(Highlights::of);
        if after.is_over != before.is_over {
            self.results_changed();
        }
        let has_news = after.subject != before.subject;
        self.messages.maybe_update(|messages| {
            if has_news {
                messages.say(None);
            }
            messages.read_faults(self.session.write_untracked().saved()) || has_news
        });
        has_news
    }

    /// The clock stands while the player cannot see the board.
    fn keep_clock(self, overlays: Overlays) {
        let pause = move |is_hidden: bool| {
            let is_paused = is_hidden || overlays.is_covering();
            self.change(|session, now| {
                session.set_paused(is_paused, now);
                // A hidden page may never run again, so what is held gets a last try.
                is_hidden && session.flush(now)
            });
        };
        Effect::new(move || pause(page::is_hidden()));
        page::on_visibility(move || untrack(|| pause(page::is_hidden())));
        window_event_listener(ev::pagehide, move |_| {
            untrack(|| pause(true));
            self.change(|session, _| session.end_lease());
        });
    }

    fn follow_other_tabs(self) {
        let catch_up = move || {
            self.change(|session, now| session.storage_changed(None, now));
            self.results.notify();
        };
        let catch_up_when_quiet = RefCell::new(debounce(STORAGE_QUIET, move |()| catch_up()));
        window_event_listener(ev::storage, move |event| {
            let key = event.key();
            let key = key.as_deref();
            if key.is_some_and(|key| Topic::of_key(key).is_none()) {
                return;
            }
            if key.is_none_or(|key| SavedData::concerns(key, &self.puzzle.read_untracked())) {
                self.change(|session, now| session.storage_changed(None, now));
            }
            catch_up_when_quiet.borrow_mut()(());
        });
        // A frozen tab hears no storage events, so it looks for itself when it comes back.
        page::on_visibility(catch_up);
    }
}

/// What a change is compared by.
struct Highlights {
    /// What the status line is about.
    subject: (Scene, Message),
    is_over: bool,
}

impl Highlights {
    fn of(session: &Session) -> Self {
        Self {
            subject: (session.scene(), session.message()),
            is_over: session.game().is_won() || session.game().is_lost(),
        }
    }
}
