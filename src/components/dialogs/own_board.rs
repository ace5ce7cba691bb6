use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Choices},
    link::{LinkTarget, ParsedLink, Puzzle, Source},
    modes::{self, Mode},
    platform::{
        clock,
        locale::{self, number, t, t_count, t_with},
    },
    puzzle::{
        Adding, Board, Digit, MAX_CELLS,
        board_text::{self, Pasted, TextError},
    },
    saves::Draft,
    store::{use_data, use_game, use_navigation},
    text::Text,
};

#[component]
pub fn OwnBoard() -> impl IntoView {
    let (data, navigation) = (use_data(), use_navigation());
    let rule_modes: Vec<_> = modes::ALL.into_iter().filter(|it| is_own(it)).collect();
    let rule_names = rule_modes
        .iter()
        .map(|mode| mode.texts.rules.into())
        .collect();
    let rule_modes = StoredValue::new(rule_modes);

    let (draft, set_draft) = signal(first_draft());
    let edit = move |change: &dyn Fn(&mut Draft)| {
        set_draft.update(change);
        data.keep_draft(&draft.read_untracked());
    };
    let mode = move || Mode::of_code(&draft.read().mode).unwrap_or(&modes::OWN);
    let most_adds = move || match mode().rules.adding {
        Adding::Counted(most) => Some(most),
        Adding::Never | Adding::WhenStuck => None,
    };
    let pasted = Memo::new(move |_| board_text::read_pasted(&draft.read().text));
    let linked = Memo::new(move |_| linked_puzzle(&draft.read().text));
    let type_in = move |text: String| {
        // A link that has just come in brings its rules. After that, the player's choice stands.
        let new_link = linked_puzzle(&text).filter(|it| linked.get().as_ref() != Some(it));
        let rules = new_link.as_ref().and_then(draft_of);
        edit(&|draft| {
            *draft = Draft {
                text: text.clone(),
                ..rules.as_ref().unwrap_or(draft).clone()
            }
        });
    };

    // An untouched field is no mistake, until Play is pressed on it.
    let (has_tried, set_has_tried) = signal(false);
    let play = move || {
        let typed = pasted
            .get()
            .ok()
            .and_then(|it| Puzzle::typed(mode(), it.board, draft.read().adds));
        match typed.or(linked.get()) {
            Some(puzzle) => {
                if draft_of(&puzzle).is_some() {
                    data.play_again(&puzzle);
                }
                navigation.go(&puzzle);
            }
            None => set_has_tried.set(true),
        }
    };
    let error = move || {
        let is_untouched = draft.read().text.is_empty() && !has_tried.get();
        let is_link_alone = linked.read().is_some() && pasted.get() == Err(TextError::Empty);
        pasted
            .get()
            .err()
            .filter(|_| !is_untouched && !is_link_alone)
    };
    let verdict = move || match (pasted.get(), error()) {
        (Ok(pasted), _) => preview_words(&pasted),
        (_, Some(error)) => error_words(error),
        _ => linked
            .read()
            .as_ref()
            .map(|_| t(Text::OwnLink))
            .unwrap_or_default(),
    };

    view! {
        <label class="field">
            <span>{Text::OwnInput}</span>
            <textarea
                rows="6"
                inputmode="decimal"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                aria-describedby="own-help"
                aria-invalid=move || error().map(|_| "true")
                placeholder="123456789\n1.1213141\n516"
                on:input=move |event| type_in(event_target_value(&event))
            >
                {draft.get_untracked().text}
            </textarea>
        </label>
        <p id="own-help" class="note">{Text::OwnInputHelp}</p>
        <div role="status">
            <p class=move || if error().is_some() { "error" } else { "note" }>{verdict}</p>
        </div>
        {move || pasted.get().ok().map(|it| view! { <Preview board=it.board /> })}
        <Choices
            name=Text::OwnRules
            labels=rule_names
            chosen=move || rule_modes.read_value().iter().position(|&it| it == mode())
            on_choose=move |index: usize| edit(&|draft| draft.mode = rule_modes.read_value()[index].code.to_owned())
        />
        {move || most_adds().map(|most| view! {
            <p class="note">{Text::OwnStagesRules}</p>
            <Choices
                name=Text::AddsLeft
                labels=(0..=most).map(|adds| adds.to_string().into()).collect()
                chosen=move || Some(usize::from(draft.read().adds.unwrap_or(most)))
                on_choose=move |adds: usize| edit(&|draft| draft.adds = Some(adds as u8))
            />
        })}
        <p class="note">{Text::AboutOwn}</p>
        <div class="buttons">
            <Button class="button primary" label=Text::Play on_press=play />
        </div>
    }
}

#[component]
fn Preview(board: Board) -> impl IntoView {
    let cell = |digit: &Option<Digit>| view! { <i>{digit.map(|digit| digit.get())}</i> };
    view! {
        <span class="preview" aria-hidden="true">
            {board.cells().iter().map(cell).collect_view()}
        </span>
    }
}

/// What was typed and has not been played, or else the own board that is open or was played last.
fn first_draft() -> Draft {
    let game = use_game();
    let open = draft_of(&game.puzzle.read_untracked());
    game.saved(|saved| {
        let is_played = |draft: &Draft| {
            let board = board_text::read(&draft.text).ok();
            let puzzle = board
                .zip(Mode::of_code(&draft.mode))
                .and_then(|(board, mode)| Puzzle::typed(mode, board, draft.adds));
            puzzle.is_some_and(|it| saved.game(&it).is_some())
        };
        let typed = saved.draft().filter(|it| !it.text.is_empty());
        let typed = typed.filter(|it| open.is_none() || !is_played(it));
        let empty = || Draft {
            mode: modes::OWN.code.to_owned(),
            ..Draft::default()
        };
        typed
            .or(open)
            .or_else(|| draft_of(&saved.latest_own()?))
            .unwrap_or_else(empty)
    })
}

/// A position from the guide is under the same tab, but is not the player's.
fn is_own(mode: &Mode) -> bool {
    mode.shares_tab_with(&modes::OWN) && mode.offers.resume
}

fn draft_of(puzzle: &Puzzle) -> Option<Draft> {
    match puzzle.source() {
        Source::Typed { board, adds } if is_own(puzzle.mode()) => Some(Draft {
            text: board_text::write(board),
            mode: puzzle.mode().code.to_owned(),
            adds: *adds,
        }),
        _ => None,
    }
}

/// The puzzle of a link in the text.
fn linked_puzzle(text: &str) -> Option<Puzzle> {
    let query = board_text::link_query(text)?;
    match ParsedLink::parse(query, clock::now().today, &locale::fold).target {
        LinkTarget::Puzzle(puzzle) => Some(puzzle),
        _ => None,
    }
}

fn preview_words(
    Pasted {
        board,
        skipped_lines,
        ..
    }: &Pasted,
) -> String {
    let [rows, digits] = [board.rows(), board.live_count()].map(|count| number(count as u32));
    let counts = t_with(Text::OwnPreview, &[("rows", &rows), ("digits", &digits)]);
    if skipped_lines.is_empty() {
        return counts;
    }
    let lines: Vec<_> = skipped_lines.iter().map(usize::to_string).collect();
    let skipped = t_count(
        Text::OwnSkipped,
        lines.len() as u32,
        &[("lines", &lines.join(", "))],
    );
    format!("{counts} {skipped}")
}

fn error_words(error: TextError) -> String {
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
