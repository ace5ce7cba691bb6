//! The three pages, and the frame and metadata round each one's article.

use pulldown_cmark::HeadingLevel;

use crate::{
    Result,
    article::Article,
    catalogue::COVER,
    draw,
    html::{each, escape},
    language::{ENGLISH, Language, SPANISH},
};

pub const STYLESHEET: &str = "guide/guide.css";

pub struct Page {
    /// Its folder, from the site's root.
    pub path: &'static str,
    pub source: &'static str,
    pub language: &'static Language,
    /// Pages for the same readers are translations of each other.
    readers: Readers,
    /// Above the headline, in the tab's title, and in links to it.
    kicker: &'static str,
}

#[derive(PartialEq)]
enum Readers {
    Players,
    Engineers,
}

pub const PAGES: [Page; 3] = [
    Page {
        path: "guide/",
        source: "docs/guide/en.md",
        language: &ENGLISH,
        readers: Readers::Players,
        kicker: "Player’s guide",
    },
    Page {
        path: "guide/es/",
        source: "docs/guide/es.md",
        language: &SPANISH,
        readers: Readers::Players,
        kicker: "Guía del jugador",
    },
    Page {
        path: "guide/how-it-works/",
        source: "docs/guide/how-it-works.md",
        language: &ENGLISH,
        readers: Readers::Engineers,
        kicker: "How it works",
    },
];

impl Page {
    /// The relative address of a path from the site's root.
    pub fn address(&self, path: &str) -> String {
        "../".repeat(self.path.matches('/').count()) + path
    }

    /// `query` is empty or begins with `?`.
    pub fn game_address(&self, query: &str) -> String {
        let joint = if query.is_empty() { '?' } else { '&' };
        let language = each(self.language.game_parameter, |parameter| {
            format!("{joint}{parameter}")
        });
        self.address(query) + &language
    }

    pub fn render(&self, article: &Article) -> Result<String> {
        let words = self.language;
        let chapters = (article.headings.iter()).filter(|each| each.level == HeadingLevel::H2);
        let chapters = each(chapters, |heading| {
            let (anchor, text) = (&heading.anchor, escape(&heading.text));
            format!(r##"<li><a href="#{anchor}">{text}</a></li>"##)
        });
        Ok(format!(
            include_str!("page.html"),
            lang = words.code,
            locale = words.locale,
            kicker = self.kicker,
            title = escape(&article.title),
            standfirst = escape(&article.standfirst),
            alternates = self.alternates(),
            root = self.address(""),
            stylesheet = self.address(STYLESHEET),
            game = self.game_address(""),
            skip = words.skip,
            pages = words.pages,
            other_pages = self.other_pages(),
            play = words.play,
            cover = draw::scene(&COVER.check()?, words.cover),
            cover_text = words.cover,
            contents = words.contents,
            chapters = chapters,
            body = article.body,
        ))
    }

    fn alternates(&self) -> String {
        let translations = || PAGES.iter().filter(|page| page.readers == self.readers);
        let named = translations().map(|page| (page.language.code, page));
        let default = translations().take(1).map(|page| ("x-default", page));
        each(named.chain(default), |(code, page)| {
            let address = self.address(page.path);
            format!("<link rel=\"alternate\" hreflang=\"{code}\" href=\"{address}\">\n")
        })
    }

    fn other_pages(&self) -> String {
        each(PAGES.iter().filter(|page| page.path != self.path), |page| {
            let (address, code) = (self.address(page.path), page.language.code);
            // A translation is offered by the name of its language.
            let name = if page.readers == self.readers || page.language.code != ENGLISH.code {
                page.language.name
            } else {
                page.kicker
            };
            format!(r#"<a href="{address}" lang="{code}">{name}</a>"#)
        })
    }
}
