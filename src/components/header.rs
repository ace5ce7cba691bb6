use leptos::prelude::*;

use super::widgets::{Button, Icon};
use crate::{
    store::{Dialog, use_overlays},
    text::Text,
};

#[component]
pub fn Header() -> impl IntoView {
    let overlays = use_overlays();
    let show = move |dialog: Dialog| move || overlays.show(dialog);
    view! {
        <header class="header">
            <span class="mark" aria-hidden="true"><i>"1"</i><i>"9"</i></span>
            <h1>{Text::AppName}</h1>
            <div class="header-buttons">
                <Button
                    class="round"
                    label=Text::BossView
                    icon=Icon::SHEET
                    on_press=move || overlays.toggle_boss()
                />
                <Button
                    class="round"
                    label=Text::Statistics
                    icon=Icon::STATISTICS
                    on_press=show(Dialog::Statistics)
                />
                <Button class="round" label=Text::Help icon=Icon::HELP on_press=show(Dialog::Help) />
                <Button
                    class="round"
                    label=Text::Settings
                    icon=Icon::SETTINGS
                    on_press=show(Dialog::Settings)
                />
            </div>
        </header>
    }
}
