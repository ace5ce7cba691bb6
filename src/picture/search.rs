//! Proposes lattices: each starts from one blob and its neighbours, and grows over the rest.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{
    COLUMNS, MAX_ROWS,
    blobs::Blob,
    lattice::{Lattice, Site, View},
    median,
    pixels::Point,
};

const MAX_GUESSES: usize = 600;
/// So that small print, or the holes in bold digits, cannot use up the guesses.
const MAX_GUESSES_OF_A_HEIGHT: usize = 70;
const MAX_CANDIDATES: usize = 10;
/// How far from its site a digit may stand, in cells.
const TOLERANCE: f32 = 0.2;
/// The width and the height of a cell, in heights of a digit.
const CELL_WIDTHS: RangeInclusive<f32> = 0.95..=4.6;
const CELL_HEIGHTS: RangeInclusive<f32> = 1.12..=4.6;
/// A cell's height over its width.
const CELL_SHAPES: RangeInclusive<f32> = 0.6..=1.75;
/// What a row takes from the score, in blobs. It keeps far strays out.
const ROW_COST: f32 = 0.35;

type Members = BTreeMap<Site, Blob>;

pub(super) struct Candidate {
    pub lattice: Lattice,
    pub digit_height: f32,
    /// The blobs that stand on the lattice, in the rows where they are dense.
    pub members: Members,
    /// About how many of them nine columns explain.
    pub score: f32,
}

/// The likeliest lattices, best first.
pub(super) fn candidates(blobs: &[Blob]) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut guessed_heights = Vec::new();
    for seed in blobs {
        let alike = guessed_heights
            .iter()
            .filter(|&&it| is_near_in_height(it, seed.height));
        if alike.count() >= MAX_GUESSES_OF_A_HEIGHT {
            continue;
        }
        // One seed can be misled by its neighbours, so each group of blobs gets a few.
        if found
            .iter()
            .filter(|it| it.is_typical(seed) && it.holds(seed))
            .count()
            >= 5
        {
            continue;
        }
        let is_peer = |blob: &&Blob| (0.72..1.39).contains(&(blob.height / seed.height));
        let peers: Vec<Blob> = blobs.iter().filter(is_peer).copied().collect();
        for pitch in pitches(seed, &peers) {
            found.extend(grow(seed, pitch, &peers));
            guessed_heights.push(seed.height);
        }
        if guessed_heights.len() >= MAX_GUESSES {
            break;
        }
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in found {
        let is_repeat = |it: &Candidate| {
            it.has_lattice_of(&candidate)
                && is_near_in_height(candidate.digit_height, it.digit_height)
        };
        if distinct.len() < MAX_CANDIDATES && !distinct.iter().any(is_repeat) {
            distinct.push(candidate);
        }
    }
    distinct
}

/// The cell sizes that would put the seed's nearest neighbours a whole number of cells away.
fn pitches(seed: &Blob, peers: &[Blob]) -> Vec<Point> {
    let offsets = (peers
        .iter()
        .filter(|peer| peer.levels > 1 || seed.levels < 4))
    .map(|peer| Point {
        x: (peer.centre.x - seed.centre.x).abs(),
        y: (peer.centre.y - seed.centre.y).abs(),
    });
    let divisions = |along: fn(Point) -> f32, sizes: RangeInclusive<f32>| -> Vec<f32> {
        let apart = (offsets.clone()).filter(|&it| along(it) > sizes.start() * seed.height);
        let nearest = apart.min_by(|a, b| (a.x + a.y).total_cmp(&(b.x + b.y)));
        let distance = nearest.map_or(0.0, along);
        (1..COLUMNS)
            .map(|cells| distance / cells as f32)
            .filter(|size| sizes.contains(&(size / seed.height)))
            .collect()
    };
    let heights = divisions(|offset| offset.y, CELL_HEIGHTS);
    let mut pitches = Vec::new();
    for x in divisions(|offset| offset.x, CELL_WIDTHS) {
        let fitting = heights.iter().filter(|&y| CELL_SHAPES.contains(&(y / x)));
        let before = pitches.len();
        pitches.extend(fitting.map(|&y| Point { x, y }));
        if pitches.len() == before {
            pitches.push(Point { x, y: x });
        }
    }
    pitches
}

fn grow(seed: &Blob, pitch: Point, peers: &[Blob]) -> Option<Candidate> {
    let mut lattice = Lattice::upright(seed.centre, pitch);
    let mut members = Members::new();
    for reach in [1, 2, 4, 6, 9, 14, 30, MAX_ROWS as i32] {
        members = members_within(reach, &lattice, peers, seed.height);
        lattice = fit(&lattice, &members);
    }
    let rows = dense_rows(&lattice, &members)?.0;
    members.retain(|site, _| rows.contains(&site.row));

    // Struck digits are taller than plain ones, and crosses smaller. Each has seeds of its own.
    let mut typical = members.clone();
    typical.retain(|_, blob| is_near_in_height(blob.height, seed.height));
    let digit_height = median(typical.values().map(|blob| blob.height));
    if typical.len() < 2 {
        return None;
    }
    if typical.len() * 2 >= members.len() {
        lattice = fit(&lattice, &typical);
    }

    let Point { x, y } = lattice.pitch();
    let is_plausible = CELL_WIDTHS.contains(&(x / digit_height))
        && CELL_HEIGHTS.contains(&(y / digit_height))
        && !skips_every_other(&members, |site| site.column)
        && !skips_every_other(&members, |site| site.row);
    let score = dense_rows(&lattice, &members)?.1;
    (is_plausible && members.len() >= 3).then_some(Candidate {
        lattice,
        digit_height,
        members,
        score,
    })
}

fn is_near_in_height(a: f32, b: f32) -> bool {
    (a - b).abs() < 1.0 + 0.12 * b
}

fn members_within(reach: i32, lattice: &Lattice, peers: &[Blob], height: f32) -> Members {
    let mut members = Members::new();
    for peer in peers {
        let (site, offset) = lattice.nearest(peer.centre);
        let is_within = site.row.abs() <= reach && site.column.abs() <= reach.min(12);
        if is_within && offset.x.abs() < TOLERANCE && offset.y.abs() < TOLERANCE {
            let member = members.entry(site).or_insert(*peer);
            let misfit = |blob: &Blob| (blob.height / height - 1.0).abs();
            if misfit(peer) + 0.1 < misfit(member) {
                *member = *peer;
            }
        }
    }
    members
}

/// Upright, unless a tilt explains the members much better.
fn fit(lattice: &Lattice, members: &Members) -> Lattice {
    let points = || members.iter().map(|(&site, blob)| (site, blob.centre));
    let error = |lattice: &Lattice| {
        let squares = points().map(|(_, point)| square(lattice.nearest(point).1));
        squares.sum::<f32>() / members.len() as f32
    };
    let upright = lattice.fitted(points(), View::Upright);
    if members.len() < 7 || error(&upright) < 0.035 * 0.035 {
        return upright;
    }
    let tilted = lattice.fitted(points(), View::Tilted);
    if error(&tilted) < 0.4 * error(&upright) {
        tilted
    } else {
        upright
    }
}

fn square(offset: Point) -> f32 {
    offset.x * offset.x + offset.y * offset.y
}

/// The run of rows whose members count for most within some nine columns, and that count.
fn dense_rows(lattice: &Lattice, members: &Members) -> Option<(RangeInclusive<i32>, f32)> {
    let weights: Vec<(Site, f32)> = (members.iter())
        .map(|(&site, blob)| {
            let closeness = 1.0 - square(lattice.nearest(blob.centre).1) / (TOLERANCE * TOLERANCE);
            (
                site,
                closeness.max(0.0) * if blob.levels > 1 { 1.0 } else { 0.6 },
            )
        })
        .collect();
    let mut best: Option<(RangeInclusive<i32>, f32)> = None;
    for first in 1 - COLUMNS as i32..=0 {
        let columns = first..first + COLUMNS as i32;
        let (mut top, mut bottom, mut sum) = (0, 0, 0.0);
        for &(site, weight) in weights.iter().filter(|it| columns.contains(&it.0.column)) {
            let carried = sum - ROW_COST * (site.row - bottom) as f32;
            if sum <= 0.0 || carried <= 0.0 {
                (top, sum) = (site.row, weight);
            } else {
                sum = carried + weight;
            }
            bottom = site.row;
            if best.as_ref().is_none_or(|best| sum > best.1) {
                best = Some((top..=bottom, sum));
            }
        }
    }
    best
}

/// Whether the lattice is twice as fine as its members call for.
fn skips_every_other(members: &Members, along: fn(&Site) -> i32) -> bool {
    let places = || members.keys().map(along);
    let odd = places().filter(|place| place % 2 != 0).count();
    members.len() >= 9
        && places().min() != places().max()
        && odd.min(members.len() - odd) * 14 < members.len()
}

impl Candidate {
    fn holds(&self, blob: &Blob) -> bool {
        let member = self.members.get(&self.lattice.nearest(blob.centre).0);
        member.is_some_and(|member| member.centre == blob.centre)
    }

    /// Makes members of the blobs that stand on the lattice, which stays as it is.
    pub fn adopt(&mut self, blobs: &[Blob]) {
        let reach = MAX_ROWS as i32;
        for (site, blob) in members_within(reach, &self.lattice, blobs, self.digit_height) {
            self.members.entry(site).or_insert(blob);
        }
    }

    pub fn is_typical(&self, blob: &Blob) -> bool {
        is_near_in_height(blob.height, self.digit_height)
    }

    pub fn typical_share(&self) -> f32 {
        let typical = self.members.values().filter(|it| self.is_typical(it));
        typical.count() as f32 / self.members.len() as f32
    }

    /// Whether the other adds nothing to this one: it puts the same blobs in the same rows and
    /// columns, or it holds only some of them.
    pub fn accounts_for(&self, other: &Self) -> bool {
        let mut shifts: Vec<(i32, i32)> = (other.members.iter())
            .filter_map(|(theirs, blob)| {
                let (ours, offset) = self.lattice.nearest(blob.centre);
                let shift = (ours.row - theirs.row, ours.column - theirs.column);
                (square(offset) < TOLERANCE * TOLERANCE).then_some(shift)
            })
            .collect();
        shifts.sort_unstable();
        let alike = shifts.chunk_by(PartialEq::eq).map(<[_]>::len).max();
        let count = other.members.len();
        alike.unwrap_or(0) * 4 >= count * 3
            || (shifts.len() * 5 >= count * 4 && count + 2 <= self.members.len())
    }

    pub fn has_lattice_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.lattice.pitch(), other.lattice.pitch());
        let is_near = |a: f32, b: f32| (a / b - 1.0).abs() < 0.08;
        let is_on_ours =
            |blob: &&Blob| square(self.lattice.nearest(blob.centre).1) < TOLERANCE * TOLERANCE;
        let shared = other.members.values().filter(is_on_ours).count();
        // With the same blobs in one row, the height of a cell is only a guess.
        is_near(ours.x, theirs.x)
            && (is_near(ours.y, theirs.y) || other.rows().count() == 1)
            && shared * 2 > other.members.len()
    }

    fn rows(&self) -> RangeInclusive<i32> {
        let mut rows = self.members.keys().map(|site| site.row);
        let first = rows.next().unwrap_or(0);
        first..=rows.next_back().unwrap_or(first)
    }
}
