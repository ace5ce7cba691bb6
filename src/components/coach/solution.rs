use leptos::prelude::*;

use crate::{
    components::{
        names::{place_words, route_length},
        status::proof_words,
    },
    game::History,
    layout::{Grid, Orientation},
    platform::locale::{t, t_with},
    puzzle::{Board, Step},
    store::{use_board, use_game},
    text::Text,
};

#[component]
pub fn SolutionPanel() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let history = Memo::new(move |_| game.with(|session| session.shown().game().history().clone()));
    let step = move || history.read().position();
    let steps = move || history.read().steps().len();
    let counter = move || {
        t_with(
            Text::SolutionStep,
            &[
                ("step", &step().to_string()),
                ("steps", &steps().to_string()),
            ],
        )
    };
    let length = move || {
        let proof = game
            .with(|session| session.demo()?.proof())
            .and_then(proof_words);
        format!(
            "{}. {}",
            route_length(history.read().steps()),
            proof.map(t).unwrap_or_default()
        )
    };
    let next = move || {
        history.with(|it| Some(step_words(it.next()?, it.board(), board.layout.get().grid)))
    };
    view! {
        <section class="coach">
            <div class="coach-head">
                <h2>{Text::Solution}</h2>
                <div role="log"><p>{counter}</p></div>
            </div>
            <progress aria-label=Text::Solution max=steps value=step />
            // Big, for someone who copies the route into another app.
            <Show
                when=move || game.mode().has_solution_to_copy()
                fallback=|| view! { <p class="note">{Text::SolutionIntro}</p> }
            >
                <p class="note">{length}</p>
                <p class="big-step">{move || next().unwrap_or_else(|| t(Text::SolutionEnd))}</p>
            </Show>
        </section>
    }
}

/// Every step on a line of its own, with rows and columns as the upright board has them just then.
pub fn route_as_text(history: &History) -> String {
    let mut position = history.origin().clone();
    let mut lines = vec![route_length(history.steps())];
    for (index, &step) in history.steps().iter().enumerate() {
        let board = position.board();
        let grid = Grid {
            rows: board.rows(),
            columns: board.columns(),
            orientation: Orientation::Upright,
        };
        lines.push(format!(
            "{}. {}",
            index + 1,
            step_words(step, board, grid).replace('\n', " – ")
        ));
        // A history holds only legal steps.
        _ = position.play(step);
    }
    lines.join("\n")
}

/// A line for each cell of a pair.
fn step_words(step: Step, board: &Board, grid: Grid) -> String {
    let Step::Pair(pair) = step else {
        return t(Text::AddNumbers);
    };
    let cell = |index| {
        let digit = board.digit(index).map_or(' ', |digit| digit.as_char());
        format!("{digit}: {}", place_words(Text::Place, index, grid))
    };
    pair.cells().map(cell).join("\n")
}
