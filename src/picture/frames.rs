//! Measures whatever parts two cells: a line, or the gap between two tiles.

use super::{
    lattice::{Lattice, Site},
    pixels::Pixels,
};

/// The least contrast that counts as a frame.
pub(super) const VISIBLE: f32 = 3.5;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// How much the brightness changes across a side of a cell, where along the side it changes least.
/// A digit or an icon that reaches the side thus counts for nothing.
pub(super) fn contrast(pixels: Pixels, lattice: &Lattice, site: Site, side: Side) -> f32 {
    const DEPTH: f32 = 0.4;
    let pitch = lattice.pitch();
    let steps = ((pitch.x.max(pitch.y) * DEPTH) as usize).clamp(8, 80);
    let luma = |across: f32, along: f32| {
        pixels.luma_at(match side {
            Side::Left => lattice.beside(site, -across, along),
            Side::Right => lattice.beside(site, across, along),
            Side::Top => lattice.beside(site, along, -across),
            Side::Bottom => lattice.beside(site, along, across),
        })
    };
    let range_at = |along: f32| {
        let (mut least, mut most) = (f32::MAX, f32::MIN);
        for step in 0..=steps {
            let across = 0.5 + DEPTH * (step as f32 / steps as f32 - 0.5);
            // Three samples, against noise and the gaps of a dashed line.
            let sum: f32 = [-0.05, 0.0, 0.05]
                .map(|it| luma(across, along + it))
                .iter()
                .sum();
            (least, most) = (least.min(sum), most.max(sum));
        }
        (most - least) / 3.0
    };
    range_at(-0.25).min(range_at(0.0)).min(range_at(0.25))
}
