//! One player at one board: identity, history, selection, cursor, saves and links.
//!
//! A [`Game`] is what is saved. A [`Table`] adds the selection and the cursor. The [`Desk`] adds the
//! clock and the solver's advice, and keeps the table in step with the [`Library`].

mod adviser;
mod aside;
mod attempt;
pub mod backup;
pub mod budget;
pub mod cursor;
mod desk;
mod feedback;
mod format;
mod game;
pub mod games;
mod history;
pub mod identity;
mod library;
pub mod link;
mod moment;
mod notice;
mod publish;
mod save;
pub mod scene;
mod settings;
mod shelf;
mod table;
pub mod view;

pub use adviser::Inquiry;
pub use aside::{Aside, AsideKind, LESSONS, Lesson};
pub use attempt::Attempt;
pub use desk::Desk;
pub use feedback::{Feedback, Hint, Pairing, Verdict};
pub use format::Unreadable;
pub use game::{Game, State};
pub use history::History;
pub use library::{KEPT_GAMES, Library};
pub use moment::Moment;
pub use notice::Notice;
pub use save::Save;
pub use settings::Settings;
pub use shelf::{NAMESPACE, Storage};
pub use table::{Move, Table};
