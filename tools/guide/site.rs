//! Every file of the guide.

use crate::{
    Result, article,
    docs::Sources,
    page::{PAGES, STYLESHEET},
};

const STYLES: [&str; 4] = [
    "style/tokens.css",
    "style/guide.css",
    "style/guide-story.css",
    "style/guide-figures.css",
];

/// Each file's path from the site's root, and its text.
pub fn build(sources: Sources) -> Result<Vec<(String, String)>> {
    let styles = STYLES.into_iter().map(sources).collect::<Result<_>>()?;
    let mut files = vec![(STYLESHEET.to_owned(), styles)];
    for page in &PAGES {
        let markup = article::render(page, sources)
            .and_then(|article| page.render(&article))
            .map_err(|error| format!("{}: {error}", page.source))?;
        files.push((format!("{}index.html", page.path), markup));
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use number_match::{
        link::{LinkTarget, ParsedLink},
        progress::Date,
        puzzle::Dealer,
    };

    use super::*;
    use crate::{catalogue::FIGURES, docs, read_source};

    fn pages() -> Vec<(String, String)> {
        let mut files = build(&read_source).unwrap_or_else(|error| panic!("{error}"));
        files.retain(|(path, _)| path.ends_with(".html"));
        assert_eq!(files.len(), PAGES.len());
        files
    }

    /// What follows each `opening`, up to the next quotation mark.
    fn values<'a>(markup: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
        let tails = markup.split(opening).skip(1);
        tails.map(|tail| tail.split('"').next().unwrap())
    }

    #[test]
    fn every_link_leads_somewhere_on_the_site() {
        let pages = pages();
        for (path, markup) in &pages {
            for link in values(markup, " href=\"").filter(|link| !link.starts_with("https://")) {
                assert!(!link.starts_with('/'), "{path}: {link} is not relative");
                let (mut target, anchor) = docs::resolve(path, link.split('?').next().unwrap());
                if target.is_empty() || target == STYLESHEET || target == "icons/icon.svg" {
                    continue;
                }
                if target.ends_with('/') {
                    target += "index.html";
                }
                let (_, found) = (pages.iter().find(|(path, _)| *path == target))
                    .unwrap_or_else(|| panic!("{path}: {link} leads nowhere"));
                if let Some(anchor) = anchor {
                    let mut anchors = values(found, " id=\"");
                    assert!(anchors.any(|id| id == anchor), "{path}: {link}");
                }
            }
        }
    }

    #[test]
    fn both_languages_show_every_figure_and_open_the_same_games() {
        let pages = pages();
        let (english, spanish) = (&pages[0].1, &pages[1].1);
        let figures = |markup| values(markup, "<figure class=\"figure-").collect::<Vec<_>>();
        assert_eq!(figures(english), figures(spanish));
        for (name, ..) in FIGURES {
            assert!(figures(english).contains(name), "{name} is not shown");
        }

        let in_spanish = |query| format!("{query}&amp;lang=es");
        let expected: Vec<_> = values(english, "href=\"../?").map(in_spanish).collect();
        let found = values(spanish, "href=\"../../?").filter(|&query| query != "lang=es");
        assert!(expected.len() > 16);
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_game_understands_every_link_into_it() {
        let pages = pages();
        let queries: Vec<_> = values(&pages[0].1, "href=\"../?").collect();
        assert!(!queries.is_empty());
        for query in queries {
            let query = format!("?{}", query.replace("&amp;", "&"));
            let link = ParsedLink::parse(&query, Date::UNIX_EPOCH, &str::to_owned);
            assert_eq!(link.problems, [], "{query}");
            assert_ne!(link.target, LinkTarget::Resume, "{query}");
            if let LinkTarget::Puzzle(puzzle) = link.target {
                assert_eq!(puzzle.query(), query);
                let dealer = puzzle.dealing().map(|dealing| dealing.dealer);
                assert_ne!(dealer, Some(Dealer::First), "{query}");
            }
        }
    }

    #[test]
    fn pages_need_nothing_that_the_content_security_policy_forbids() {
        for (path, markup) in pages() {
            for forbidden in [" style=", "<style", " src="] {
                assert!(!markup.contains(forbidden), "{path} has {forbidden}");
            }
            assert_eq!(markup.matches("<script").count(), 1, "{path}");
        }
    }

    #[test]
    fn translations_name_each_other() {
        for (path, markup) in &pages()[..2] {
            let named = |code| {
                let opening = format!("hreflang=\"{code}\" href=\"");
                docs::resolve(path, values(markup, &opening).next().unwrap()).0
            };
            assert_eq!(
                ["en", "es", "x-default"].map(named),
                ["guide/", "guide/es/", "guide/"]
            );
        }
    }
}
