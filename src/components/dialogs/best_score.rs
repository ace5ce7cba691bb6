use leptos::prelude::*;

use crate::{
    components::widgets::Button,
    store::{use_best_score_guard, use_overlays},
    text::Text,
};

#[component]
pub fn BestScoreQuestion() -> impl IntoView {
    let (guard, overlays) = (use_best_score_guard(), use_overlays());
    view! {
        <p>{Text::BestScoreCost}</p>
        <div class="buttons">
            <Button class="button primary" label=Text::Cancel on_press=move || overlays.close_dialog() />
            <Button label=Text::GiveUpBestScore on_press=move || guard.agree() />
        </div>
    }
}
