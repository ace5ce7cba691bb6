use leptos::prelude::*;

use crate::{
    components::widgets::reactive,
    platform::locale::{t, t_with},
    play::DemoKind,
    store::use_game,
    text::Text,
};

#[derive(Clone, Copy, PartialEq)]
struct Shown {
    number: usize,
    count: usize,
    is_done: bool,
    text: Text,
}

#[component]
pub fn LessonPanel() -> impl IntoView {
    let game = use_game();
    let shown = move || {
        game.with(|session| {
            let demo = session.demo()?;
            let DemoKind::Lesson { number, is_done } = demo.kind() else {
                return None;
            };
            Some(Shown {
                number,
                count: demo.course().lessons.len(),
                is_done,
                text: demo.text()?,
            })
        })
    };
    let title = move || {
        let [number, count] = shown()
            .map(|it| [it.number + 1, it.count])?
            .map(|it| it.to_string());
        Some(t_with(
            Text::LessonNumber,
            &[("number", &number), ("count", &count)],
        ))
    };
    view! {
        <section class="coach">
            <h2>{reactive(title)}</h2>
            <progress
                aria-label=title
                max=move || shown().map(|it| it.count)
                value=move || shown().map(|it| it.number + usize::from(it.is_done))
            />
            <div role="log">
                <p>{reactive(move || shown().map(|it| t(it.text)))}</p>
            </div>
        </section>
    }
}
