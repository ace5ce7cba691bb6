//! What is drawn in one cell, by the network that `tools/pictures` trains.

use std::sync::LazyLock;

use super::{
    network::{Layer, Network, Volume, sigmoid, softmax},
    patch::{CHANNELS, Look, Patch, SIDE},
};

/// The class of a cell with nothing in it, or only a dot or a cross. The digits are classes 1 to 9.
pub(crate) const EMPTY: usize = 0;
/// The class of all else: letters, icons, longer numbers, and digits that are covered or out of place.
pub(crate) const OTHER: usize = 10;
pub(crate) const CLASSES: usize = 11;

/// Its outputs are the classes, and then whether the digit is struck through.
pub(crate) const LAYERS: [Layer; 5] = {
    let patch = Volume {
        side: SIDE,
        channels: CHANNELS,
    };
    let edges = Layer::new(patch, 4, 2, 24);
    let strokes = Layer::new(edges.output(), 3, 2, 48);
    let parts = Layer::new(strokes.output(), 3, 1, 64);
    let whole = Layer::dense(parts.output(), 96);
    let classes = Layer::dense(whole.output(), CLASSES + 1);
    [edges, strokes, parts, whole, classes]
};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(&LAYERS, include_bytes!("weights/glyph.bin")));

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    /// The probability of each class.
    pub chances: [f32; CLASSES],
    pub struck: f32,
    pub look: Look,
}

impl Glyph {
    pub fn read(patch: Patch) -> Self {
        let mut glyph = Self::read_by(&NETWORK, patch);
        // Only digits are struck through, however little of them is left.
        let struck_out = glyph.chances[OTHER] * glyph.struck;
        glyph.chances[glyph.digit()] += struck_out;
        glyph.chances[OTHER] -= struck_out;
        glyph
    }

    pub fn read_by(network: &Network, patch: Patch) -> Self {
        let mut glyph = Self {
            chances: [0.0; CLASSES],
            struck: 0.0,
            look: patch.look,
        };
        if patch.is_flat() {
            glyph.chances[EMPTY] = 1.0;
        } else {
            let outputs = network.run(patch.values);
            glyph.chances.copy_from_slice(&outputs[..CLASSES]);
            softmax(&mut glyph.chances);
            glyph.struck = sigmoid(outputs[CLASSES]);
        }
        glyph
    }

    /// The likeliest digit, if it is one at all.
    pub fn digit(&self) -> usize {
        let by_chance = |&a: &usize, &b: &usize| self.chances[a].total_cmp(&self.chances[b]);
        (1..=9).max_by(by_chance).unwrap_or(1)
    }

    pub fn chance_of_digit(&self) -> f32 {
        self.chances[1..=9].iter().sum()
    }

    pub fn is_digit(&self) -> bool {
        self.chance_of_digit() > 0.5
    }

    pub fn is_plainly_digit(&self) -> bool {
        self.chances[self.digit()] > 0.95 || self.struck > 0.9
    }

    pub fn is_empty(&self) -> bool {
        self.chances[EMPTY] >= 0.5
    }

    pub fn is_other(&self) -> bool {
        !self.is_digit() && !self.is_empty()
    }

    pub fn is_struck(&self) -> bool {
        self.struck > 0.5
    }

    /// Whether it has ink enough to be live, and yet cannot be told.
    pub fn is_illegible(&self) -> bool {
        let is_told = self.is_empty() || self.is_struck() || self.chances[self.digit()] > 0.8;
        !is_told && self.look.ink.length() > 40.0
    }
}
