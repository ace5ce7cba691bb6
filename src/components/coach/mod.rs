//! What stands above the board during a lesson, a solution or a review.

mod lesson;
mod par;
mod review;
mod review_actions;
mod solution;

use leptos::prelude::*;

use self::{lesson::LessonPanel, review::ReviewPanel, solution::SolutionPanel};
pub use self::{
    par::{ParFigure, ParVerdict},
    review_actions::ReviewActions,
    solution::route_as_text,
};
use crate::{components::widgets::Show, play::Screen, store::use_game};

#[component]
pub fn Coach() -> impl IntoView {
    let screen = use_game().screen;
    view! {
        <Show when=move || matches!(screen.get(), Screen::Lesson { .. })><LessonPanel /></Show>
        <Show when=move || matches!(screen.get(), Screen::Solution { .. })><SolutionPanel /></Show>
        <Show when=move || screen.get() == Screen::Review><ReviewPanel /></Show>
    }
}
