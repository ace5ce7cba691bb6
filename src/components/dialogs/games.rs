//! The lists of games: every one that can be resumed, and those that are over.

use std::fmt::Write;

use leptos::prelude::*;

use super::game_viewer::GameViewer;
use crate::{
    components::{
        names::{puzzle_name, study_name, variant_name},
        widgets::{Button, PuzzleLink, Section, Show, StarRow, reactive},
    },
    game::Game,
    modes::{Mode, Start},
    platform::{
        clock,
        locale::{DateFormat, t, t_count},
    },
    progress::{Date, Marks, Report, Summary},
    puzzle::{Board, Difficulty, Size},
    saves::KeptGame,
    store::use_game,
    text::{self, Text},
    training::{Ending, Kept, PastGame, past_games},
};

/// Of each list, this many show at first.
const LISTED: usize = 8;
/// A thumbnail shows this many rows, from the first that holds a digit.
const THUMBNAIL_ROWS: usize = 10;

#[component]
pub fn Games(summary: Memo<Summary>) -> impl IntoView {
    let mut kept = use_game().saved(|saved| saved.kept_games(clock::now().unix_ms));
    let past = past_games(&summary.read_untracked().recent, &kept);
    kept.retain(|it| it.game.is_unfinished());
    let is_empty = kept.is_empty() && past.is_empty();

    let (kept_count, past_count) = (kept.len(), past.len());
    let times = DateFormat::new(&[("dateStyle", "medium"), ("timeStyle", "short")]);
    let formats = StoredValue::new_local((times, DateFormat::new(&[("dateStyle", "medium")])));
    let kept_row = move |index: usize| {
        let KeptGame { game, played_at } = kept[index].clone();
        let played = formats.read_value().0.instant((played_at / 1000) as u32);
        view! { <KeptRow game played /> }.into_any()
    };
    let past_row = move |index: usize| {
        let words = words_for(&past[index], &formats.read_value().1);
        view! { <PastRow past=past[index].clone() words /> }.into_any()
    };
    view! {
        {is_empty.then(|| view! { <p class="note">{Text::NoGames}</p> })}
        <List title=Text::KeptGames class="kept" count=kept_count row=kept_row />
        <List title=Text::RecentGames class="recent" count=past_count row=past_row />
    }
}

#[component]
fn List(
    title: Text,
    class: &'static str,
    count: usize,
    #[prop(into)] row: Callback<(usize,), AnyView>,
) -> impl IntoView {
    let (shown, set_shown) = signal(LISTED.min(count));
    view! {
        <Show when=move || { count > 0 }>
            <Section title>
                <ul class=class>
                    <For each=move || 0..shown.get() key=|&index| index children=move |index| row.run((index,)) />
                </ul>
                <Show when=move || shown.get() < count>
                    <div class="buttons">
                        <Button label=Text::ShowAll on_press=move || set_shown.set(count) />
                    </div>
                </Show>
            </Section>
        </Show>
    }
}

#[component]
fn KeptRow(game: Game, played: String) -> impl IntoView {
    let puzzle = StoredValue::new(game.puzzle().clone());
    let name = move || puzzle.with_value(puzzle_name);
    let (moves, left) = (game.history().moves(), game.board().live_count() as u32);
    let stage = (game.mode().start == Start::Run).then(|| game.run().stage);
    let progress = move || {
        let done = match stage {
            Some(stage) => format!("{} {stage}", t(Text::Stage)),
            None => t_count(Text::ShareMoves, moves, &[]),
        };
        format!("{done} · {}", t_count(Text::DigitsToGo, left, &[]))
    };
    view! {
        <li>
            <Thumbnail board=game.board().clone() />
            <div>
                <b>{reactive(name)}</b>
                <p class="note">{reactive(progress)}</p>
                <p class="note">{played}</p>
            </div>
            <PuzzleLink
                class="button"
                query=game.puzzle().query()
                attr:aria-label=move || format!("{}: {}", t(Text::Resume), name())
            >
                {Text::Resume}
            </PuzzleLink>
        </li>
    }
}

/// A dot for each digit left.
#[component]
fn Thumbnail(board: Board) -> impl IntoView {
    let columns = board.columns();
    let rows = board.rows().clamp(1, THUMBNAIL_ROWS);
    let first_live_row = board.live().next().unwrap_or(0) / columns;
    let top = first_live_row.min(board.rows().saturating_sub(rows));
    let mut dots = String::new();
    for index in board
        .live()
        .take_while(|index| index / columns < top + rows)
    {
        _ = write!(dots, "M{}.5 {}.5h0", index % columns, index / columns - top);
    }
    view! {
        <svg class="thumbnail" viewBox=format!("0 0 {columns} {rows}") aria-hidden="true">
            <rect width=columns height=rows rx="0.5" />
            <path d=dots />
        </svg>
    }
}

/// A game that is still kept opens under its row.
#[component]
fn PastRow(past: PastGame, words: [String; 2]) -> impl IntoView {
    let [name, detail] = words;
    let stars = past.stars();
    let label = format!("{}: {name}, {detail}", t(Text::OpenGame));
    let is_open = RwSignal::new(false);
    let opener = past.game().cloned().map(|game| {
        view! {
            <Button
                label=Text::OpenGame
                attr:aria-label=label
                attr:aria-expanded=move || is_open.get().to_string()
                on_press=move || is_open.update(|it| *it = !*it)
            />
            <Show when=move || is_open.get()>
                <GameViewer game=game.clone() />
            </Show>
        }
    });
    view! {
        <li>
            <div>
                <b>{name}</b>
                <p class="note">{detail}</p>
            </div>
            {stars.map(|count| view! { <StarRow count /> })}
            {opener}
        </li>
    }
}

/// Its name, and how it went.
fn words_for(past: &PastGame, dates: &DateFormat) -> [String; 2] {
    let name = match &past.kept {
        Kept::Game(game) => puzzle_name(game.puzzle()),
        Kept::Result(report) => report_name(past.mode, report, dates),
    };
    let outcome = match past.ending {
        Ending::Won { duration_ms, .. } if past.mode.offers.clock => text::clock(duration_ms),
        Ending::Won { .. } => t(Text::DaySolved),
        Ending::Lost => t(Text::Lost),
        Ending::Unfinished => t(Text::Unfinished),
    };
    let detail = format!("{} · {outcome}", dates.instant(past.at));
    [name, marked(detail, past.marks)]
}

fn report_name(mode: &Mode, report: &Report, dates: &DateFormat) -> String {
    let name = t(mode.texts.name);
    let variant = Size::from_code(&report.size).zip(Difficulty::from_code(&report.difficulty));
    let particular = match mode.start {
        Start::Dealt => variant.map(|(size, level)| variant_name(size, level)),
        Start::Daily => {
            Date::parse(&report.puzzle).map(|date| format!("{name}, {}", dates.date(date)))
        }
        Start::Numbered => report.puzzle.parse().ok().map(study_name),
        _ => None,
    };
    particular.unwrap_or(name)
}

/// A line about a result, with why it sets no time record.
pub fn marked(mut line: String, marks: Marks) -> String {
    for (holds, mark) in [
        (marks.hinted, Text::MarkHinted),
        (marks.replay, Text::MarkReplay),
    ] {
        if holds {
            line = line + " · " + &t(mark);
        }
    }
    line
}
