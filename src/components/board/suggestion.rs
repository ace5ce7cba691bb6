use leptos::prelude::*;

use super::drawing::{Lines, Mark, Marks, path_between};
use crate::{
    components::{names::place_words, status::use_has_played, widgets::reactive},
    platform::locale::t,
    play::{Pairing, Screen},
    store::{use_board, use_game},
    text::Text,
};

/// Shows a newcomer one pair to try, until their first step. It is no hint, and costs nothing.
#[component]
pub fn Suggestion() -> impl IntoView {
    let board = use_board();
    let pairing = use_pair_to_try();
    let draw = move |pairing: Pairing| {
        let cells = pairing.pair.cells();
        let ring = move |index| Mark::new("suggested", board.geometry.read().cell(index));
        let path = Signal::derive(move || path_between(pairing, &board.geometry.read()));
        let words = move || {
            let places =
                cells.map(|index| place_words(Text::Position, index, board.layout.get().grid));
            format!("{} {}", t(Text::PairToTry), places.join(" "))
        };
        view! {
            <div class="marks" aria-hidden="true">
                <Lines class="suggested-line" path />
                <Marks marks=move || Vec::from(cells.map(ring)) />
            </div>
            <p class="unseen">{reactive(words)}</p>
        }
    };
    reactive(move || pairing.get().map(draw))
}

fn use_pair_to_try() -> Memo<Option<Pairing>> {
    let (game, has_played) = (use_game(), use_has_played());
    Memo::new(move |_| {
        let is_unaided = !has_played.get()
            && game.screen.get() == Screen::Playing
            && game.status.get().hint.is_none();
        if !is_unaided || !game.mode().offers.solver || game.mode().is_study() {
            return None;
        }
        game.peek(|session| session.shown().pair_to_try(session.given_route()?))
    })
}
