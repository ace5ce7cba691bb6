//! A cell as the network sees it: a small square around the digit, free of the app's colours.

use super::{
    lattice::{Lattice, Site},
    median,
    pixels::{Colour, Pixels, Point},
};

pub(crate) const SIDE: usize = 24;
pub(crate) const CHANNELS: usize = 2;
/// The patch's side, in heights of a digit.
const SPAN: f32 = 1.6;
/// Less contrast than this is not enlarged further, as it is mostly noise.
const LEAST_CONTRAST: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    /// The colour around the digit.
    pub paper: Colour,
    /// From the paper to the strongest colour on it.
    pub ink: Colour,
}

pub(crate) struct Patch {
    pub look: Look,
    /// For each point, how much it has of the ink, and how much of any other colour.
    pub values: Vec<f32>,
}

impl Patch {
    pub fn cut(pixels: Pixels, lattice: &Lattice, site: Site, digit_height: f32) -> Self {
        let colours = resample(pixels, lattice, site, digit_height);
        let look = look(&colours);
        let contrast = look.ink.length();
        let direction = look.ink * (1.0 / contrast.max(1e-3));
        let scale = 1.0 / contrast.max(LEAST_CONTRAST);
        let values = colours.iter().flat_map(|&colour| {
            let difference = (colour - look.paper) * scale;
            let ink = difference.dot(direction);
            let other = (difference - direction * ink).length();
            [ink.clamp(-1.5, 1.5), other.min(1.5)]
        });
        Self {
            look,
            values: values.collect(),
        }
    }

    /// Whether nothing at all is drawn in the middle.
    pub fn is_flat(&self) -> bool {
        self.look.ink.length() < 3.0
    }
}

fn resample(pixels: Pixels, lattice: &Lattice, site: Site, digit_height: f32) -> Vec<Colour> {
    let (span, pitch) = (SPAN * digit_height, lattice.pitch());
    // Each sample blends two pixels each way, so this many miss no thin stroke.
    let samples = ((span / SIDE as f32 / 2.0).ceil() as usize).clamp(1, 4);
    let fine_side = SIDE * samples;
    let offset = |index: usize| (index as f32 + 0.5) / fine_side as f32 - 0.5;
    // Within one cell, perspective is too slight to matter.
    let middle = lattice.beside(site, 0.0, 0.0);
    let right = lattice.beside(site, span / pitch.x, 0.0);
    let below = lattice.beside(site, 0.0, span / pitch.y);
    let share = 1.0 / (samples * samples) as f32;
    let mut colours = vec![Colour::default(); SIDE * SIDE];
    for y in 0..fine_side {
        for x in 0..fine_side {
            let point = Point {
                x: middle.x + (right.x - middle.x) * offset(x) + (below.x - middle.x) * offset(y),
                y: middle.y + (right.y - middle.y) * offset(x) + (below.y - middle.y) * offset(y),
            };
            let sum = &mut colours[y / samples * SIDE + x / samples];
            *sum = *sum + pixels.colour_at(point) * share;
        }
    }
    colours
}

fn look(colours: &[Colour]) -> Look {
    const INK_POINTS: usize = 12;
    let at = |x: usize, y: usize| colours[y * SIDE + x];
    let sides = (3..21).flat_map(|y| [at(5, y), at(18, y)]);
    let around = sides.chain((6..18).flat_map(|x| [at(x, 3), at(x, 20)]));
    let paper = Colour {
        luma: median(around.clone().map(|colour| colour.luma)),
        blue: median(around.clone().map(|colour| colour.blue)),
        red: median(around.map(|colour| colour.red)),
    };
    let middle = (5..19).flat_map(|y| (7..17).map(move |x| at(x, y) - paper));
    let mut middle: Vec<Colour> = middle.collect();
    middle.sort_unstable_by(|a, b| b.dot(*b).total_cmp(&a.dot(*a)));
    // An outline or a shadow may lie on the other side of the paper, and must not cancel the ink.
    let strongest = middle.iter().filter(|it| it.dot(middle[0]) >= 0.0);
    let sum = (strongest.take(INK_POINTS)).fold(Colour::default(), |sum, &it| sum + it);
    Look {
        paper,
        ink: sum * (1.0 / INK_POINTS as f32),
    }
}
