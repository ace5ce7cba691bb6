//! Turns one page's Markdown into markup: included sections, figures, anchors and links.
//!
//! A source begins with its title and a standfirst, and may hold two kinds of fenced block:
//! `figure NAME`, and `include FILE#ANCHOR`, whose text, if any, replaces the section's heading.
//! A link to `game:?QUERY` opens the game.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use crate::{
    Result,
    docs::{self, Events, Sources},
    figure,
    html::escape,
    measured,
    page::{PAGES, Page},
};

pub struct Article {
    pub title: String,
    pub standfirst: String,
    pub headings: Vec<Heading>,
    pub body: String,
}

pub struct Heading {
    /// The file that it was written in.
    source: String,
    pub level: HeadingLevel,
    pub anchor: String,
    pub text: String,
}

/// A run of the page that comes from one file, which its links are relative to.
struct Passage {
    source: String,
    events: Events,
}

pub fn render(page: &Page, sources: Sources) -> Result<Article> {
    let events = docs::parse(&measured::fill(&sources(page.source)?, sources)?);
    let (title, rest) = split_element(&events, TagEnd::Heading(HeadingLevel::H1))
        .ok_or("it must begin with a title")?;
    let (standfirst, rest) =
        split_element(rest, TagEnd::Paragraph).ok_or("a standfirst must follow the title")?;
    let mut draft = Draft {
        page,
        sources,
        headings: Vec::new(),
        passages: Vec::new(),
    };
    draft.append(page.source, rest, "")?;
    let mut body = String::new();
    for passage in &draft.passages {
        pulldown_cmark::html::push_html(&mut body, draft.with_links(passage)?.into_iter());
    }
    Ok(Article {
        title,
        standfirst,
        headings: draft.headings,
        body: accessible(&body, page.language.table),
    })
}

/// The text of the first element, if it is of the given kind, and what follows it.
fn split_element<'a>(
    events: &'a [Event<'static>],
    kind: TagEnd,
) -> Option<(String, &'a [Event<'static>])> {
    matches!(events.first()?, Event::Start(tag) if tag.to_end() == kind).then_some(())?;
    let end = events.iter().position(|event| *event == Event::End(kind))?;
    Some((docs::text(events), &events[end + 1..]))
}

/// Lets a keyboard scroll wide tables and code, and keeps a table's blank corner from being read
/// as a heading.
fn accessible(body: &str, table: &str) -> String {
    let frame = format!(r#"<div class="scroll" role="group" aria-label="{table}" tabindex="0">"#);
    body.replace("<table>", &(frame + "<table>"))
        .replace("</table>", "</table></div>")
        .replace("<th></th>", "<td></td>")
        .replace("<pre>", r#"<pre tabindex="0">"#)
}

struct Draft<'a> {
    page: &'a Page,
    sources: Sources<'a>,
    headings: Vec<Heading>,
    passages: Vec<Passage>,
}

impl Draft<'_> {
    /// `retitle`, unless empty, replaces the text of the first heading.
    fn append(&mut self, source: &str, mut rest: &[Event<'static>], retitle: &str) -> Result<()> {
        let mut retitle = Some(retitle).filter(|text| !text.is_empty());
        while let Some((event, after)) = rest.split_first() {
            let unclosed = "an element is not closed";
            rest = match event {
                Event::Start(Tag::Heading { level, .. }) => {
                    let (text, after) =
                        split_element(rest, TagEnd::Heading(*level)).ok_or(unclosed)?;
                    self.heading(source, *level, &text, retitle.take())?;
                    after
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if info.starts_with("figure ") || info.starts_with("include ") =>
                {
                    let (block, after) = split_element(rest, TagEnd::CodeBlock).ok_or(unclosed)?;
                    self.block(source, info, block.trim())
                        .map_err(|error| format!("{info}: {error}"))?;
                    after
                }
                _ => {
                    self.push(source, event.clone());
                    after
                }
            };
        }
        Ok(())
    }

    fn push(&mut self, source: &str, event: Event<'static>) {
        match self.passages.last_mut() {
            Some(passage) if passage.source == source => passage.events.push(event),
            _ => self.passages.push(Passage {
                source: source.to_owned(),
                events: vec![event],
            }),
        }
    }

    fn heading(
        &mut self,
        source: &str,
        level: HeadingLevel,
        written: &str,
        shown: Option<&str>,
    ) -> Result<()> {
        let anchor = docs::slug(written);
        if self.headings.iter().any(|other| other.anchor == anchor) {
            return Err(format!("two headings have the anchor #{anchor}").into());
        }
        let text = shown.unwrap_or(written).to_owned();
        let markup = format!("<{level} id=\"{anchor}\">{}</{level}>\n", escape(&text));
        self.push(source, Event::Html(markup.into()));
        self.headings.push(Heading {
            source: source.to_owned(),
            level,
            anchor,
            text,
        });
        Ok(())
    }

    fn block(&mut self, source: &str, info: &str, text: &str) -> Result<()> {
        let (kind, name) = info.split_once(' ').unwrap_or_default();
        if kind == "include" {
            return self.include(source, name, text);
        }
        let markup = figure::render(name, text, self.page)?;
        self.push(source, Event::Html(markup.into()));
        Ok(())
    }

    fn include(&mut self, from: &str, link: &str, retitle: &str) -> Result<()> {
        let (source, anchor) = docs::resolve(from, link);
        let anchor = anchor.ok_or("name a section, as in FILE#ANCHOR")?;
        let section = docs::section(&docs::parse(&(self.sources)(&source)?), anchor)
            .ok_or_else(|| format!("{source} has no section #{anchor}"))?;
        self.append(&source, &section, retitle)
    }

    /// Points each link at its place on the site. A link to a file that the site lacks keeps only
    /// its words.
    fn with_links(&self, passage: &Passage) -> Result<Events> {
        let mut events = Vec::new();
        let mut is_linked = false;
        for event in &passage.events {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let address = self.address(&passage.source, dest_url);
                    is_linked = address.is_some();
                    let tag = address.map(|address| format!(r#"<a href="{}">"#, escape(&address)));
                    events.extend(tag.map(|tag| Event::InlineHtml(tag.into())));
                }
                Event::End(TagEnd::Link) if !is_linked => {}
                Event::Start(Tag::Image { dest_url, .. }) => {
                    return Err(format!("the image {dest_url} is not on the site").into());
                }
                _ => events.push(event.clone()),
            }
        }
        Ok(events)
    }

    fn address(&self, from: &str, link: &str) -> Option<String> {
        if let Some(query) = link.strip_prefix("game:") {
            return Some(self.page.game_address(query));
        }
        if link.starts_with("https://") {
            return Some(link.to_owned());
        }
        let (source, anchor) = docs::resolve(from, link);
        let here = self.headings.iter().find(|heading| {
            heading.source == source && anchor.is_none_or(|anchor| anchor == heading.anchor)
        });
        if let Some(heading) = here {
            return Some(format!("#{}", heading.anchor));
        }
        let other = PAGES.iter().find(|page| page.source == source)?;
        let anchor = anchor.map_or_else(String::new, |anchor| format!("#{anchor}"));
        Some(self.page.address(other.path) + &anchor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTES: &str = "# Notes\n\n## Skipped\n\nLeft out.\n\n### Kept\n\n\
        See [deeper](#deeper), [skipped](#skipped), [code](../src/lib.rs) and \
        [the guide](guide/en.md#gaps).\n\n#### Deeper\n\nInner.\n\n### Next\n\nAlso left out.";

    fn body(markdown: &str) -> Result<String> {
        let page = &PAGES[2];
        let sources = |path: &str| match path {
            "docs/notes.md" => Ok(NOTES.to_owned()),
            _ if path == page.source => Ok(format!("# Title\n\nStandfirst.\n\n{markdown}")),
            _ => crate::read_source(path),
        };
        Ok(render(page, &sources)?.body)
    }

    #[test]
    fn a_section_is_included_with_its_subsections_and_working_links() {
        assert_eq!(
            body("```include ../notes.md#kept\nRenamed\n```\n\n[Back](../notes.md)").unwrap(),
            "<h2 id=\"kept\">Renamed</h2>\n\
             <p>See <a href=\"#deeper\">deeper</a>, skipped, code and \
             <a href=\"../../guide/#gaps\">the guide</a>.</p>\n\
             <h3 id=\"deeper\">Deeper</h3>\n<p>Inner.</p>\n\
             <p><a href=\"#kept\">Back</a></p>\n"
        );
    }

    #[test]
    fn a_mistake_in_a_source_is_named() {
        for (markdown, reason) in [
            (
                "```include ../notes.md#gone\n```",
                "docs/notes.md has no section #gone",
            ),
            (
                "```include ../gone.md#kept\n```",
                "cannot read docs/gone.md",
            ),
            ("```include ../notes.md\n```", "name a section"),
            (
                "```figure gone\nCaption.\n```",
                "figure gone: the catalogue has no",
            ),
            (
                "```figure gaps\n- One\nCaption.\n```",
                "takes 2 labels, not 1",
            ),
            ("```figure scan\n```", "no caption"),
            (
                "## Twice\n\n## Twice",
                "two headings have the anchor #twice",
            ),
            ("![Chart](chart.png)", "chart.png is not on the site"),
        ] {
            let error = body(markdown).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}
