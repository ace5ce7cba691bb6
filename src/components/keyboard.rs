//! The game's keys. They work wherever the focus is, unless a control there is using them.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{
    layout::cursor::Direction,
    platform::{dom, page},
    play::{Input, Screen},
    puzzle::solve::Ask,
    store::{Dialog, use_controls, use_game, use_overlays, use_solver},
};

#[derive(Clone, Copy)]
enum Command {
    Steer(Direction),
    Choose,
    Apply(Input),
    Hint,
    Pause,
    Help,
}

pub fn listen_to_keys() {
    let (controls, solver, overlays) = (use_controls(), use_solver(), use_overlays());
    let game = use_game();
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
        let single_keys = game.settings.read_untracked().single_keys;
        let screen = game.screen.get_untracked();
        let is_heard = |command: &Command| match command {
            Command::Pause if screen == Screen::Paused => !overlays.is_boss_up.get_untracked(),
            _ => !overlays.is_covering(),
        };
        let Some(command) = command_for(&event, &key, single_keys).filter(is_heard) else {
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
            Command::Pause => match screen {
                Screen::Playing if game.mode().offers.clock => overlays.show(Dialog::Paused),
                Screen::Paused => overlays.close_dialog(),
                _ => {}
            },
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

fn command_for(event: &KeyboardEvent, key: &str, single_keys: bool) -> Option<Command> {
    if event.alt_key() {
        return None;
    }
    let shortcut = shortcut_character(key, &event.code());
    if event.ctrl_key() || event.meta_key() {
        return match shortcut? {
            'z' if !event.shift_key() => Some(Command::Apply(Input::Undo)),
            'z' => Some(Command::Apply(Input::Redo)),
            'y' if event.ctrl_key() => Some(Command::Apply(Input::Redo)),
            _ => None,
        };
    }
    if let Some(direction) = direction(key) {
        return (!dom::focus_is_within("input, .result")).then_some(Command::Steer(direction));
    }
    if matches!(key, " " | "Enter") {
        return (!dom::focus_is_within("a, button, input")).then_some(Command::Choose);
    }
    // Text is typed only in dialogs, where no key reaches the game.
    Some(match shortcut.filter(|_| single_keys)? {
        'h' => Command::Hint,
        'a' => Command::Apply(Input::Add),
        'u' => Command::Apply(Input::Undo),
        'p' => Command::Pause,
        '?' => Command::Help,
        _ => return None,
    })
}

/// The character that a key stands for in a shortcut, in lower case.
///
/// A Latin layout's keys mean what they type, wherever they lie. A key that types another script
/// means the letter that has its place, `code`, on a US keyboard.
pub fn shortcut_character(key: &str, code: &str) -> Option<char> {
    match key.parse::<char>().ok()? {
        '؟' | '？' => Some('?'),
        typed if typed.is_ascii() => Some(typed),
        _ => code.strip_prefix("Key")?.parse().ok(),
    }
    .map(|character| character.to_ascii_lowercase())
}
