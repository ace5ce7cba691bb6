//! One player at one board: identity, history, selection, cursor, saves and links.

pub mod cursor;
pub mod games;
pub mod identity;
pub mod link;
pub mod view;
