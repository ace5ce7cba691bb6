use std::{cell::RefCell, rc::Rc, time::Duration};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::clock;

/// Safari refuses more than 100 changes of history in 30 seconds. A burst of 50 and then one every
/// 700 ms stays below that.
const BURST: u64 = 50;
const PACE_MS: u64 = 700;
const LONGEST_BACK_MS: u64 = 2_000;

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// The query and the fragment in the address bar. The path is never changed, so any sub-path works.
pub struct Address {
    pacing: RefCell<Pacing>,
}

#[derive(Default)]
struct Pacing {
    /// When the changes made so far would have been done at the steady pace.
    paid_up_at: u64,
    /// The latest change that had to wait, and whether it replaces.
    waiting: Option<(String, bool)>,
    /// A step back is under way until then at the latest, and would undo any change made meanwhile.
    going_back_until: u64,
}

impl Address {
    pub fn new() -> Rc<Self> {
        let address = Rc::new(Self {
            pacing: RefCell::default(),
        });
        let listener = Rc::clone(&address);
        window_event_listener(ev::popstate, move |_| {
            listener.pacing.borrow_mut().going_back_until = 0;
            CHANGED.with(Notify::notify);
            listener.retry();
        });
        address
    }

    /// The query, without its `?`.
    pub fn watch() -> Memo<String> {
        Memo::new(|_| {
            Self::track();
            Self::query().trim_start_matches('?').to_owned()
        })
    }

    /// Subscribes to every change of the address.
    pub(crate) fn track() {
        CHANGED.with(Track::track);
    }

    /// With its `#`, or empty.
    pub(crate) fn fragment() -> String {
        window().location().hash().unwrap_or_default()
    }

    /// Whether this entry of the history has a fragment, and lies above the same without it.
    pub(crate) fn is_above_puzzle() -> bool {
        let state = window().history().and_then(|history| history.state());
        state == Ok(JsValue::TRUE)
    }

    pub fn query() -> String {
        window().location().search().unwrap_or_default()
    }

    /// The absolute link to this site with `query`.
    pub fn link(query: &str) -> String {
        window().location().origin().unwrap_or_default() + &Self::path(query)
    }

    /// `address` is a query, and perhaps a fragment.
    pub fn go(self: &Rc<Self>, address: String, replace: bool) {
        let now = clock::steady_ms();
        let mut pacing = self.pacing.borrow_mut();
        if pacing.paid_up_at <= now + BURST * PACE_MS && pacing.going_back_until <= now {
            pacing.waiting = None;
            drop(pacing);
            self.change(&address, replace);
        } else if pacing.waiting.replace((address, replace)).is_none() {
            let address = Rc::clone(self);
            set_timeout(move || address.retry(), Duration::from_millis(PACE_MS));
        }
    }

    /// Puts this address in place of the present one. A fragment that came by link is given the
    /// entry below it, so that Back does not leave the site.
    pub(crate) fn settle(self: &Rc<Self>, query: &str, fragment: &str) {
        let address = [query, fragment].concat();
        if !fragment.is_empty() && !Self::is_above_puzzle() {
            self.go(query.to_owned(), true);
            self.go(address, false);
        } else if Self::current() != address {
            self.go(address, true);
        }
    }

    /// Takes the fragment off at once, and then steps back to the entry that never had it.
    pub(crate) fn drop_fragment(&self) {
        let has_entry_below = Self::is_above_puzzle();
        self.change(&Self::query(), true);
        if has_entry_below && window().history().and_then(|it| it.back()).is_ok() {
            self.pacing.borrow_mut().going_back_until = clock::steady_ms() + LONGEST_BACK_MS;
        }
    }

    /// Goes to `address` at once, unless it is the present one.
    pub fn catch_up(address: &str) {
        if Self::current() != address {
            Self::write(&Self::path(address), false);
        }
    }

    /// A path that begins with `//` would pass for the address of another host. Call this first.
    pub fn tidy_path() {
        let path = Self::path(&Self::current());
        if path.starts_with("//") {
            Self::write(&format!("/{}", path.trim_start_matches('/')), true);
        }
    }

    fn retry(self: &Rc<Self>) {
        let waiting = self.pacing.borrow_mut().waiting.take();
        if let Some((address, replace)) = waiting {
            self.go(address, replace);
        }
    }

    fn change(&self, address: &str, replace: bool) {
        let mut pacing = self.pacing.borrow_mut();
        pacing.paid_up_at = pacing.paid_up_at.max(clock::steady_ms()) + PACE_MS;
        drop(pacing);
        if replace {
            Self::write(&Self::path(address), true);
        } else {
            Self::catch_up(address);
        }
    }

    fn write(path: &str, replace: bool) {
        let state = path.contains('#').into();
        let written = window().history().and_then(|history| match replace {
            true => history.replace_state_with_url(&state, "", Some(path)),
            false => history.push_state_with_url(&state, "", Some(path)),
        });
        // The address owns what is open, so the page cannot go on without it.
        written.expect("the browser takes a paced change of address");
        CHANGED.with(Notify::notify);
    }

    fn current() -> String {
        Self::query() + &Self::fragment()
    }

    fn path(address: &str) -> String {
        window().location().pathname().unwrap_or_default() + address
    }
}
