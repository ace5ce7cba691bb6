//! Which rows of the lattice are the board, and not a score, a strip of digits or a bar of buttons.

use std::ops::RangeInclusive;

use super::{
    COLUMNS, MAX_ROWS, Refusal,
    columns::Columns,
    frames::{Side, VISIBLE},
    glyph::Glyph,
    lattice::Site,
    median,
    survey::Survey,
};

/// How many rows with nothing at all in them are crossed in search of more digits.
const MAX_BARE_ROWS: usize = 3;

pub(super) struct Rows {
    pub range: RangeInclusive<i32>,
    /// Those that are partly hidden, or may be no part of the board.
    pub unsure: Vec<i32>,
    pub is_cut_above: bool,
    pub is_cut_below: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Digits,
    /// Digits that could be the board's or not.
    Doubtful,
    EmptyCells,
    Bare,
    /// Digits of which too little shows.
    Cut,
    Foreign,
}

impl Rows {
    pub fn find(survey: &mut Survey, columns: &Columns) -> Result<Self, Refusal> {
        let mut digits = survey.digit_sites();
        digits.retain(|site| columns.sites(site.row).contains(site));
        let start = digits.get(digits.len() / 2).ok_or(Refusal::NoBoard)?.row;
        let step = digits.len().div_ceil(24);
        let frames = digits
            .iter()
            .step_by(step)
            .map(|&it| side_frame(survey, it));
        let mut walker = Walker {
            usual_frame: median(frames),
            survey,
            columns,
            unsure: Vec::new(),
        };
        let (top, is_cut_above) = walker.walk(start, -1, MAX_ROWS - 1);
        let room = MAX_ROWS - 1 - (start - top) as usize;
        let (bottom, is_cut_below) = walker.walk(start, 1, room);

        let is_strip = |row| counts_up(&walker.survey.row(columns, row));
        if top == bottom && [top].into_iter().any(is_strip) {
            return Err(Refusal::NoBoard);
        }
        Ok(Self {
            range: top..=bottom,
            unsure: walker.unsure,
            is_cut_above,
            is_cut_below,
        })
    }
}

struct Walker<'a, 'b> {
    survey: &'a mut Survey<'b>,
    columns: &'a Columns,
    /// The contrast beside a typical digit.
    usual_frame: f32,
    unsure: Vec<i32>,
}

impl Walker<'_, '_> {
    /// The board's last row in one direction, and whether the board seems to go on beyond it.
    fn walk(&mut self, start: i32, direction: i32, room: usize) -> (i32, bool) {
        let (mut last, mut bare_rows) = (start, 0);
        for row in (1..=room as i32).map(|distance| start + distance * direction) {
            let is_next = row - direction == last;
            match self.kind(row, is_next) {
                Kind::Digits => (last, bare_rows) = (row, 0),
                Kind::Doubtful => {
                    self.unsure.push(row);
                    (last, bare_rows) = (row, 0);
                }
                // Above the digits these are cleared cells. Below, they are mostly unused ones.
                Kind::EmptyCells if direction < 0 && is_next && self.columns.are_framed => {
                    last = row
                }
                Kind::EmptyCells => {}
                Kind::Bare if bare_rows < MAX_BARE_ROWS && self.shows(row, 0.0) => bare_rows += 1,
                Kind::Bare => {
                    let is_full = !self.survey.row(self.columns, last)[COLUMNS - 1].is_empty();
                    return (last, direction > 0 && is_next && is_full);
                }
                Kind::Cut => return (last, is_next),
                Kind::Foreign => return (last, false),
            }
        }
        (last, true)
    }

    fn kind(&mut self, row: i32, is_next: bool) -> Kind {
        let glyphs = self.survey.row(self.columns, row);
        let count = |test: fn(&Glyph) -> bool| glyphs.iter().filter(|it| test(it)).count();
        let (digits, others) = (count(Glyph::is_digit), count(Glyph::is_other));
        let has_frames = self.usual_frame > VISIBLE;
        let is_framed = has_frames && self.is_framed(row, &glyphs);

        if !self.shows(row, 0.45) {
            return match digits + others {
                0 | 1 => Kind::Bare,
                _ if digits > 2 * others && self.shows(row, 0.15) && is_next => Kind::Doubtful,
                _ => Kind::Cut,
            };
        }
        if digits == 0 && others <= usize::from(is_framed) {
            return if is_framed {
                Kind::EmptyCells
            } else {
                Kind::Bare
            };
        }
        if digits == 0 || others > digits / 2 + usize::from(is_framed) {
            return if self.is_partly_hidden(row) {
                Kind::Cut
            } else {
                Kind::Foreign
            };
        }
        let is_apart = !is_framed && !is_next;
        match self.stands_in_line(row, &glyphs) {
            _ if has_frames && !is_framed => Kind::Foreign,
            Some(false) if !is_framed || counts_up(&glyphs) => Kind::Foreign,
            Some(false) => Kind::Doubtful,
            None if is_apart => Kind::Foreign,
            _ if counts_up(&glyphs) && !self.begins_classic(row) => {
                if is_apart {
                    Kind::Foreign
                } else {
                    Kind::Doubtful
                }
            }
            _ => Kind::Digits,
        }
    }

    /// Whether the picture holds the row to so many heights of a digit above and below its middle.
    fn shows(&self, row: i32, heights: f32) -> bool {
        let reach = heights * self.survey.digit_share();
        let middle = self.columns.sites(row)[COLUMNS / 2];
        self.survey.shows(middle, 0.0, -reach) && self.survey.shows(middle, 0.0, reach)
    }

    /// Judged at the digits if there are any, since a cleared cell's tile may be gone.
    fn is_framed(&self, row: i32, glyphs: &[Glyph; COLUMNS]) -> bool {
        let has_digits = glyphs.iter().any(Glyph::is_digit);
        let cells = self.columns.sites(row).into_iter().zip(glyphs);
        let judged = cells.filter(|(_, glyph)| glyph.is_digit() || !has_digits);
        let frame = median(judged.map(|(site, _)| side_frame(self.survey, site)));
        frame > (0.8 * VISIBLE).max(0.12 * self.usual_frame)
    }

    /// Whether most cells have ink in their middle and none between, as under a bar that hides half.
    fn is_partly_hidden(&mut self, row: i32) -> bool {
        let is_inked = |site| !self.survey.glyph(site).is_empty();
        self.columns
            .sites(row)
            .map(is_inked)
            .iter()
            .filter(|&&it| it)
            .count()
            >= COLUMNS - 1
    }

    /// Whether the row's digits have the board's size and places. `None` if no blob can tell.
    fn stands_in_line(&self, row: i32, glyphs: &[Glyph; COLUMNS]) -> Option<bool> {
        let candidate = &self.survey.candidate;
        let cells = self.columns.sites(row).into_iter().zip(glyphs);
        let plain: Vec<_> = cells
            .filter(|(_, it)| it.is_digit() && !it.is_struck())
            .collect();
        let blobs = plain
            .iter()
            .filter_map(|(site, _)| candidate.members.get(site));
        let fits: Vec<bool> = blobs
            .map(|blob| {
                let offset = candidate.lattice.nearest(blob.centre).1;
                let misfit = (blob.height - candidate.digit_height).abs();
                offset.y.abs() < 0.11
                    && offset.x.abs() < 0.14
                    && misfit < 1.2 + 0.15 * candidate.digit_height
            })
            .collect();
        if fits.is_empty() {
            // Strong ink would have left a blob, had it been in line.
            let strong = plain.iter().filter(|(_, it)| it.look.ink.length() > 60.0);
            return (strong.count() > 0
                && candidate.rows().all(|it| it != row)
                && counts_up(glyphs))
            .then_some(false);
        }
        Some(fits.iter().filter(|&&fits| fits).count() * 3 >= fits.len())
    }

    /// The classic board counts from 1 to 19, so its first row looks like a strip of the digits.
    fn begins_classic(&mut self, row: i32) -> bool {
        let below = self.survey.row(self.columns, row + 1);
        agrees(&below, [1, 1, 1, 2, 1, 3, 1, 4, 1]) || agrees(&below, [1, 0, 1, 1, 1, 2, 1, 3, 1])
    }
}

fn side_frame(survey: &Survey, site: Site) -> f32 {
    (survey.frame(site, Side::Left)).max(survey.frame(site, Side::Right))
}

fn counts_up(glyphs: &[Glyph; COLUMNS]) -> bool {
    glyphs.iter().filter(|it| it.is_digit()).count() >= 4
        && agrees(glyphs, [1, 2, 3, 4, 5, 6, 7, 8, 9])
}

fn agrees(glyphs: &[Glyph; COLUMNS], digits: [usize; COLUMNS]) -> bool {
    let differs = |(glyph, digit): &(&Glyph, usize)| {
        glyph.is_digit() && !glyph.is_struck() && glyph.digit() != *digit
    };
    !glyphs.iter().zip(digits).any(|it| differs(&it))
}
