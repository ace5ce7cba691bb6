use leptos::prelude::*;

use super::section;
use crate::{
    components::{
        names::puzzle_name,
        widgets::{PuzzleLink, div, nothing, tag, text, words},
    },
    platform::locale::{DateFormat, t},
    progress::{Marks, RecentAttempt},
    session::{Game, identity::PuzzleId},
    text::{Text, clock},
};

/// How many of the latest attempts are listed. Older ones follow if they can still be resumed.
const LISTED: usize = 8;

pub fn recent_games(recent: &[RecentAttempt], saved: &[Game]) -> AnyView {
    let when = DateFormat::new(&[("dateStyle", "medium")]);
    let mut rows = Vec::new();
    for (index, RecentAttempt { report, marks }) in recent.iter().enumerate() {
        let Some(puzzle) = PuzzleId::of_report(report) else {
            continue;
        };
        let can_resume = saved
            .iter()
            .any(|game| game.attempt().id == report.id && !game.is_won());
        if index >= LISTED && !can_resume {
            continue;
        }
        let outcome = match report.win {
            Some(_) if puzzle == PuzzleId::Ten => t(Text::DaySolved),
            Some(_) => clock(report.duration_ms),
            None => t(Text::Unfinished),
        };
        let detail = marked(
            format!("{} · {outcome}", when.instant(report.latest_at())),
            *marks,
        );
        let name = puzzle_name(&puzzle);
        let label = Some(format!("{}: {name}", t(Text::Resume)));
        let link = PuzzleLink {
            puzzle,
            class: "button",
            label,
            current: None,
        };
        let resume = if can_resume {
            link.view(vec![words(t(Text::Resume))])
        } else {
            nothing()
        };
        rows.push(tag(
            "li",
            "",
            vec![
                div("", vec![text("b", "", name), text("p", "note", detail)]),
                resume,
            ],
        ));
    }
    section(Text::RecentGames, vec![tag("ul", "recent", rows)])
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
