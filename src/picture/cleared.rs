//! Tells live digits from cleared ones. No look means "cleared" in every app, so a small network
//! judges each digit by how it compares with the others in its picture.

use std::sync::LazyLock;

use super::{
    COLUMNS, Cell,
    glyph::{EMPTY, Glyph},
    median,
    network::{Layer, Network, Volume, sigmoid},
    patch::Look,
    quantile,
};

pub(crate) const FEATURES: usize = 53;

pub(crate) const LAYERS: [Layer; 3] = {
    let features = Volume {
        side: 1,
        channels: FEATURES,
    };
    let first = Layer::dense(features, 128);
    let second = Layer::dense(first.output(), 64);
    [first, second, Layer::dense(second.output(), 1)]
};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(&LAYERS, include_bytes!("weights/cleared.bin")));

pub(super) fn judge(glyphs: &[Glyph]) -> Vec<Cell> {
    let board = Comparison::new(glyphs);
    let logit = |(index, glyph): (usize, &Glyph)| {
        if glyph.chances[EMPTY] > 0.999 {
            f32::INFINITY
        } else {
            NETWORK.run(board.features(index))[0]
        }
    };
    let logits: Vec<f32> = glyphs.iter().enumerate().map(logit).collect();
    let mut chances: Vec<f32> = board.pooled(&logits).into_iter().map(sigmoid).collect();
    board.doubt_exceptions(&mut chances);
    let judge = |(glyph, cleared): (&Glyph, f32)| {
        let as_cleared = glyph.chances[EMPTY] + glyph.chance_of_digit() * cleared;
        let as_live = glyph.chances[glyph.digit()] * (1.0 - cleared);
        Cell {
            digit: if as_live > as_cleared {
                glyph.digit() as u8
            } else {
                0
            },
            confidence: (as_live.max(as_cleared) * 100.0) as u8,
        }
    };
    glyphs.iter().zip(chances).map(judge).collect()
}

/// A digit on the board.
#[derive(Clone, Copy)]
struct Entry {
    index: usize,
    digit: usize,
    look: Look,
    contrast: f32,
    struck: f32,
}

impl Entry {
    fn new(index: usize, glyph: &Glyph) -> Self {
        Self {
            index,
            digit: glyph.digit(),
            look: glyph.look,
            contrast: glyph.look.ink.length().max(1.0),
            struck: glyph.struck,
        }
    }

    fn is_beside(&self, other: &Self) -> bool {
        (self.index / COLUMNS).abs_diff(other.index / COLUMNS) <= 1
            && (self.index % COLUMNS).abs_diff(other.index % COLUMNS) <= 1
    }

    fn has_paper_of(&self, other: &Self) -> bool {
        (self.look.paper - other.look.paper).length() < 7.0
    }

    fn has_look_of(&self, other: &Self) -> bool {
        let allowed = 4.0 + 0.22 * self.contrast.max(other.contrast);
        self.has_paper_of(other) && (self.look.ink - other.look.ink).length() < allowed
    }
}

/// The digits of one board, to compare each cell with.
pub(crate) struct Comparison<'a> {
    glyphs: &'a [Glyph],
    entries: Vec<Entry>,
}

impl<'a> Comparison<'a> {
    pub fn new(glyphs: &'a [Glyph]) -> Self {
        let digits = glyphs.iter().enumerate().filter(|it| it.1.is_digit());
        Self {
            glyphs,
            entries: digits.map(|(index, it)| Entry::new(index, it)).collect(),
        }
    }

    /// Digits that look alike are all live or all cleared, so each is drawn halfway to the others.
    /// One that they overrule stays in doubt.
    fn pooled(&self, logits: &[f32]) -> Vec<f32> {
        let mut pooled = logits.to_vec();
        for own in &self.entries {
            let is_alike =
                |it: &&Entry| it.has_look_of(own) && (it.struck - own.struck).abs() < 0.3;
            let alike = self.entries.iter().filter(is_alike);
            let alone = logits[own.index];
            let mean = alone.midpoint(median(alike.map(|it| logits[it.index])));
            let is_overruled = mean * alone < 0.0;
            pooled[own.index] = if is_overruled {
                mean.clamp(-2.0, 2.0)
            } else {
                mean
            };
        }
        pooled
    }

    /// Cells are cleared in pairs, and an app shows them all in one way. So a strong digit that
    /// seems cleared alone, or among more holes, may only have a gem or an arrow on it.
    fn doubt_exceptions(&self, chances: &mut [f32]) {
        let holes = self.glyphs.iter().filter(|it| it.is_empty()).count();
        let seems_cleared = |entry: &&Entry| chances[entry.index] > 0.5;
        let cleared: Vec<&Entry> = self.entries.iter().filter(seems_cleared).collect();
        let most = match cleared.len() {
            1 if holes == 0 => 0.4,
            count if count <= holes => 0.9,
            _ => return,
        };
        let usual = median(self.entries.iter().map(|it| it.contrast));
        for entry in cleared.iter().filter(|it| it.contrast > 0.35 * usual) {
            chances[entry.index] = chances[entry.index].min(most);
        }
    }

    /// The network's inputs for one cell, each within a few units of 0.
    pub fn features(&self, index: usize) -> Vec<f32> {
        let own = Entry::new(index, &self.glyphs[index]);
        let group = |belongs: &dyn Fn(&Entry) -> bool| -> Vec<Entry> {
            let others = (self.entries.iter()).filter(|it| it.index != index && belongs(it));
            others.copied().chain([own]).collect()
        };
        let all = group(&|_| true);
        let mut features = Vec::with_capacity(FEATURES);
        features.extend(alone(&own));
        features.extend(self.whole_board(&own, &all));
        features.extend(rank(&own, &all, &[0.0, 0.5, 0.9, 1.0]));
        features.extend(rank(&own, &group(&|it| it.digit == own.digit), &[0.0, 1.0]));
        features.extend(rank(&own, &group(&|it| it.has_paper_of(&own)), &[1.0]).take(1));
        features.extend(pattern(&own, &group(&|it| it.has_look_of(&own)), all.len()));
        features.extend(pattern(
            &own,
            &group(&|it| it.has_paper_of(&own)),
            all.len(),
        ));
        // Light may vary over a photo, but not from one cell to the next.
        features.extend(rank(&own, &group(&|it| it.is_beside(&own)), &[0.0, 1.0]));
        features.extend(steps(&own, &all, |it| 3.0 * it.contrast.ln()));
        features.extend(steps(&own, &all, |it| it.look.paper.luma).map(compress));
        features.push(inks_apart(&own, &all));
        features
    }

    fn whole_board(&self, own: &Entry, all: &[Entry]) -> [f32; 6] {
        let holes = self.glyphs.iter().filter(|it| it.is_empty()).count();
        let is_dark = |entry: &Entry| entry.look.ink.luma < 0.0;
        let saturation = |entry: &Entry| (entry.look.ink.chroma() / entry.contrast).min(1.0);
        let paper_chroma = median(all.iter().map(|it| it.look.paper.chroma()));
        [
            (8.0 * holes as f32 / self.glyphs.len() as f32).min(1.0),
            (all.len() as f32).ln() / 4.0,
            share(all, |it| it.struck > 0.5),
            share(all, |it| is_dark(it) == is_dark(own)),
            2.0 * quantile(all.iter().map(saturation), 0.8),
            compress(own.look.paper.chroma() - paper_chroma),
        ]
    }
}

fn alone(own: &Entry) -> [f32; 7] {
    let Look { paper, ink } = own.look;
    [
        2.0 * own.struck,
        (own.contrast / 80.0).ln(),
        ink.luma / 128.0,
        2.0 * ink.chroma() / own.contrast,
        (paper + ink).chroma() / 30.0,
        paper.luma / 128.0 - 1.0,
        paper.chroma() / 30.0,
    ]
}

/// The cell's contrast and its paper's brightness, against those at each quantile of a group.
fn rank(own: &Entry, group: &[Entry], shares: &[f32]) -> impl Iterator<Item = f32> {
    shares.iter().flat_map(|&share| {
        let contrast = quantile(group.iter().map(|it| it.contrast), share);
        let paper = quantile(group.iter().map(|it| it.look.paper.luma), share);
        [
            1.5 * (own.contrast / contrast).ln(),
            compress(own.look.paper.luma - paper),
        ]
    })
}

/// The widest step between the values below the cell's, and between those above it. Two looks leave
/// a step, and uneven light leaves none.
fn steps(own: &Entry, all: &[Entry], value: fn(&Entry) -> f32) -> [f32; 2] {
    let mut values: Vec<f32> = all.iter().map(value).collect();
    values.sort_by(f32::total_cmp);
    let place = values.partition_point(|&it| it < value(own));
    let widest = |values: &[f32]| {
        values
            .windows(2)
            .map(|it| it[1] - it[0])
            .fold(0.0, f32::max)
    };
    [widest(&values[..=place]), widest(&values[place..])]
}

/// How far the cell's ink is from that on the lightest tiles, which a darker tile leaves as it is.
fn inks_apart(own: &Entry, all: &[Entry]) -> f32 {
    let ink = |entry: &Entry| entry.look.paper.luma + entry.look.ink.luma;
    let lightest = quantile(all.iter().map(|it| it.look.paper.luma), 0.9) - 5.0;
    let others = all.iter().filter(|it| it.look.paper.luma >= lightest);
    compress(ink(own) - median(others.map(ink)))
}

/// What else the cells of one look share. A selection is one cell, a colour may go with a digit or
/// with alternate cells, and added rows lie together; cleared cells have no such pattern.
fn pattern(own: &Entry, group: &[Entry], digits: usize) -> [f32; 9] {
    let place = |entry: &Entry| (entry.index / COLUMNS, entry.index % COLUMNS);
    let (row, column) = place(own);
    let indices = || group.iter().map(|it| it.index);
    let span = indices().max().unwrap_or(0) - indices().min().unwrap_or(0) + 1;
    [
        group.len() as f32 / digits as f32,
        2.0 / group.len() as f32,
        group.len() as f32 / span as f32,
        share(group, |it| it.digit == own.digit),
        share(group, |it| {
            it.digit == own.digit || it.digit + own.digit == 10
        }),
        share(group, |it| it.index % 2 == own.index % 2),
        share(group, |it| place(it).0 % 2 == row % 2),
        share(group, |it| place(it).0 == row || place(it).1 == column),
        share(group, |it| it.struck > 0.5),
    ]
}

fn share(group: &[Entry], test: impl Fn(&Entry) -> bool) -> f32 {
    group.iter().filter(|it| test(it)).count() as f32 / group.len() as f32
}

/// Keeps small differences of brightness apart, and large ones in range.
fn compress(difference: f32) -> f32 {
    (difference / 12.0).asinh() / 1.5
}
