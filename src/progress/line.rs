//! A report as one short line, without its id. Commas part the fields, and numbers are in base 36:
//!
//! ```text
//! version,game,size,difficulty,puzzle,columns,start_rows,rows,moves,hints,adds,duration_ms,
//! started_at,won_at,won_on,signals,replay
//! ```
//!
//! The three fields of the win are empty until there is one; `won_on` counts days from 0001-01-01.
//! The last field is always one character, so a truncated line never reads as a whole one.

use super::{Date, Feats, Report, Win};

const VERSION: u32 = 1;
const RADIX: u32 = 36;
const MAX_CODE_BYTES: usize = 32;
const MAX_PUZZLE_CHARS: usize = 64;
/// More than the longest valid line.
const MAX_LINE_BYTES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    Damaged,
    /// Written by a later release, so it should be left as it is.
    Newer,
}

impl Report {
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        push_number(&mut line, VERSION);
        for text in [&self.game, &self.size, &self.difficulty, &self.puzzle] {
            line.push(',');
            line.push_str(text);
        }
        let numbers = [
            Some(self.columns),
            Some(self.start_rows),
            Some(self.rows),
            Some(self.moves),
            Some(self.hints),
            Some(self.adds),
            Some(self.duration_ms),
            Some(self.started_at),
            self.win.map(|win| win.at),
            self.win.map(|win| win.on.day_number()),
            self.win.map(|win| win.signals.0),
            Some(self.replay.into()),
        ];
        for number in numbers {
            line.push(',');
            if let Some(number) = number {
                push_number(&mut line, number);
            }
        }
        line
    }

    pub fn from_line(id: &str, line: &str) -> Result<Self, LineError> {
        let mut fields = Fields(line);
        // A version starts with a digit, which tells it from a stray word.
        let is_versioned = line.as_bytes().first().is_some_and(u8::is_ascii_digit);
        match fields.number() {
            Some(1..=VERSION) if line.len() <= MAX_LINE_BYTES => {
                fields.report(id).ok_or(LineError::Damaged)
            }
            Some(version) if version > VERSION && is_versioned => Err(LineError::Newer),
            _ => Err(LineError::Damaged),
        }
    }
}

fn push_number(line: &mut String, number: u32) {
    if number >= RADIX {
        push_number(line, number / RADIX);
    }
    line.extend(char::from_digit(number % RADIX, RADIX));
}

fn is_code(text: &str) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9');
    text.len() <= MAX_CODE_BYTES && text.bytes().all(allowed)
}

fn is_puzzle(text: &str) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | 0x80..);
    text.bytes().all(allowed) && text.chars().nth(MAX_PUZZLE_CHARS).is_none()
}

/// The unread part of a line. Each method takes fields with their closing commas.
struct Fields<'a>(&'a str);

impl Fields<'_> {
    fn report(mut self, id: &str) -> Option<Report> {
        let report = Report {
            id: is_code(id).then(|| id.to_owned())?,
            game: self.text(is_code)?,
            size: self.text(is_code)?,
            difficulty: self.text(is_code)?,
            puzzle: self.text(is_puzzle)?,
            columns: self.number()?,
            start_rows: self.number()?,
            rows: self.number()?,
            moves: self.number()?,
            hints: self.number()?,
            adds: self.number()?,
            duration_ms: self.number()?,
            started_at: self.number()?,
            win: match self.0.strip_prefix(",,,") {
                Some(rest) => {
                    self.0 = rest;
                    None
                }
                None => Some(self.win()?),
            },
            replay: match self.0.as_bytes() {
                b"0" => false,
                b"1" => true,
                _ => return None,
            },
        };
        (!report.id.is_empty() && !report.game.is_empty()).then_some(report)
    }

    fn win(&mut self) -> Option<Win> {
        Some(Win {
            at: self.number()?,
            on: Date::from_day_number(self.number()?)?,
            signals: Feats(self.number()?),
        })
    }

    fn text(&mut self, is_valid: fn(&str) -> bool) -> Option<String> {
        let end = self.0.bytes().position(|byte| byte == b',')?;
        let text = self.0.get(..end)?;
        self.0 = self.0.get(end + 1..)?;
        is_valid(text).then(|| text.to_owned())
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0u32;
        for (index, &byte) in self.0.as_bytes().iter().enumerate() {
            let digit = match byte {
                b'0'..=b'9' => byte - b'0',
                b'a'..=b'z' => byte - b'a' + 10,
                b',' if index > 0 => {
                    self.0 = self.0.get(index + 1..)?;
                    return Some(number);
                }
                _ => return None,
            };
            number = number.checked_mul(RADIX)?.checked_add(digit.into())?;
        }
        None
    }
}
