use std::{cell::RefCell, rc::Rc, time::Duration};

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use wasm_bindgen::JsValue;

use super::clock;

/// Safari throws past 100 history changes in 30 seconds, and the router does not survive that.
/// A burst of 50 and then one every 700 ms stays below it.
const BURST: u64 = 50;
const PACE_MS: u64 = 700;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

/// The query in the address bar. The path is never changed, so any sub-path works.
pub struct Address {
    navigate: Navigate,
    pacing: RefCell<Pacing>,
}

#[derive(Default)]
struct Pacing {
    /// When the changes made so far would have been done at the steady pace.
    paid_up_at: u64,
    /// The latest change that had to wait, and whether it replaces.
    waiting: Option<(String, bool)>,
}

impl Address {
    /// Must be called inside the `Router`.
    pub fn new() -> Rc<Self> {
        Rc::new(Self {
            navigate: Box::new(use_navigate()),
            pacing: RefCell::default(),
        })
    }

    /// The query as the router has it, without its `?`.
    pub fn watch() -> Memo<String> {
        use_location().search
    }

    pub fn query() -> String {
        window().location().search().unwrap_or_default()
    }

    /// The absolute link to this site with `query`.
    pub fn link(query: &str) -> String {
        window().location().origin().unwrap_or_default() + &Self::path(query)
    }

    pub fn go(self: &Rc<Self>, query: String, replace: bool) {
        let now = clock::steady_ms();
        let mut pacing = self.pacing.borrow_mut();
        if pacing.paid_up_at > now + BURST * PACE_MS {
            if pacing.waiting.replace((query, replace)).is_none() {
                let address = Rc::clone(self);
                let retry = move || {
                    let waiting = address.pacing.borrow_mut().waiting.take();
                    if let Some((query, replace)) = waiting {
                        address.go(query, replace);
                    }
                };
                set_timeout(retry, Duration::from_millis(PACE_MS));
            }
            return;
        }
        *pacing = Pacing {
            paid_up_at: pacing.paid_up_at.max(now) + PACE_MS,
            waiting: None,
        };
        drop(pacing);

        let path = Self::path(&query);
        (self.navigate)(
            &path,
            NavigateOptions {
                replace,
                scroll: false,
                resolve: false,
                ..Default::default()
            },
        );
        Self::catch_up(&query);
    }

    /// After Forward the router's own list of visits is stale, and it may skip a push.
    pub fn catch_up(query: &str) {
        if let (true, Ok(history)) = (Self::query() != query, window().history()) {
            _ = history.push_state_with_url(&JsValue::NULL, "", Some(&Self::path(query)));
        }
    }

    /// The router would take a path that begins with `//` for the address of another host.
    /// Call this before it starts.
    pub fn tidy_path() {
        let location = window().location();
        let path = location.pathname().unwrap_or_default();
        if let (true, Ok(history)) = (path.starts_with("//"), window().history()) {
            let tidy = format!("/{}{}", path.trim_start_matches('/'), Self::query());
            _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&tidy));
        }
    }

    fn path(query: &str) -> String {
        window().location().pathname().unwrap_or_default() + query
    }
}
