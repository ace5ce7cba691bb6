//! The game's keys. They work wherever the focus is, unless a control there is using them.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{
    layout::cursor::Direction,
    platform::{dom, page},
    play::Input,
    puzzle::solve::Ask,
    store::{Dialog, use_controls, use_overlays, use_solver},
};

#[derive(Clone, Copy)]
enum Command {
    Steer(Direction),
    Choose,
    Apply(Input),
    Hint,
    Help,
}

pub fn listen_to_keys() {
    let (controls, solver, overlays) = (use_controls(), use_solver(), use_overlays());
    window_event_listener(ev::keydown, move |event| {
        // Autofill sends a keydown that has no key.
        if !event.is_instance_of::<KeyboardEvent>() || event.is_composing() {
            return;
        }
        page::set_root_attribute("data-keyboard", "");
        let key = event.key();
        // A held arrow in a selector would flood the browser's history.
        if event.repeat() && direction(&key).is_some() && dom::focus_is_within(".selectors") {
            return event.prevent_default();
        }
        if key == "Escape" {
            event.prevent_default();
            if !event.repeat() {
                overlays.escape(event.time_stamp() as u64);
            }
            return;
        }
        let Some(command) = command_for(&event, &key).filter(|_| !overlays.is_covering()) else {
            return;
        };
        event.prevent_default();
        match command {
            Command::Steer(direction) => controls.steer(direction),
            Command::Apply(input @ (Input::Undo | Input::Redo)) => controls.apply(input),
            _ if event.repeat() => {}
            Command::Apply(input) => controls.apply(input),
            Command::Choose => controls.choose_at_cursor(),
            Command::Hint => solver.ask(Ask::Hint),
            Command::Help => overlays.show(Dialog::Help),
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

fn command_for(event: &KeyboardEvent, key: &str) -> Option<Command> {
    if event.alt_key() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return match key {
            "z" | "Z" if !event.shift_key() => Some(Command::Apply(Input::Undo)),
            "z" | "Z" => Some(Command::Apply(Input::Redo)),
            "y" | "Y" if event.ctrl_key() => Some(Command::Apply(Input::Redo)),
            _ => None,
        };
    }
    if let Some(direction) = direction(key) {
        return (!dom::focus_is_within("input, .result")).then_some(Command::Steer(direction));
    }
    if dom::focus_is_within("a, button, input") {
        return None;
    }
    Some(match key {
        " " | "Enter" => Command::Choose,
        "h" | "H" => Command::Hint,
        "a" | "A" => Command::Apply(Input::Add),
        "?" => Command::Help,
        _ => return None,
    })
}
