//! Teaches the network that tells what one cell shows.

use super::descent::{self, Example, Schedule};
use crate::{
    Result,
    dice::Dice,
    picture::{
        COLUMNS,
        glyph::{CLASSES, EMPTY, LAYERS, OTHER},
        network::softmax,
        patch::Patch,
    },
    render::{Scene, Shown, at},
};

const BOARDS: u32 = 3_000;
const CELLS_A_BOARD: usize = 36;
const SCHEDULE: Schedule = Schedule {
    epochs: 3,
    rate: 0.003,
    decay: 0.05,
};
/// Patches are kept as bytes, in this many steps to 1.
const STEPS: f32 = 80.0;

struct Labelled {
    patch: Vec<i8>,
    class: usize,
    is_struck: bool,
}

pub fn train() -> Result<()> {
    let dice = &Dice::new(1);
    let mut examples = Vec::new();
    for scene in super::scenes(0..BOARDS)? {
        let scene = scene?;
        examples.extend(cells(dice, &scene));
        examples.extend(others(dice, &scene));
    }
    println!("{} patches", examples.len());
    super::save(
        "glyph.bin",
        &descent::fit(&LAYERS, &mut examples, &SCHEDULE, dice),
    )
}

fn cells(dice: &Dice, scene: &Scene) -> Vec<Labelled> {
    let mut indices: Vec<usize> = (0..scene.shown.len()).collect();
    dice.shuffle(&mut indices);
    let label = |index: usize| {
        let (class, is_struck) = match scene.shown[index] {
            Shown::Covered => return None,
            Shown::Empty => (EMPTY, false),
            Shown::Live(digit) | Shown::Cleared(digit) => (digit.into(), false),
            Shown::Struck(digit) => (digit.into(), true),
        };
        let patch = scene.cell_patch(dice, index, 0.13, dice.between(0.84, 1.22));
        Labelled::new(&patch, class, is_struck)
    };
    indices
        .into_iter()
        .filter_map(label)
        .take(CELLS_A_BOARD)
        .collect()
}

/// What a wrong lattice, or a row that is not the board's, would put before the network.
fn others(dice: &Dice, scene: &Scene) -> Vec<Labelled> {
    let (mut patches, height) = (Vec::new(), scene.digit_height);
    for _ in 0..scene.marks.len().min(5) {
        let (middle, size) = *dice.pick(&scene.marks);
        let middle = at(
            middle.x + dice.around(0.3 * size),
            middle.y + dice.around(0.3 * size),
        );
        patches.push(scene.patch_at(middle, size * dice.between(0.9, 2.0)));
    }
    for _ in 0..3 {
        let index = dice.within(0..scene.shown.len());
        if !matches!(scene.shown[index], Shown::Live(_)) {
            continue;
        }
        let middle = scene
            .lattice
            .point((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let far = height * dice.between(0.4, 0.65) * dice.pick(&[-1.0, 1.0]);
        patches.push(match dice.within(0..4) {
            0 => scene.patch_at(middle, height * dice.between(1.7, 2.4)),
            1 => scene.patch_at(middle, height * dice.between(0.35, 0.55)),
            _ => scene.patch_at(
                at(middle.x + dice.around(0.3 * height), middle.y + far),
                height,
            ),
        });
    }
    for (column, shown) in scene.cut.iter().enumerate() {
        if matches!(shown, Shown::Live(_)) {
            patches.push(scene.cell_patch(dice, scene.shown.len() + column, 0.08, 1.0));
        }
    }
    let others = patches
        .iter()
        .filter_map(|patch| Labelled::new(patch, OTHER, false));
    // The edges of the board's panel pass through cells that hold nothing.
    let edge = scene.lattice.point(dice.between(0.0, 8.0), -0.5);
    let is_clear = scene.digit_height < 0.45 * scene.lattice.pitch().y;
    let edge = is_clear
        .then(|| scene.patch_at(at(edge.x, edge.y - dice.between(0.0, 0.3) * height), height));
    others
        .chain(edge.and_then(|patch| Labelled::new(&patch, EMPTY, false)))
        .collect()
}

impl Labelled {
    /// `None` for a patch that the reader would not ask about, or whose digit was lost.
    fn new(patch: &Patch, class: usize, is_struck: bool) -> Option<Self> {
        let is_lost = class != EMPTY && patch.look.ink.length() < 5.0;
        (!patch.is_flat() && !is_lost).then(|| Self {
            patch: patch
                .values
                .iter()
                .map(|value| (value * STEPS).round() as i8)
                .collect(),
            class,
            is_struck,
        })
    }
}

impl Example for Labelled {
    fn input(&self) -> impl Iterator<Item = f32> {
        self.patch.iter().map(|&value| f32::from(value) / STEPS)
    }

    fn loss(&self, outputs: &mut [f32]) -> f32 {
        // A little doubt keeps the network from being sure of what it has never seen.
        const DOUBT: f32 = 0.002;
        let (classes, struck) = outputs.split_at_mut(CLASSES);
        softmax(classes);
        let loss = -classes[self.class].max(1e-7).ln();
        classes
            .iter_mut()
            .for_each(|it| *it -= DOUBT / CLASSES as f32);
        classes[self.class] -= 1.0 - DOUBT;
        loss + descent::binary_loss(&mut struck[0], self.is_struck)
    }
}
