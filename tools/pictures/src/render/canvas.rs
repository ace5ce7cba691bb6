//! The few shapes that every scene is drawn from.

use std::f32::consts::TAU;

use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::{fonts::Font, palette::Rgb};
use crate::{dice::Dice, picture::pixels::Point};

pub fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub enum Pen {
    Fill(Rgb),
    Line(Rgb, f32),
}

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub font: &'a Font,
    /// The height of a digit.
    pub size: f32,
    pub stretch: f32,
    pub slant: f32,
}

impl<'a> Type<'a> {
    pub fn plain(font: &'a Font, size: f32) -> Self {
        Self {
            font,
            size,
            stretch: 1.0,
            slant: 0.0,
        }
    }
}

pub struct Canvas(pub Pixmap);

impl Canvas {
    pub fn new(size: Point) -> Self {
        Self(Pixmap::new(size.x as u32, size.y as u32).expect("a size above 0"))
    }

    pub fn size(&self) -> Point {
        at(self.0.width() as f32, self.0.height() as f32)
    }

    /// Covers the canvas, shading from one colour at the top to another at the bottom.
    pub fn wash(&mut self, top: Rgb, bottom: Rgb) {
        let (row_length, height) = (self.0.width() as usize * 4, self.size().y);
        for (y, row) in self.0.data_mut().chunks_mut(row_length).enumerate() {
            let [red, green, blue] = top.mix(bottom, y as f32 / height).0.map(|it| it as u8);
            row.as_chunks_mut().0.fill([red, green, blue, 255]);
        }
    }

    fn draw(&mut self, path: Option<Path>, pen: Pen) {
        let Some(path) = path else { return };
        let (Pen::Fill(colour) | Pen::Line(colour, _)) = pen;
        let [red, green, blue] = colour.0.map(|it| it.round() as u8);
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let identity = Transform::identity();
        match pen {
            Pen::Fill(_) => self
                .0
                .fill_path(&path, &paint, FillRule::Winding, identity, None),
            Pen::Line(_, width) => {
                let stroke = Stroke {
                    width,
                    line_join: tiny_skia::LineJoin::Round,
                    ..Stroke::default()
                };
                self.0.stroke_path(&path, &paint, &stroke, identity, None);
            }
        }
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Rgb, width: f32) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        self.draw(path.finish(), Pen::Line(colour, width));
    }

    /// `rounding` is the corners' radius, as a share of the shorter side.
    pub fn rectangle(&mut self, centre: Point, size: Point, rounding: f32, pen: Pen) {
        let (half_x, half_y) = (size.x / 2.0, size.y / 2.0);
        if rounding == 0.0 {
            let rect = Rect::from_xywh(centre.x - half_x, centre.y - half_y, size.x, size.y);
            return self.draw(rect.map(PathBuilder::from_rect), pen);
        }
        let radius = rounding * size.x.min(size.y);
        let corners = (0..24).map(|step| {
            let quarter = step / 6;
            let angle = (quarter as f32 + (step % 6) as f32 / 5.0) * TAU / 4.0;
            let (right, down) = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][quarter];
            at(
                centre.x + right * (half_x - radius) + radius * angle.cos(),
                centre.y + down * (half_y - radius) + radius * angle.sin(),
            )
        });
        self.polygon(corners, pen);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, pen: Pen) {
        self.draw(PathBuilder::from_circle(centre.x, centre.y, radius), pen);
    }

    /// A regular shape whose every other corner is drawn in to `waist` of its radius.
    pub fn star(&mut self, centre: Point, radius: f32, corners: usize, waist: f32, pen: Pen) {
        let corners = (0..corners).map(|corner| {
            let angle = corner as f32 / corners as f32 * TAU;
            let radius = if corner % 2 == 0 {
                radius
            } else {
                radius * waist
            };
            at(
                centre.x + radius * angle.sin(),
                centre.y - radius * angle.cos(),
            )
        });
        self.polygon(corners, pen);
    }

    pub fn polygon(&mut self, corners: impl Iterator<Item = Point>, pen: Pen) {
        let mut path = PathBuilder::new();
        for Point { x, y } in corners {
            if path.is_empty() {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
        path.close();
        self.draw(path.finish(), pen);
    }

    /// Something that an app might put on a button.
    pub fn icon(&mut self, dice: &Dice, centre: Point, radius: f32, colour: Rgb) {
        let width = radius * dice.between(0.1, 0.3);
        let pen = if dice.chance(0.6) {
            Pen::Fill(colour)
        } else {
            Pen::Line(colour, width)
        };
        let near = |_| {
            at(
                centre.x + dice.around(radius),
                centre.y + dice.around(radius),
            )
        };
        match dice.within(0..5) {
            0 => self.star(
                centre,
                radius,
                2 * dice.within(4..9),
                dice.between(0.4, 0.8),
                pen,
            ),
            1 => self.star(centre, radius, dice.within(3..7), 1.0, pen),
            2 => self.disc(centre, radius, pen),
            3 => self.rectangle(
                centre,
                at(radius * dice.between(1.2, 2.0), radius * 1.8),
                0.2,
                pen,
            ),
            _ => {
                self.polygon((0..6).map(near), Pen::Fill(colour));
                self.disc(near(0), radius * 0.5, pen);
            }
        }
    }

    /// Draws centred text, and gives the middle of each character.
    pub fn text(&mut self, text: &str, centre: Point, style: Type, pen: Pen) -> Vec<Point> {
        let width = |character| style.font.advance(character) * style.size * style.stretch;
        let mut left = centre.x - text.chars().map(width).sum::<f32>() / 2.0;
        let mut middles = Vec::new();
        for character in text.chars() {
            if let Some(letter) = style.font.letter(character) {
                let Type {
                    size,
                    stretch,
                    slant,
                    ..
                } = style;
                let place =
                    Transform::from_row(size * stretch, 0.0, -slant * size, size, left, centre.y);
                self.draw(letter.outline.clone().transform(place), pen);
                middles.push(at(left + width(character) / 2.0, centre.y));
            }
            left += width(character);
        }
        middles
    }
}
