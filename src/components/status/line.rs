use leptos::prelude::*;

use super::{
    newcomer::use_tutorial_offer,
    search::{SearchControls, SearchWords},
    sentences::{Piece, Pieces},
    wording::Wording,
};
use crate::{
    components::widgets::{Button, Show, reactive},
    layout::Orientation,
    platform::locale::t,
    play::{Course, Offer, Screen, Session},
    store::{use_board, use_controls, use_game, use_solver},
    text::Text,
};

/// A message of more characters than this is set smaller, to fit the line's three rows on a phone.
const LONG_MESSAGE: usize = 110;
const LONG_MESSAGE_BESIDE_BUTTON: usize = 64;

/// The status line, with the presses that it may offer.
#[component]
pub fn StatusLine() -> impl IntoView {
    let (game, board, controls, solver) = (use_game(), use_board(), use_controls(), use_solver());
    let is_searching = move || solver.search.read().is_some();
    let serial = Memo::new(move |_| game.messages(|it| it.serial));
    let offers_tutorial = use_tutorial_offer();
    let offers = Memo::new(move |_| {
        let (screen, status) = (game.screen.get(), game.status.get());
        let way_back = status.offer.map(|offer| match offer {
            Offer::Rewind(_) => Text::Rewind,
            Offer::TakeBackRestart(_) => Text::TakeBackRestart,
        });
        let coaching = match screen {
            Screen::Playing if status.can_be_reviewed => Some(Text::Review),
            Screen::Playing if game.with(Session::has_slip) => Some(Text::ShowMe),
            _ => None,
        };
        let tutorial = (offers_tutorial.get() && way_back.is_none()).then_some(Text::Tutorial);
        let offers = way_back.into_iter().chain(coaching.or(tutorial));
        offers.filter(|_| screen.is_own_game()).collect::<Vec<_>>()
    });

    let words = Memo::new(move |_| {
        serial.track();
        let mut wording = match untrack(|| game.messages(|it| it.note)) {
            Some(note) => Wording::plain(note),
            None => game.peek(|session| Wording::of(session, board.layout.get_untracked().grid)),
        };
        if offers_tutorial.get() {
            wording.say(&t(Text::NewHere));
        }
        wording
    });
    let is_long = move || {
        let limit = match offers.read().is_empty() {
            true => LONG_MESSAGE,
            false => LONG_MESSAGE_BESIDE_BUTTON,
        };
        words.read().seen.iter().map(Piece::width).sum::<usize>() > limit
    };
    let take = move |offer| match offer {
        Text::Review => solver.review(),
        Text::ShowMe => controls.show_me(),
        Text::Tutorial => controls.show_lesson(Course::for_mode(game.mode()), 0),
        _ => controls.take_offer(),
    };

    view! {
        <div class="message">
            <div role="status" class="status">
                <Show when=move || !is_searching() fallback=SearchWords>
                    <span class:long=is_long>{reactive(move || view! { <Pieces pieces=words.read().seen.clone() /> })}</span>
                    <span class="unseen">{reactive(move || words.read().unseen.clone())}</span>
                    <TurnWords serial />
                </Show>
            </div>
            <Show when=move || !is_searching() fallback=SearchControls>
                <For each=move || offers.get() key=|&offer| offer as usize let:offer>
                    <Button
                        class=if offer == Text::Review { "button primary" } else { "button" }
                        label=offer
                        on_press=move || take(offer)
                    />
                </For>
            </Show>
        </div>
    }
}

/// Tells a screen reader that the board has turned. The eye has an arrow for that.
#[component]
fn TurnWords(serial: Memo<u32>) -> impl IntoView {
    let board = use_board();
    let turn = Memo::new(move |before: Option<&(_, Option<Orientation>, _)>| {
        let orientation = board
            .viewport
            .get()
            .map(|_| board.layout.get().grid.orientation);
        let news = match before {
            Some(&(_, Some(earlier), _)) if Some(earlier) != orientation => orientation,
            Some(&(said_then, _, news)) if said_then == serial.get() => news,
            _ => None,
        };
        (serial.get(), orientation, news)
    });
    let words = move || {
        turn.get().2.map(|orientation| match orientation {
            Orientation::Upright => Text::TurnedUpright,
            Orientation::Clockwise => Text::TurnedClockwise,
            Orientation::Anticlockwise => Text::TurnedAnticlockwise,
        })
    };
    // A live region is spoken only when it changes, so every other message ends in a space.
    let mark = move || (serial.get() % 2 == 1).then_some("\u{a0}");
    view! { <span class="unseen">{reactive(move || words().map(|text| format!(" {}", t(text))))} {mark}</span> }
}
