//! Reads a link's query, however it was typed or mangled on its way.

use super::identity::PuzzleId;
use crate::progress::Date;
use crate::puzzle::{Board, COLUMNS, Difficulty, Seed, Size};

/// A longer value is refused unread. The longest that means anything is a board of 1,080 digits.
pub const MAX_VALUE_BYTES: usize = 4096;

const NAMES: [&str; 8] = [
    "seed",
    "size",
    "difficulty",
    "mode",
    "daily",
    "board",
    "lang",
    "v",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub wish: Wish,
    /// The tidied value of `lang`, which need not name a language.
    pub language: Option<String>,
    /// At most one for each parameter.
    pub problems: Vec<Problem>,
}

/// What the understood part of a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    /// The last game played, of any kind.
    Resume,
    /// A dealt board with any seed.
    AnySeed {
        size: Option<Size>,
        difficulty: Option<Difficulty>,
    },
    Puzzle(PuzzleId),
}

/// A parameter whose value was not understood, and so was left out.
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
    /// The link is for another dealer than this release has.
    Version,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Match,
    Ten,
    Classic,
}

impl Link {
    /// Reads `location.search`, still percent-encoded. `fold` lower-cases and NFC-normalises.
    ///
    /// Of a repeated parameter the first value that is not empty counts. Where a link names
    /// several puzzles, `board` outranks `daily`, then `mode`, then `seed`.
    pub fn parse(query: &str, today: Date, fold: &dyn Fn(&str) -> String) -> Self {
        let [
            seed,
            size,
            difficulty,
            mode,
            daily,
            board,
            language,
            version,
        ] = values(query);
        let given = |value: Option<String>| value.filter(|value| !value.is_empty());

        let seed = given(seed).map(|value| read_seed(&fold(&value)).ok_or(Problem::Seed));
        let size = given(size).map(|value| read_size(&keyword(&value)).ok_or(Problem::Size));
        let difficulty = given(difficulty)
            .map(|value| Difficulty::from_code(&keyword(&value)).ok_or(Problem::Difficulty));
        let mode = given(mode).map(|value| read_mode(&keyword(&value)).ok_or(Problem::Mode));
        let daily = given(daily).map(|value| read_daily(&keyword(&value), today));
        // An empty board is worth a notice, where any other empty value merely says nothing.
        let board = board.map(|value| read_board(&keyword(&value)).ok_or(Problem::Board));

        let mut problems = Vec::new();
        let seed = understood(seed, &mut problems);
        let size = understood(size, &mut problems);
        let difficulty = understood(difficulty, &mut problems);
        let mode = understood(mode, &mut problems);
        let daily = understood(daily, &mut problems);
        let board = understood(board, &mut problems);

        if given(version).is_some_and(|value| value != "1") {
            problems.push(Problem::Version);
        }
        let classic = mode == Some(Mode::Classic);
        let wish = match (board, daily, mode, seed) {
            (Some(board), ..) => Wish::Puzzle(PuzzleId::Own { board, classic }),
            (_, Some(date), ..) => Wish::Puzzle(PuzzleId::Daily(date)),
            (_, _, Some(Mode::Ten), _) => Wish::Puzzle(PuzzleId::Ten),
            (_, _, Some(Mode::Classic), _) => Wish::Puzzle(PuzzleId::Classic),
            (.., Some(seed)) => Wish::Puzzle(dealt(seed, size, difficulty)),
            (_, _, None, _) if size.is_none() && difficulty.is_none() => Wish::Resume,
            _ => Wish::AnySeed { size, difficulty },
        };
        Self {
            wish,
            language: given(language).map(|value| keyword(&value)),
            problems,
        }
    }
}

impl Wish {
    /// The puzzle to open. The last game is resumed whole or not at all: nothing is merged.
    pub fn resolve(self, last: Option<&PuzzleId>, random_seed: Seed) -> PuzzleId {
        match (self, last) {
            (Self::Puzzle(id), _) => id,
            (Self::Resume, Some(last)) => last.clone(),
            (Self::Resume, None) => dealt(random_seed, None, None),
            (Self::AnySeed { size, difficulty }, last) => {
                let agrees = |last: &&PuzzleId| {
                    matches!(last, PuzzleId::Dealt { size: its_size, difficulty: its_level, .. }
                        if size.is_none_or(|size| size == *its_size)
                            && difficulty.is_none_or(|level| level == *its_level))
                };
                let resumed = last.filter(agrees).cloned();
                resumed.unwrap_or_else(|| dealt(random_seed, size, difficulty))
            }
        }
    }
}

fn dealt(seed: Seed, size: Option<Size>, difficulty: Option<Difficulty>) -> PuzzleId {
    PuzzleId::Dealt {
        seed,
        size: size.unwrap_or(Size::Rows4),
        difficulty: difficulty.unwrap_or(Difficulty::Easy),
    }
}

fn understood<T>(value: Option<Result<T, Problem>>, problems: &mut Vec<Problem>) -> Option<T> {
    value?.map_err(|problem| problems.push(problem)).ok()
}

/// The decoded and trimmed value of each of [`NAMES`].
fn values(query: &str) -> [Option<String>; NAMES.len()] {
    let mut values = [const { None::<String> }; NAMES.len()];
    for parameter in query.trim_start_matches('?').split('&') {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let name = decode(name).to_ascii_lowercase();
        let name = name.trim_start_matches("amp;").trim();
        let Some(slot) = NAMES.iter().position(|&known| known == name) else {
            continue;
        };
        if values[slot].as_ref().is_none_or(String::is_empty) {
            values[slot] = Some(tidy(value));
        }
    }
    values
}

fn tidy(value: &str) -> String {
    // Some trackers append `?name=value` without looking for a query.
    let value = match value.split_once('?') {
        Some((value, appended)) if appended.contains('=') => value,
        _ => value,
    };
    let stuck = |c: char| matches!(c, '.' | ',' | ')') || c.is_whitespace();
    let value = decode(value);
    value.trim_start().trim_end_matches(stuck).to_owned()
}

/// Undoes form encoding. What is malformed or too long comes out with a `%`, which no value accepts.
fn decode(text: &str) -> String {
    let refused = || "%".to_owned();
    if text.len() > MAX_VALUE_BYTES {
        return refused();
    }
    let hex = |byte: u8| char::from(byte).to_digit(16).map(|value| value as u8);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        let (byte, length) = match *rest {
            [] => return String::from_utf8(bytes).unwrap_or_else(|_| refused()),
            [b'+', ..] => (b' ', 1),
            [b'%', high, low, ..] => match (hex(high), hex(low)) {
                (Some(high), Some(low)) => (high << 4 | low, 3),
                _ => (b'%', 1),
            },
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

/// A value from a fixed vocabulary. Unlike a seed, it can lose any space and any closing mark
/// without coming to mean something else.
fn keyword(value: &str) -> String {
    value
        .trim_end_matches(|c| ".,)]>!?;:\"'/*".contains(c))
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| {
            if c == '×' {
                'x'
            } else {
                c.to_ascii_lowercase()
            }
        })
        .collect()
}

fn read_seed(folded: &str) -> Option<Seed> {
    let mut seed = String::new();
    for word in folded.split_whitespace() {
        if !seed.is_empty() {
            seed.push('-');
        }
        seed.push_str(word);
    }
    Seed::new(&seed)
}

fn read_size(keyword: &str) -> Option<Size> {
    Size::from_code(keyword).or_else(|| Size::from_rows(keyword.parse().ok()?))
}

fn read_mode(keyword: &str) -> Option<Mode> {
    match keyword {
        "match" => Some(Mode::Match),
        "ten" => Some(Mode::Ten),
        "classic" => Some(Mode::Classic),
        _ => None,
    }
}

fn read_daily(keyword: &str, today: Date) -> Result<Date, Problem> {
    match Date::parse(keyword) {
        None => Err(Problem::DailyInvalid),
        // Tomorrow is already today for a friend further east.
        Some(date) if date.days_since(today) > 1 => Err(Problem::DailyTooLate),
        Some(date) => Ok(date),
    }
}

fn read_board(keyword: &str) -> Option<Board> {
    let board = Board::from_digits(keyword, COLUMNS).ok()?;
    (!board.is_cleared()).then_some(board)
}
