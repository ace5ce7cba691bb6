//! Studies, held against a brute force that shares nothing with their search.

mod golden;

#[cfg(not(target_arch = "wasm32"))]
mod brute_force;
#[cfg(not(target_arch = "wasm32"))]
mod chapters;
#[cfg(not(target_arch = "wasm32"))]
mod examples;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tools/studies/idea.rs"]
mod idea;
#[cfg(not(target_arch = "wasm32"))]
mod mistake;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tools/audit/players.rs"]
mod players;
#[cfg(not(target_arch = "wasm32"))]
mod rating;
#[cfg(not(target_arch = "wasm32"))]
mod search;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../seeded/mod.rs"]
mod seeded;
#[cfg(not(target_arch = "wasm32"))]
mod stream;
