//! Small helpers for writing markup.

/// Makes text safe as content and as an attribute's value.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    pulldown_cmark_escape::escape_html(&mut escaped, text).expect("a String takes any text");
    escaped
}

/// The markup of every item, in order.
pub fn each<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}
