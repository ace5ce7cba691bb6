//! How an imagined app draws its board.

use std::array;

use super::palette::{Palette, Rgb};
use crate::dice::Dice;

/// The faintest that a cleared digit is drawn, in levels of brightness.
const FAINTEST: f32 = 13.0;

/// Lengths are shares of a cell's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    None,
    /// Lines between the rows only.
    Rules {
        width: f32,
    },
    Lines {
        width: f32,
    },
    Tiles {
        gap: f32,
        rounding: f32,
        edge: Edge,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Plain,
    Outline,
    Shadow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cleared {
    Hole,
    Dot,
    Cross,
    /// The share of its ink that the digit keeps, and whether it keeps its hue.
    Faint {
        ink: f32,
        is_grey: bool,
    },
    Struck {
        ink: f32,
        strike: Strike,
        colour: Option<Rgb>,
        reach: f32,
        width: f32,
    },
    DarkTile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strike {
    Level,
    Rising,
    Falling,
    Crossed,
    Scribbled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shading {
    Even,
    InkByValue,
    TileByValue,
    Chequered,
    Striped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lettering {
    Plain,
    Shadowed,
    Outlined,
}

pub struct Theme {
    pub palette: Palette,
    /// What lies behind the cells.
    pub panel: Rgb,
    pub grid: Grid,
    pub shading: Shading,
    pub lettering: Lettering,
    pub cleared: Cleared,
    /// The tile of a cleared cell, if it differs from a live one's.
    pub cleared_tile: Option<Rgb>,
    /// Whether cells are drawn beyond the board's end.
    pub has_empty_grid: bool,
    value_colours: [Rgb; 9],
    other_tile: Rgb,
}

impl Theme {
    pub fn new(dice: &Dice, palette: Palette) -> Self {
        let Palette {
            page,
            tile,
            ink,
            line,
            ..
        } = palette;
        let grid = Grid::random(dice, &palette);
        let panel = match grid {
            Grid::Tiles {
                edge: Edge::Plain, ..
            } if page.contrast(tile) < 8.0 => line,
            Grid::Tiles { .. } => page,
            _ => tile,
        };
        let has_tiles = matches!(grid, Grid::Tiles { .. });
        let shading = match dice.within(0..100) {
            0..=14 => Shading::InkByValue,
            15..=24 if has_tiles => Shading::TileByValue,
            25..=28 => Shading::Chequered,
            29..=30 => Shading::Striped,
            _ => Shading::Even,
        };
        let can_darken =
            tile.luma() > 45.0 && matches!(shading, Shading::Even | Shading::InkByValue);
        let cleared = Cleared::random(dice, shading, can_darken);
        let cleared_tile = match cleared {
            Cleared::DarkTile => {
                let drop = 14.0 + (tile.luma() - 14.0) * 0.8 * dice.between(0.0, 1.0).powf(1.5);
                let hue = if dice.chance(0.6) {
                    tile
                } else {
                    tile.mix(*dice.pick(&[ink, page, line]), 0.5)
                };
                Some(hue.with_luma(tile.luma() - drop))
            }
            _ if has_tiles && dice.chance(0.2) => Some(panel),
            _ if dice.chance(0.25) => {
                Some(tile.mix(*dice.pick(&[ink, Rgb::BLACK]), dice.between(0.05, 0.22)))
            }
            _ => (shading == Shading::TileByValue).then_some(tile),
        };
        Self {
            palette,
            panel,
            grid,
            shading,
            lettering: match dice.within(0..25) {
                0 | 1 => Lettering::Shadowed,
                2 => Lettering::Outlined,
                _ => Lettering::Plain,
            },
            cleared,
            cleared_tile,
            has_empty_grid: dice.chance(0.55),
            value_colours: value_colours(dice, &palette, shading),
            other_tile: tile.mix(ink, dice.between(0.03, 0.1)),
        }
    }

    pub fn unused_tile(&self, index: usize) -> Rgb {
        match self.shading {
            Shading::Chequered if index % 2 == 1 => self.other_tile,
            Shading::Striped if index / 9 % 2 == 1 => self.other_tile,
            _ => self.palette.tile,
        }
    }

    pub fn tile(&self, index: usize, digit: u8) -> Rgb {
        match self.shading {
            Shading::TileByValue => self.value_colours[usize::from(digit - 1)],
            _ => self.unused_tile(index),
        }
    }

    pub fn ink(&self, digit: u8) -> Rgb {
        match self.shading {
            Shading::InkByValue => self.value_colours[usize::from(digit - 1)],
            _ => self.palette.ink,
        }
    }

    /// A cleared digit's ink, on the tile that it has then.
    pub fn cleared_ink(&self, digit: u8, tile: Rgb) -> Rgb {
        let (own, live_tile) = (self.ink(digit), self.palette.tile);
        let (ink, share) = match self.cleared {
            Cleared::Faint { ink, is_grey: true } => (self.palette.ink.grey(), ink),
            Cleared::Faint { ink, .. } | Cleared::Struck { ink, .. } => (own, ink),
            _ => (own, 1.0),
        };
        let share = match self.cleared {
            Cleared::Faint { .. } => {
                share * (ink.contrast(live_tile) / ink.contrast(tile).max(1.0)).min(1.0)
            }
            _ => share,
        };
        tile.mix(ink, share).legible_on(tile, FAINTEST)
    }

    /// Whether a cleared cell can be told from one beyond the board's end.
    pub fn shows_cleared_cells(&self) -> bool {
        let tile = self.cleared_tile.unwrap_or(self.palette.tile);
        let unused = if self.has_empty_grid {
            self.palette.tile
        } else {
            self.panel
        };
        self.cleared != Cleared::Hole || tile.contrast(unused) > 3.0
    }
}

fn value_colours(dice: &Dice, palette: &Palette, shading: Shading) -> [Rgb; 9] {
    let (first, saturation) = (dice.between(0.0, 1.0), dice.between(0.55, 1.0));
    let colours: [Rgb; 9] = array::from_fn(|value| {
        let hue = first + value as f32 * 0.382;
        if shading == Shading::TileByValue {
            let luma = if palette.ink.is_dark() {
                dice.between(165.0, 230.0)
            } else {
                dice.between(70.0, 160.0)
            };
            Rgb::new(hue, saturation, luma).legible_on(palette.ink, 75.0)
        } else if dice.chance(0.1) {
            palette.ink
        } else {
            Rgb::new(hue, saturation, dice.between(50.0, 200.0)).legible_on(palette.tile, 65.0)
        }
    });
    let is_by_family = dice.chance(0.4);
    array::from_fn(|value| {
        colours[if is_by_family {
            value.min(8 - value)
        } else {
            value
        }]
    })
}

impl Grid {
    fn random(dice: &Dice, palette: &Palette) -> Self {
        let width = dice.between(0.008, 0.05);
        let has_gaps = palette
            .page
            .contrast(palette.tile)
            .max(palette.line.contrast(palette.tile))
            > 8.0;
        match dice.within(0..20) {
            0..=2 => Self::None,
            3 => Self::Rules { width },
            4..=11 => Self::Lines { width },
            _ => Self::Tiles {
                gap: dice.between(0.03, 0.16),
                rounding: *dice.pick(&[0.0, 0.0, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5]),
                edge: match dice.within(0..4) {
                    0 => Edge::Shadow,
                    1 | 2 if has_gaps => Edge::Plain,
                    _ => Edge::Outline,
                },
            },
        }
    }
}

impl Cleared {
    fn random(dice: &Dice, shading: Shading, can_darken: bool) -> Self {
        let strongest = if shading == Shading::Even { 0.5 } else { 0.3 };
        let strikes = [
            Strike::Level,
            Strike::Level,
            Strike::Rising,
            Strike::Rising,
            Strike::Falling,
            Strike::Crossed,
            Strike::Crossed,
            Strike::Scribbled,
        ];
        match dice.within(0..100) {
            0..=24 => Self::Hole,
            25..=28 => Self::Dot,
            29..=30 => Self::Cross,
            31..=45 => Self::Struck {
                ink: if dice.chance(0.5) {
                    1.0
                } else {
                    dice.between(0.25, 0.8)
                },
                strike: *dice.pick(&strikes),
                colour: dice.chance(0.4).then(|| Rgb::any(dice)),
                reach: dice.between(0.5, 0.85),
                width: dice.between(0.06, 0.16),
            },
            46..=63 if can_darken => Self::DarkTile,
            _ => Self::Faint {
                ink: dice.between(0.04, strongest),
                is_grey: dice.chance(0.5),
            },
        }
    }
}
