//! Takes the parameters out of a query, however it was typed or mangled on its way.

/// A longer value is refused unread. The longest that means anything is a board of 1,080 digits.
pub const MAX_VALUE_BYTES: usize = 4096;

/// Stands for a value that is too long or is not text. No parameter accepts it.
const UNREADABLE: &str = "%";

/// A query, still percent-encoded.
#[derive(Clone, Copy)]
pub(super) struct Query<'a>(pub &'a str);

impl Query<'_> {
    /// The first value of `name` that is not empty, decoded and trimmed.
    pub fn value(self, name: &str) -> Option<String> {
        self.values(name).find(|value| !value.is_empty())
    }

    /// The same, for a value from a fixed vocabulary.
    pub fn keyword(self, name: &str) -> Option<String> {
        self.value(name).as_deref().map(keyword)
    }

    pub fn has(self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    fn values(self, wanted: &str) -> impl Iterator<Item = String> {
        let parameters = self.0.trim_start_matches('?').split('&');
        parameters.filter_map(move |parameter| {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let name = decode(name).to_ascii_lowercase();
            (name.trim_start_matches("amp;").trim() == wanted).then(|| tidy(value))
        })
    }
}

fn tidy(value: &str) -> String {
    // Some trackers append `?name=value` without looking for a query.
    let value = match value.split_once('?') {
        Some((value, appended)) if appended.contains('=') => value,
        _ => value,
    };
    let stuck = |c: char| matches!(c, '.' | ',' | ')') || c.is_whitespace();
    let value = decode(value);
    value.trim_start().trim_end_matches(stuck).to_owned()
}

fn decode(text: &str) -> String {
    if text.len() > MAX_VALUE_BYTES {
        return UNREADABLE.to_owned();
    }
    let as_value = ["=", text].concat();
    let decoded = form_urlencoded::parse(as_value.as_bytes()).next();
    let decoded = decoded.unwrap_or_default().1;
    // The library puts a replacement mark for bytes that are not UTF-8, and a seed would take it.
    let marks_written =
        text.matches('\u{fffd}').count() + text.to_ascii_uppercase().matches("%EF%BF%BD").count();
    if decoded.matches('\u{fffd}').count() > marks_written {
        return UNREADABLE.to_owned();
    }
    decoded.into_owned()
}

/// Unlike a seed, a keyword can lose any space and any closing mark without coming to mean
/// something else.
fn keyword(value: &str) -> String {
    value
        .trim_end_matches(|c| ".,)]>!?;:\"'/*".contains(c))
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| match c {
            '×' => 'x',
            _ => c.to_ascii_lowercase(),
        })
        .collect()
}
