//! Turns a `figure` block into markup.
//!
//! In the block, each line that begins with `- ` labels one position, and the rest is the caption.

use number_match::{
    link::{Dealing, Puzzle, Source},
    modes,
    puzzle::{COLUMNS, Dealer, Difficulty, Digit, Seed, Size},
};

use crate::{
    Result,
    catalogue::{FIGURES, Use},
    describe, draw,
    html::{each, escape},
    language::fill,
    page::Page,
    position::{Position, Scene},
};

/// The seed of the sixteen sample boards.
const SAMPLE_SEED: &str = "guide";

pub fn render(name: &str, block: &str, page: &Page) -> Result<String> {
    let labels: Vec<_> = (block.lines().filter_map(|line| line.strip_prefix("- "))).collect();
    let caption: Vec<_> = (block.lines().filter(|line| !line.starts_with("- "))).collect();
    let caption = escape(caption.join(" ").trim());
    if caption.is_empty() {
        return Err("it has no caption".into());
    }
    let (body, link) = match name {
        "families" => (families(), String::new()),
        "variants" => (variants(page), String::new()),
        _ => positions(name, &labels, page)?,
    };
    Ok(format!(
        "<figure class=\"figure-{name}\">{body}<figcaption>{caption}{link}</figcaption></figure>\n"
    ))
}

/// The panels of a figure in the catalogue, and its link into the game.
fn positions(name: &str, labels: &[&str], page: &Page) -> Result<(String, String)> {
    let (_, purpose, positions) = (FIGURES.iter())
        .find(|(known, ..)| *known == name)
        .ok_or("the catalogue has no such figure")?;
    let scenes: Vec<_> = (positions.iter().map(Position::check)).collect::<Result<_>>()?;
    let wanted = if scenes.len() > 1 { scenes.len() } else { 0 };
    if labels.len() != wanted {
        return Err(format!("it takes {wanted} labels, not {}", labels.len()).into());
    }
    let panels = each(scenes.iter().enumerate(), |(index, scene)| {
        let label = each(labels.get(index), |label| {
            format!("<p>{}</p>", escape(label))
        });
        let drawing = draw::scene(scene, &describe::scene(scene, &page.language.figure));
        format!(r#"<div class="panel">{label}{drawing}</div>"#)
    });
    let link = match purpose {
        Use::Look => String::new(),
        Use::Play => format!(
            r#" <a class="onward" href="{}">{}</a>"#,
            escape(&page.game_address(&puzzle(&scenes[0])?.query())),
            page.language.play_position
        ),
    };
    Ok((format!(r#"<div class="panels">{panels}</div>"#), link))
}

/// The puzzle that starts from this position.
fn puzzle(scene: &Scene) -> Result<Puzzle> {
    let board = scene.board.clone();
    let puzzle = if scene.rules == modes::TEN.rules {
        Puzzle::new(&modes::TEN, Source::Fixed).filter(|it| it.given_board() == Some(board))
    } else if scene.rules == modes::OWN.rules && board.columns() == COLUMNS {
        Puzzle::typed(&modes::EXAMPLE, board, None)
    } else {
        None
    };
    Ok(puzzle.ok_or("no link opens its first position")?)
}

fn families() -> String {
    let items = each(0..Digit::FAMILIES, |family| {
        let members = (1..=9).filter_map(Digit::new);
        let members = members.filter(|digit| digit.family() == family);
        let digits = each(members, |digit| format!("<b>{}</b> ", digit.get()));
        format!("<li>{digits}</li>")
    });
    format!(r#"<ul class="families">{items}</ul>"#)
}

fn variants(page: &Page) -> String {
    let seed = Seed::new(SAMPLE_SEED).expect("the sample seed is tidy");
    let cards = each(Size::ALL, |size| {
        let name = size.code().replace('x', "×");
        let levels = Difficulty::ALL.into_iter().zip(page.language.difficulties);
        let links = each(levels, |(difficulty, level)| {
            let seed = seed.clone();
            let query = Puzzle::dealt(Dealing {
                seed,
                size,
                difficulty,
                dealer: Dealer::Second,
            })
            .query();
            let address = escape(&page.game_address(&query));
            format!(r#"<a href="{address}" aria-label="{level}, {name}">{level}</a>"#)
        });
        let pairs = fill(page.language.pairs, &[&(size.cells() / 2)]);
        let paper = draw::blank(COLUMNS, size.rows());
        format!("<li><div>{paper}</div><p><b>{name}</b> · {pairs}</p>{links}</li>")
    });
    format!(r#"<ul class="variants">{cards}</ul>"#)
}
