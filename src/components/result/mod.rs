//! The card that lies on a finished board.

mod card;
mod daily;
mod figures;
mod next;
mod rewards;
mod share;
mod stars;

pub use card::ResultCard;
pub use share::ShareButton;
