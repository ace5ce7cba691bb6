use leptos::prelude::*;

use super::{
    gesture::DragLine,
    guides::{Diagonals, HintLine},
    motion::{Arrivals, Cleared, RouteReplay},
    suggestion::Suggestion,
};
use crate::store::use_controls;

/// All that is drawn over the grid.
#[component]
pub fn Drawings() -> impl IntoView {
    let finale = use_controls().finale;
    view! {
        <div class="marks" aria-hidden="true">
            <Arrivals />
            <HintLine />
            <Diagonals />
            <Cleared />
            <DragLine />
            <Show when=move || finale.is_playing.get()>
                <RouteReplay />
            </Show>
        </div>
        <Suggestion />
    }
}
