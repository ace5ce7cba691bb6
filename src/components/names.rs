//! What puzzles, variants, chapters and achievements are called.

use crate::{
    layout::Grid,
    link::{Puzzle, Source},
    modes::{Aim, CLASSIC_PAR, Mode},
    platform::locale::{DateFormat, t, t_count, t_with},
    puzzle::{Board, Difficulty, Digit, Size, Step, adds_in, study::Idea},
    text::Text,
};

pub fn size_name(size: Size) -> String {
    format!("9×{}", size.rows())
}

pub fn difficulty_name(difficulty: Difficulty) -> Text {
    [Text::Easy, Text::Medium, Text::Hard, Text::Expert][difficulty as usize]
}

pub fn variant_name(size: Size, difficulty: Difficulty) -> String {
    format!("{} {}", size_name(size), t(difficulty_name(difficulty)))
}

pub fn puzzle_name(puzzle: &Puzzle) -> String {
    let name = t(puzzle.mode().texts.name);
    let dated = |date| {
        format!(
            "{name}, {}",
            DateFormat::new(&[("dateStyle", "medium")]).date(date)
        )
    };
    match *puzzle.source() {
        Source::Dealt(ref dealing) => variant_name(dealing.size, dealing.difficulty),
        Source::Daily(date, _) => dated(date),
        Source::Numbered { number, .. } => study_name(number),
        Source::Seeded(_) => puzzle.run_date().map_or_else(|| name.clone(), dated),
        Source::Fixed | Source::Typed { .. } => name,
    }
}

pub fn study_name(number: usize) -> String {
    let chapter = Idea::of_study(number)
        .map(|idea| t(idea_texts(idea).0))
        .unwrap_or_default();
    t_with(
        Text::StudyName,
        &[("number", &number.to_string()), ("chapter", &chapter)],
    )
}

/// A chapter's name, and its idea.
pub fn idea_texts(idea: Idea) -> (Text, Text) {
    match idea {
        Idea::LonelyDigit => (Text::ChapterLonely, Text::IdeaLonely),
        Idea::CrossedFamilies => (Text::ChapterCrossed, Text::IdeaCrossed),
        Idea::LastTwo => (Text::ChapterLastTwo, Text::IdeaLastTwo),
        Idea::Blocker => (Text::ChapterBlocker, Text::IdeaBlocker),
        Idea::Wrap => (Text::ChapterWrap, Text::IdeaWrap),
        Idea::LookAhead => (Text::ChapterLookAhead, Text::IdeaLookAhead),
    }
}

/// As in `1/9`.
pub fn family_name(family: usize) -> String {
    match family + 1 {
        5 => "5".to_owned(),
        low => format!("{low}/{}", 10 - low),
    }
}

/// As in `3s and 7s on the board: 6.`
pub fn family_left(digit: Digit, board: &Board) -> String {
    let family = digit.family();
    let [a, b, count] = [family + 1, 9 - family, board.family_counts()[family]];
    let text = if a == b {
        Text::FamilyOfOneLeft
    } else {
        Text::FamilyOfTwoLeft
    };
    let [a, b, count] = [a, b, count].map(|figure| figure.to_string());
    t_with(text, &[("a", &a), ("b", &b), ("count", &count)])
}

/// What the second star takes.
pub fn aim_words(mode: &Mode) -> String {
    match mode.aim {
        Some(Aim::NoAdd) => t(Text::AimNoAdd),
        Some(Aim::Par { moves, .. }) => t_with(Text::AimPar, &[("par", &moves.to_string())]),
        None => String::new(),
    }
}

/// A text in which `{par}` is Classic's par.
pub fn with_par(text: Text) -> String {
    t_with(text, &[("par", &CLASSIC_PAR.to_string())])
}

/// A text in which `{row}` and `{column}` are a cell's, as it lies on screen.
pub fn place_words(text: Text, index: usize, grid: Grid) -> String {
    let (row, column) = grid.place(index);
    let [row, column] = [row, column].map(|place| (place + 1).to_string());
    t_with(text, &[("row", &row), ("column", &column)])
}

/// As in `1 Add, 33 moves`.
pub fn route_length(steps: &[Step]) -> String {
    let adds = adds_in(steps) as u32;
    let moves = steps.len() as u32 - adds;
    format!(
        "{}, {}",
        t_count(Text::AddCount, adds, &[]),
        t_count(Text::ShareMoves, moves, &[])
    )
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
        "thrifty" => [Text::Thrifty, Text::ThriftyGoal],
        "fifth-stage" => [Text::FifthStage, Text::FifthStageGoal],
        "tenth-stage" => [Text::TenthStage, Text::TenthStageGoal],
        "perfect-score" => [Text::PerfectScore, Text::PerfectScoreGoal],
        "at-par" => [Text::AtPar, Text::AtParGoal],
        _ => return [code.to_owned(), String::new()],
    };
    texts.map(with_par)
}
