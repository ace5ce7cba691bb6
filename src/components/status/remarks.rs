//! Puts the coach's remarks into words.

use crate::{
    platform::locale::{t, t_count, t_with},
    play::{Remark, Unavailable},
    puzzle::stages::Proof,
    text::Text,
};

/// `None` for a remark that names cells. That comes with sentences of its own.
pub fn remark_words(remark: Remark) -> Option<String> {
    Some(t(match remark {
        Remark::Because(_) | Remark::Mistake { .. } | Remark::Refuted { .. } => return None,
        Remark::ClearableWith(0) => Text::CheckYes,
        Remark::ClearableWith(adds) => return Some(t_count(Text::CheckYesWithAdds, adds, &[])),
        Remark::StageBegins(stage) => {
            return Some(t_with(Text::StageBegins, &[("stage", &stage.to_string())]));
        }
        Remark::FewestAdds(proof) => proof_words(proof)?,
        Remark::KeepsWin(_) => Text::KeepsWin,
        Remark::Hopeless => Text::Hopeless,
        Remark::OutOfAdds => Text::OutOfAdds,
        Remark::NoWinFound => Text::NoWinFound,
        Remark::OddFamily => Text::OddFamily,
        Remark::StillClearable => Text::StillClearable,
        Remark::AlreadyLost => Text::AlreadyLost,
        Remark::Undecided => Text::CheckUnknown,
        Remark::LostFromStart => Text::LostFromStart,
        Remark::NoMistake => Text::NoMistake,
        Remark::PlayingOn => Text::PlayingOn,
        Remark::RestartTakenBack => Text::RestartTakenBack,
        Remark::Unavailable(Unavailable::NothingToUndo) => Text::NothingToUndo,
        Remark::Unavailable(Unavailable::NothingToRedo) => Text::NothingToRedo,
        Remark::Unavailable(Unavailable::NoAddsLeft) => Text::NoAddsLeft,
        Remark::Unavailable(Unavailable::AlreadyWon) => Text::AlreadyWon,
    }))
}

/// A route with no Add needs no word that it has the fewest.
pub fn proof_words(proof: Proof) -> Option<Text> {
    match proof {
        Proof::NoAdd => None,
        Proof::Parity => Some(Text::FewestByParity),
        Proof::Exhaustion => Some(Text::FewestByExhaustion),
    }
}
