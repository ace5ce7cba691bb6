//! Colours. Training draws its palettes at random; the held-out ones are a fixed list.

use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub [f32; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0.0; 3]);
    pub const WHITE: Self = Self([255.0; 3]);

    fn hex(code: u32) -> Self {
        let [_, channels @ ..] = code.to_be_bytes();
        Self(channels.map(f32::from))
    }

    /// `hue` is in turns, and `saturation` from 0 to 1.
    pub fn new(hue: f32, saturation: f32, luma: f32) -> Self {
        let channel = |offset: f32| {
            (((hue + offset).rem_euclid(1.0) * 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0)
        };
        let pure = Self([0.0, 2.0 / 3.0, 1.0 / 3.0].map(|offset| 255.0 * channel(offset)));
        Self([luma; 3]).mix(pure.with_luma(luma), saturation)
    }

    pub fn any(dice: &Dice) -> Self {
        Self::new(
            dice.between(0.0, 1.0),
            dice.between(0.3, 1.0),
            dice.between(50.0, 220.0),
        )
    }

    pub fn luma(self) -> f32 {
        let [red, green, blue] = self.0;
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    pub fn grey(self) -> Self {
        Self([self.luma(); 3])
    }

    pub fn is_dark(self) -> bool {
        self.luma() < 128.0
    }

    pub fn contrast(self, other: Self) -> f32 {
        (self.luma() - other.luma()).abs()
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(
            [0, 1, 2].map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * share),
        )
    }

    pub fn with_luma(self, luma: f32) -> Self {
        let (own, luma) = (self.luma(), luma.clamp(0.0, 255.0));
        if luma < own {
            self.mix(Self::BLACK, 1.0 - luma / own)
        } else {
            self.mix(Self::WHITE, (luma - own) / (255.0 - own).max(1.0))
        }
    }

    /// The same hue, made lighter or darker if it has less than this contrast with `paper`.
    pub fn legible_on(self, paper: Self, contrast: f32) -> Self {
        match self.contrast(paper) {
            own if own >= contrast => self,
            _ if paper.is_dark() => self.with_luma(paper.luma() + contrast),
            _ => self.with_luma(paper.luma() - contrast),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Rgb,
    pub tile: Rgb,
    pub line: Rgb,
    pub ink: Rgb,
    pub accent: Rgb,
}

/// Page, tile, line, ink and accent.
const HELD_OUT: [(&str, [u32; 5]); 16] = [
    ("cream", [0xeee8d5, 0xfdf6e3, 0xc9c3ad, 0x586e75, 0x268bd2]),
    (
        "deep sea",
        [0x002b36, 0x0a4250, 0x35626d, 0xc5d0cf, 0xb58900],
    ),
    ("frost", [0xe5e9f0, 0xffffff, 0xc2cad8, 0x2e3440, 0x88c0d0]),
    ("slate", [0x2e3440, 0x434c5e, 0x5b667c, 0xeceff4, 0xbf616a]),
    (
        "violet night",
        [0x1e1f29, 0x3b3d52, 0x6272a4, 0xf8f8f2, 0xff79c6],
    ),
    ("amber", [0x1d2021, 0x3c3836, 0x665c54, 0xfabd2f, 0x8ec07c]),
    ("wood", [0x8a5a33, 0xf0d5a0, 0xa9793f, 0x4a2a10, 0x6fae3c]),
    (
        "exercise book",
        [0xfbfbf4, 0xfbfbf4, 0xa9c7e8, 0x1d3a9e, 0xf4d13d],
    ),
    (
        "blackboard",
        [0x24382e, 0x2f4a3c, 0x6f8a7b, 0xf1f1e6, 0xe9a05c],
    ),
    ("mint", [0xd3f0e2, 0xf4fff9, 0x9dd3b9, 0x14594a, 0xff8a65]),
    ("rose", [0xf9dde3, 0xfff5f7, 0xe3aab8, 0x7a2440, 0x7e8ce0]),
    ("sky", [0x3f8fdc, 0xf5faff, 0xb5d4f2, 0x203a5c, 0xffc93c]),
    ("black", [0x000000, 0x1c1c1e, 0x3a3a3c, 0xffffff, 0x0a84ff]),
    (
        "newsprint",
        [0xffffff, 0xffffff, 0x222222, 0x000000, 0xffda00],
    ),
    ("plum", [0x2a1140, 0x6a3fa8, 0x9a78cf, 0xfff7e0, 0x2fd6b5]),
    ("sand", [0xbbada0, 0xeee4da, 0xcdc1b4, 0x6b6259, 0xf59563]),
];

impl Palette {
    pub fn held_out(dice: &Dice) -> (&'static str, Self) {
        let (name, codes) = dice.pick(&HELD_OUT);
        let [page, tile, line, ink, accent] = codes.map(Rgb::hex);
        let palette = Self {
            page,
            tile,
            line,
            ink,
            accent,
        };
        (name, palette)
    }

    pub fn random(dice: &Dice) -> Self {
        let hue = dice.between(0.0, 1.0);
        let tinted = |luma: f32| {
            let hue = if dice.chance(0.7) {
                hue + dice.around(0.05)
            } else {
                dice.between(0.0, 1.0)
            };
            let saturation = if dice.chance(0.3) {
                0.0
            } else {
                dice.between(0.0, 1.0)
            };
            Rgb::new(hue, saturation, luma.clamp(0.0, 255.0))
        };
        let tile = tinted(match dice.within(0..20) {
            0..=9 => dice.between(225.0, 270.0),
            10..=12 => dice.between(160.0, 225.0),
            13..=17 => dice.between(0.0, 80.0),
            _ => dice.between(80.0, 140.0),
        });
        let page = match dice.within(0..10) {
            0..=2 => tile,
            3..=7 => tinted(tile.luma() + dice.between(-35.0, 20.0)),
            _ => tinted(dice.between(0.0, 255.0)),
        };
        let ink = if tile.luma() < 140.0 {
            tinted(dice.between(tile.luma() + 100.0, 280.0))
        } else {
            tinted(dice.between(-20.0, tile.luma() - 110.0))
        };
        let towards = if dice.chance(0.75) {
            ink
        } else {
            Rgb::any(dice)
        };
        Self {
            page,
            tile,
            line: tile.mix(towards, 0.05 + 0.9 * dice.between(0.0, 1.0).powi(3)),
            ink,
            accent: Rgb::any(dice),
        }
    }
}
