//! Views and effects that follow signals.

use std::sync::Arc;

use leptos::prelude::*;

use super::nothing;

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A view that follows the signals it reads, by patching what is on the page.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Draw) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

/// A view that is built anew when a signal it reads changes. That restarts its animations, and
/// makes a live region speak even if its words are the same.
pub fn rebuilt(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    // Leptos replaces a closure's view rather than patching it.
    fn once(view: AnyView) -> AnyView {
        let mut view = Some(view);
        (move || view.take().unwrap_or_else(nothing)).into_any()
    }
    live(move || once(draw()))
}

/// Built while `is_shown` holds, and only once each time.
pub fn shown_while(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(is_shown: Box<dyn Fn() -> bool + Send + Sync>, draw: Draw) -> AnyView {
        let is_shown = Memo::new(move |_| is_shown());
        rebuilt(move || {
            if is_shown.get() {
                untrack(&*draw)
            } else {
                nothing()
            }
        })
    }
    erased(Box::new(is_shown), Arc::new(draw))
}

/// Runs once the page is drawn, and again when a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}
