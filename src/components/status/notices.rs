use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Icon},
    link::{BadParameter, Problem},
    platform::locale::{number, t_with},
    puzzle::{MAX_CELLS, study::MAX_DIGITS},
    store::{Alert, FocusRequest, use_focus, use_game},
    text::{Language, Text},
};

#[component]
pub fn NoticeList() -> impl IntoView {
    let game = use_game();
    view! {
        <div class="notices">
            <For each=move || game.messages(|it| it.alerts.clone()) key=|&alert| text_of(alert) let:alert>
                <Notice alert />
            </For>
        </div>
    }
}

#[component]
fn Notice(alert: Alert) -> impl IntoView {
    let (game, focus) = (use_game(), use_focus());
    let is_update = alert == Alert::UpdateReady;
    let words = move || {
        let is_at_risk = is_update && game.messages(|it| it.is_unsaved);
        let text = if is_at_risk {
            Text::NoticeUpdateUnsaved
        } else {
            text_of(alert)
        };
        let codes = Language::ALL.map(|language| language.code).join(", ");
        t_with(
            text,
            &[
                ("limit", &number(MAX_CELLS as u32)),
                ("digits", &number(MAX_DIGITS as u32)),
                ("codes", &codes),
            ],
        )
    };
    let dismiss = move || {
        game.dismiss(alert);
        focus.request(FocusRequest::Board);
    };
    view! {
        <div role="alert" class="notice" class:good=is_update>
            <p>{words}</p>
            <Show when=move || is_update>
                <Button label=Text::Update on_press=move || game.apply_update() />
            </Show>
            <Button class="round" label=Text::Dismiss icon=Icon::CLOSE on_press=dismiss />
        </div>
    }
}

fn text_of(alert: Alert) -> Text {
    match alert {
        Alert::Link(BadParameter::Common(problem)) => match problem {
            Problem::Seed => Text::NoticeSeed,
            Problem::Size => Text::NoticeSize,
            Problem::Difficulty => Text::NoticeDifficulty,
            Problem::Mode => Text::NoticeMode,
            Problem::DailyInvalid => Text::NoticeDaily,
            Problem::DailyTooLate => Text::NoticeDailyTooLate,
            Problem::Board => Text::NoticeBoard,
            Problem::Version => Text::NoticeVersion,
        },
        Alert::Link(BadParameter::Adds) => Text::NoticeAdds,
        Alert::Link(BadParameter::Study) => Text::NoticeStudy,
        Alert::Opening(text) => text,
        Alert::LanguageUnavailable => Text::NoticeLanguageUnavailable,
        Alert::CannotSave => Text::NoticeCannotSave,
        Alert::UpdateReady => Text::NoticeUpdate,
    }
}
