//! A picture's pixels, and the colours read from them.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

/// Brightness from 0 to 255, and two differences of hue on about that scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour {
    pub luma: f32,
    pub blue: f32,
    pub red: f32,
}

impl Colour {
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        // Hue counts for less than brightness, since JPEG keeps less of it.
        Self {
            luma,
            blue: 0.4 * (blue - luma),
            red: 0.5 * (red - luma),
        }
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.luma * other.luma + self.blue * other.blue + self.red * other.red
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn chroma(self) -> f32 {
        Self { luma: 0.0, ..self }.length()
    }
}

impl Add for Colour {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            luma: self.luma + other.luma,
            blue: self.blue + other.blue,
            red: self.red + other.red,
        }
    }
}

impl Sub for Colour {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self {
            luma: self.luma * factor,
            blue: self.blue * factor,
            red: self.red * factor,
        }
    }
}

/// At least one pixel. Whatever is transparent lies on white, and the edges go on for ever.
#[derive(Clone, Copy)]
pub(crate) struct Pixels<'a> {
    rgba: &'a [[u8; 4]],
    pub width: usize,
    pub height: usize,
}

impl<'a> Pixels<'a> {
    pub fn new(rgba: &'a [u8], width: u32, height: u32) -> Option<Self> {
        let (width, height) = (width as usize, height as usize);
        let rgba = rgba.as_chunks().0;
        let is_whole = !rgba.is_empty() && width.checked_mul(height) == Some(rgba.len());
        is_whole.then_some(Self {
            rgba,
            width,
            height,
        })
    }

    pub fn is_blank(self) -> bool {
        const NOISE: u8 = 6;
        let first = luma(self.rgba[0]);
        (self.rgba.iter()).all(|&pixel| luma(pixel).abs_diff(first) <= NOISE)
    }

    pub fn luma_row(self, y: usize) -> impl Iterator<Item = u8> {
        let row = &self.rgba[y * self.width..][..self.width];
        row.iter().map(|&pixel| luma(pixel))
    }

    /// Whether the `count` rows from `y` on are the same as those above them.
    pub fn repeats_rows(self, y: usize, count: usize) -> bool {
        let rows = |y: usize| self.rgba[y * self.width..][..count * self.width].as_flattened();
        y >= count && rows(y) == rows(y - count)
    }

    /// The brightness of the pixel that holds the point.
    #[inline]
    pub fn luma_at(self, point: Point) -> f32 {
        luma(self.pixel(point.x as usize, point.y as usize)).into()
    }

    /// The colour at a point, blended from the four nearest pixels.
    #[inline]
    pub fn colour_at(self, point: Point) -> Colour {
        const STEPS: u32 = 64;
        let split = |place: f32| {
            let steps = ((place - 0.5) * STEPS as f32) as u32;
            ((steps / STEPS) as usize, steps % STEPS)
        };
        let ((left, right_share), (top, bottom_share)) = (split(point.x), split(point.y));
        let mut rgb = [0; 3];
        for (y, row_share) in [(top, STEPS - bottom_share), (top + 1, bottom_share)] {
            for (x, share) in [(left, STEPS - right_share), (left + 1, right_share)] {
                for (sum, value) in rgb.iter_mut().zip(on_white(self.pixel(x, y))) {
                    *sum += value * share * row_share;
                }
            }
        }
        Colour::from_rgb(rgb.map(|sum| sum as f32 / (STEPS * STEPS) as f32))
    }

    #[inline]
    fn pixel(self, x: usize, y: usize) -> [u8; 4] {
        self.rgba[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }
}

#[inline]
fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u32; 3] {
    let rgb = [red.into(), green.into(), blue.into()];
    match alpha {
        u8::MAX => rgb,
        _ => rgb.map(|value| 255 - (255 - value) * u32::from(alpha) / 255),
    }
}

#[inline]
fn luma(pixel: [u8; 4]) -> u8 {
    let [red, green, blue] = on_white(pixel);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}
