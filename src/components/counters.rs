use leptos::prelude::*;

use super::{
    icon::Icon,
    widgets::{Button, all, div, element, figure, live, nothing, shown_while, tag, text, words},
};
use crate::{
    platform::locale::{number, t},
    store::{Action, Dialog, Setting, use_store},
    text::{Text, clock},
};

/// The bar above the board: how the game stands, and the controls that concern the board itself.
#[component]
pub fn Counters() -> AnyView {
    let store = use_store();
    let is_scored = move || store.standing.get().score.is_some();
    let time = shown_while(
        move || store.settings.get().show_clock && !is_scored(),
        move || live(move || figure(Text::Time, clock(store.seconds.get().saturating_mul(1000)))),
    );
    let counts = live(move || {
        let standing = store.standing.get();
        all(match standing.score {
            Some((score, best)) => {
                let score = element(
                    "dd",
                    &[("data-testid", "score")],
                    vec![words(number(score))],
                );
                vec![
                    div("", vec![text("dt", "", t(Text::Score)), score]),
                    figure(Text::Best, number(best)),
                ]
            }
            None => vec![
                figure(Text::Moves, number(standing.moves)),
                standing
                    .pairs
                    .map_or_else(nothing, |pairs| figure(Text::Pairs, number(pairs))),
            ],
        })
    });

    let is_turning = move || store.settings.get().turn_board;
    let turn = shown_while(
        move || store.sheet.get().can_turn,
        move || {
            let toggle =
                move || store.dispatch(Action::Set(Setting::TurnBoard(!untrack(is_turning))));
            Button::calling(Text::TurnBoard, toggle)
                .icon(Icon::TURN)
                .class("round")
                .pressed(is_turning)
                .view()
        },
    );
    let link = Button::new(Text::CopyLink, Action::CopyLink)
        .icon(Icon::LINK)
        .class("round")
        .view();
    let more = shown_while(
        move || !is_scored(),
        || {
            Button::new(Text::More, Action::Show(Dialog::Tools))
                .icon(Icon::MORE)
                .class("round more")
                .view()
        },
    );
    div(
        "counters",
        vec![tag("dl", "", vec![time, counts]), turn, link, more],
    )
}
