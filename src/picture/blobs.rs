//! Finds the shapes that could be digits: connected areas darker or lighter than their surroundings.
//!
//! The picture is cut at every eighth level of brightness, so neither its colours nor its scale matter.

use std::cmp::Reverse;

use super::pixels::{Pixels, Point};

const LEVEL_STEP: u32 = 8;
const LEVELS: u8 = 32;
/// A picture with more runs is noisy, and is reduced until it has no more.
const MAX_RUNS: usize = 900_000;
const MAX_SHAPES_PER_LEVEL: usize = 3_000;
pub(crate) const MAX_BLOBS: usize = 1_500;
const MIN_HEIGHT: u32 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blob {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    is_light: bool,
    /// At how many levels it shows, which grows with its contrast.
    pub levels: u16,
}

/// The blobs that stand alone, as a board's digits do and a word's letters do not. Strongest first.
pub(crate) fn find(pixels: Pixels) -> Vec<Blob> {
    let Some((reduction, rows)) = (1..).find_map(|by| Some((by, runs(pixels, by)?))) else {
        return Vec::new();
    };
    let shapes = (1..LEVELS).flat_map(|level| {
        let areas = areas(&rows, level).into_iter();
        (areas
            .filter(Area::could_be_digit)
            .take(MAX_SHAPES_PER_LEVEL))
        .map(|area| area.blob(reduction as f32))
    });
    let mut blobs = merge_levels(shapes.collect());
    blobs.sort_by_key(|blob| Reverse(blob.levels));
    blobs.truncate(3 * MAX_BLOBS);
    let stands_alone = |blob: &&Blob| !blobs.iter().any(|other| blob.is_crowded_by(other));
    (blobs.iter().filter(stands_alone).take(MAX_BLOBS).copied()).collect()
}

/// Pixels of one level in a row, from the end of the run before.
#[derive(Clone, Copy)]
struct Run {
    end: u32,
    level: u8,
}

/// The runs of each row of the reduced picture, or `None` if they are too many.
fn runs(pixels: Pixels, reduction: usize) -> Option<Vec<Vec<Run>>> {
    let mut rows: Vec<Vec<Run>> = Vec::new();
    let mut count = 0;
    for y in (0..pixels.height / reduction).map(|y| y * reduction) {
        let row = match rows.last() {
            Some(above) if pixels.repeats_rows(y, reduction) => above.clone(),
            _ => runs_of_row(pixels, y, reduction),
        };
        count += row.len();
        if count > MAX_RUNS {
            return None;
        }
        rows.push(row);
    }
    Some(rows)
}

fn runs_of_row(pixels: Pixels, top: usize, reduction: usize) -> Vec<Run> {
    let mut sums = vec![0; pixels.width];
    for y in top..top + reduction {
        for (sum, luma) in sums.iter_mut().zip(pixels.luma_row(y)) {
            *sum += u32::from(luma);
        }
    }
    if reduction > 1 {
        let blocks = sums.chunks_exact(reduction);
        sums = blocks.map(|block| block.iter().sum()).collect();
    }
    let divisor = LEVEL_STEP * (reduction * reduction) as u32;
    let mut row: Vec<Run> = Vec::new();
    for (end, sum) in (1..).zip(sums) {
        match row.last_mut() {
            Some(run) if sum.wrapping_sub(u32::from(run.level) * divisor) < divisor => {
                run.end = end;
            }
            _ => row.push(Run {
                end,
                level: (sum / divisor) as u8,
            }),
        }
    }
    row
}

/// Connected pixels on one side of a level. One that was joined to another has a size of 0.
#[derive(Clone, Copy)]
struct Area {
    joined_to: usize,
    is_light: bool,
    size: u32,
    left: u32,
    right: u32,
    top: u32,
    bottom: u32,
}

impl Area {
    fn absorb(&mut self, other: Self) {
        self.size += other.size;
        self.left = self.left.min(other.left);
        self.right = self.right.max(other.right);
        self.top = self.top.min(other.top);
        self.bottom = self.bottom.max(other.bottom);
    }

    fn could_be_digit(&self) -> bool {
        let (width, height) = (self.right - self.left, self.bottom - self.top);
        if self.size == 0 || height < MIN_HEIGHT {
            return false;
        }
        let aspect = width as f32 / height as f32;
        let fill = self.size as f32 / (width as f32 * height as f32);
        let is_tile = (aspect > 0.88 && fill > 0.64) || (aspect > 0.6 && fill > 0.84);
        // A struck digit is wider than it is high.
        (0.06..1.7).contains(&aspect) && fill > 0.1 && !is_tile
    }

    fn blob(self, scale: f32) -> Blob {
        Blob {
            centre: Point {
                x: (self.left + self.right) as f32 * scale / 2.0,
                y: (self.top + self.bottom) as f32 * scale / 2.0,
            },
            width: (self.right - self.left) as f32 * scale,
            height: (self.bottom - self.top) as f32 * scale,
            is_light: self.is_light,
            levels: 1,
        }
    }
}

/// Labels the areas on both sides of a level by union-find, a row at a time.
fn areas(rows: &[Vec<Run>], level: u8) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    let (mut above, mut current): (Vec<Area>, Vec<Area>) = (Vec::new(), Vec::new());
    for (y, row) in (0..).zip(rows) {
        let (mut left, mut first_above) = (0, 0);
        for runs in row.chunk_by(|a, b| (a.level >= level) == (b.level >= level)) {
            let right = runs[runs.len() - 1].end;
            let mut span = Area {
                joined_to: areas.len(),
                is_light: runs[0].level >= level,
                size: right - left,
                left,
                right,
                top: y,
                bottom: y + 1,
            };
            while above.get(first_above).is_some_and(|it| it.right < left) {
                first_above += 1;
            }
            let mut owner = None;
            for other in above[first_above..]
                .iter()
                .take_while(|it| it.left <= right)
            {
                if other.is_light == span.is_light {
                    let other = root(&mut areas, other.joined_to);
                    let owner = *owner.get_or_insert(other);
                    join(&mut areas, owner, other);
                }
            }
            match owner {
                Some(owner) => {
                    span.joined_to = owner;
                    areas[owner].absorb(span);
                }
                None => areas.push(span),
            }
            current.push(span);
            left = right;
        }
        std::mem::swap(&mut above, &mut current);
        current.clear();
    }
    areas
}

fn root(areas: &mut [Area], mut index: usize) -> usize {
    while areas[index].joined_to != index {
        areas[index].joined_to = areas[areas[index].joined_to].joined_to;
        index = areas[index].joined_to;
    }
    index
}

fn join(areas: &mut [Area], owner: usize, other: usize) {
    if owner != other {
        let absorbed = areas[other];
        areas[owner].absorb(absorbed);
        areas[other].size = 0;
        areas[other].joined_to = owner;
    }
}

/// Makes one blob of the shapes that a digit leaves at several levels.
fn merge_levels(mut shapes: Vec<Blob>) -> Vec<Blob> {
    const MAX_COMPARED: usize = 300;
    shapes.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let mut blobs: Vec<Blob> = Vec::new();
    for shape in shapes {
        let mut recent = blobs.iter_mut().rev().take(MAX_COMPARED);
        match recent.find(|blob| blob.is_same_as(&shape)) {
            Some(blob) => blob.average_in(&shape),
            None => blobs.push(shape),
        }
    }
    blobs
}

impl Blob {
    fn is_same_as(&self, other: &Self) -> bool {
        self.is_light == other.is_light
            && (self.centre.x - other.centre.x).abs() < 0.2 * self.height
            && (self.centre.y - other.centre.y).abs() < 0.5 + 0.1 * self.height
            && (self.height - other.height).abs() < 1.5 + 0.12 * self.height
    }

    fn average_in(&mut self, other: &Self) {
        self.levels = self.levels.saturating_add(1);
        let share = 1.0 / f32::from(self.levels);
        self.centre.x += (other.centre.x - self.centre.x) * share;
        self.centre.y += (other.centre.y - self.centre.y) * share;
        self.width += (other.width - self.width) * share;
        self.height += (other.height - self.height) * share;
    }

    fn is_crowded_by(&self, other: &Self) -> bool {
        let distance = (self.centre.x - other.centre.x).abs();
        let gap = (distance - (self.width + other.width) / 2.0) / self.height;
        (self.centre.y - other.centre.y).abs() < 0.3 * self.height
            && (-0.05..0.28).contains(&gap)
            && (0.3..1.05).contains(&(distance / self.height))
            && (0.65..1.5).contains(&(other.height / self.height))
            && self.is_light == other.is_light
            && other.levels >= self.levels / 2
    }
}
