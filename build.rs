//! Turns the English catalogue into the `Text` enum, so that a missing key fails the build.

use std::{env, error::Error, fs, path::Path};

use serde_json::{Map, Value};

const CATALOGUE: &str = "locales/en.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue: Map<String, Value> = serde_json::from_str(&fs::read_to_string(CATALOGUE)?)?;

    let mut entries = Vec::new();
    for (key, value) in &catalogue {
        let english = match (
            value.as_str(),
            value["one"].as_str(),
            value["other"].as_str(),
        ) {
            (Some(text), ..) => text.to_owned(),
            (_, Some(one), Some(other)) => format!("{one}\t{other}"),
            _ => return Err(format!("{key} is neither text nor has `one` and `other`").into()),
        };
        entries.push(english);
    }
    let keys: Vec<&str> = catalogue.keys().map(String::as_str).collect();
    // Two long strings are much smaller in wasm than two tables of slices.
    let code = format!(
        "/// A key of the catalogue.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Text {{ {} }}\n\
         const KEYS: &str = {:?};\n\
         const ENGLISH: &str = {:?};\n",
        keys.join(", "),
        keys.join("\n"),
        entries.join("\n"),
    );
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"),
        code,
    )?)
}
