use leptos::prelude::*;

use super::{newcomer::use_tutorial_offer, wording::Wording};
use crate::{
    components::{later::Later, widgets::Button},
    layout::Orientation,
    platform::locale::t,
    play::{Course, Offer},
    store::{use_board, use_controls, use_game, use_solver},
    text::Text,
};

/// A message of more characters than this is set smaller, to fit the line's three rows on a phone.
const LONG_MESSAGE: usize = 110;
const LONG_MESSAGE_BESIDE_BUTTON: usize = 64;

/// Tells one message from the next: the scene, the message's serial, and any note in its place.
type Said = (u32, u32, Option<(u32, Text)>);

/// The status line, with the one press that it may offer.
#[component]
pub fn StatusLine() -> impl IntoView {
    let (game, board, controls, solver) = (use_game(), use_board(), use_controls(), use_solver());
    let is_searching = Memo::new(move |_| solver.search.read().is_some());
    let said = Memo::new(move |_| (game.scene.get(), game.message.get().serial, game.note.get()));
    let offers_tutorial = use_tutorial_offer();
    let offer = Memo::new(move |_| match game.status.get() {
        status if !status.is_own_game() => None,
        status => match status.offer {
            Some(Offer::Rewind(_)) => Some(Text::Rewind),
            Some(Offer::TakeBackRestart(_)) => Some(Text::TakeBackRestart),
            None if status.can_be_reviewed && !status.shows_result() => Some(Text::Review),
            None => offers_tutorial.get().then_some(Text::Tutorial),
        },
    });

    let words = Memo::new(move |_| {
        let said = said.get();
        let mut wording = match game.note.get() {
            Some((_, note)) => Wording::plain(note),
            None => game.peek(|session| Wording::of(session, board.layout.get_untracked().grid)),
        };
        if offers_tutorial.get() {
            wording.say(&t(Text::NewHere));
        }
        let limit = offer
            .get()
            .map_or(LONG_MESSAGE, |_| LONG_MESSAGE_BESIDE_BUTTON);
        let is_long = wording.seen.chars().count() > limit;
        (said, wording, is_long)
    });
    let draw = |(_, wording, is_long): (Said, Wording, bool)| {
        view! {
            <span class:long=is_long>{wording.seen}</span>
            <span class="unseen">{wording.unseen}</span>
        }
    };
    let take = move |offer| match offer {
        Text::Review => solver.review(),
        Text::Tutorial => controls.show_lesson(Course::for_mode(game.mode()), 0),
        _ => controls.take_offer(),
    };

    view! {
        <div class="message">
            <div role="status" class="status">
                <Show
                    when=move || !is_searching.get()
                    fallback=|| view! { <Later part=|it| it.search_words /> }
                >
                    // Each message has elements of its own, so that a repeated one is spoken again.
                    <For each=move || [words.get()] key=Clone::clone children=draw />
                    <TurnWords said />
                </Show>
            </div>
            <Show
                when=move || !is_searching.get()
                fallback=|| view! { <Later part=|it| it.search_controls /> }
            >
                <ShowLet some=offer let:offer>
                    <Button label=offer on_press=move || take(offer) />
                </ShowLet>
            </Show>
        </div>
    }
}

/// Tells a screen reader that the board has turned. The eye has an arrow for that.
#[component]
fn TurnWords(said: Memo<Said>) -> impl IntoView {
    let board = use_board();
    let turn = Memo::new(move |before: Option<&(_, Option<Orientation>, _)>| {
        let orientation = board
            .viewport
            .get()
            .map(|_| board.layout.get().grid.orientation);
        let news = match before {
            Some(&(_, Some(earlier), _)) if Some(earlier) != orientation => orientation,
            Some(&(said_then, _, news)) if said_then == said.get() => news,
            _ => None,
        };
        (said.get(), orientation, news)
    });
    let words = move || {
        turn.get().2.map(|orientation| match orientation {
            Orientation::Upright => Text::TurnedUpright,
            Orientation::Clockwise => Text::TurnedClockwise,
            Orientation::Anticlockwise => Text::TurnedAnticlockwise,
        })
    };
    view! { <span class="unseen">{move || words().map(|text| format!(" {}", t(text)))}</span> }
}
