use leptos::prelude::*;

use super::drawing::{Lines, Mark, Marks, path_between};
use crate::{
    components::names::place_words,
    platform::locale::t,
    play::Pairing,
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
            <p class="unseen">{words}</p>
        }
    };
    move || pairing.get().map(draw)
}

fn use_pair_to_try() -> Memo<Option<Pairing>> {
    let game = use_game();
    let has_saves = game.saved(|saved| saved.game_count() > 0);
    let has_played = Memo::new(move |before: Option<&bool>| {
        *before.unwrap_or(&has_saves)
            || (game.status.get().is_own_game() && !game.tally.get().is_at_start())
    });
    Memo::new(move |_| {
        let (status, offers) = (game.status.get(), game.mode().offers);
        let is_unaided = !has_played.get() && status.is_own_game() && status.hint.is_none();
        // A study would be given away.
        if !is_unaided || !offers.solver || offers.refutation {
            return None;
        }
        game.peek(|session| session.shown().pair_to_try(session.given_route()?))
    })
}
