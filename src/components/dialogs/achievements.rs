use leptos::prelude::*;

use crate::{
    components::{
        names::achievement_words,
        widgets::{Glyph, Icon, Section, reactive},
    },
    platform::locale::{number, t, t_with},
    progress::Achievement,
    text::Text,
};

#[component]
pub fn Achievements(achievements: Vec<Achievement>) -> impl IntoView {
    let item = |achievement| view! { <Item achievement /> };
    view! {
        <Section title=Text::Achievements>
            <ul class="achievements">{achievements.into_iter().map(item).collect_view()}</ul>
        </Section>
    }
}

#[component]
fn Item(achievement: Achievement) -> impl IntoView {
    let Achievement { code, have, need } = achievement;
    let name = move || achievement_words(code)[0].clone();
    let goal = move || achievement_words(code)[1].clone();
    let state = move || match achievement.is_earned() {
        true => t(Text::Earned),
        false => t_with(
            Text::ProgressOf,
            &[("have", &number(have)), ("need", &number(need))],
        ),
    };
    view! {
        <li class:earned=achievement.is_earned()>
            <Glyph icon=Icon::STAR />
            <div>
                <b>{reactive(name)}</b>
                <p class="note">{reactive(goal)}</p>
                {(need > 1).then(|| view! { <progress aria-label=name max=need value=have /> })}
            </div>
            <span class="note">{reactive(state)}</span>
        </li>
    }
}
