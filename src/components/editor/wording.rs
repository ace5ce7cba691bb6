//! What the editor says.

use crate::{
    picture::Refusal,
    platform::locale::{number, t, t_count, t_with},
    play::editor::{CellGrid, Editor, News, Obstacle},
    puzzle::{COLUMNS, MAX_CELLS, board_text::Fault},
    text::Text,
};

pub fn news_words(editor: &Editor) -> String {
    let grid = editor.grid();
    match editor.news() {
        News::Untouched => t(Text::OwnStart),
        News::Cells => cell_words(grid),
        News::Joined { shared_rows: 0 } => [t(Text::OwnJoinedBlind), cell_words(grid)].join(" "),
        News::Joined { shared_rows } => [
            t_count(Text::OwnJoined, shared_rows as u32, &[]),
            cell_words(grid),
        ]
        .join(" "),
        News::Text { skipped_lines } => text_words(grid, &skipped_lines),
        News::Link => t(Text::OwnLink),
        News::ReadingPicture => t(Text::PictureReading),
        News::ShareLost => t(Text::PictureShareLost),
        News::BadPicture(refusal) => t(refusal_text(refusal)),
        News::BadText(fault) => fault_words(&fault),
        News::Blocked(Obstacle::Full) => fault_words(&Fault::TooManyCells),
        News::Blocked(Obstacle::Empty) => t(Text::OwnEmpty),
        News::Blocked(Obstacle::DigitAtEnd) => t(Text::OwnDigitAtEnd),
        News::Blocked(Obstacle::NothingToUndo) => t(Text::NothingToUndo),
    }
}

/// What there is to check comes first.
fn cell_words(grid: &CellGrid) -> String {
    let last = grid.cells.len().saturating_sub(1);
    let [row, column] = [last / COLUMNS, last % COLUMNS].map(|it| (it + 1).to_string());
    let place = t_with(Text::Place, &[("row", &row), ("column", &column)]);
    let unsure = grid.unsure().count() as u32;
    let is_cut = grid.is_cut_above || grid.is_cut_below;
    let sentences = [
        (unsure > 0).then(|| t_count(Text::OwnCheck, unsure, &[])),
        grid.is_cut_above.then(|| t(Text::OwnCutAbove)),
        grid.is_cut_below.then(|| t(Text::OwnCutBelow)),
        (!is_cut).then(|| t_count(Text::OwnCount, digit_count(grid), &[("place", &place)])),
        (grid.is_end_unsure && !grid.is_cut_below).then(|| t(Text::OwnEndUnsure)),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn text_words(grid: &CellGrid, skipped_lines: &[usize]) -> String {
    let rows = number(grid.cells.len().div_ceil(COLUMNS) as u32);
    let counts = t_with(
        Text::OwnPreview,
        &[("rows", &rows), ("digits", &number(digit_count(grid)))],
    );
    if skipped_lines.is_empty() {
        return counts;
    }
    let lines: Vec<_> = skipped_lines.iter().map(usize::to_string).collect();
    let skipped = t_count(
        Text::OwnSkipped,
        lines.len() as u32,
        &[("lines", &lines.join(", "))],
    );
    [counts, skipped].join(" ")
}

fn digit_count(grid: &CellGrid) -> u32 {
    grid.cells.iter().filter(|it| it.digit.is_some()).count() as u32
}

fn fault_words(fault: &Fault) -> String {
    let (text, word) = match fault {
        Fault::Width { cells, .. } => return t_count(Text::OwnWidth, *cells as u32, &[]),
        Fault::NoDigit => (Text::OwnEmpty, ""),
        Fault::TooManyCells => (Text::OwnTooLong, ""),
        Fault::TooMuchText => (Text::OwnTooMuchText, ""),
        Fault::Stray { word, .. } => (Text::OwnStray, word.as_str()),
        Fault::Number { word, .. } => (Text::OwnNumber, word.as_str()),
        Fault::LoneLetter { .. } => (Text::OwnLoneLetter, ""),
        Fault::RowLength {
            cells: ..COLUMNS, ..
        } => (Text::OwnShortRow, ""),
        Fault::RowLength { .. } => (Text::OwnLongRow, ""),
        Fault::UnclearBlanks { .. } => (Text::OwnUnclearGaps, ""),
        Fault::EmptyLine { .. } => (Text::OwnEmptyLine, ""),
        Fault::Strip { .. } => (Text::OwnStrip, ""),
    };
    let line = fault.kind().line().unwrap_or(0).to_string();
    t_with(
        text,
        &[
            ("line", &line),
            ("word", word),
            ("limit", &number(MAX_CELLS as u32)),
        ],
    )
}

fn refusal_text(refusal: Refusal) -> Text {
    match refusal {
        Refusal::TooManyBytes => Text::PictureTooManyBytes,
        Refusal::TooManyPixels => Text::PictureTooManyPixels,
        Refusal::NotAPicture => Text::PictureNotAPicture,
        Refusal::CutOff => Text::PictureCutOff,
        Refusal::Undecodable => Text::PictureUndecodable,
        Refusal::Blank => Text::PictureBlank,
        Refusal::NoBoard => Text::PictureNoBoard,
        Refusal::NotNineColumns => Text::PictureNotNineColumns,
        Refusal::Sudoku => Text::PictureSudoku,
        Refusal::Unclear => Text::PictureUnclear,
        Refusal::ReaderUnavailable => Text::PictureNoReader,
    }
}
