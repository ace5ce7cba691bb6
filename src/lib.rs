//! Number Match: clear pairs of digits that are equal or sum to ten.
//!
//! ```
//! use number_match::puzzle::{Board, Line, Refusal, Rules, can_match};
//!
//! let board = Board::from_digits("190000005300000005", 9).unwrap();
//! assert_eq!(can_match(Rules::MATCH, &board, 0, 1), Ok(Line::Reading));
//! assert_eq!(can_match(Rules::MATCH, &board, 8, 17), Ok(Line::Column));
//! assert_eq!(can_match(Rules::MATCH, &board, 0, 9), Err(Refusal::DigitsDiffer));
//! ```

// Only the page's build has every caller, so only it can tell what is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "app")),
    allow(dead_code, unused_imports)
)]

pub mod challenge;
pub mod game;
pub mod layout;
pub mod link;
pub mod modes;
mod order;
pub mod picture;
pub mod play;
pub mod progress;
pub mod puzzle;
pub mod saves;
mod screen;
#[deprecated = "use `play`, `saves`, `game`, `layout`, `link` and `modes`"]
pub mod session;
pub mod spreadsheet;
pub mod text;
pub mod training;

#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub mod components;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub mod platform;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod store;
