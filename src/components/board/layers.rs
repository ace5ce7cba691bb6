use leptos::prelude::*;

use super::{
    gesture::DragLine,
    guides::Diagonals,
    motion::{Arrivals, Cleared, RouteReplay},
    shapes::BoardShapes,
    suggestion::Suggestion,
};
use crate::{components::widgets::Show, play::Screen, store::use_game};

/// All that is drawn over the grid.
#[component]
pub fn Drawings() -> impl IntoView {
    let screen = use_game().screen;
    view! {
        <div class="marks" aria-hidden="true">
            <Arrivals />
            <BoardShapes />
            <Diagonals />
            <Cleared />
            <DragLine />
            <Show when=move || screen.get() == Screen::Celebrating>
                <RouteReplay />
            </Show>
        </div>
        <Suggestion />
    }
}
