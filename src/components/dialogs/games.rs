//! The lists of games: every one that can be resumed, and the latest results.

use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    components::{
        names::{puzzle_name, study_name, variant_name},
        widgets::{Button, PuzzleLink, Section, StarRow},
    },
    game::Game,
    modes::{Mode, Start},
    platform::{
        clock,
        locale::{DateFormat, t, t_count},
    },
    progress::{Date, Marks, RecentAttempt, Report, Summary},
    puzzle::{Board, Difficulty, Size},
    saves::KeptGame,
    store::use_game,
    text::{self, Text},
};

/// Of each list, this many show at first.
const LISTED: usize = 8;
/// A thumbnail shows this many rows, from the first that holds a digit.
const THUMBNAIL_ROWS: usize = 10;

#[component]
pub fn KeptGames() -> impl IntoView {
    let mut games = use_game().saved(|saved| saved.kept_games(clock::now().unix_ms));
    let can_go_on = |game: &Game| game.has_next_stage() || !(game.is_won() || game.is_lost());
    games.retain(|kept| {
        can_go_on(&kept.game)
            && (!kept.game.history().steps().is_empty() || kept.game.run().stage > 1)
    });
    let (count, games) = (games.len(), StoredValue::new(games));
    let (shown, set_shown) = signal(LISTED.min(count));
    let when = StoredValue::new_local(DateFormat::new(&[
        ("dateStyle", "medium"),
        ("timeStyle", "short"),
    ]));
    let row = move |index: usize| {
        let KeptGame { game, played_at } = games.read_value()[index].clone();
        let played = when.read_value().instant((played_at / 1000) as u32);
        view! { <KeptRow game played /> }
    };
    view! {
        <Show when=move || { count > 0 }>
            <Section title=Text::KeptGames>
                <ul class="kept">
                    <For each=move || 0..shown.get() key=|&index| index children=row />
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
                <b>{name}</b>
                <p class="note">{progress}</p>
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

#[component]
pub fn RecentGames(summary: Memo<Summary>) -> impl IntoView {
    let rows = move || {
        let when = DateFormat::new(&[("dateStyle", "medium")]);
        let row = |RecentAttempt { report, marks }: &RecentAttempt| {
            let mode = Mode::of_code(&report.game)?;
            let outcome = match report.win {
                Some(_) if mode.offers.clock => text::clock(report.duration_ms),
                Some(_) => t(Text::DaySolved),
                None => t(Text::Unfinished),
            };
            let detail = marked(
                format!("{} · {outcome}", when.instant(report.latest_at())),
                *marks,
            );
            let stars = report
                .win
                .and_then(|win| mode.stars(win.signals, marks.replay));
            Some(view! {
                <li>
                    <div>
                        <b>{report_name(mode, report, &when)}</b>
                        <p class="note">{detail}</p>
                    </div>
                    {stars.map(|count| view! { <StarRow count /> })}
                </li>
            })
        };
        summary
            .read()
            .recent
            .iter()
            .filter_map(row)
            .take(LISTED)
            .collect_view()
    };
    view! {
        <Section title=Text::RecentGames>
            <ul class="recent">{rows}</ul>
        </Section>
    }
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
