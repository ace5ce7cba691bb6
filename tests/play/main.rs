#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod attempt;
mod backup;
mod boss;
mod coaching;
mod demo;
mod editing;
mod first_release;
mod fixtures;
mod full_storage;
mod keeping;
mod lineage_fixtures;
mod merging;
mod mistakes;
mod opening;
mod playing;
mod previous_release;
mod records;
mod review;
mod save_format;
mod saving;
mod scene;
#[path = "../seeded/mod.rs"]
mod seeded;
mod stages;
mod stars;
mod studies;
mod tab;
mod tabs;
mod ten;
mod three_devices;
mod training;
