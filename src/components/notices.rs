use leptos::prelude::*;

use super::{
    icon::Icon,
    widgets::{Button, div, live, nothing, region, text},
};
use crate::{
    platform::locale::{number, t_with},
    puzzle::MAX_CELLS,
    session::{Notice, link::Problem},
    store::{Action, use_store},
    text::{Language, Text},
};

#[component]
pub fn Notices() -> AnyView {
    let store = use_store();
    live(move || {
        div(
            "notices",
            store.notices.get().into_iter().map(notice).collect(),
        )
    })
}

fn notice(notice: Notice) -> AnyView {
    let words = match notice {
        Notice::Link(Problem::Seed) => Text::NoticeSeed,
        Notice::Link(Problem::Size) => Text::NoticeSize,
        Notice::Link(Problem::Difficulty) => Text::NoticeDifficulty,
        Notice::Link(Problem::Mode) => Text::NoticeMode,
        Notice::Link(Problem::DailyInvalid) => Text::NoticeDaily,
        Notice::Link(Problem::DailyTooLate) => Text::NoticeDailyTooLate,
        Notice::Link(Problem::Board) => Text::NoticeBoard,
        Notice::Link(Problem::Version) => Text::NoticeVersion,
        Notice::UnknownLanguage => Text::NoticeLanguage,
        Notice::LanguageUnavailable => Text::NoticeLanguageUnavailable,
        Notice::DamagedSave => Text::NoticeDamagedSave,
        Notice::NewerSave => Text::NoticeNewerSave,
        Notice::CannotSave => Text::NoticeCannotSave,
        Notice::UpdateReady => Text::NoticeUpdate,
    };
    let codes = Language::ALL.map(|language| language.code).join(", ");
    let words = t_with(
        words,
        &[("limit", &number(MAX_CELLS as u32)), ("codes", &codes)],
    );
    let (class, offer) = match notice {
        Notice::UpdateReady => (
            "notice good",
            Button::new(Text::Update, Action::ApplyUpdate).view(),
        ),
        _ => ("notice", nothing()),
    };
    let dismiss = Button::new(Text::Dismiss, Action::Dismiss(notice))
        .icon(Icon::CLOSE)
        .class("round");
    region(
        "alert",
        class,
        None,
        vec![text("p", "", words), offer, dismiss.view()],
    )
}
