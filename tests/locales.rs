#![cfg(not(target_arch = "wasm32"))]

use std::{collections::BTreeSet, fs, path::Path};

use number_match::text::{Language, Text, clock, fill};
use serde_json::{Map, Value, json};

type Catalogue = Map<String, Value>;

fn catalogue(language: Language) -> Catalogue {
    let text = fs::read_to_string(format!("locales/{}.json", language.code)).unwrap();
    serde_json::from_str(&text).unwrap()
}

/// What a translation must keep of an entry: its plural forms, placeholders and list items.
fn shape(entry: &Value) -> Value {
    if let Some(forms) = entry.as_object() {
        let forms = forms.iter().map(|(form, text)| (form.clone(), shape(text)));
        return forms.collect();
    }
    let text = entry.as_str().unwrap();
    let names = text.split('{').skip(1).map(|rest| rest.split_once('}'));
    let names: BTreeSet<_> = names.map(|name| name.map(|(name, _)| name)).collect();
    let items: Vec<bool> = text.split('|').map(|item| item.trim().is_empty()).collect();
    json!([names, items])
}

fn differing_keys(english: &Catalogue, other: &Catalogue) -> BTreeSet<String> {
    let differs = |key: &&String| english.get(*key).map(shape) != other.get(*key).map(shape);
    let keys = english.keys().chain(other.keys());
    keys.filter(differs).cloned().collect()
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|it| source(&it.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "bin") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn tags(list: &str) -> Vec<String> {
    list.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn each_language_has_a_file_and_each_file_a_language() {
    let files = fs::read_dir("locales").unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let expected = Language::ALL.map(|language| format!("{}.json", language.code));
    assert_eq!(files.collect::<BTreeSet<_>>(), expected.into());
}

#[test]
fn every_translation_has_the_shape_of_the_english() {
    let english = catalogue(Language::ENGLISH);
    for language in Language::ALL {
        let differing = differing_keys(&english, &catalogue(language));
        assert!(differing.is_empty(), "{}: {differing:?}", language.code);
    }
}

#[test]
fn each_kind_of_slip_is_caught() {
    let english = catalogue(Language::ENGLISH);
    for (key, entry) in [
        ("Undo", None),
        ("Undo", Some(json!(""))),
        ("Stray", Some(json!("text"))),
        ("Cleared", Some(json!("{a}"))),
        ("Cleared", Some(json!("{a} {b} {c}"))),
        ("Cleared", Some(json!("{a} {b"))),
        ("Added", Some(json!("{n}"))),
        ("Added", Some(json!({ "other": "{n}" }))),
        ("Added", Some(json!({ "one": "1", "other": "{n}" }))),
        ("SheetTabs", Some(json!("a|b|c"))),
        ("SheetTabs", Some(json!("a|b|c|d|e"))),
    ] {
        let mut slipped = english.clone();
        slipped.remove(key);
        slipped.extend(entry.map(|entry| (key.to_owned(), entry)));
        assert_eq!(differing_keys(&english, &slipped), [key.to_owned()].into());
    }
}

#[test]
fn every_key_is_used() {
    let (code, page) = (source("src".as_ref()), source("index.html".as_ref()));
    let uses = code.split("Text::").chain(page.split("data-text=\""));
    let used: BTreeSet<_> = uses
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next())
        .collect();
    let mut unused = catalogue(Language::ENGLISH);
    unused.retain(|key, _| !used.contains(key.as_str()));
    // The build reads this one.
    unused.remove("LanguageName");
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn labels_fit_their_controls() {
    for language in Language::ALL {
        let catalogue = catalogue(language);
        let text = |key: &str| catalogue[key].as_str().unwrap().to_lowercase();
        let buttons = "Undo Redo Hint AddNumbers Restart NewGame \
            StepBack StepForward Play Pause RouteAsText PlayOn BackToGame";
        for label in buttons.split(' ').map(text) {
            let mut words = label.split([' ', '\u{ad}']);
            assert!(words.all(|word| word.chars().count() <= 9), "{label}");
        }
        for tab in ["ModeStages", "ModeStudies"].map(text) {
            assert!(tab.chars().count() <= 8, "{tab}");
        }
        let mut row = text("ModeDaily");
        for (short, long) in [
            ("ModeMatchShort", "AppName"),
            ("ModeTenShort", "ModeTen"),
            ("ModeClassicShort", "ModeClassic"),
            ("ModeOwnShort", "ModeOwn"),
        ] {
            // Voice control finds a link by the words on screen.
            assert!(text(long).contains(&text(short)), "{}", text(short));
            row += &text(short);
        }
        assert!(row.chars().count() <= 38, "{row}");
    }
}

#[test]
fn the_guide_link_leads_to_the_language_if_the_guide_has_it() {
    for language @ Language { code, .. } in Language::ALL {
        let is_translated = code != "en" && Path::new(&format!("docs/guide/{code}.md")).exists();
        let path = if is_translated {
            format!("guide/{code}/")
        } else {
            "guide/".to_owned()
        };
        assert_eq!(catalogue(language)["GuidePath"], path);
    }
}

#[test]
fn a_tag_names_a_language_by_its_first_part() {
    let code = |tag| Language::of_tag(tag).map(|language| language.code);
    assert_eq!(["es", "es-MX", "ES_mx"].map(code), [Some("es"); 3]);
    assert_eq!(["", "-es", "est", "ja-DE", "é"].map(code), [None; 5]);
}

#[test]
fn the_first_preference_that_we_speak_wins() {
    let code = |list| Language::preferred(&tags(list)).code;
    assert_eq!(code("ja pt-BR de"), "pt");
    assert_eq!(["en-GB fr", "ja", ""].map(code), ["en"; 3]);
}

#[test]
fn dates_and_numbers_follow_the_players_region() {
    let german = Language::of_tag("de").unwrap();
    assert_eq!(german.regional_tag(&tags("en-US de-CH de-AT")), "de-CH");
    assert_eq!(german.regional_tag(&tags("en-US")), "de");
    assert_eq!(german.regional_tag(&tags("de_CH")), "de");
    for (tag, expected) in [
        ("en-GB-oed", "en-GB"),
        ("en-US-u-ca-persian", "en-US"),
        ("en-u-ca-persian", "en"),
        ("en-001", "en-001"),
        ("en-é", "en"),
    ] {
        assert_eq!(Language::ENGLISH.regional_tag(&tags(tag)), expected);
    }
}

#[test]
fn english_is_built_in_with_its_plurals() {
    assert_eq!(Text::AddNumbers.key(), "AddNumbers");
    assert_eq!(Text::AddNumbers.english(None), "Add numbers");
    let forms = [0, 1, 2].map(|count| Text::ShareMoves.english(Some(count)));
    assert_eq!(forms, ["{n} moves", "{n} move", "{n} moves"]);
}

#[test]
#[expect(deprecated)]
fn a_retired_key_keeps_its_name_and_its_english() {
    assert_eq!(Text::RedoRestores.key(), "RedoRestores");
    assert_eq!(
        Text::TutorialOffer.english(None),
        "New here? Learn it in a minute."
    );
}

#[test]
fn placeholders_are_filled_once() {
    let values = [("a", "{b}"), ("b", "é")];
    assert_eq!(fill("«{b}» {a} {b}", &values), "«é» {b} é");
    assert_eq!(fill("{unknown} {b", &values), "unknown {b");
}

#[test]
fn the_clock_shows_hours_only_when_there_are_some() {
    assert_eq!(
        [999, 247_000, 3_599_999, 3_847_000, u32::MAX].map(clock),
        ["0:00", "4:07", "59:59", "1:04:07", "1193:02:47"]
    );
}
