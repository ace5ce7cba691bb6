//! The only calls to the browser.

pub mod clock;
pub mod dom;
pub mod locale;
pub mod page;
pub mod router;
pub mod storage;
pub mod transfer;
pub mod worker;
