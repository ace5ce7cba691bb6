//! What is kept on the device, in which formats, and how it is backed up.

pub mod backup;
mod format;
mod notice;
mod save;
mod saved_data;
mod settings;
mod storage;

pub use format::Unreadable;
pub use notice::Notice;
pub use save::Save;
pub use saved_data::{KEPT_GAMES, SavedData};
pub use settings::Settings;
pub use storage::{NAMESPACE, Storage};
