use leptos::prelude::*;

use super::section;
use crate::{
    components::{
        icon::Icon,
        names::with_par,
        widgets::{Button, all, div, element, tag, text, words},
    },
    platform::locale::t,
    session::identity::PuzzleId,
    store::{Action, use_store},
    text::Text,
};

#[component]
pub fn Help() -> AnyView {
    let paragraphs = |texts: &[Text]| {
        texts
            .iter()
            .map(|&line| text("p", "", with_par(line)))
            .collect::<Vec<_>>()
    };
    let mut ten = paragraphs(&[Text::HelpTenRules, Text::HelpTenTrap]);
    let spoiler = vec![
        text("summary", "", t(Text::HelpTenSpoiler)),
        text("p", "", t(Text::HelpTenSolution)),
    ];
    ten.push(tag("details", "", spoiler));
    let rules = [
        Text::HelpMatchGoal,
        Text::HelpMatchLines,
        Text::HelpMatchAdd,
        Text::HelpMatchPromise,
    ];
    let mut modes = vec![
        section(Text::AppName, paragraphs(&rules)),
        section(Text::ModeDaily, paragraphs(&[Text::HelpDaily])),
        section(Text::ModeTen, ten),
        section(Text::ModeClassic, paragraphs(&[Text::HelpClassic])),
        section(Text::ModeOwn, paragraphs(&[Text::HelpOwn])),
    ];
    // The open game's rules come first.
    let open = match use_store().puzzle.get() {
        PuzzleId::Dealt { .. } => 0,
        PuzzleId::Daily(_) => 1,
        PuzzleId::Ten => 2,
        PuzzleId::Classic => 3,
        PuzzleId::Own { .. } => 4,
    };
    let first = modes.remove(open);

    let key = |(key, meaning): (String, Text)| {
        div(
            "",
            vec![
                tag("dt", "", vec![text("kbd", "", key)]),
                text("dd", "", t(meaning)),
            ],
        )
    };
    let keys = [
        (t(Text::KeyArrows), Text::MoveCursor),
        (t(Text::KeyChoose), Text::ChooseCell),
        (t(Text::KeyUndo), Text::Undo),
        (t(Text::KeyRedo), Text::Redo),
        ("H".into(), Text::Hint),
        ("A".into(), Text::AddNumbers),
        ("?".into(), Text::Help),
        (t(Text::KeyBoss), Text::BossHelp),
    ];
    // `external` tells the router that this is a page of its own.
    let guide = element(
        "a",
        &[
            ("class", "button"),
            ("rel", "external"),
            ("href", &t(Text::GuidePath)),
        ],
        vec![words(t(Text::Guide))],
    );
    let tutorial = Button::new(Text::Tutorial, Action::Lesson(0))
        .icon(Icon::PLAY)
        .class("button primary");
    all(vec![
        div("buttons", vec![tutorial.view(), guide]),
        first,
        all(modes),
        section(Text::Keys, vec![tag("dl", "keys", keys.map(key).into())]),
    ])
}
