use std::{cmp::Ordering, time::Duration};

use leptos::prelude::*;

use super::route::RouteView;
use crate::{
    challenge::{Challenge, race},
    components::widgets::{Button, Icon, StarRow},
    platform::{
        clock::after_in_scope,
        dom::prefers_reduced_motion,
        locale::{t, t_with},
    },
    store::{Rival, use_game},
    text::{Text, clock},
};

const FRAME: Duration = Duration::from_millis(200);

/// Both results, and both routes replayed side by side.
#[component]
pub fn Comparison(own: Challenge, rival: Rival) -> impl IntoView {
    let (theirs, is_own_best) = (rival.challenge, rival.is_own);
    let name = if is_own_best {
        Text::OwnBest
    } else {
        Text::Friend
    };
    let order = own.compare(&theirs);
    let verdict = match (order, is_own_best) {
        (Ordering::Equal, _) => Text::RaceTied,
        (Ordering::Greater, false) => Text::RaceWon,
        (Ordering::Less, false) => Text::RaceLost,
        (Ordering::Greater, true) => Text::OwnBestBeaten,
        (Ordering::Less, true) => Text::OwnBestStands,
    };

    let frames = race([&own, &theirs]);
    let last = frames.len() - 1;
    let (frame, set_frame) = signal(if prefers_reduced_motion() { last } else { 0 });
    let done = Memo::new(move |_| frames[frame.get().min(last)]);
    let steps = [own.route().len(), theirs.route().len()];
    let place = move || {
        let words = |side: usize| {
            let [step, steps] = [done.get()[side], steps[side]].map(|count| count.to_string());
            t_with(Text::SolutionStep, &[("step", &step), ("steps", &steps)])
        };
        format!("{}: {}. {}: {}.", t(Text::You), words(0), t(name), words(1))
    };
    let done_by = move |side: usize| Signal::derive(move || done.get()[side]);
    view! {
        <div class="comparison">
            <div class="sides">
                <Side name=Text::You result=own done=done_by(0) is_better=order.is_gt() />
                <Side name result=theirs done=done_by(1) is_better=order.is_lt() />
            </div>
            <div class="playback">
                <strong>{verdict}</strong>
                {(last > 0).then(|| view! { <Playback frame set_frame last place=Signal::derive(place) /> })}
            </div>
        </div>
    }
}

#[component]
fn Side(name: Text, result: Challenge, done: Signal<usize>, is_better: bool) -> impl IntoView {
    let start = use_game().peek(|session| session.game().history().origin().clone());
    let (route, is_player) = (result.route().to_vec(), name == Text::You);
    view! {
        <div role="group" class="side" class:better=is_better aria-label=name>
            <div
                class="side-result"
                data-testid=is_player.then_some("stars")
                data-earned=is_player.then_some(result.stars)
            >
                <span>{name}</span>
                <StarRow count=result.stars />
                <strong>{clock(result.seconds * 1000)}</strong>
            </div>
            <RouteView start route done />
        </div>
    }
}

/// Plays by itself up to the `last` frame, unless it is paused or moved by hand.
#[component]
fn Playback(
    frame: ReadSignal<usize>,
    set_frame: WriteSignal<usize>,
    last: usize,
    place: Signal<String>,
) -> impl IntoView {
    let (is_paused, set_is_paused) = signal(false);
    let is_playing = Memo::new(move |_| frame.get() < last && !is_paused.get());
    Effect::new(move || {
        if is_playing.get() {
            let next = frame.get() + 1;
            after_in_scope(FRAME, move || set_frame.set(next));
        }
    });
    let toggle = move || {
        set_is_paused.set(is_playing.get());
        set_frame.update(|frame| *frame %= last);
    };
    let seek = move |event| {
        set_is_paused.set(true);
        set_frame.set(event_target_value(&event).parse().unwrap_or(0));
    };
    let label = Signal::derive(move || {
        if is_playing.get() {
            Text::Pause
        } else {
            Text::ReplayRoutes
        }
    });
    let icon = Signal::derive(move || {
        if is_playing.get() {
            Icon::PAUSE
        } else {
            Icon::PLAY
        }
    });
    view! {
        <input
            type="range"
            max=last
            prop:value=move || frame.get().to_string()
            aria-label=Text::Routes
            aria-valuetext=place
            on:input=seek
        />
        <Button class="round" label icon on_press=toggle />
    }
}
