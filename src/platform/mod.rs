//! The browser, apart from the markup: storage, address, clock, language, clipboard and worker.

pub mod clock;
pub mod dom;
pub(crate) mod fetch;
pub(crate) mod first_board;
pub(crate) mod haptics;
pub(crate) mod incoming;
pub mod locale;
pub(crate) mod midnight;
pub mod page;
pub(crate) mod persistence;
pub mod picture;
mod released;
pub mod router;
pub(crate) mod sound;
pub mod storage;
pub(crate) mod taps;
#[cfg(test)]
mod tests;
pub mod transfer;
pub(crate) mod wake_lock;
pub mod worker;
