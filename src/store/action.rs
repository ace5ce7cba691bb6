use crate::{
    puzzle::solve::Ask,
    session::{Move, Notice, backup::BackupError, cursor::Direction, identity::PuzzleId},
};

/// All that a component can ask of the store.
#[derive(Clone)]
pub enum Action {
    Play(Move),
    Steer(Direction),
    Ask(Ask),
    CancelSearch,

    /// Changes the address, which in turn opens the puzzle.
    Go(PuzzleId),
    /// The address has changed to this query.
    Open(String),
    NewGame,

    Show(Dialog),
    Draft(String),
    CloseDialog,
    /// When the key went down, which on a slow device is well before it is handled.
    Escape {
        at_ms: u64,
    },
    ToggleBoss,
    Lesson(usize),
    CloseAside,
    TogglePlayback,

    Set(Setting),
    CopyLink,
    CopyPosition,
    Copy(String),
    Share(String),
    Export,
    Import(Result<Vec<u8>, BackupError>),
    Erase,
    Dismiss(Notice),
    ApplyUpdate,
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Help,
    Settings,
    Statistics,
    Calendar,
    OwnBoard,
    Tools,
    Position,
    /// Text that the clipboard would not take.
    CopyByHand(String),
}

#[derive(Clone)]
pub enum Setting {
    Theme(&'static str),
    Language(String),
    ShowClock(bool),
    ShowPairs(bool),
    TintFamilies(bool),
    TurnBoard(bool),
}
