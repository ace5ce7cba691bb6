//! Chapters, the stream's rating and the player's own mistakes.

mod chapter;
mod diagram;
mod gentler_daily;
mod links;
mod mistakes;
mod question;
mod study;

pub use chapter::{ChapterOpening, chapter_progress};
pub use diagram::{Caption, Diagram};
pub use gentler_daily::GentlerDaily;
pub use links::{ChapterLink, StreamButton, explained_link, link_of, study_link, weakness_words};
pub use mistakes::Mistakes;
pub use study::{AfterStudy, RatingFigure};
