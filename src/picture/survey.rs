//! The chosen lattice laid over the picture, with what has been read at its sites so far.

use std::collections::BTreeMap;

use super::{
    Area, COLUMNS,
    columns::Columns,
    frames::{self, Side},
    glyph::Glyph,
    lattice::Site,
    patch::Patch,
    pixels::{Pixels, Point},
    quantile,
    search::Candidate,
};

pub(super) struct Survey<'a> {
    pub pixels: Pixels<'a>,
    pub candidate: Candidate,
    /// Another lattice explains the digits nearly as well.
    pub has_rival: bool,
    digit_height: f32,
    glyphs: BTreeMap<Site, Glyph>,
}

impl<'a> Survey<'a> {
    /// Takes the candidate whose members are most truly digits in cells.
    pub fn of_best(pixels: Pixels<'a>, candidates: Vec<Candidate>) -> Option<Self> {
        const MOST_FOR_FRAMES: f32 = 4.0;
        let mut rated: Vec<(f32, Self)> = Vec::new();
        for candidate in candidates {
            let could_win = |it: &(f32, Self)| candidate.score + MOST_FOR_FRAMES + 1.0 > it.0;
            if !rated.iter().all(could_win) {
                break;
            }
            let mut survey = Self {
                pixels,
                digit_height: candidate.digit_height,
                candidate,
                has_rival: false,
                glyphs: BTreeMap::new(),
            };
            let (digits, framed) = survey.shares_of_members();
            let fits = survey.candidate.lattice.pitch().x * 8.5 < pixels.width as f32;
            let bonus = MOST_FOR_FRAMES * framed + f32::from(fits);
            // Of two that read alike, more blobs are of the true one's height.
            let typical = survey.candidate.typical_share();
            rated.push((
                (survey.candidate.score + bonus) * digits * (0.9 + 0.1 * typical),
                survey,
            ));
        }
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (rating, mut best) = rated.pop().filter(|best| best.0 > 2.0)?;
        let is_rival = |(other, survey): &(f32, Self)| {
            *other > 0.87 * rating
                && !best.candidate.has_lattice_of(&survey.candidate)
                && !best.candidate.accounts_for(&survey.candidate)
        };
        best.has_rival = rated.iter().any(is_rival);
        best.correct_digit_height();
        Some(best)
    }

    /// Strokes, outlines and blur make a blob taller than its digit. The right height reads best.
    fn correct_digit_height(&mut self) {
        let (sample, measured) = (self.sample(), self.candidate.digit_height);
        let clarity = |height: f32| {
            let read = |&site| {
                Glyph::read(Patch::cut(
                    self.pixels,
                    &self.candidate.lattice,
                    site,
                    height,
                ))
            };
            let chances = sample.iter().map(read).map(|it| it.chances[it.digit()]);
            chances.sum::<f32>() / sample.len() as f32
        };
        let mut best = (clarity(measured), measured);
        if best.0 > 0.985 {
            return;
        }
        for height in [0.88, 0.77, 0.67, 1.14].map(|factor| factor * measured) {
            let clarity = clarity(height);
            if clarity > best.0 + 0.005 {
                best = (clarity, height);
            }
        }
        self.digit_height = best.1;
        self.glyphs.clear();
    }

    /// Some members from all over the lattice.
    fn sample(&self) -> Vec<Site> {
        const SIZE: usize = 16;
        let members = self.candidate.members.iter();
        let typical = members.filter(|(_, blob)| self.candidate.is_typical(blob));
        let step = typical.clone().count().div_ceil(SIZE).max(1);
        typical.map(|(&site, _)| site).step_by(step).collect()
    }

    /// Of a sample of the members, the share that are digits, and the share with frames all round.
    fn shares_of_members(&mut self) -> (f32, f32) {
        let sample = self.sample();
        let (mut digits, mut framed) = ([0.0; 10], 0.0);
        for &site in &sample {
            let glyph = self.glyph(site);
            digits[glyph.digit()] += glyph.chance_of_digit();
            let sides = [Side::Left, Side::Right, Side::Top, Side::Bottom];
            let is_drawn = |side| self.frame(site, side) > frames::VISIBLE;
            framed += f32::from(sides.into_iter().all(is_drawn));
        }
        let (count, mut total) = (sample.len() as f32, digits.iter().sum::<f32>());
        // Seen too large, the mark of a cleared cell reads as one digit over and over. Only the
        // classic board's 1 is ever so common.
        let commonest = quantile(digits[2..].iter().copied(), 1.0);
        if commonest > 6.0 && commonest > 0.7 * total {
            total -= 0.9 * commonest;
        }
        (total / count, framed / count)
    }

    pub fn glyph(&mut self, site: Site) -> Glyph {
        let lattice = &self.candidate.lattice;
        let read = || Glyph::read(Patch::cut(self.pixels, lattice, site, self.digit_height));
        *self.glyphs.entry(site).or_insert_with(read)
    }

    pub fn row(&mut self, columns: &Columns, row: i32) -> [Glyph; COLUMNS] {
        columns.sites(row).map(|site| self.glyph(site))
    }

    /// The members that the network too takes for digits.
    pub fn digit_sites(&mut self) -> Vec<Site> {
        let mut sites: Vec<Site> = self.candidate.members.keys().copied().collect();
        sites.retain(|&site| self.glyph(site).is_digit());
        sites
    }

    pub fn frame(&self, site: Site, side: Side) -> f32 {
        frames::contrast(self.pixels, &self.candidate.lattice, site, side)
    }

    /// A digit's height, in cells.
    pub fn digit_share(&self) -> f32 {
        self.digit_height / self.candidate.lattice.pitch().y
    }

    /// Whether the picture reaches so many cells to the right of and below a site.
    pub fn shows(&self, site: Site, right: f32, down: f32) -> bool {
        let Point { x, y } = self.candidate.lattice.beside(site, right, down);
        (0.0..=self.pixels.width as f32).contains(&x)
            && (0.0..=self.pixels.height as f32).contains(&y)
    }

    pub fn area(&self, columns: &Columns, first_row: i32, rows: usize) -> Area {
        let first = columns.sites(first_row)[0];
        let (right, down) = (COLUMNS as f32 - 0.5, rows as f32 - 0.5);
        let corners = [(-0.5, -0.5), (right, -0.5), (-0.5, down), (right, down)]
            .map(|(right, down)| self.candidate.lattice.beside(first, right, down));
        let extent = |places: [f32; 4], size: usize| {
            let share = |end| (quantile(places, end) / size as f32).clamp(0.0, 1.0);
            (share(0.0), share(1.0) - share(0.0))
        };
        let (left, width) = extent(corners.map(|it| it.x), self.pixels.width);
        let (top, height) = extent(corners.map(|it| it.y), self.pixels.height);
        Area {
            left,
            top,
            width,
            height,
        }
    }
}
