//! What happens to a screen on its way into a file: scaling, a camera, and JPEG.

use image::{RgbaImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::{Scene, canvas::at};
use crate::{
    Result,
    dice::Dice,
    picture::{
        lattice::{Lattice, Site, View},
        pixels::Point,
    },
};

impl Scene {
    pub fn scale(&mut self, dice: &Dice, factor: f32) {
        let (width, height) = self.image.dimensions();
        let [new_width, new_height] =
            [width, height].map(|side| (side as f32 * factor).round() as u32);
        let filter = *dice.pick(&[imageops::Triangle, imageops::CatmullRom]);
        self.image = imageops::resize(&self.image, new_width, new_height, filter);
        let (across, down) = (
            new_width as f32 / width as f32,
            new_height as f32 / height as f32,
        );
        let scaled = |point: Point| at(point.x * across, point.y * down);
        self.lattice = Lattice::upright(
            scaled(self.lattice.point(0.0, 0.0)),
            scaled(self.lattice.pitch()),
        );
        self.digit_height *= down;
        for (middle, height) in &mut self.marks {
            (*middle, *height) = (scaled(*middle), *height * down);
        }
    }

    /// Tilts the screen, and adds a lens's blur, uneven light and noise.
    pub fn photograph(&mut self, dice: &Dice) {
        let (flat, pitch) = (self.lattice, self.lattice.pitch());
        let (turn, middle) = (dice.around(0.1), flat.point(4.0, 3.0));
        let corners = [(0, 0), (8, 0), (0, 8), (8, 8)].map(|(column, row)| {
            let point = flat.point(column as f32, row as f32);
            let (x, y) = (0.9 * (point.x - middle.x), 0.9 * (point.y - middle.y));
            let moved = at(
                middle.x + x - turn * y + dice.around(0.2 * pitch.x),
                middle.y + y + turn * x + dice.around(0.2 * pitch.x),
            );
            (Site { row, column }, moved)
        });
        let tilted = flat.fitted(corners.into_iter(), View::Tilted);
        let (width, height) = self.image.dimensions();
        let (light, floor) = (dice.between(0.6, 0.95), dice.between(0.0, 30.0));
        let slope = at(
            dice.around(0.15) / width as f32,
            dice.around(0.15) / height as f32,
        );
        let (noise, tint) = (
            dice.between(1.0, 6.0),
            [(); 3].map(|()| dice.between(0.92, 1.05)),
        );
        let warped = RgbaImage::from_fn(width, height, |x, y| {
            let (site, offset) = tilted.nearest(at(x as f32 + 0.5, y as f32 + 0.5));
            let source = flat.beside(site, offset.x, offset.y);
            imageops::interpolate_bilinear(&self.image, source.x - 0.5, source.y - 0.5)
                .unwrap_or([30, 28, 26, 255].into())
        });
        self.image =
            imageops::fast_blur(&warped, dice.between(0.4, 0.5 + self.digit_height / 25.0));
        for (x, y, pixel) in self.image.enumerate_pixels_mut() {
            let (light, grain) = (
                light + slope.x * x as f32 + slope.y * y as f32,
                dice.around(noise),
            );
            for (value, tint) in pixel.0.iter_mut().zip(tint) {
                *value = (floor + f32::from(*value) * light * tint + grain) as u8;
            }
        }
        self.digit_height *= tilted.pitch().y / pitch.y;
        self.lattice = tilted;
        self.marks.clear();
    }

    pub fn compress(&mut self, quality: u8) -> Result<()> {
        let mut jpeg = Vec::new();
        let mut encoder = Encoder::new(&mut jpeg, quality);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        let (width, height) = self.image.dimensions();
        encoder.encode(
            &self.image,
            width.try_into()?,
            height.try_into()?,
            ColorType::Rgba,
        )?;
        self.image = image::load_from_memory(&jpeg)?.into_rgba8();
        self.jpeg = Some(jpeg);
        Ok(())
    }
}
