//! What is kept on the device, in which formats, and how it is backed up.
//!
//! [`SavedData`] is the one way in. Each kind of entry adds its methods in a file of its own.

pub mod backup;
mod bests;
mod draft;
mod earlier_releases;
mod format;
mod games;
mod lineage;
mod lines;
#[cfg(test)]
pub(crate) mod memory;
mod merge;
mod mistakes;
mod names;
mod notice;
mod prune;
mod results;
mod resume;
mod save;
mod saved_data;
mod settings;
mod solutions;
mod storage;

pub use bests::Best;
pub(crate) use draft::DraftGrid;
pub use draft::{Draft, MAX_DRAFT_BYTES};
pub use format::Unreadable;
pub(crate) use format::fnv1a;
pub use games::KeptGame;
pub use lines::OtherLine;
pub use mistakes::{KEPT_MISTAKES, Mistake};
pub use names::{NAMESPACE, Topic};
pub use notice::Notice;
pub use prune::KEPT_GAMES;
pub use save::Save;
pub use saved_data::SavedData;
pub use settings::Settings;
pub(crate) use solutions::KeptSolution;
pub use storage::Storage;
