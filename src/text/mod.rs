//! The interface's words. `locales/en.json` is built in; other languages are fetched when needed.

mod language;

pub use language::Language;

/// One English text. The page reads its catalogues instead, so it ships no retired text.
struct Entry {
    key: &'static str,
    /// The singular, where it differs.
    one: Option<&'static str>,
    other: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

impl Text {
    pub fn key(self) -> &'static str {
        ENGLISH[self as usize].key
    }

    /// `count` chooses between the forms of a text that has a plural.
    pub fn english(self, count: Option<u32>) -> &'static str {
        let Entry { one, other, .. } = ENGLISH[self as usize];
        one.filter(|_| count == Some(1)).unwrap_or(other)
    }
}

/// Puts values in place of `{name}`s. A value is never searched for placeholders itself.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        let Some((name, after)) = after.split_once('}') else {
            break;
        };
        filled.push_str(before);
        filled.push_str(
            values
                .iter()
                .find(|value| value.0 == name)
                .map_or(name, |value| value.1),
        );
        rest = after;
    }
    filled + rest
}

/// `4:07`, or from an hour on `1:04:07`.
pub fn clock(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
