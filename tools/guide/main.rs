//! Builds the guide's static pages from `docs/`.
//!
//! `cargo run --example guide -- SITE_DIR` writes `SITE_DIR/guide/`. As a Trunk hook it needs no
//! argument and writes into Trunk's staging folder.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod article;
mod catalogue;
mod describe;
mod docs;
mod draw;
mod figure;
mod html;
mod language;
mod measured;
mod page;
mod position;
mod site;

use std::{env, error::Error, fs, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match write_site() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: the guide was not built: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_site() -> Result<()> {
    let site_dir = env::args_os()
        .nth(1)
        .or_else(|| env::var_os("TRUNK_STAGING_DIR"))
        .ok_or("name the site's folder: cargo run --example guide -- SITE_DIR")?;
    for (path, text) in site::build(&read_source)? {
        let path = Path::new(&site_dir).join(path);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(())
}

/// Reads a file by its path from the repository's root.
fn read_source(path: &str) -> Result<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
        .map_err(|error| format!("cannot read {path}: {error}").into())
}
