//! What stands above the board during a lesson, a solution or a review.

mod lesson;
mod review;
mod solution;

use leptos::prelude::*;

use self::{lesson::LessonPanel, review::ReviewPanel, solution::SolutionPanel};
pub use self::{review::ChapterLink, solution::route_as_text};
use crate::{play::DemoKind, store::use_game};

#[component]
pub fn Coach() -> impl IntoView {
    let status = use_game().status;
    view! {
        <Show when=move || matches!(status.get().demo, Some(DemoKind::Lesson { .. }))>
            <LessonPanel />
        </Show>
        <Show when=move || matches!(status.get().demo, Some(DemoKind::Solution { .. }))>
            <SolutionPanel />
        </Show>
        <Show when=move || status.get().is_review><ReviewPanel /></Show>
    }
}
