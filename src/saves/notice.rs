use crate::link::Problem;

/// Something the player should know that is not about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Link(Problem),
    UnknownLanguage,
    LanguageUnavailable,
    DamagedSave,
    NewerSave,
    CannotSave,
    UpdateReady,
}
