//! Which nine columns of the lattice are the board. Digits decide; where the outer columns have none,
//! frames do; and failing those, a board is taken to be in the middle of its picture.

use std::array;

use super::{
    COLUMNS, Refusal,
    frames::{Side, VISIBLE},
    lattice::Site,
    median,
    survey::Survey,
};

const WIDTH: i32 = COLUMNS as i32;

pub(super) struct Columns {
    first: i32,
    /// The board could as well lie further left or right.
    pub are_unsure: bool,
    /// Lines or tiles show in all nine, and stop there.
    pub are_framed: bool,
}

#[derive(Clone, Copy)]
struct Column {
    index: i32,
    digits: usize,
    is_framed: bool,
    is_shown: bool,
}

impl Columns {
    pub fn find(survey: &mut Survey) -> Result<Self, Refusal> {
        let digits = survey.digit_sites();
        let (Some(top), Some(bottom)) = (digits.first(), digits.last()) else {
            return Err(Refusal::NoBoard);
        };
        let rows = (bottom.row - top.row + 1) as usize;
        let middle_row = (top.row + bottom.row) / 2;
        let refusal = if digits.len() >= 9 && rows > 1 {
            Refusal::NotNineColumns
        } else {
            Refusal::NoBoard
        };
        let columns = describe(survey, &digits, middle_row);

        // Each window has the nine columns and one more on either side.
        let evidence = |window: &[Column]| -> usize {
            let weight = |it: &Column| it.digits + 2 * usize::from(it.is_framed);
            window[1..=COLUMNS].iter().map(weight).sum()
        };
        let off_centre = |window: &[Column]| {
            let lattice = &survey.candidate.lattice;
            let middle = lattice.point(window[5].index as f32, middle_row as f32).x;
            (middle - survey.pixels.width as f32 / 2.0).abs() / lattice.pitch().x
        };
        let mut windows: Vec<&[Column]> = columns.windows(COLUMNS + 2).collect();
        windows.retain(|window| window[1..=COLUMNS].iter().all(|it| it.is_shown));
        let most = windows.iter().map(|it| evidence(it)).max().ok_or(refusal)?;
        windows.retain(|window| evidence(window) == most);
        windows.sort_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));

        let window = windows[0];
        if is_wider(window) || is_narrower(window, rows) {
            return Err(refusal);
        }
        let inside = &window[1..=COLUMNS];
        let is_known = |column: &Column| column.digits > 0 || column.is_framed;
        let is_anchored = windows.len() == 1 && inside.iter().all(is_known);
        Ok(Self {
            first: inside[0].index,
            are_unsure: !is_anchored && off_centre(window) > 0.3,
            are_framed: inside.iter().all(|it| it.is_framed)
                && !(window[0].is_framed && window[COLUMNS + 1].is_framed),
        })
    }

    /// Nine columns of which nothing is known yet.
    pub fn starting_at(first: i32) -> Self {
        Self {
            first,
            are_unsure: true,
            are_framed: false,
        }
    }

    pub fn sites(&self, row: i32) -> [Site; COLUMNS] {
        array::from_fn(|offset| Site {
            row,
            column: self.first + offset as i32,
        })
    }
}

fn describe(survey: &Survey, digits: &[Site], middle_row: i32) -> Vec<Column> {
    const SAMPLED_ROWS: usize = 7;
    let mut rows: Vec<i32> = digits.iter().map(|site| site.row).collect();
    rows.dedup();
    let step = rows.len().div_ceil(SAMPLED_ROWS);
    let frame = |site| (survey.frame(site, Side::Top)).max(survey.frame(site, Side::Bottom));
    let column_frame = |column| {
        let sites = rows.iter().step_by(step).map(|&row| Site { row, column });
        super::quantile(sites.map(frame), 0.4)
    };
    let centre = median(digits.iter().map(|site| site.column as f32)) as i32;
    let usual = median(digits.iter().step_by(step).map(|&site| frame(site)));
    let describe = |column| {
        let site = Site {
            row: middle_row,
            column,
        };
        let is_shown = survey.shows(site, -0.12, 0.0) && survey.shows(site, 0.12, 0.0);
        Column {
            index: column,
            digits: digits.iter().filter(|site| site.column == column).count(),
            is_framed: is_shown
                && usual > VISIBLE
                && column_frame(column) > VISIBLE.max(0.15 * usual),
            is_shown,
        }
    };
    (centre - WIDTH..=centre + WIDTH).map(describe).collect()
}

fn digits_in(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.digits).sum()
}

/// Whether the grid goes on beside the window. Row numbers beside a framed board do not count.
fn is_wider(window: &[Column]) -> bool {
    let inside = &window[1..=COLUMNS];
    let has_frames = inside.iter().all(|column| column.is_framed);
    [window[0], window[COLUMNS + 1]].iter().any(|beside| {
        let is_filled = beside.digits >= 2 && beside.digits * COLUMNS * 4 >= digits_in(inside);
        if has_frames {
            beside.is_framed && beside.digits > 0
        } else {
            is_filled
        }
    })
}

/// Whether an outer column is bare where the others show that it would not be.
fn is_narrower(window: &[Column], rows: usize) -> bool {
    let inside = &window[1..=COLUMNS];
    let is_bare = |column: &Column| column.digits == 0 && !column.is_framed;
    let used = inside.iter().filter(|column| !is_bare(column)).count();
    let is_dense = rows > 1 && digits_in(inside) * 10 >= used * rows * 7;
    (is_bare(&inside[0]) || is_bare(&inside[COLUMNS - 1])) && is_dense
}
