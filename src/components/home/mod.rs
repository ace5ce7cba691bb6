//! Home: every way to play, and the player's state in each.

mod facts;
mod miniature;

use leptos::prelude::*;

use self::{facts::fact_line, miniature::Miniature};
use super::{
    names::puzzle_name,
    training::study_link,
    widgets::{Button, DialogButton, Glyph, Icon, PuzzleLink, reactive},
};
use crate::{
    link::Puzzle,
    modes::Start,
    platform::{
        clock,
        locale::{key_of, t},
    },
    play::TUTORIAL,
    progress::Summary,
    screen::home::{Fact, Unfinished, WAYS, Way, facts_of},
    store::{Dialog, use_controls, use_game, use_navigation, use_overlays},
    text::Text,
};

#[component]
pub fn Home() -> impl IntoView {
    let (game, controls) = (use_game(), use_controls());
    let summary = game.summary();
    let unfinished = game.peek(|it| Unfinished::find(it.game(), it.data(), clock::now()));
    view! {
        <div class="home" data-testid="home">
            {unfinished.map(|game| view! { <ContinueCard game /> })}
            <ul class="ways">
                {WAYS.iter().map(|way| view! { <WayCard way summary /> }).collect_view()}
            </ul>
            <div class="home-links">
                <Button
                    class="tool"
                    label=Text::Tutorial
                    icon=Icon::PLAY
                    on_press=move || controls.show_lesson(&TUTORIAL, 0)
                />
                <DialogButton class="tool" label=Text::Statistics icon=Icon::STATISTICS opens=Dialog::Statistics />
                <DialogButton class="tool" label=Text::Settings icon=Icon::SETTINGS opens=Dialog::Settings />
                <a class="tool" href=Text::GuidePath>
                    <Glyph icon=Icon::BOOK />
                    {Text::Guide}
                </a>
            </div>
        </div>
    }
}

#[component]
fn ContinueCard(game: Unfinished) -> impl IntoView {
    let Unfinished {
        puzzle,
        corner,
        facts,
    } = game;
    let query = use_navigation().query_of_puzzle(&puzzle);
    let about = Signal::derive(move || match puzzle.mode().has_variants() {
        true => t(puzzle.mode().texts.name),
        false => puzzle_name(&puzzle),
    });
    view! {
        <PuzzleLink class="way resume" query attr:aria-label=Text::Continue attr:aria-describedby="way-continue">
            <Miniature digits=corner pair=None />
            <CardWords id="way-continue".to_owned() name=Text::Continue about facts />
        </PuzzleLink>
    }
}

#[component]
fn WayCard(way: &'static Way, summary: Memo<Summary>) -> impl IntoView {
    let (game, navigation, overlays) = (use_game(), use_navigation(), use_overlays());
    let (mode, name) = (way.mode, way.name());
    let place = move || navigation.query_of_mode(mode);
    let facts = Memo::new(move |_| {
        game.saved(|saved| facts_of(mode, &place(), saved, &summary.read(), clock::now()))
    });
    let query = move || match facts.read().first() {
        Some(&Fact::NextStudy(study)) => study_link(study),
        _ => place(),
    };
    let id = move || format!("way-{}", mode.code);
    let content = move || {
        view! {
            <Miniature digits=way.digits pair=Some(way.pair) />
            <CardWords id=id() name about=way.about facts />
        }
    };
    let card = match mode.start {
        // A typed board has no link until it has been typed.
        Start::Typed => view! {
            <button
                type="button"
                class="way"
                data-key=key_of(name)
                aria-label=name
                aria-describedby=id()
                on:click=move |_| overlays.show(Dialog::OwnBoard)
            >
                {content()}
            </button>
        }
        .into_any(),
        _ => view! {
            <PuzzleLink class="way" query attr:aria-label=name attr:aria-describedby=id()>
                {content()}
            </PuzzleLink>
        }
        .into_any(),
    };
    view! { <li>{card}<OtherBoards start=mode.start /></li> }
}

/// Beside a card, the way to the boards that it does not lead to.
#[component]
fn OtherBoards(start: Start) -> impl IntoView {
    let today = use_game().today;
    let list = |label: Text, icon: Icon, opens| {
        view! { <DialogButton class="round" label icon opens /> }.into_any()
    };
    match start {
        Start::Daily => Some(list(Text::Calendar, Icon::CALENDAR, Dialog::Calendar)),
        Start::Numbered => Some(list(Text::AllStudies, Icon::LIST, Dialog::Studies)),
        Start::Run => Some(
            view! {
                <PuzzleLink class="button" query=move || Puzzle::run_of_day(today.get()).query()>
                    {Text::TodaysRun}
                </PuzzleLink>
            }
            .into_any(),
        ),
        _ => None,
    }
}

/// A card is named by `name` alone, and described by the element `id`.
#[component]
fn CardWords(
    id: String,
    name: Text,
    #[prop(into)] about: Signal<String>,
    #[prop(into)] facts: Signal<Vec<Fact>>,
) -> impl IntoView {
    view! {
        <span class="way-words">
            <b>{name}</b>
            <span id=id>
                <span>{about}</span>
                <span class="way-state">{reactive(move || fact_line(&facts.read()))}</span>
            </span>
        </span>
    }
}
