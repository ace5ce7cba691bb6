use leptos::prelude::*;

use crate::{
    challenge::{Challenge, Square, strip},
    components::{
        names::{puzzle_name, variant_name},
        widgets::{Button, Icon},
    },
    platform::locale::{t, t_count, t_with},
    play::Outcome,
    store::{use_challenges, use_daily, use_sharing},
    text::{Text, clock},
};

/// As the card's main button, it answers a friend's challenge if there is one. The plain Share
/// beside that has room only for its icon.
#[component]
pub fn ShareButton(outcome: Memo<Outcome>, #[prop(optional)] is_main: bool) -> impl IntoView {
    let (sharing, daily, rival) = (use_sharing(), use_daily(), use_challenges().rival);
    let friend = move || rival.get().filter(|it| !it.is_own).map(|it| it.challenge);
    let answered = move || friend().filter(|_| is_main);
    let label = Signal::derive(move || answered().map_or(Text::Share, |_| Text::SendBack));
    let share = move || {
        let outcome = outcome.read();
        let mut lines = lines(&outcome);
        let streak = daily.streak().current;
        if outcome.puzzle.date().is_some() && streak > 0 {
            lines.push(t_count(Text::StreakDays, streak, &[]));
        }
        let against = |theirs| t_with(Text::ShareAgainst, &[("result", &stars_and_time(&theirs))]);
        lines.extend(answered().map(against));
        sharing.share(&lines.join("\n"), &outcome.query());
    };
    let class = if is_main {
        "button primary"
    } else {
        "button share"
    };
    view! { <Button class label icon=Icon::SHARE on_press=share /> }
}

/// Says how it went, and nothing of the board or the route.
fn lines(outcome: &Outcome) -> Vec<String> {
    let (puzzle, game) = (&outcome.puzzle, outcome.game.as_ref());
    let mut name = puzzle_name(puzzle);
    if let Some(dealing) = puzzle.dealing().filter(|_| !puzzle.mode().has_variants()) {
        name = format!(
            "{name} · {}",
            variant_name(dealing.size, dealing.difficulty)
        );
    }
    let run = game.filter(|_| puzzle.mode().has_stages());
    let stage = run.map(|game| format!("{} {}", t(Text::Stage), game.run().stage));
    let result = match (outcome.challenge(), game.and_then(|game| game.score())) {
        (Some(result), _) => stars_and_time(&result),
        (_, Some(score)) => t_count(Text::SharePoints, score, &[]),
        _ => t_count(Text::ShareMoves, outcome.moves, &[]),
    };
    let replay = outcome.is_replay.then(|| t(Text::MarkReplay));
    let parts: Vec<_> = [stage, Some(result), replay]
        .into_iter()
        .flatten()
        .collect();

    let mut lines = vec![
        t_with(Text::PageTitle, &[("puzzle", &name)]),
        parts.join(" · "),
    ];
    let squares = game.filter(|_| puzzle.mode().offers.undo).map(strip);
    let squares = squares.filter(|squares| !squares.is_empty());
    lines.extend(squares.map(|squares| squares.into_iter().map(Square::symbol).collect()));
    lines
}

pub(super) fn stars_and_time(result: &Challenge) -> String {
    let star = |rung| if rung <= result.stars { '★' } else { '☆' };
    let stars: String = (1..=3).map(star).collect();
    format!("{stars} {}", clock(result.seconds * 1000))
}
