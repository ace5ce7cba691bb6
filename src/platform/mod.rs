//! The browser, apart from the markup: storage, address, clock, language, clipboard and worker.

pub mod clock;
pub mod dom;
pub(crate) mod fetch;
pub mod locale;
pub mod page;
pub(crate) mod persistence;
mod released;
pub mod router;
pub mod storage;
pub mod transfer;
pub mod worker;
