//! Puts a card's facts into words.

use crate::{
    components::names::{puzzle_name, study_name},
    platform::locale::{number, t, t_count, t_with},
    screen::home::Fact,
    text::Text,
};

pub fn fact_line(facts: &[Fact]) -> String {
    facts.iter().map(words).collect::<Vec<_>>().join(" · ")
}

fn words(fact: &Fact) -> String {
    let figure = |name, value| format!("{} {}", t(name), number(value));
    match *fact {
        Fact::Puzzle(ref puzzle) => puzzle_name(puzzle),
        Fact::Stage(stage) => figure(Text::Stage, stage),
        Fact::DigitsLeft(digits) => t_count(Text::DigitsToGo, digits, &[]),
        Fact::TodayOpen => t(Text::TodayOpen),
        Fact::TodaySolved => t(Text::TodaySolved),
        Fact::Streak(days) => t_count(Text::StreakDays, days, &[]),
        Fact::Mendable => t(Text::StreakMendable),
        Fact::Wins(wins) => t_count(Text::WinCount, wins, &[]),
        Fact::BestStage(stage) => figure(Text::BestStage, stage),
        Fact::BestScore(score) => figure(Text::BestScore, score),
        Fact::NextStudy(study) => t_with(Text::NextUp, &[("study", &study_name(study))]),
        Fact::Rating(rating) => format!("{} {rating}", t(Text::Rating)),
        Fact::Unplayed => t(Text::NotPlayed),
    }
}
