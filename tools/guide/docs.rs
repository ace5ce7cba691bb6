//! Reads the Markdown under `docs/`: whole files, named sections, and the paths between them.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::Result;

/// Gives a file's text by its path from the repository's root.
pub type Sources<'a> = &'a dyn Fn(&str) -> Result<String>;

pub type Events = Vec<Event<'static>>;

pub fn parse(markdown: &str) -> Events {
    let options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
    let parser = Parser::new_ext(markdown, options);
    parser.map(Event::into_static).collect()
}

/// The text of the element that `events` begins with.
pub fn text(events: &[Event]) -> String {
    let mut depth = 0;
    let mut text = String::new();
    for event in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 1 => break,
            Event::End(_) => depth -= 1,
            Event::Text(part) | Event::Code(part) => text += part,
            Event::SoftBreak => text.push(' '),
            _ => {}
        }
    }
    text
}

/// A heading's anchor, as code hosts make it, so that one link serves there and here.
pub fn slug(heading: &str) -> String {
    let kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
    let slug: String = heading.chars().filter(kept).collect();
    slug.to_lowercase().replace(' ', "-")
}

/// The heading with this anchor and all beneath it, moved so that the heading is an `h2`.
pub fn section(events: &[Event<'static>], anchor: &str) -> Option<Events> {
    let level_at = |index: usize| match events[index] {
        Event::Start(Tag::Heading { level, .. }) => Some(level as usize),
        _ => None,
    };
    let start = (0..events.len())
        .find(|&index| level_at(index).is_some() && slug(&text(&events[index..])) == anchor)?;
    let top = level_at(start)?;
    let end = (start + 1..events.len())
        .find(|&index| level_at(index).is_some_and(|level| level <= top))
        .unwrap_or(events.len());
    let mut section = events[start..end].to_vec();
    for event in &mut section {
        if let Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) = event
        {
            *level = HeadingLevel::try_from(*level as usize + 2 - top).unwrap_or(HeadingLevel::H6);
        }
    }
    Some(section)
}

/// The file, from the repository's root, and the anchor that a link in the file `from` means.
pub fn resolve<'a>(from: &str, link: &'a str) -> (String, Option<&'a str>) {
    let (path, anchor) = link
        .split_once('#')
        .map_or((link, None), |(path, anchor)| (path, Some(anchor)));
    let mut parts: Vec<_> = from.split('/').collect();
    if !path.is_empty() {
        parts.pop();
        for part in path.split('/') {
            match part {
                "." => {}
                ".." => parts.truncate(parts.len().saturating_sub(1)),
                name => parts.push(name),
            }
        }
    }
    (parts.join("/"), anchor)
}
