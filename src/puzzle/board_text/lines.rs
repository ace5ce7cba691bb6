//! Sorts the lines of a text into rows, a link, and lines to skip.

use super::{
    Fault, code,
    link::{self, Link},
    row::Row,
    symbols::{self, LongDash},
    title::{has_digit, is_border, is_title},
};
use crate::puzzle::COLUMNS;

#[derive(Default)]
pub(super) struct Lines<'a> {
    pub(super) rows: Vec<Row>,
    pub(super) skipped: Vec<usize>,
    pub(super) link: Option<Link<'a>>,
    /// Why the last title with a digit in it is no row.
    pub(super) title_as_row: Option<Fault>,
    /// The last line above the first cell that could be a spreadsheet's empty cell.
    pub(super) empty_line_above: Option<usize>,
    has_title: bool,
    /// A cell has been written, so no title can follow.
    has_begun: bool,
    in_code: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn read(text: &'a str, long_dash: LongDash) -> Result<Self, Fault> {
        let mut lines = Self::default();
        for (number, line) in symbols::numbered_lines(text) {
            let rest = lines.take_link(line, number);
            let plain = symbols::plain(&rest, long_dash);
            let is_empty = matches!(plain.trim_matches(symbols::is_separator), "" | "\"\"");
            if is_empty && rest == line && !lines.has_begun && !lines.in_code {
                lines.empty_line_above = Some(number);
            }
            lines.add_line(&plain, number)?;
        }
        // Empty rows below the last only pad a spreadsheet's table.
        while lines.rows.last().is_some_and(|row| row.written().is_none()) {
            lines.rows.pop();
        }
        lines.skipped.dedup();
        match lines.strip() {
            Some(line) => Err(Fault::Strip { line }),
            None => Ok(lines),
        }
    }

    /// The line of a first row that counts up, and that space or style sets apart from the rest.
    fn strip(&self) -> Option<usize> {
        let [first, second, ..] = &self.rows[..] else {
            return None;
        };
        let distances = (self.rows[1..].windows(2)).map(|rows| rows[1].line - rows[0].line);
        let is_apart = second.line - first.line > distances.min().unwrap_or(1)
            || first.is_spaced_unlike(second);
        let counts_up = first.is("123456789") || first.is("012345678");
        let is_classic = second.is("111213141");
        (counts_up && is_apart && !is_classic && !self.in_code).then_some(first.line)
    }

    /// Keeps the first link, and returns the rest of the line.
    fn take_link(&mut self, line: &'a str, number: usize) -> String {
        let Some(address) = link::address_in(line) else {
            return line.to_owned();
        };
        match link::query_of(address) {
            Some(query) if self.link.is_none() => {
                self.link = Some(Link {
                    line: number,
                    query,
                });
            }
            _ => self.skipped.push(number),
        }
        line.replacen(address, "", 1)
    }

    fn add_line(&mut self, line: &str, number: usize) -> Result<(), Fault> {
        let statement = &code::without_constructors(code::without_comment(line));
        let unquoted = line.replace('"', "");
        if !self.has_begun
            && let Some(value) = code::opened_value(statement)
        {
            self.in_code = true;
            self.add_code(value, number)
        } else if is_border(&unquoted) {
            self.rows.retain(|_| self.has_begun);
            self.skipped.push(number);
            Ok(())
        } else if !self.has_begun && is_title(&unquoted) {
            self.rows.clear();
            self.has_title = true;
            if has_digit(line) {
                self.title_as_row = Some(Fault::stray(number, &unquoted));
            }
            self.skipped.push(number);
            Ok(())
        } else if self.in_code {
            if statement.trim().is_empty() && statement != line {
                self.skipped.push(number);
            }
            self.add_code(statement, number)
        } else {
            self.add_row(&unquoted, number)
        }
    }

    fn add_code(&mut self, value: &str, number: usize) -> Result<(), Fault> {
        (code::rows(value).iter()).try_for_each(|row| self.add_row(row, number))
    }

    fn add_row(&mut self, text: &str, number: usize) -> Result<(), Fault> {
        let row = Row::read(text, number, self.rows.last())?;
        self.has_begun |= row.written().is_some();
        // A spreadsheet's empty row is nine gaps, unless it pads a title. A stray comma is neither.
        let is_empty_row = row.cells.len() >= COLUMNS && (self.has_begun || !self.has_title);
        if row.written().is_some() || is_empty_row {
            self.rows.push(row);
        }
        Ok(())
    }
}
