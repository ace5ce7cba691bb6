use leptos::prelude::*;

use super::{
    icon::Icon,
    names::{difficulty_name, size_name, variant_name, with_par},
    widgets::{Button, choices, div, live, nothing, shown_while, tag, text},
};
use crate::{
    platform::locale::{DateFormat, t},
    puzzle::{Difficulty, Size},
    session::identity::PuzzleId,
    store::{Action, Dialog, Store, use_store},
    text::Text,
};

/// The choices of a dealt game, or what there is to know about another.
#[component]
pub fn Setup() -> AnyView {
    let store = use_store();
    let is_dealt = move || matches!(store.puzzle.get(), PuzzleId::Dealt { .. });
    let selectors = shown_while(is_dealt, || {
        div("selectors", vec![SizeSelector(), DifficultySelector()])
    });
    div(
        "setup",
        vec![selectors, live(move || about(&store.puzzle.get()))],
    )
}

#[component]
fn SizeSelector() -> AnyView {
    let store = use_store();
    let chosen = move || open_variant(store).0 as usize;
    let choose = move |index: usize| go_to_variant(store, Some(Size::ALL[index]), None);
    choices(Text::Size, Size::ALL.map(size_name).into(), chosen, choose)
}

#[component]
fn DifficultySelector() -> AnyView {
    let store = use_store();
    let chosen = move || open_variant(store).1 as usize;
    let choose = move |index: usize| go_to_variant(store, None, Some(Difficulty::ALL[index]));
    let names = Difficulty::ALL.map(difficulty_name).into();
    choices(Text::Difficulty, names, chosen, choose)
}

fn open_variant(store: &Store) -> (Size, Difficulty) {
    let dealing = store.puzzle.get().dealing();
    dealing.map_or((Size::Rows4, Difficulty::Easy), |(_, size, level)| {
        (size, level)
    })
}

/// Keeps the seed, and whichever of the two is not given.
fn go_to_variant(store: &'static Store, size: Option<Size>, difficulty: Option<Difficulty>) {
    if let Some((seed, open_size, open_difficulty)) = store.puzzle.get_untracked().dealing() {
        let (size, difficulty) = (
            size.unwrap_or(open_size),
            difficulty.unwrap_or(open_difficulty),
        );
        store.dispatch(Action::Go(PuzzleId::Dealt {
            seed,
            size,
            difficulty,
        }));
    }
}

fn about(puzzle: &PuzzleId) -> AnyView {
    let opening = |label, icon, dialog| Button::new(label, Action::Show(dialog)).icon(icon).view();
    let (title, line, button) = match puzzle {
        PuzzleId::Dealt { .. } => return nothing(),
        PuzzleId::Daily(date) => (
            DateFormat::new(&[("dateStyle", "full")]).date(*date),
            puzzle
                .dealing()
                .map(|(_, size, level)| variant_name(size, level))
                .unwrap_or_default(),
            opening(Text::Calendar, Icon::CALENDAR, Dialog::Calendar),
        ),
        PuzzleId::Ten => (t(Text::ModeTen), t(Text::AboutTen), nothing()),
        PuzzleId::Classic => (
            t(Text::ModeClassic),
            with_par(Text::AboutClassic),
            nothing(),
        ),
        PuzzleId::Own { classic, .. } => (
            format!(
                "{} · {}",
                t(Text::ModeOwn),
                t(if *classic {
                    Text::ModeClassicShort
                } else {
                    Text::AppName
                })
            ),
            t(Text::AboutOwn),
            opening(Text::OwnEdit, Icon::EDIT, Dialog::OwnBoard),
        ),
    };
    div(
        "about",
        vec![
            tag("div", "", vec![text("h2", "", title), text("p", "", line)]),
            button,
        ],
    )
}
