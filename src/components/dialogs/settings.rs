use leptos::prelude::*;

use super::backup::YourData;
use crate::{
    components::widgets::{Choices, Show},
    platform::haptics,
    saves::Settings,
    store::{use_game, use_language, use_navigation},
    text::{Language, Text},
};

const THEMES: [(&str, Text); 3] = [
    ("system", Text::ThemeSystem),
    ("light", Text::ThemeLight),
    ("dark", Text::ThemeDark),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let game = use_game();
    let theme = move || {
        THEMES
            .iter()
            .position(|&(code, _)| code == game.settings.read().theme)
    };
    view! {
        <Choices
            name=Text::Theme
            labels=THEMES.map(|(_, name)| name.into()).into()
            chosen=move || theme().or(Some(0))
            on_choose=move |index: usize| game.change_settings(|it| it.theme = THEMES[index].0.to_owned())
        />
        <LanguageSelect />
        <Switch name=Text::ShowClock field=|it| &mut it.show_clock />
        <Switch name=Text::ShowPairs field=|it| &mut it.show_pairs />
        <Switch name=Text::TintFamilies field=|it| &mut it.tint_families />
        <Switch name=Text::TintSelected field=|it| &mut it.tint_selected />
        <Switch name=Text::ShowCleared field=|it| &mut it.show_cleared />
        <Switch name=Text::HintsInTwoSteps field=|it| &mut it.hints_in_two_steps />
        <Switch name=Text::Sound field=|it| &mut it.sound />
        <Show when=haptics::is_available>
            <Switch name=Text::Vibration field=|it| &mut it.vibration />
        </Show>
        <Switch name=Text::SingleKeys field=|it| &mut it.single_keys />
        <YourData />
    }
}

#[component]
fn LanguageSelect() -> impl IntoView {
    let (language, navigation) = (use_language(), use_navigation());
    let option = |it: Language| {
        let is_chosen = move || language.chosen.get() == Some(it);
        view! { <option value=it.code lang=it.code prop:selected=is_chosen>{it.name}</option> }
    };
    view! {
        <label class="setting menu">
            <span>{Text::Language}</span>
            <select on:change=move |event| navigation.choose_language(&event_target_value(&event))>
                <option value="" prop:selected=move || language.chosen.get().is_none()>
                    {Text::LanguageAutomatic}
                </option>
                {Language::ALL.map(option).collect_view()}
            </select>
        </label>
    }
}

/// The control of one setting that is on or off.
#[component]
fn Switch(name: Text, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let game = use_game();
    view! {
        <label class="setting">
            <span>{name}</span>
            <input
                type="checkbox"
                prop:checked=move || *field(&mut game.settings.get())
                on:change=move |event| game.change_settings(|it| *field(it) = event_target_checked(&event))
            />
        </label>
    }
}
