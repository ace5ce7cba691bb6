//! Puts measured figures into a source, from the tables in which they stand.
//!
//! `{{wins: Hard / 9×6 / Casual}}` names a table, the first cells of a row, and a column. It gives
//! that cell's percentage as a whole number.

use pulldown_cmark::{Event, Tag};

use crate::{
    Result,
    docs::{self, Sources},
};

/// A name, and the file and section whose tables it stands for.
const TABLES: [(&str, &str, &str); 2] = [
    ("wins", "docs/solvability.md", "measured-difficulty"),
    ("stages", "docs/stages.md", "measured"),
];

/// Its headings, then its rows.
type Table = Vec<Vec<String>>;

pub fn fill(markdown: &str, sources: Sources) -> Result<String> {
    let mut parts = markdown.split("{{");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (reference, rest) = part.split_once("}}").ok_or("a {{ is not closed")?;
        let percent = look_up(reference, sources).map_err(|why| format!("{reference}: {why}"))?;
        filled += &format!("{}{rest}", percent.round());
    }
    Ok(filled)
}

fn look_up(reference: &str, sources: Sources) -> Result<f64> {
    let (name, place) = reference.split_once(": ").unwrap_or_default();
    let (_, file, anchor) = (TABLES.iter())
        .find(|(known, ..)| *known == name)
        .ok_or("no table has that name")?;
    let section = docs::section(&docs::parse(&sources(file)?), anchor)
        .ok_or_else(|| format!("{file} has no section #{anchor}"))?;
    let (row, column) = place.rsplit_once(" / ").ok_or("name a row and a column")?;
    let cell = (tables(&section).iter())
        .find_map(|table| cell(table, row, column))
        .ok_or_else(|| format!("{file} has no such cell"))?;
    let percent = cell.trim_end_matches('%').parse();
    Ok(percent.map_err(|_| format!("`{cell}` is no percentage"))?)
}

fn tables(events: &[Event]) -> Vec<Table> {
    let is_table = |event: &Event| matches!(event, Event::Start(Tag::Table(_)));
    let is_row = |event: &Event| matches!(event, Event::Start(Tag::TableHead | Tag::TableRow));
    let cells = |row: &[Event]| {
        let starts = (0..row.len()).filter(|&index| row[index] == Event::Start(Tag::TableCell));
        starts.map(|index| docs::text(&row[index..])).collect()
    };
    let rows = |table: &[Event]| table.split(is_row).skip(1).map(cells).collect();
    events.split(is_table).skip(1).map(rows).collect()
}

fn cell(table: &Table, row: &str, column: &str) -> Option<String> {
    let (headings, rows) = table.split_first()?;
    let column = headings.iter().position(|heading| heading == column)?;
    let first_cells: Vec<_> = row.split(" / ").map(str::to_owned).collect();
    let row = rows.iter().find(|cells| cells.starts_with(&first_cells))?;
    row.get(column).cloned()
}

#[cfg(test)]
mod tests {
    const NOTES: &str = "## Measured difficulty\n\n\
        | Player | Picks |\n|---|---|\n| Casual | at random |\n\n\
        | Level | Size | Casual |\n|---|---|---|\n| Hard | 9×4 | 6.1% |\n| Hard | 9×6 | 22.5% |";

    fn fill(markdown: &str) -> Result<String, String> {
        super::fill(markdown, &|_| Ok(NOTES.to_owned())).map_err(|error| error.to_string())
    }

    #[test]
    fn a_figure_comes_from_its_row_and_column_and_is_rounded() {
        let text = "{{wins: Hard / 9×4 / Casual}}% or {{wins: Hard / 9×6 / Casual}}%.";
        assert_eq!(fill(text).unwrap(), "6% or 23%.");
    }

    #[test]
    fn a_figure_that_cannot_be_found_is_named() {
        for (markdown, reason) in [
            ("{{wins: Hard / Casual", "not closed"),
            ("{{losses: Hard / Casual}}", "no table has that name"),
            ("{{stages: Hard / Casual}}", "has no section #measured"),
            ("{{wins: Hard}}", "name a row and a column"),
            ("{{wins: Hard / 9×8 / Casual}}", "no such cell"),
            ("{{wins: Hard / 9×6 / Strong}}", "no such cell"),
            ("{{wins: Casual / Picks}}", "`at random` is no percentage"),
        ] {
            let error = fill(markdown).unwrap_err();
            assert!(error.contains(reason), "{error}");
        }
    }
}
