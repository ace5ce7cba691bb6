use leptos::prelude::*;

use crate::{
    components::{
        names::with_par,
        widgets::{Button, Icon, Section, Show, reactive},
    },
    modes::{self, Mode},
    platform::locale::t,
    play::{Course, TUTORIAL},
    store::{use_controls, use_game},
    text::Text,
};

#[component]
pub fn Help() -> impl IntoView {
    let controls = use_controls();
    // The open game's rules come first.
    let open = use_game().mode();
    let (first, others): (Vec<_>, Vec<_>) =
        modes::tabs().partition(|mode| mode.shares_tab_with(open));
    view! {
        <div class="buttons">
            <Button
                class="button primary"
                label=Text::Tutorial
                icon=Icon::PLAY
                on_press=move || controls.show_lesson(&TUTORIAL, 0)
            />
            <a class="button" href=Text::GuidePath>{Text::Guide}</a>
        </div>
        {first.into_iter().chain(others).map(|mode| view! { <ModeHelp mode /> }).collect_view()}
        <Section title=Text::HelpControls>
            <p>{Text::HelpDragging}</p>
            <p>{Text::HelpPausing}</p>
        </Section>
        <Section title=Text::Keys>
            <dl class="keys">
                <Key key=Text::KeyArrows meaning=Text::MoveCursor />
                <Key key=Text::KeyChoose meaning=Text::ChooseCell />
                <Key key=Text::KeyUndo meaning=Text::Undo />
                <Key key=Text::KeyRedo meaning=Text::Redo />
                <Key key="H" meaning=Text::Hint />
                <Key key="A" meaning=Text::AddNumbers />
                <Key key="U" meaning=Text::Undo />
                <Key key="P" meaning=Text::PauseClock />
                <Key key="?" meaning=Text::Help />
                <Key key=Text::KeyBoss meaning=Text::BossHelp />
            </dl>
            <p class="note">{Text::HelpSingleKeys}</p>
        </Section>
    }
}

#[component]
fn ModeHelp(mode: &'static Mode) -> impl IntoView {
    let controls = use_controls();
    let paragraph = |&text: &Text| view! { <p>{reactive(move || with_par(text))}</p> };
    let spoiler = |[summary, hidden]: [Text; 2]| {
        view! {
            <details>
                <summary>{summary}</summary>
                <p>{reactive(move || t(hidden))}</p>
            </details>
        }
    };
    let course = Course::for_mode(mode);
    view! {
        <Section title=mode.texts.name>
            {mode.texts.help.iter().map(paragraph).collect_view()}
            {mode.texts.spoiler.map(spoiler)}
            <Show when=move || course.mode != TUTORIAL.mode>
                <div class="buttons">
                    <Button
                        label=Text::ShortLesson
                        icon=Icon::PLAY
                        on_press=move || controls.show_lesson(course, 0)
                    />
                </div>
            </Show>
        </Section>
    }
}

#[component]
fn Key(#[prop(into)] key: Signal<String>, meaning: Text) -> impl IntoView {
    view! {
        <div>
            <dt><kbd>{key}</kbd></dt>
            <dd>{meaning}</dd>
        </div>
    }
}
