use leptos::prelude::*;

use crate::{
    components::{
        names::{place_words, route_length},
        status::proof_words,
        widgets::{Show, reactive},
    },
    game::History,
    layout::{Grid, Orientation},
    platform::locale::{t, t_with},
    play::{Session, Solution},
    puzzle::{Board, Step},
    store::{use_board, use_game},
    text::Text,
};

#[component]
pub fn SolutionPanel() -> impl IntoView {
    let (game, board) = (use_game(), use_board());
    let solution = Memo::new(move |_| game.with(Session::solution));
    let words = move |word: fn(&Solution) -> String| move || solution.read().as_ref().map(word);
    let next = move || {
        let history = solution.get()?.history;
        let words = |step| step_words(step, history.board(), board.layout.get().grid);
        Some(history.next().map_or_else(|| t(Text::SolutionEnd), words))
    };
    view! {
        <section class="coach solution" aria-label=Text::Solution>
            <div class="coach-head">
                <div role="log"><h2>{words(counter)}</h2></div>
                <p class="note">{words(|it| route_length(it.history.steps()))}</p>
            </div>
            <progress
                aria-label=Text::Solution
                max=words(|it| it.history.steps().len().to_string())
                value=words(|it| it.history.position().to_string())
            />
            <Show
                when=move || game.mode().has_solution_to_copy()
                fallback=|| view! { <p class="note">{Text::SolutionIntro}</p> }
            >
                <p class="note proof">{words(fewest_words)}</p>
                <p class="big-step" aria-live="polite">{reactive(next)}</p>
            </Show>
        </section>
    }
}

fn counter(solution: &Solution) -> String {
    let Some(step) = solution.step_number() else {
        return t(Text::SolutionDone);
    };
    let [step, steps] = [step, solution.history.steps().len()].map(|it| it.to_string());
    t_with(Text::SolutionStep, &[("step", &step), ("steps", &steps)])
}

fn fewest_words(solution: &Solution) -> String {
    let text = solution
        .proof
        .map_or(Some(Text::SolutionUnproved), proof_words);
    text.map(t).unwrap_or_default()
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
