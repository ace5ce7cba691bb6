//! The game's keys. They work wherever the focus is, unless a control there is using them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{
    platform::{dom, page},
    puzzle::solve::Ask,
    session::{Move, cursor::Direction},
    store::{Action, Dialog, Store},
};

pub fn listen(store: &'static Store) {
    dom::listen(&window(), "keydown", move |event| {
        // Autofill sends a keydown that has no key.
        let Some(event) = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|event| !event.is_composing())
        else {
            return;
        };
        page::set_root_attribute("data-keyboard", "");
        let key = event.key();
        // A held arrow in a selector would flood the browser's history.
        let is_held_in_selector =
            event.repeat() && direction(&key).is_some() && dom::focus_is_within(".selectors");
        if key == "Escape" || is_held_in_selector {
            event.prevent_default();
            if !event.repeat() {
                let at_ms = event.time_stamp() as u64;
                store.dispatch(Action::Escape { at_ms });
            }
        } else if let Some(action) = action_for(event, &key, store).filter(|_| !store.is_covered())
        {
            event.prevent_default();
            let may_repeat = matches!(
                action,
                Action::Steer(_) | Action::Play(Move::Undo | Move::Redo)
            );
            if may_repeat || !event.repeat() {
                store.dispatch(action);
            }
        }
    });
}

pub fn direction(key: &str) -> Option<Direction> {
    Some(match key {
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        _ => return None,
    })
}

fn action_for(event: &KeyboardEvent, key: &str, store: &Store) -> Option<Action> {
    if event.alt_key() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return match key {
            "z" | "Z" if !event.shift_key() => Some(Action::Play(Move::Undo)),
            "z" | "Z" => Some(Action::Play(Move::Redo)),
            "y" | "Y" if event.ctrl_key() => Some(Action::Play(Move::Redo)),
            _ => None,
        };
    }
    if let Some(direction) = direction(key) {
        return (!dom::focus_is_within("input, .result")).then_some(Action::Steer(direction));
    }
    if dom::focus_is_within("a, button, input") {
        return None;
    }
    Some(match key {
        " " | "Enter" => Action::Play(Move::Choose(store.cursor())),
        "h" | "H" => Action::Ask(Ask::Hint),
        "a" | "A" => Action::Play(Move::Add),
        "?" => Action::Show(Dialog::Help),
        _ => return None,
    })
}
