use leptos::prelude::*;

use super::section;
use crate::{
    components::{
        icon::Icon,
        names::achievement_words,
        widgets::{div, nothing, progress, tag, text},
    },
    platform::locale::{number, t, t_with},
    progress::Achievement,
    text::Text,
};

pub fn achievements(achievements: &[Achievement]) -> AnyView {
    let item = |&achievement: &Achievement| {
        let Achievement { code, have, need } = achievement;
        let [name, goal] = achievement_words(code);
        let count = t_with(
            Text::ProgressOf,
            &[("have", &number(have)), ("need", &number(need))],
        );
        let (class, state) = if achievement.is_earned() {
            ("earned", t(Text::Earned))
        } else {
            ("", count)
        };
        let bar = if need > 1 {
            progress(name.clone(), have, need)
        } else {
            nothing()
        };
        let words = div("", vec![text("b", "", name), text("p", "note", goal), bar]);
        tag(
            "li",
            class,
            vec![Icon::STAR.view(), words, text("span", "note", state)],
        )
    };
    section(
        Text::Achievements,
        vec![tag(
            "ul",
            "achievements",
            achievements.iter().map(item).collect(),
        )],
    )
}
