//! Which rows of the lattice are the board, and not a score, a strip of digits or a bar of buttons.

use std::ops::RangeInclusive;

use super::{
    COLUMNS, MAX_ROWS, Refusal,
    columns::Columns,
    frames::{Side, VISIBLE},
    glyph::Glyph,
    lattice::Site,
    median, quantile,
    strip::{classic_digits, counts_up},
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
    /// Too little of it shows, or it cannot be placed. The player is told that rows may be missing.
    Cut,
    Foreign,
}

impl Rows {
    pub fn find(survey: &mut Survey, columns: &Columns) -> Result<Self, Refusal> {
        let mut digits = survey.digit_sites();
        digits.retain(|site| columns.sites(site.row).contains(site));
        // From the fullest row, which is the least likely to be a stray.
        let rows = digits.chunk_by(|a, b| a.row == b.row);
        let is_usable = |row: &&[Site]| !counts_up(&survey.row(columns, row[0].row));
        let start = rows.filter(is_usable).max_by_key(|row| row.len());
        let start = start.ok_or(Refusal::NoBoard)?[0].row;
        let step = digits.len().div_ceil(24);
        let frames = digits
            .iter()
            .step_by(step)
            .map(|&it| side_frame(survey, it));
        let usual_frame = median(frames);
        let inks = digits.iter().map(|&it| survey.glyph(it).look.ink.length());
        let usual_ink = quantile(inks, 0.75);
        digits.retain(|&it| !survey.glyph(it).is_struck());
        let heights = digits.iter().map(|it| survey.candidate.members[it].height);
        let mut walker = Walker {
            usual_frame,
            usual_ink,
            usual_height: median(heights),
            survey,
            columns,
            unsure: Vec::new(),
        };
        let (top, is_cut_above) = walker.walk(start, -1, MAX_ROWS - 1);
        let room = MAX_ROWS - 1 - (start - top) as usize;
        let (bottom, is_cut_below) = walker.walk(start, 1, room);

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
    /// The contrast of a live digit.
    usual_ink: f32,
    /// The height of a typical digit's blob.
    usual_height: f32,
    unsure: Vec<i32>,
}

impl Walker<'_, '_> {
    /// The board's last row in one direction, and whether the board seems to go on beyond it.
    fn walk(&mut self, start: i32, direction: i32, room: usize) -> (i32, bool) {
        let (mut last, mut bare_rows) = (start, 0);
        for row in (1..=room as i32).map(|distance| start + distance * direction) {
            let is_next = row - direction == last;
            match self.kind(row, is_next) {
                Kind::Digits | Kind::Doubtful if direction < 0 && self.is_heading(row) => {
                    return (last, false);
                }
                Kind::Digits => (last, bare_rows) = (row, 0),
                Kind::Doubtful => {
                    self.unsure.push(row);
                    (last, bare_rows) = (row, 0);
                }
                // Above the digits these are cleared cells. Below, they are mostly unused ones.
                Kind::EmptyCells if direction < 0 && is_next && self.continues_grid(row) => {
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
        if !self.shows(row, 0.45) {
            return match digits + others {
                0 | 1 => Kind::Bare,
                _ if digits > 2 * others && self.shows(row, 0.15) && is_next => Kind::Doubtful,
                _ => Kind::Cut,
            };
        }
        let frame = self.frame(row, &glyphs);
        let is_framed =
            self.usual_frame > VISIBLE && frame > (0.8 * VISIBLE).max(0.12 * self.usual_frame);
        if digits == 0 && others <= usize::from(is_framed) {
            let has_cells = is_framed && frame > VISIBLE.max(0.4 * self.usual_frame);
            return if has_cells {
                Kind::EmptyCells
            } else {
                Kind::Bare
            };
        }
        if digits == 0 || others > digits / 2 + usize::from(is_framed) {
            // Cleared cells are often too faint to read, but the digits among them are the board's.
            let is_strong = |it: &&Glyph| it.look.ink.length() > 0.5 * self.usual_ink;
            let strong = || glyphs.iter().filter(is_strong);
            let is_among_cleared = strong().any(Glyph::is_plainly_digit)
                && !strong().any(Glyph::is_other)
                && (is_framed || self.usual_frame <= VISIBLE)
                && self.stands_in_line(row, &glyphs) == Some(true);
            return if is_next && is_among_cleared && !counts_up(&glyphs) {
                Kind::Doubtful
            } else if digits + others >= 4 && is_framed {
                Kind::Cut
            } else {
                Kind::Foreign
            };
        }
        self.kind_of_digits(row, &glyphs, is_next, is_framed)
    }

    /// The fewer a row's digits and the further it is from the rest, the more else must agree.
    fn kind_of_digits(
        &mut self,
        row: i32,
        glyphs: &[Glyph; COLUMNS],
        is_next: bool,
        is_framed: bool,
    ) -> Kind {
        let count = |test: fn(&Glyph) -> bool| glyphs.iter().filter(|it| test(it)).count();
        let (plain, others) = (count(Glyph::is_plainly_digit), count(Glyph::is_other));
        let lacks_frames = self.usual_frame > VISIBLE && !is_framed;
        let in_line = self.stands_in_line(row, glyphs);
        if counts_up(glyphs) {
            let follows_on = is_next && in_line == Some(true);
            let classic = classic_digits(&self.survey.row(self.columns, row + 1));
            return match is_framed {
                _ if (is_framed || follows_on) && classic.is_some() => Kind::Digits,
                true if follows_on => Kind::Doubtful,
                // Most likely a strip.
                false if follows_on && !lacks_frames => Kind::Cut,
                _ => Kind::Foreign,
            };
        }
        let is_full = plain >= 7
            || count(Glyph::is_struck) >= 5
            || (plain >= 5 && others == 0 && plain == count(Glyph::is_digit));
        match in_line {
            _ if is_full => Kind::Digits,
            Some(true) | None if plain == 0 && is_next && !lacks_frames => Kind::Doubtful,
            Some(true) if !lacks_frames && (is_next || others == 0) => Kind::Digits,
            None if !lacks_frames && is_next => Kind::Digits,
            Some(true) if is_next && others == 0 && plain >= 3 => Kind::Digits,
            Some(true) if is_next && others == 0 && plain >= 1 => Kind::Doubtful,
            Some(false) if is_next && (is_framed || (plain >= 3 && others == 0)) => Kind::Doubtful,
            None if is_framed && others == 0 && plain >= 2 => Kind::Doubtful,
            _ if is_next && !lacks_frames && others == 0 && plain >= 1 => Kind::Cut,
            _ => Kind::Foreign,
        }
    }

    /// Whether an empty row has frames all along, and the paper of some cell below it.
    fn continues_grid(&mut self, row: i32) -> bool {
        let sites = self.columns.sites(row);
        let frames = sites.map(|site| side_frame(self.survey, site));
        let paper = self.survey.glyph(sites[COLUMNS / 2]).look.paper;
        let below = self.survey.row(self.columns, row + 1);
        self.columns.are_framed
            && quantile(frames, 0.2) > VISIBLE
            && (below.iter()).any(|it| (it.look.paper - paper).length() < 40.0)
    }

    /// Whether the row is letters over the columns, or some of a strip that is narrower than the board.
    fn is_heading(&mut self, row: i32) -> bool {
        let (glyphs, below) = (
            self.survey.row(self.columns, row),
            self.survey.row(self.columns, row + 1),
        );
        let unclear = |glyphs: &[Glyph]| {
            let strong = glyphs
                .iter()
                .filter(|it| !it.is_empty() && it.look.ink.length() > 40.0);
            strong.filter(|it| !it.is_plainly_digit()).count()
        };
        let digits: Vec<usize> = glyphs
            .iter()
            .filter(|it| it.is_digit())
            .map(Glyph::digit)
            .collect();
        let ascends = digits.len() >= 3 && digits.is_sorted_by(|a, b| a < b) && !counts_up(&glyphs);
        let frame = self.frame(row, &glyphs);
        let lacks_frames = self.usual_frame > VISIBLE && frame < 0.8 * VISIBLE;
        let has_frames = self.usual_frame > VISIBLE && frame > 0.6 * self.usual_frame;
        (unclear(&glyphs) >= unclear(&below) + 4 && self.shows(row, 0.45) && !has_frames)
            || (ascends && lacks_frames)
    }

    /// Whether the picture holds the row to so many heights of a digit above and below its middle.
    fn shows(&self, row: i32, heights: f32) -> bool {
        let reach = heights * self.survey.digit_share();
        let middle = self.columns.sites(row)[COLUMNS / 2];
        self.survey.shows(middle, 0.0, -reach) && self.survey.shows(middle, 0.0, reach)
    }

    /// Measured at the digits if there are any, since a cleared cell's tile may be gone.
    fn frame(&self, row: i32, glyphs: &[Glyph; COLUMNS]) -> f32 {
        let has_digits = glyphs.iter().any(Glyph::is_digit);
        let cells = self.columns.sites(row).into_iter().zip(glyphs);
        let judged = cells.filter(|(_, glyph)| glyph.is_digit() || !has_digits);
        median(judged.map(|(site, _)| side_frame(self.survey, site)))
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
                let misfit = (blob.height - self.usual_height).abs();
                offset.y.abs() < 0.11
                    && offset.x.abs() < 0.14
                    && misfit < 1.2 + 0.15 * self.usual_height
            })
            .collect();
        let fitting = fits.iter().filter(|&&fits| fits).count();
        (!fits.is_empty()).then_some(fitting * 3 >= fits.len())
    }
}

fn side_frame(survey: &Survey, site: Site) -> f32 {
    (survey.frame(site, Side::Left)).max(survey.frame(site, Side::Right))
}
