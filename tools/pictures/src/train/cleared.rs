//! Teaches the network that tells a live digit from a cleared one.

use super::{
    Sample,
    descent::{self, Example, Schedule},
};
use crate::{
    dice::Dice,
    picture::{
        COLUMNS,
        cleared::{Comparison, LAYERS},
        glyph::Glyph,
        network::Network,
        pixels::Colour,
    },
    render::Shown,
};

const VARIATIONS: usize = 3;
const SCHEDULE: Schedule = Schedule {
    epochs: 6,
    rate: 0.003,
    decay: 0.1,
};

struct Labelled {
    features: Vec<f32>,
    is_cleared: bool,
}

pub(super) fn train(boards: &[Vec<Sample>], glyph_network: &Network, dice: &Dice) -> Vec<u8> {
    let mut examples = Vec::new();
    for board in boards {
        let read = |sample: &Sample| Glyph::read_by(glyph_network, sample.patch());
        let glyphs: Vec<Glyph> = board.iter().map(read).collect();
        examples.extend(label(board, &glyphs));
        // Other boards of the same app cost nothing to make from these cells.
        for _ in 0..VARIATIONS {
            let rows = board.len() / COLUMNS;
            let first = dice.within(0..rows.div_ceil(2));
            let cells = first * COLUMNS..dice.within((first + 3).min(rows)..rows + 1) * COLUMNS;
            let mut glyphs = glyphs[cells.clone()].to_vec();
            relight(dice, &mut glyphs);
            examples.extend(label(&board[cells], &glyphs));
        }
    }
    println!("Cleared or live, from {} digits", examples.len());
    descent::fit(&LAYERS, &mut examples, &SCHEDULE, dice)
}

fn label(samples: &[Sample], glyphs: &[Glyph]) -> Vec<Labelled> {
    let used = glyphs
        .iter()
        .rposition(|it| !it.is_empty())
        .map_or(0, |last| last + 1);
    let comparison = Comparison::new(&glyphs[..used]);
    let digits = (0..used).filter(|&index| glyphs[index].chance_of_digit() > 0.05);
    let label = |index: usize| Labelled {
        features: comparison.features(index),
        is_cleared: !matches!(samples[index].shown, Shown::Live(_)),
    };
    digits.map(label).collect()
}

/// Changes the brightness and the strength of the colours, and at times adds a photo's shade and glare.
fn relight(dice: &Dice, glyphs: &mut [Glyph]) {
    let (gain, saturation, weight) = (
        dice.between(0.8, 1.05),
        dice.between(0.7, 1.3),
        dice.between(0.75, 1.1),
    );
    let unevenness = if dice.chance(0.25) {
        dice.between(0.1, 0.5)
    } else {
        0.0
    };
    let spot = || {
        let (column, row, reach) = (
            dice.between(-2.0, 10.0),
            dice.between(-2.0, 8.0),
            dice.between(2.5, 7.0),
        );
        let strength = unevenness * dice.between(0.0, 1.0);
        move |index: usize| {
            let distance =
                ((index % COLUMNS) as f32 - column).hypot((index / COLUMNS) as f32 - row);
            strength * (-(distance / reach).powi(2)).exp()
        }
    };
    let (shade, glare, blur) = (spot(), spot(), spot());
    for (index, glyph) in glyphs.iter_mut().enumerate() {
        let light = gain * (1.0 - shade(index)) * (1.0 - glare(index));
        let lit = |Colour { luma, blue, red }| {
            Colour {
                luma,
                blue: blue * saturation,
                red: red * saturation,
            } * light
        };
        glyph.look.ink = lit(glyph.look.ink) * (weight * (1.0 - blur(index)) + dice.around(0.04));
        glyph.look.paper = lit(glyph.look.paper);
        glyph.look.paper.luma += 255.0 * glare(index) + dice.around(0.5 + 8.0 * unevenness);
    }
}

impl Example for Labelled {
    fn input(&self) -> impl Iterator<Item = f32> {
        self.features.iter().copied()
    }

    fn loss(&self, outputs: &mut [f32]) -> f32 {
        descent::binary_loss(&mut outputs[0], self.is_cleared)
    }
}
