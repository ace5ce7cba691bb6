use leptos::{ev::MouseEvent, prelude::*};

use crate::{
    components::{
        names::{difficulty_name, size_name},
        widgets::Choices,
    },
    link::{Dealing, Puzzle, Source},
    puzzle::{Difficulty, Size},
    store::{FocusRequest, use_focus, use_game, use_navigation},
    text::Text,
};

#[component]
pub fn SizeSelector() -> impl IntoView {
    let (game, go) = (use_game(), use_variant_switch());
    view! {
        <Choices
            name=Text::Size
            labels=Size::ALL.map(|size| size_name(size).into()).into()
            chosen=move || game.puzzle.read().dealing().map(|it| it.size as usize)
            on_choose=move |index: usize| go(&|it| it.size = Size::ALL[index])
            on:click=use_focus_return()
        />
    }
}

#[component]
pub fn DifficultySelector() -> impl IntoView {
    let (game, go) = (use_game(), use_variant_switch());
    view! {
        <Choices
            name=Text::Difficulty
            labels=Difficulty::ALL.map(|level| difficulty_name(level).into()).into()
            chosen=move || game.puzzle.read().dealing().map(|it| it.difficulty as usize)
            on_choose=move |index: usize| go(&|it| it.difficulty = Difficulty::ALL[index])
            on:click=use_focus_return()
        />
    }
}

/// After a click or a tap the arrows belong to the board, also when the choice was already made.
fn use_focus_return() -> impl Fn(MouseEvent) {
    let focus = use_focus();
    move |event| {
        // An arrow key in the group sends a click too, with no count.
        if event.detail() > 0 {
            focus.request(FocusRequest::Board);
        }
    }
}

/// Goes to the open puzzle with one thing changed. The seed and the dealer stay.
fn use_variant_switch() -> impl Fn(&dyn Fn(&mut Dealing)) + Copy + Send + Sync + 'static {
    let (game, navigation) = (use_game(), use_navigation());
    move |change| {
        let open = game.puzzle.get();
        let Some(mut dealing) = open.dealing() else {
            return;
        };
        change(&mut dealing);
        Puzzle::new(open.mode(), Source::Dealt(dealing))
            .iter()
            .for_each(|it| navigation.go(it));
    }
}
