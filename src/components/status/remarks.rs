//! Puts the coach's remarks into words.

use crate::{
    components::names::family_name,
    platform::locale::{t, t_count, t_with},
    play::{Remark, Unavailable},
    puzzle::{
        Board, Digit, Pair,
        coach::{Flaw, Reason},
        stages::Proof,
    },
    text::Text,
};

/// `board` holds the cells that the remark names.
pub fn remark_words(remark: Remark, board: &Board) -> String {
    t(match remark {
        Remark::Because(reason) => return reason_words(reason, board),
        Remark::Mistake { digits, flaw, .. } | Remark::Refuted { digits, flaw } => {
            let [a, b] = digits.map(|digit| digit.as_char().to_string());
            let verdict = t_with(Text::PairLoses, &[("a", &a), ("b", &b)]);
            return format!("{verdict} {}", flaw_words(flaw, board));
        }
        Remark::KeepsWin(Some(reason)) => {
            return format!("{} {}", t(Text::KeepsWin), reason_words(reason, board));
        }
        Remark::ClearableWith(0) => Text::CheckYes,
        Remark::ClearableWith(adds) => return t_count(Text::CheckYesWithAdds, adds, &[]),
        Remark::StageBegins(stage) => {
            return t_with(Text::StageBegins, &[("stage", &stage.to_string())]);
        }
        Remark::FewestAdds(proof) => return proof_words(proof).map(t).unwrap_or_default(),
        Remark::KeepsWin(None) => Text::KeepsWin,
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
    })
}

/// A route with no Add needs no word that it has the fewest.
pub fn proof_words(proof: Proof) -> Option<Text> {
    match proof {
        Proof::NoAdd => None,
        Proof::Parity => Some(Text::FewestByParity),
        Proof::Exhaustion => Some(Text::FewestByExhaustion),
    }
}

fn reason_words(reason: Reason, board: &Board) -> String {
    let about = |text, cell| t_with(text, &[("digit", &digit_in(board, cell))]);
    match reason {
        Reason::OnlyWinner => t(Text::ReasonOnlyWinner),
        Reason::LastTwo => t(Text::ReasonLastTwo),
        Reason::OnlyPartner { cell } => about(Text::ReasonOnlyPartner, cell),
        Reason::Lonely { cell } => about(Text::ReasonLonely, cell),
        Reason::Opens { pairs } => t_count(Text::ReasonOpens, pairs as u32, &[]),
    }
}

fn flaw_words(flaw: Flaw, board: &Board) -> String {
    let digit = |cell| digit_in(board, cell);
    let both = |pair: Pair| pair.cells().map(digit).join("–");
    let family = |digit: Digit| family_name(digit.family());
    let (text, values) = match flaw {
        Flaw::Crossed { own, other } => (Text::FlawCrossed, vec![both(own), both(other)]),
        Flaw::LastPartner { cell, .. } => (Text::FlawLastPartner, vec![digit(cell)]),
        Flaw::Parted { last_two } => (Text::FlawParted, last_two.cells().map(digit).into()),
        Flaw::WalledIn { cell } => (Text::FlawWalledIn, vec![digit(cell)]),
        Flaw::Rivals {
            cells: [a, b],
            partner,
        } => (Text::FlawRivals, [a, b, partner].map(digit).into()),
        Flaw::Needed { cell, partner } => (Text::FlawNeeded, vec![digit(cell), digit(partner)]),
        Flaw::NeededByEither {
            cells: [a, b],
            partner,
        } => (Text::FlawNeededByEither, [a, b, partner].map(digit).into()),
        Flaw::Tangled { families } => (Text::FlawTangled, families.map(family).into()),
        Flaw::DeadEnd => (Text::FlawDeadEnd, Vec::new()),
    };
    let values = ["a", "b", "c"]
        .into_iter()
        .zip(values.iter().map(String::as_str));
    t_with(text, &values.collect::<Vec<_>>())
}

fn digit_in(board: &Board, cell: usize) -> String {
    board
        .digit(cell)
        .map(|digit| digit.as_char().into())
        .unwrap_or_default()
}
