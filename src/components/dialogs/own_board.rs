use leptos::prelude::*;

use crate::{
    components::widgets::{
        Button, all, choices, decoration, div, element, live, nothing, region, tag, text, words,
    },
    platform::locale::{number, t, t_with},
    puzzle::{
        Board, MAX_CELLS,
        board_text::{self, TextError},
    },
    session::identity::PuzzleId,
    store::{Action, use_store},
    text::Text,
};

#[component]
pub fn OwnBoard() -> AnyView {
    let store = use_store();
    let draft = store.draft;
    let is_classic = RwSignal::new(matches!(
        store.own_puzzle(),
        Some(PuzzleId::Own { classic: true, .. })
    ));
    let board = move || board_text::read(&draft.get());

    let area = view! {
        <textarea
            rows="6"
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            aria-describedby="own-help"
            aria-invalid=move || (!draft.get().is_empty() && board().is_err()).then_some("true")
            placeholder="123456789\n1.1213141\n516"
            on:input=move |event| store.dispatch(Action::Draft(event_target_value(&event)))
        >
            {draft.get()}
        </textarea>
    };
    let help = element(
        "p",
        &[("id", "own-help"), ("class", "note")],
        vec![words(t(Text::OwnInputHelp))],
    );
    // An untouched field is no mistake, until Play is pressed on it.
    let has_tried = RwSignal::new(false);
    let verdict = live(move || match board() {
        Ok(board) => {
            let [rows, digits] =
                [board.rows(), board.live_count()].map(|count| number(count as u32));
            text(
                "p",
                "note",
                t_with(Text::OwnPreview, &[("rows", &rows), ("digits", &digits)]),
            )
        }
        Err(_) if draft.get().is_empty() && !has_tried.get() => nothing(),
        Err(error) => text("p", "error", reason(error)),
    });
    let rules = choices(
        Text::OwnRules,
        vec![t(Text::AppName), t(Text::ModeClassicShort)],
        move || is_classic.get().into(),
        move |index| is_classic.set(index == 1),
    );
    let play = Button::calling(Text::Play, move || match untrack(board) {
        Ok(board) => store.dispatch(Action::Go(PuzzleId::Own {
            board,
            classic: is_classic.get_untracked(),
        })),
        Err(_) => has_tried.set(true),
    });
    all(vec![
        tag(
            "label",
            "field",
            vec![text("span", "", t(Text::OwnInput)), area.into_any()],
        ),
        help,
        region("status", "", None, vec![verdict]),
        live(move || board().map_or_else(|_| nothing(), |board| preview(&board))),
        rules,
        text("p", "note", t(Text::AboutOwn)),
        div("buttons", vec![play.class("button primary").view()]),
    ])
}

fn preview(board: &Board) -> AnyView {
    let cell = |index| {
        text(
            "i",
            "",
            board
                .digit(index)
                .map(|digit| digit.as_char().into())
                .unwrap_or_default(),
        )
    };
    decoration("preview", (0..board.cells().len()).map(cell).collect())
}

fn reason(error: TextError) -> String {
    let text = match error {
        TextError::Empty => Text::OwnEmpty,
        TextError::TooLong => Text::OwnTooLong,
        TextError::NotADigit { .. } => Text::OwnNotADigit,
        TextError::NotOneDigit { .. } => Text::OwnNotOneDigit,
        TextError::ShortRow { .. } => Text::OwnShortRow,
        TextError::LongRow { .. } => Text::OwnLongRow,
        TextError::UnclearGaps { .. } => Text::OwnUnclearGaps,
    };
    let line = error.line().unwrap_or(0).to_string();
    t_with(
        text,
        &[("line", &line), ("limit", &number(MAX_CELLS as u32))],
    )
}
