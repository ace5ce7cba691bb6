//! What surrounds the board, as plain values: the dialogs, and all that is said to the player.

mod dialog;
pub(crate) mod home;
mod messages;
mod places;

pub(crate) use dialog::Dialog;
pub(crate) use messages::{Alert, Messages};
pub(crate) use places::Places;
