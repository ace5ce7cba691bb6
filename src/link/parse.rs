//! Works out what a link asks for.

use super::{Dealing, LinkTarget, Puzzle, Source, query::Query};
use crate::{
    modes::{self, Mode, Start},
    progress::Date,
    puzzle::study,
    puzzle::{Adding, Board, COLUMNS, Dealer, Difficulty, Ruleset, Seed, Size},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedLink {
    pub target: LinkTarget,
    /// The tidied value of `lang`, which need not name a language.
    pub language: Option<String>,
    /// The value of `vs`, unchecked. It is no part of the puzzle's identity.
    pub challenge: Option<String>,
    /// At most one for each parameter.
    pub problems: Vec<BadParameter>,
}

/// A parameter whose value was not understood, and so was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadParameter {
    Common(Problem),
    Adds,
    Study,
}

/// What can be wrong with the parameters that several modes share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Seed,
    Size,
    Difficulty,
    Mode,
    DailyInvalid,
    /// Later than tomorrow.
    DailyTooLate,
    /// Not up to 1,080 digits of which at least one is live.
    Board,
    /// The link is for a dealer that this release does not have.
    Version,
}

impl From<Problem> for BadParameter {
    fn from(problem: Problem) -> Self {
        Self::Common(problem)
    }
}

impl ParsedLink {
    /// Reads `location.search`, still percent-encoded. `fold` lower-cases and NFC-normalises.
    ///
    /// Of a repeated parameter the first value that is not empty counts. Where a link names
    /// several puzzles, `board` outranks `daily`, then `study`, then `mode`, then `seed`.
    pub fn parse(query: &str, today: Date, fold: &dyn Fn(&str) -> String) -> Self {
        let query = Query(query);
        let mut reader = Reader {
            query,
            problems: Vec::new(),
        };
        let seed = query.value("seed").map(|value| read_seed(&fold(&value)));
        let seed = reader.note(seed.map(|seed| seed.ok_or(Problem::Seed)));
        let size = reader.read("size", Problem::Size, read_size);
        let difficulty = reader.read("difficulty", Problem::Difficulty, Difficulty::from_code);
        let code = query.keyword("mode");
        let board_mode = code.as_deref().and_then(Mode::typed);
        let mode = code.map(|code| read_mode(&code).ok_or(Problem::Mode));
        // A mode that is nothing without a board is no mistake beside one.
        let needs_only_board = board_mode.is_some() && query.has("board");
        let mode = reader.note(mode.filter(|mode| mode.is_ok() || !needs_only_board));
        let daily = reader.note(query.keyword("daily").map(|date| read_daily(&date, today)));
        let adds = reader.read("adds", BadParameter::Adds, read_adds);
        // An empty board is worth a notice, where any other empty value merely says nothing.
        let typed = query.has("board").then(|| {
            let digits = query.keyword("board").unwrap_or_default();
            read_typed(&digits, board_mode, adds).ok_or(Problem::Board)
        });
        let typed = reader.note(typed);
        let study = reader.read("study", BadParameter::Study, read_study);
        let dealer = reader.read("v", Problem::Version, read_dealer);
        let dealer = dealer.unwrap_or(Dealer::First);

        let chosen = mode.unwrap_or(&modes::MATCH);
        let source = match chosen.start {
            Start::Dealt => seed.map(|seed| {
                Source::Dealt(Dealing {
                    seed,
                    size: size.unwrap_or(Size::Rows4),
                    difficulty: difficulty.unwrap_or(Difficulty::Easy),
                    dealer,
                })
            }),
            Start::Run | Start::Stream => seed.map(Source::Seeded),
            _ => Some(Source::Fixed),
        };
        let daily = daily.and_then(|date| Puzzle::new(&modes::DAILY, Source::Daily(date, dealer)));
        let of_mode = source.and_then(|source| Puzzle::new(chosen, source));
        let target = match (typed.or(daily), study, of_mode) {
            (Some(puzzle), ..) | (None, None, Some(puzzle)) => LinkTarget::Puzzle(puzzle),
            (_, Some(number), _) => LinkTarget::Study(number),
            _ if !chosen.has_variants() => LinkTarget::Continue(chosen),
            _ if mode.is_none() && size.is_none() && difficulty.is_none() => LinkTarget::Resume,
            _ => LinkTarget::AnySeed { size, difficulty },
        };
        Self {
            target,
            language: query.keyword("lang"),
            challenge: query.value("vs"),
            problems: reader.problems,
        }
    }
}

/// Reads parameters, and keeps a list of those that it does not understand.
struct Reader<'a> {
    query: Query<'a>,
    problems: Vec<BadParameter>,
}

impl Reader<'_> {
    fn read<T>(
        &mut self,
        name: &str,
        bad: impl Into<BadParameter>,
        read: fn(&str) -> Option<T>,
    ) -> Option<T> {
        self.note(self.query.keyword(name).map(|word| read(&word).ok_or(bad)))
    }

    fn note<T>(&mut self, value: Option<Result<T, impl Into<BadParameter>>>) -> Option<T> {
        value?.map_err(|bad| self.problems.push(bad.into())).ok()
    }
}

fn read_seed(folded: &str) -> Option<Seed> {
    Seed::new(&folded.split_whitespace().collect::<Vec<_>>().join("-"))
}

fn read_size(keyword: &str) -> Option<Size> {
    Size::from_code(keyword).or_else(|| Size::from_rows(keyword.parse().ok()?))
}

/// The mode that `mode` names by itself, with no `board`, `daily` or `study`.
fn read_mode(keyword: &str) -> Option<&'static Mode> {
    let needs_more =
        |mode: &Mode| matches!(mode.start, Start::Typed | Start::Daily | Start::Numbered);
    let is_named = |mode: &&Mode| mode.link_code == keyword && !needs_more(mode);
    modes::ALL.into_iter().find(is_named)
}

fn read_daily(keyword: &str, today: Date) -> Result<Date, Problem> {
    match Date::parse(keyword) {
        None => Err(Problem::DailyInvalid),
        // Tomorrow is already today for a friend further east.
        Some(date) if date.days_since(today) > 1 => Err(Problem::DailyTooLate),
        Some(date) => Ok(date),
    }
}

fn read_adds(keyword: &str) -> Option<u8> {
    let is_allowed =
        |adds: &u8| matches!(Ruleset::STAGES.adding, Adding::Counted(most) if *adds <= most);
    keyword.parse().ok().filter(is_allowed)
}

/// A mode that takes no typed board leaves it to Number Match.
fn read_typed(digits: &str, mode: Option<&'static Mode>, adds: Option<u8>) -> Option<Puzzle> {
    let board = Board::from_digits(digits, COLUMNS).ok()?;
    Puzzle::typed(mode.unwrap_or(&modes::OWN), board, adds)
}

fn read_study(keyword: &str) -> Option<usize> {
    let exists = |number: &usize| (1..=study::STUDY_COUNT).contains(number);
    keyword.parse().ok().filter(exists)
}

fn read_dealer(keyword: &str) -> Option<Dealer> {
    match keyword {
        "1" => Some(Dealer::First),
        "2" => Some(Dealer::Second),
        _ => None,
    }
}
