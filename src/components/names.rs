//! What puzzles, variants and achievements are called.

use crate::{
    platform::locale::{DateFormat, t, t_with},
    puzzle::{Difficulty, Size},
    session::identity::{CLASSIC_PAR, PuzzleId},
    text::Text,
};

pub fn size_name(size: Size) -> String {
    format!("9×{}", size.rows())
}

pub fn difficulty_name(difficulty: Difficulty) -> String {
    t([Text::Easy, Text::Medium, Text::Hard, Text::Expert][difficulty as usize])
}

pub fn variant_name(size: Size, difficulty: Difficulty) -> String {
    format!("{} {}", size_name(size), difficulty_name(difficulty))
}

pub fn puzzle_name(puzzle: &PuzzleId) -> String {
    match puzzle {
        PuzzleId::Dealt {
            size, difficulty, ..
        } => variant_name(*size, *difficulty),
        PuzzleId::Daily(date) => {
            let date = DateFormat::new(&[("dateStyle", "medium")]).date(*date);
            format!("{}, {date}", t(Text::ModeDaily))
        }
        PuzzleId::Ten => t(Text::ModeTen),
        PuzzleId::Classic => t(Text::ModeClassic),
        PuzzleId::Own { .. } => t(Text::ModeOwn),
    }
}

/// A text in which `{par}` is Classic's par.
pub fn with_par(text: Text) -> String {
    t_with(text, &[("par", &CLASSIC_PAR.to_string())])
}

/// An achievement's name, and what it takes.
pub fn achievement_words(code: &str) -> [String; 2] {
    if let Some(days) = code.strip_prefix("streak-") {
        return [Text::Streak, Text::StreakGoal].map(|text| t_with(text, &[("days", days)]));
    }
    let texts = match code {
        "explorer" => [Text::Explorer, Text::ExplorerGoal],
        "challenge" => [Text::Challenge, Text::ChallengeGoal],
        "domain" => [Text::Domain, Text::DomainGoal],
        "no-expansion" => [Text::NoExpansion, Text::NoExpansionGoal],
        "at-a-glance" => [Text::AtAGlance, Text::AtAGlanceGoal],
        "no-turning-back" => [Text::NoTurningBack, Text::NoTurningBackGoal],
        "perfect-score" => [Text::PerfectScore, Text::PerfectScoreGoal],
        "at-par" => [Text::AtPar, Text::AtParGoal],
        _ => return [code.to_owned(), String::new()],
    };
    texts.map(with_par)
}
