//! Small pieces that every screen uses.
//!
//! They take and give type-erased views. Each distinct view type costs its own code in the
//! download, and this way there are few.

mod button;
mod choices;
mod elements;
mod link;
mod reactive;

pub use button::Button;
pub use choices::choices;
pub use elements::{
    all, decoration, div, element, figure, nothing, progress, region, tag, text, unseen, words,
};
pub use link::PuzzleLink;
pub use reactive::{effect, live, rebuilt, shown_while};
