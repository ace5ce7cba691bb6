//! Turns `locales/` into code: the English keys become the `Text` enum, so that a missing key
//! fails the build, and each file becomes a `Language`.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use serde_json::{Map, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter needs to know what refers to what.
        println!("cargo::rustc-link-arg-bin=number-match=--emit-relocs");
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("texts.rs"), texts()?)?;
    fs::write(out.join("languages.rs"), languages()?)?;
    Ok(())
}

fn catalogue(code: &str) -> Result<Map<String, Value>> {
    let json = fs::read_to_string(format!("locales/{code}.json"))?;
    Ok(serde_json::from_str(&json).map_err(|error| format!("{code}.json: {error}"))?)
}

fn texts() -> Result<String> {
    let english = catalogue("en")?;
    let (mut variants, mut entries) = (String::new(), String::new());
    for (key, value) in &english {
        let form = |name| value.as_str().or(value[name].as_str());
        let (Some(one), Some(other)) = (form("one"), form("other")) else {
            return Err(format!("{key} is neither text nor has `one` and `other`").into());
        };
        let one = (one != other).then_some(one);
        write!(variants, "{key},")?;
        write!(
            entries,
            "Entry {{ key: {key:?}, one: {one:?}, other: {other:?} }},"
        )?;
    }
    Ok(format!(
        "/// A key of the catalogue.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Text {{ {variants} }}\n\
         static ENGLISH: &[Entry] = &[{entries}];\n"
    ))
}

/// English first, and the rest by their codes.
fn languages() -> Result<String> {
    let mut codes = Vec::new();
    for file in fs::read_dir("locales")? {
        let name = file?.file_name();
        codes.extend(
            name.to_string_lossy()
                .strip_suffix(".json")
                .map(str::to_owned),
        );
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let mut languages = String::new();
    for code in &codes {
        let catalogue = catalogue(code)?;
        let name = catalogue.get("LanguageName").and_then(Value::as_str);
        let name = name.ok_or(format!("{code}.json has no LanguageName"))?;
        write!(languages, "Language {{ code: {code:?}, name: {name:?} }},")?;
    }
    let count = codes.len();
    Ok(format!(
        "impl Language {{ pub const ALL: [Self; {count}] = [{languages}]; }}"
    ))
}
