//! The vibration and the notes that go with a match.

use crate::{
    platform::{clock, haptics, sound},
    play::{Feedback, Screen, Session},
};

/// A run of matches ends after a pause this long, or at a refusal, an Add or an Undo.
const RUN_PAUSE_MS: u64 = 8_000;
/// Two octaves of the pentatonic scale, in semitones. A longer run stays on the last note.
const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const WINNING_NOTES: [u8; 4] = [12, 16, 19, 24];

/// The run of matches so far, each of which sounds a note higher.
#[derive(Default)]
pub struct Feel {
    matches: usize,
    last_ms: u64,
}

impl Feel {
    /// Answers an action. `has_cleared` if it cleared a pair.
    pub fn answer(&mut self, session: &Session, has_cleared: bool) {
        let (play, now_ms) = (session.shown(), clock::steady_ms());
        let is_broken = play.clearing().is_none()
            || matches!(play.feedback(), Feedback::Refused { .. })
            || now_ms.saturating_sub(self.last_ms) >= RUN_PAUSE_MS;
        if is_broken {
            self.matches = 0;
        }
        let Some(clearing) = play.clearing().filter(|_| has_cleared) else {
            return;
        };
        let note = [SCALE[self.matches.min(SCALE.len() - 1)]];
        (self.matches, self.last_ms) = (self.matches + 1, now_ms);

        let (settings, is_won) = (session.data().settings(), play.game().is_won());
        // A solution that plays by itself is not the player's touch.
        if settings.vibration && !matches!(session.screen(), Screen::Solution { .. }) {
            let is_special = is_won || !clearing.finished_rows().is_empty();
            haptics::vibrate(if is_special { 30 } else { 10 });
        }
        if settings.sound && session.game().mode().offers.sound {
            sound::play(if is_won { &WINNING_NOTES } else { &note });
        }
    }
}
