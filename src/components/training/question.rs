use leptos::prelude::*;

use super::{Caption, Diagram};
use crate::{play::Illustration, puzzle::study::Question};

/// "Which pair?" on the position of a mistake. `on_verdict` hears of each right or losing answer.
#[component]
pub fn QuestionView(
    question: Question,
    #[prop(into)] on_verdict: Callback<(bool,)>,
) -> impl IntoView {
    let question = RwSignal::new(question);
    let illustration = Memo::new(move |_| question.with(Illustration::of_question));
    let on_choose = move |cell: usize| {
        question.write().choose(cell);
        if let Some(is_right) = question.with_untracked(Question::verdict) {
            on_verdict.run((is_right,));
        }
    };
    view! {
        <div class="viewer">
            <Diagram illustration on_choose />
            <p aria-live="polite"><Caption illustration /></p>
        </div>
    }
}
