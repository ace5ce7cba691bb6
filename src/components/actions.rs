use leptos::prelude::*;

use super::{
    aside::{lesson_buttons, solution_buttons},
    icon::Icon,
    widgets::{Button, all, div, rebuilt, region, shown_while, text},
};
use crate::{
    platform::locale::t,
    puzzle::solve::Ask,
    session::{AsideKind, Hint, Move, State, identity::PuzzleId},
    store::{Action, Standing, Store, use_store},
    text::Text,
};

/// Which buttons are on offer.
#[derive(Clone, Copy, PartialEq)]
enum Bar {
    Game { deals_anew: bool },
    Bare,
    Lesson,
    Solution,
}

/// The buttons under the player's thumb.
#[component]
pub fn Actions() -> AnyView {
    let store = use_store();
    let bar = Memo::new(
        move |_| match (store.standing.get().aside, store.puzzle.get()) {
            (Some(AsideKind::Lesson { .. }), _) => Bar::Lesson,
            (Some(AsideKind::Solution { .. }), _) => Bar::Solution,
            (None, PuzzleId::Ten) => Bar::Bare,
            (None, puzzle) => Bar::Game {
                deals_anew: puzzle.dealing().is_some(),
            },
        },
    );
    let buttons = rebuilt(move || {
        let buttons = match bar.get() {
            Bar::Game { deals_anew } => game_buttons(store, deals_anew),
            Bar::Bare => vec![
                restart()
                    .urged(when(store, |it| it.state == State::Stuck))
                    .view(),
            ],
            Bar::Lesson => lesson_buttons(store),
            Bar::Solution => solution_buttons(store),
        };
        all(buttons)
    });
    region("group", "actions", Some(t(Text::Actions)), vec![buttons])
}

pub fn action(label: Text, icon: Icon, action: Action) -> Button {
    Button::new(label, action).icon(icon).class("action")
}

/// A condition that follows the game's standing.
pub fn when(
    store: &'static Store,
    holds: fn(Standing) -> bool,
) -> impl Fn() -> bool + Send + Sync + 'static {
    move || holds(store.standing.get())
}

pub fn add_numbers(store: &'static Store) -> Button {
    action(Text::AddNumbers, Icon::ADD, Action::Play(Move::Add))
        .hinted(when(store, |it| it.hint == Some(Hint::Add)))
}

fn restart() -> Button {
    action(Text::Restart, Icon::RESTART, Action::Play(Move::Restart))
}

fn game_buttons(store: &'static Store, deals_anew: bool) -> Vec<AnyView> {
    let is_full = |it: Standing| it.state == State::Stuck && !it.has_room_to_add;
    let mut buttons = vec![
        action(Text::Undo, Icon::UNDO, Action::Play(Move::Undo))
            .disabled(when(store, |it| !it.can_undo))
            .hinted(when(store, |it| it.hint == Some(Hint::Undo)))
            .urged(when(store, is_full))
            .view(),
        action(Text::Redo, Icon::REDO, Action::Play(Move::Redo))
            .disabled(when(store, |it| !it.can_redo))
            .view(),
        action(Text::Hint, Icon::HINT, Action::Ask(Ask::Hint))
            .disabled(when(store, |it| it.state == State::Won))
            .view(),
        add_numbers(store)
            .disabled(when(store, |it| it.state != State::Stuck))
            .urged(when(store, |it| {
                it.state == State::Stuck && it.has_room_to_add
            }))
            .view(),
        restart().urged(when(store, is_full)).view(),
    ];
    if deals_anew {
        buttons.push(action(Text::NewGame, Icon::NEW, Action::NewGame).view());
    }
    buttons
}

/// The help that is given only on request: beside the board where there is room, else under More.
#[component]
pub fn Tools() -> AnyView {
    let store = use_store();
    shown_while(when(store, |it| it.score.is_none()), move || {
        let tool = |label, icon, action| Button::new(label, action).icon(icon).class("tool");
        let is_won = || when(store, |it| it.state == State::Won);
        let tools = vec![
            tool(Text::CopyPosition, Icon::COPY, Action::CopyPosition)
                .disabled(is_won())
                .view(),
            tool(Text::Check, Icon::SEARCH, Action::Ask(Ask::Check))
                .disabled(is_won())
                .view(),
            tool(Text::ShowSolution, Icon::PLAY, Action::Ask(Ask::Solution)).view(),
            text("p", "note", t(Text::CountsAsHint)),
        ];
        div("tools", tools)
    })
}
