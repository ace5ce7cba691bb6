//! Turns `locales/` into code: the English keys become the `Text` enum, so that a missing key
//! fails the build, and each file becomes a `Language`.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use serde_json::{Map, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Catalogue = Map<String, Value>;

/// Released keys that the game no longer says. They stay in `Text`, and are not translated.
const RETIRED: &str = "src/text/retired.json";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed={RETIRED}");
    if env::var("TARGET")?.starts_with("wasm") {
        // The data lies above the stack. Below 1 MB, each of its addresses is a byte shorter.
        println!("cargo::rustc-link-arg-bin=number-match=-zstack-size=786432");
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("texts.rs"), texts()?)?;
    fs::write(out.join("english.rs"), english_binding()?)?;
    fs::write(out.join("languages.rs"), languages()?)?;
    Ok(())
}

fn catalogue(path: &str) -> Result<Catalogue> {
    let json = fs::read_to_string(path)?;
    Ok(serde_json::from_str(&json).map_err(|error| format!("{path}: {error}"))?)
}

fn texts() -> Result<String> {
    let (english, retired) = (catalogue("locales/en.json")?, catalogue(RETIRED)?);
    let current = english.keys().map(|key| format!("{key},"));
    let former = retired.keys().map(|key| format!("#[deprecated] {key},"));
    let variants: String = current.chain(former).collect();
    let entries = entries(&english)? + &entries(&retired)?;
    Ok(format!(
        "/// A key of the catalogue.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Text {{ {variants} }}\n\
         static ENGLISH: &[Entry] = &[{entries}];\n"
    ))
}

/// The page's English is an object in its script, with its keys in the order of `Text`.
fn english_binding() -> Result<String> {
    let json = serde_json::to_string(&catalogue("locales/en.json")?)?;
    let script = format!("export const ENGLISH = {json};");
    Ok(format!(
        "#[wasm_bindgen::prelude::wasm_bindgen(inline_js = {script:?})]\n\
         extern \"C\" {{ #[wasm_bindgen(thread_local_v2)] static ENGLISH: Object; }}\n"
    ))
}

fn entries(catalogue: &Catalogue) -> Result<String> {
    let mut entries = String::new();
    for (key, value) in catalogue {
        let form = |name| value.as_str().or(value[name].as_str());
        let (Some(one), Some(other)) = (form("one"), form("other")) else {
            return Err(format!("{key} is neither text nor has `one` and `other`").into());
        };
        let one = (one != other).then_some(one);
        write!(
            entries,
            "Entry {{ key: {key:?}, one: {one:?}, other: {other:?} }},"
        )?;
    }
    Ok(entries)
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
        let catalogue = catalogue(&format!("locales/{code}.json"))?;
        let name = catalogue.get("LanguageName").and_then(Value::as_str);
        let name = name.ok_or(format!("{code}.json has no LanguageName"))?;
        write!(languages, "Language {{ code: {code:?}, name: {name:?} }},")?;
    }
    let count = codes.len();
    Ok(format!(
        "impl Language {{ pub const ALL: [Self; {count}] = [{languages}]; }}"
    ))
}
