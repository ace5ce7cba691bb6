//! The vibration and the notes that go with a match.

use leptos::prelude::*;

use crate::{
    game::State,
    platform::{clock, haptics, sound},
    play::{Clearing, DemoKind, Feedback},
    store::{BoardStore, GameStore, Overlays},
};

/// A run of matches ends after a pause this long, or at a refusal, an Add or an Undo.
const RUN_PAUSE_MS: u64 = 8_000;
/// Two octaves of the pentatonic scale, in semitones. A longer run stays on the last note.
const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const WINNING_NOTES: [u8; 4] = [12, 16, 19, 24];

#[derive(Clone, Copy, Default)]
struct Run {
    matches: usize,
    last_ms: u64,
}

pub fn answer_matches(game: GameStore, board: BoardStore, overlays: Overlays) {
    let run = StoredValue::new(Run::default());
    Effect::new(move || {
        if matches!(game.message.get().feedback, Feedback::Refused { .. }) {
            run.set_value(Run::default());
        }
    });
    let answer = move |clearing: &Clearing| {
        let (earlier, last_ms) = (run.get_value(), clock::steady_ms());
        let goes_on = last_ms.saturating_sub(earlier.last_ms) < RUN_PAUSE_MS;
        let step = if goes_on { earlier.matches } else { 0 };
        run.set_value(Run {
            matches: step + 1,
            last_ms,
        });

        let (settings, status) = (game.settings.get(), game.status.get());
        let is_won = status.state == State::Won;
        let is_special = is_won || !clearing.finished_rows().is_empty();
        // A solution that plays by itself is not the player's touch.
        let is_solution = matches!(status.demo, Some(DemoKind::Solution { .. }));
        if settings.vibration && !is_solution {
            haptics::vibrate(if is_special { 30 } else { 10 });
        }
        if settings.sound && game.mode().offers.sound && !overlays.is_boss_up.get() {
            let note = [SCALE[step.min(SCALE.len() - 1)]];
            sound::play(if is_won { &WINNING_NOTES } else { &note });
        }
    };
    Effect::new(move || match board.clearing.get() {
        Some(clearing) => untrack(|| answer(&clearing)),
        None => run.set_value(Run::default()),
    });
    Effect::new(move || {
        if overlays.is_boss_up.get() {
            sound::stop();
        }
    });
}
