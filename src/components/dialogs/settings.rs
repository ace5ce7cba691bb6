use leptos::{prelude::*, task::spawn_local};
use web_sys::{Event, HtmlInputElement};

use super::section;
use crate::{
    components::widgets::{
        Button, all, choices, div, effect, element, live, nothing, region, tag, text, words,
    },
    platform::{dom, locale::t, transfer},
    session::{
        Settings,
        backup::{BackupError, MAX_BYTES},
    },
    store::{Action, Setting, Store, use_store},
    text::{Language, Text},
};

const THEMES: [(&str, Text); 3] = [
    ("system", Text::ThemeSystem),
    ("light", Text::ThemeLight),
    ("dark", Text::ThemeDark),
];

#[component]
pub fn SettingsForm() -> AnyView {
    let store = use_store();
    let theme = choices(
        Text::Theme,
        THEMES.map(|(_, name)| t(name)).into(),
        move || {
            THEMES
                .iter()
                .position(|&(code, _)| code == store.settings.get().theme)
                .unwrap_or(0)
        },
        move |index| store.dispatch(Action::Set(Setting::Theme(THEMES[index].0))),
    );
    all(vec![
        theme,
        language(store),
        switch(
            store,
            Text::ShowClock,
            |settings| settings.show_clock,
            Setting::ShowClock,
        ),
        switch(
            store,
            Text::ShowPairs,
            |settings| settings.show_pairs,
            Setting::ShowPairs,
        ),
        switch(
            store,
            Text::TintFamilies,
            |settings| settings.tint_families,
            Setting::TintFamilies,
        ),
        section(
            Text::YourData,
            vec![text("p", "note", t(Text::DataStays)), data(store)],
        ),
    ])
}

fn language(store: &'static Store) -> AnyView {
    let chosen = store.chosen_language();
    let option = |language: Option<Language>| {
        let (code, name) = language.map_or_else(
            || ("", t(Text::LanguageAutomatic)),
            |it| (it.code, it.name.into()),
        );
        let mut attributes = vec![("value", code)];
        attributes.extend(language.map(|_| ("lang", code)));
        attributes.extend((language == chosen).then_some(("selected", "")));
        element("option", &attributes, vec![words(name)])
    };
    let options = std::iter::once(None)
        .chain(Language::ALL.map(Some))
        .map(option)
        .collect();
    let choose = move |event: Event| {
        store.dispatch(Action::Set(Setting::Language(event_target_value(&event))))
    };
    let select = view! { <select data-key="Language" on:change=choose>{all(options)}</select> };
    tag(
        "label",
        "setting",
        vec![text("span", "", t(Text::Language)), select.into_any()],
    )
}

fn switch(
    store: &'static Store,
    name: Text,
    is_on: fn(&Settings) -> bool,
    set: fn(bool) -> Setting,
) -> AnyView {
    let input = view! {
        <input
            type="checkbox"
            prop:checked=move || is_on(&store.settings.get())
            on:change=move |event| store.dispatch(Action::Set(set(event_target_checked(&event))))
        />
    };
    tag(
        "label",
        "setting",
        vec![text("span", "", t(name)), input.into_any()],
    )
}

fn data(store: &'static Store) -> AnyView {
    let import = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        spawn_local(async move {
            let bytes = if file.size() > MAX_BYTES as f64 {
                Err(BackupError::TooLarge)
            } else {
                transfer::read_file(&file).await.ok_or(BackupError::Damaged)
            };
            // So that choosing the same file again is a change too.
            input.set_value("");
            store.dispatch(Action::Import(bytes));
        });
    };
    let file =
        view! { <input type="file" accept=".json,.txt,application/json" on:change=import /> };

    let is_asking = RwSignal::new(false);
    let ask = move || is_asking.set(!is_asking.get_untracked());
    let question = live(move || {
        if !is_asking.get() {
            return nothing();
        }
        effect(|| dom::focus_first(".question button"));
        let answers = vec![
            Button::calling(Text::Cancel, move || {
                ask();
                dom::focus_first("[data-key=Erase]");
            })
            .view(),
            Button::new(Text::EraseConfirm, Action::Erase)
                .class("button danger")
                .view(),
        ];
        region(
            "alert",
            "question",
            None,
            vec![
                text("p", "", t(Text::EraseQuestion)),
                div("buttons", answers),
            ],
        )
    });
    let buttons = vec![
        Button::new(Text::Export, Action::Export).view(),
        tag(
            "label",
            "button file",
            vec![text("span", "", t(Text::Import)), file.into_any()],
        ),
        Button::calling(Text::Erase, ask).view(),
    ];
    all(vec![div("buttons", buttons), question])
}
