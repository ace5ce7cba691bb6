use leptos::prelude::*;

use super::{
    icon::Icon,
    names::{achievement_words, puzzle_name},
    widgets::{
        Button, all, decoration, div, element, figure, live, nothing, region, shown_while, tag,
        text, unseen, words,
    },
};
use crate::{
    platform::{
        dom,
        locale::{number, t, t_count, t_with},
    },
    progress::{Achievement, Record, Rewards},
    session::{Game, Move, games, identity::PuzzleId},
    store::{Action, Store, use_store},
    text::{Text, clock},
};

const CONFETTI: usize = 12;

#[component]
pub fn ResultCard() -> AnyView {
    let store = use_store();
    // One won game can give way straight to another, by Back or the mode switch.
    live(move || {
        store.puzzle.track();
        card(store, &store.game())
    })
}

fn card(store: &'static Store, game: &Game) -> AnyView {
    let (history, attempt) = (game.history(), game.attempt());
    let figures = match game.score() {
        Some(score) => vec![figure(Text::Score, number(score))],
        None => vec![
            figure(Text::Time, clock(attempt.elapsed_ms)),
            figure(Text::Moves, number(history.moves())),
            figure(Text::Adds, number(history.adds())),
            figure(Text::Hints, number(attempt.hints)),
        ],
    };
    let star = |&(name, is_earned): &(Text, bool)| {
        let (class, verdict) = if is_earned {
            ("earned", Text::StarEarned)
        } else {
            ("", Text::StarMissed)
        };
        tag(
            "li",
            class,
            vec![
                Icon::STAR.view(),
                text("span", "", t(name)),
                unseen(format!(": {}", t(verdict))),
            ],
        )
    };
    let stars = stars(game);

    // Rewards take a look at every result ever stored, so the winning tap does not wait for them.
    let has_painted = RwSignal::new(false);
    dom::after(0, move || _ = has_painted.try_set(true));
    let rewards = shown_while(
        move || has_painted.get(),
        move || store.rewards().map_or_else(nothing, rewards),
    );

    let mut buttons = vec![
        Button::new(Text::PlayAgain, Action::Play(Move::PlayAgain)).view(),
        Button::new(
            Text::Share,
            Action::Share(share_text(game, &stars, &store.link())),
        )
        .icon(Icon::SHARE)
        .view(),
    ];
    if !game.is_bare() {
        buttons.insert(
            0,
            Button::new(Text::NewGame, Action::NewGame)
                .class("button primary")
                .view(),
        );
    }
    let title = element(
        "h2",
        &[("tabindex", "-1"), ("data-wants-focus", "")],
        vec![words(t(Text::ResultTitle))],
    );
    let card = vec![
        title,
        text("p", "note", puzzle_name(game.id())),
        if stars.is_empty() {
            nothing()
        } else {
            tag("ul", "stars", stars.iter().map(star).collect())
        },
        tag("dl", "figures", figures),
        rewards,
        div("buttons", buttons),
    ];
    let confetti = decoration(
        "confetti",
        (0..CONFETTI).map(|_| tag("i", "", Vec::new())).collect(),
    );
    all(vec![
        region("region", "result", Some(t(Text::ResultTitle)), card),
        confetti,
    ])
}

/// Each star's name, and whether it was earned.
fn stars(game: &Game) -> Vec<(Text, bool)> {
    let first = match game.id() {
        PuzzleId::Ten => return Vec::new(),
        // Its 27 digits cannot be cleared without an Add, so par takes that star's place.
        PuzzleId::Classic => (Text::AtPar, games::AT_PAR),
        _ => (Text::NoExpansion, games::NO_ADD),
    };
    let stars = [
        first,
        (Text::AtAGlance, games::NO_HINT),
        (Text::NoTurningBack, games::NO_UNDO),
    ];
    stars
        .map(|(name, signal)| (name, game.signals().contains(signal)))
        .into()
}

fn rewards(rewards: Rewards) -> AnyView {
    let mut lines = Vec::new();
    for record in &rewards.records {
        let name = match record.record {
            Record::BestTime => Text::RecordTime,
            // With nothing to beat, it is no news that a count is the lowest so far.
            _ if record.previous.is_none() => continue,
            Record::FewestAdds => Text::RecordAdds,
            Record::FewestMoves => Text::RecordMoves,
        };
        lines.push(text("li", "", t(name)));
    }
    if !rewards.achievements.is_empty() {
        let name = |achievement: &Achievement| achievement_words(achievement.code)[0].clone();
        let names: Vec<String> = rewards.achievements.iter().map(name).collect();
        let line = t_count(
            Text::NewAchievement,
            names.len() as u32,
            &[("names", &names.join(", "))],
        );
        lines.push(text("li", "", line));
    }
    if lines.is_empty() {
        nothing()
    } else {
        tag("ul", "rewards", lines)
    }
}

/// Says how it went, and nothing of the board or the route.
fn share_text(game: &Game, stars: &[(Text, bool)], link: &str) -> String {
    let title = t_with(Text::PageTitle, &[("puzzle", &puzzle_name(game.id()))]);
    let outcome = match game.score() {
        Some(score) => t_count(Text::SharePoints, score, &[]),
        None => {
            let stars: String = stars
                .iter()
                .map(|&(_, is_earned)| if is_earned { '★' } else { '☆' })
                .collect();
            let moves = t_count(Text::ShareMoves, game.history().moves(), &[]);
            format!("{stars} {} · {moves}", clock(game.attempt().elapsed_ms))
        }
    };
    format!("{title}\n{outcome}\n{link}")
}
