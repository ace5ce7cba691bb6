use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Icon, Show, reactive},
    link::{BadParameter, Problem},
    platform::locale::{number, t_with},
    play::Session,
    puzzle::{MAX_CELLS, study::MAX_DIGITS},
    store::{Alert, FocusRequest, use_focus, use_game, use_solver},
    text::{Language, Text},
};

#[component]
pub fn NoticeList() -> impl IntoView {
    let game = use_game();
    let is_up = move || game.messages(|it| !it.alerts.is_empty());
    let gives_way = use_giving_way();
    view! {
        <div class="notices" class:up=move || is_up() && !gives_way.get()>
            <For each=move || game.messages(|it| it.alerts.clone()) key=|&alert| text_of(alert) as usize let:alert>
                <Notice alert />
            </For>
        </div>
    }
}

/// On a small screen the notices stand in the status line's place, where they move and cover
/// nothing. They give it back while it explains something that has happened since they came.
fn use_giving_way() -> Memo<bool> {
    let (game, solver) = (use_game(), use_solver());
    let alerts = Memo::new(move |_| game.messages(|it| it.alerts.clone()));
    let came_at = Memo::new(move |_| {
        alerts.track();
        untrack(|| game.messages(|it| it.serial))
    });
    Memo::new(move |_| {
        let (came_at, (serial, note)) = (came_at.get(), game.messages(|it| (it.serial, it.note)));
        let explains = || note.is_some() || !game.peek(Session::has_routine_message);
        solver.search.read().is_some() || (serial != came_at && explains())
    })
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
            <p>{reactive(words)}</p>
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
