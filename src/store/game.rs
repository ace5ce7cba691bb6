//! The [`Session`] as a signal, and the memos that follow from it.

use std::{cell::RefCell, time::Duration};

use leptos::{ev, leptos_dom::helpers::debounce, prelude::*};

use super::{Notices, Overlays};
use crate::{
    game::Now,
    link::Puzzle,
    modes::{Mode, records},
    platform::{clock, page},
    play::{GameStatus, Message, Session, Tally},
    progress::{Date, Summary},
    saves::{SavedData, Settings, Topic},
    text::Text,
};

const TICK: Duration = Duration::from_millis(250);
/// An import in another tab sends an event for each of thousands of entries. They are heard as one.
const STORAGE_QUIET: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct GameStore {
    pub puzzle: Memo<Puzzle>,
    pub status: Memo<GameStatus>,
    pub tally: Memo<Tally>,
    pub message: Memo<Message>,
    /// Said in the status line in place of the message, with a serial of its own.
    pub note: ReadSignal<Option<(u32, Text)>>,
    /// Changes whenever one board gives way to another, which is never animated.
    pub scene: ReadSignal<u32>,
    pub settings: Memo<Settings>,
    pub seconds: Memo<u32>,
    pub today: Memo<Date>,
    session: RwSignal<Session, LocalStorage>,
    set_note: WriteSignal<Option<(u32, Text)>>,
    set_scene: WriteSignal<u32>,
    /// Notified when the stored results may have changed.
    pub(super) results: Trigger,
    /// The card of an earlier win lies over the board.
    pub(super) is_under_card: RwSignal<bool>,
    notices: Notices,
}

impl GameStore {
    pub(super) fn new(session: Session, notices: Notices, overlays: Overlays) -> Self {
        let session = RwSignal::new_local(session);
        let (note, set_note) = signal(None);
        let (scene, set_scene) = signal(0);
        let tick = Trigger::new();
        let on_tick = move || {
            session.write_untracked().renew_lease(clock::now());
            tick.notify();
        };
        set_interval(on_tick, TICK);
        let store = Self {
            puzzle: Memo::new(move |_| session.read().game().puzzle().clone()),
            status: Memo::new(move |_| session.read().status()),
            tally: Memo::new(move |_| session.read().tally()),
            message: Memo::new(move |_| session.read().message()),
            settings: Memo::new(move |_| session.read().data().settings()),
            seconds: Memo::new(move |_| {
                tick.track();
                session.read().elapsed_ms(clock::steady_ms()) / 1000
            }),
            today: Memo::new(move |_| {
                tick.track();
                clock::now().today
            }),
            note,
            scene,
            session,
            set_note,
            set_scene,
            results: Trigger::new(),
            is_under_card: RwSignal::new(false),
            notices,
        };
        let theme = Memo::new(move |_| store.settings.read().theme.clone());
        Effect::new(move || page::set_theme(&theme.read()));
        store.keep_clock(overlays);
        store.follow_other_tabs();
        store
    }

    pub fn mode(self) -> &'static Mode {
        self.puzzle.read().mode()
    }

    /// Reads the session, and subscribes to every change of it. Wrap this in a memo.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with(read)
    }

    /// Reads the session as it is now.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.session.with_untracked(read)
    }

    /// Reads what is saved, as it is now.
    pub fn saved<T>(self, read: impl FnOnce(&SavedData) -> T) -> T {
        self.peek(|session| read(session.data()))
    }

    /// All that the results add up to. It reads every one, so make it only where it is shown.
    pub fn summary(self) -> Memo<Summary> {
        Memo::new(move |_| {
            self.results.track();
            self.saved(|saved| Summary::of(records::all(), &saved.reports(), self.today.get()))
        })
    }

    pub(super) fn results_changed(self) {
        self.results.notify();
    }

    pub fn change_settings(self, change: impl Fn(&mut Settings)) {
        self.change(|session, now| session.saved().change_settings(&change, now.unix_ms));
    }

    /// Reloads into the new release. If something turns out not to be stored, the notice says so
    /// first, and it takes another press.
    pub fn apply_update(self) {
        let was_warned = !self.notices.is_saving.get_untracked();
        if self.change(|session, now| session.flush(now)) || was_warned {
            page::announce("apply-update");
        }
    }

    /// Says something in the status line that is not about a move.
    pub fn say(self, text: Text) {
        let serial = self
            .note
            .get_untracked()
            .map_or(0, |(serial, _)| serial + 1);
        self.set_note.set(Some((serial, text)));
    }

    /// Every write to the session goes through here.
    pub(super) fn change<T>(self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        let mut session = self.session.write();
        let (message, was_won) = (session.message(), session.game().is_won());
        let result = change(&mut session, clock::now());
        if session.game().is_won() != was_won {
            self.results_changed();
        }
        if session.message() != message {
            self.set_note.maybe_update(|note| note.take().is_some());
        }
        self.notices.hear_from(session.saved());
        result
    }

    /// A change that puts another board on the screen.
    pub(super) fn change_scene<T>(self, change: impl FnOnce(&mut Session, Now) -> T) -> T {
        self.set_scene.update(|scene| *scene += 1);
        self.set_note.set(None);
        self.change(change)
    }

    /// The clock stands while the player cannot see the board.
    fn keep_clock(self, overlays: Overlays) {
        let pause = move |is_hidden: bool| {
            let is_paused = is_hidden || overlays.is_covering() || self.is_under_card.get();
            self.change(|session, now| {
                session.set_paused(is_paused, now);
                // A hidden page may never run again, so what is held gets a last try.
                is_hidden && session.flush(now)
            });
        };
        Effect::new(move || pause(page::is_hidden()));
        window_event_listener(ev::visibilitychange, move |_| {
            untrack(|| pause(page::is_hidden()))
        });
        window_event_listener(ev::pageshow, move |_| untrack(|| pause(page::is_hidden())));
        window_event_listener(ev::pagehide, move |_| {
            untrack(|| pause(true));
            self.change(|session, _| session.end_lease());
        });
    }

    fn follow_other_tabs(self) {
        let catch_up = move || {
            self.change(|session, now| session.storage_changed(None, now));
            self.results_changed();
        };
        let catch_up_when_quiet = RefCell::new(debounce(STORAGE_QUIET, move |()| catch_up()));
        window_event_listener(ev::storage, move |event| {
            let key = event.key();
            if key
                .as_deref()
                .is_some_and(|key| Topic::of_key(key).is_none())
            {
                return;
            }
            let is_about_game = |key: &str| SavedData::concerns(key, &self.puzzle.read());
            if key.as_deref().is_none_or(is_about_game) {
                self.change(|session, now| session.storage_changed(None, now));
            }
            catch_up_when_quiet.borrow_mut()(());
        });
        // A frozen tab hears no storage events, so it looks for itself when it comes back.
        window_event_listener(ev::visibilitychange, move |_| catch_up());
        window_event_listener(ev::pageshow, move |_| catch_up());
    }
}
