//! What reaches the store from the browser rather than from a control.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{Action, Cause, Store, refresh};
use crate::{
    platform::{
        clock, dom,
        page::{self, SizeWatch},
        router::Address,
    },
    session::{NAMESPACE, Notice},
};

const TICK: Duration = Duration::from_millis(250);
const TICKS_PER_PLAYBACK_STEP: u32 = 4;

impl Store {
    pub(super) fn listen(&'static self) {
        let query = Address::watch();
        Effect::new(move || {
            // Read rather than only tracked: a memo follows nothing until it has been computed.
            drop(query.get());
            untrack(|| self.dispatch(Action::Open(Address::query())));
        });

        dom::listen(&window(), "storage", move |event| {
            let key = event.unchecked_ref::<StorageEvent>().key();
            if key.as_ref().is_none_or(|key| key.starts_with(NAMESPACE)) {
                self.catch_up(key.as_deref());
            }
        });
        // A frozen tab hears no storage events, so it looks for itself when it comes back.
        dom::listen(&document(), "visibilitychange", move |_| {
            self.catch_up(None)
        });
        dom::listen(&window(), "pageshow", move |_| self.catch_up(None));
        dom::listen(&window(), "pagehide", move |_| {
            self.inner().desk.set_paused(true, clock::now())
        });
        dom::listen(&window(), "number-match:update-ready", move |_| {
            self.notify(Notice::UpdateReady)
        });

        let ticks = Cell::new(0);
        let tick = move || {
            let now = clock::now();
            let seconds = self.inner().desk.elapsed_ms(now.steady_ms) / 1000;
            refresh(self.today, now.today);
            refresh(self.seconds, seconds);
            ticks.set(if self.is_playing_back.get_untracked() {
                ticks.get() + 1
            } else {
                0
            });
            if ticks.get() == TICKS_PER_PLAYBACK_STEP {
                ticks.set(0);
                self.advance_playback();
            }
        };
        set_interval(tick, TICK);
    }

    /// Fits the board to its room on the page, now and whenever that changes.
    pub fn fit_to_room(&'static self) {
        let Some(room) = dom::find("#room") else {
            return;
        };
        self.inner()
            .size_watch
            .get_or_insert_with(|| SizeWatch::new(move || self.measure()))
            .watch(&room);
        self.measure();
        self.inner().is_measured = true;
    }

    fn measure(&self) {
        let Some(viewport) = dom::find("#room").map(|room| page::viewport(&room)) else {
            return;
        };
        if std::mem::replace(&mut self.inner().viewport, viewport) != viewport {
            self.sync(Cause::NewScene);
        }
    }

    fn catch_up(&'static self, key: Option<&str>) {
        let cursor = self.cursor();
        self.inner().desk.storage_changed(key, clock::now());
        if self.cursor() != cursor {
            self.follow_cursor();
        }
        self.settle(Cause::Action);
    }
}
