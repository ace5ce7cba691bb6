#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod attempt;
mod backup;
mod boss;
mod demo;
mod fixtures;
mod playing;
mod saving;
mod scene;
#[path = "../seeded/mod.rs"]
mod seeded;
mod tab;
mod tabs;
mod ten;
