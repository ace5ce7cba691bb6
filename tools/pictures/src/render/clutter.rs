//! All that an app shows around its board: scores, strips of digits, tables, buttons and ads.

use super::{
    board::Layout,
    canvas::{Canvas, Pen, Type, at},
    fonts::Font,
    palette::{Palette, Rgb},
};
use crate::{dice::Dice, picture::pixels::Point};

const WORDS: [&str; 16] = [
    "Score", "Stage", "Best", "Level", "Hint", "Undo", "Add", "Menu", "INSTALL", "Play now",
    "Daily", "PAIRS", "New game", "All-Time", "x", "Moves:",
];

/// A letter, an icon or a part of a longer number, and its height.
pub type Mark = (Point, f32);

pub struct Clutter<'a> {
    pub dice: &'a Dice,
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    pub layout: Layout,
    pub digits: Type<'a>,
    pub font: &'a Font,
    pub marks: Vec<Mark>,
}

impl Clutter<'_> {
    /// Fills the page from `edge` on, upwards if `direction` is -1 and downwards if it is 1.
    pub fn bands(&mut self, edge: f32, direction: f32) {
        let (dice, pitch) = (self.dice, self.layout.pitch.x);
        let mut y = edge + direction * pitch * dice.between(0.15, 0.6);
        let mut wants_strip = direction < 0.0 && dice.chance(0.4);
        while (0.0..self.canvas.size().y).contains(&y) {
            let height = pitch * dice.between(0.7, 1.4);
            let middle = y + direction * height / 2.0;
            match dice.within(0..10) {
                _ if wants_strip => self.strip(middle),
                0..=3 => self.labels(middle, height),
                4..=6 => self.buttons(middle, height),
                7 => self.ad(middle, height),
                _ => {}
            }
            wants_strip = false;
            y += direction * (height + pitch * dice.between(0.0, 0.6));
        }
    }

    /// Letters over the columns and numbers beside the rows. Gives the top of the letters.
    pub fn coordinates(&mut self) -> f32 {
        let (dice, layout, ink) = (self.dice, self.layout, self.ink());
        let (size, away) = (
            self.digits.size * dice.between(0.6, 1.0),
            dice.between(0.85, 1.1),
        );
        let letters = *dice.pick(&["ABCDEFGHI", "ABCDEFGHI", "abcdefghi"]);
        for (column, letter) in letters.chars().enumerate() {
            self.write(
                &letter.to_string(),
                layout.point(column as f32, -away),
                size,
                ink,
            );
        }
        for row in 0..layout.rows {
            self.write(
                &(row + 1).to_string(),
                layout.point(-away, row as f32),
                size,
                ink,
            );
        }
        layout.point(0.0, -away - 0.4).y
    }

    /// Lines of figures to the right of the board.
    pub fn table(&mut self) {
        let (dice, pitch) = (self.dice, self.layout.pitch);
        let size = self.digits.size * dice.between(0.5, 1.1);
        let left = self
            .layout
            .point(self.layout.columns as f32 + dice.between(0.3, 1.5), 0.0);
        let (across, down) = (size * dice.between(2.0, 3.5), size * dice.between(1.5, 2.4));
        for row in 0..9 {
            let y = left.y + row as f32 * down - 0.2 * pitch.y;
            self.write(&(row + 1).to_string(), at(left.x, y), size, self.ink());
            self.write(
                &dice.within(0..30).to_string(),
                at(left.x + across, y),
                size,
                self.ink(),
            );
        }
    }

    fn ink(&self) -> Rgb {
        let ink = if self.dice.chance(0.75) {
            self.palette.ink
        } else {
            self.palette.accent
        };
        ink.legible_on(self.palette.page, 80.0)
    }

    fn write(&mut self, text: &str, centre: Point, size: f32, ink: Rgb) {
        let middles = self
            .canvas
            .text(text, centre, Type::plain(self.font, size), Pen::Fill(ink));
        // These could be taken for digits when they stand alone.
        if text.len() > 1 || !"123456789IlixXjJSsZzgqb".contains(text) {
            self.marks
                .extend(middles.into_iter().map(|middle| (middle, size)));
        }
    }

    /// The digits from 1 to 9, as apps show which are left.
    fn strip(&mut self, y: f32) {
        let (dice, pitch) = (self.dice, self.layout.pitch.x);
        let is_aligned = dice.chance(0.5);
        let step = if is_aligned {
            pitch
        } else {
            pitch * dice.between(0.35, 0.9)
        };
        let size = (self.digits.size * dice.between(0.5, 1.05)).min(step * 0.75);
        let middle = self.layout.point(4.0, 0.0).x;
        let ink = self.ink();
        for digit in 1..=9 {
            let centre = at(middle + (digit - 5) as f32 * step, y);
            let ink = if dice.chance(0.15) {
                ink.mix(self.palette.page, 0.7)
            } else {
                ink
            };
            self.canvas.text(
                &digit.to_string(),
                centre,
                Type {
                    size,
                    ..self.digits
                },
                Pen::Fill(ink),
            );
        }
    }

    fn labels(&mut self, y: f32, height: f32) {
        let (dice, count) = (self.dice, self.dice.within(1..4));
        for place in 0..count {
            let text = match dice.within(0..6) {
                0 => (*dice.pick(&WORDS)).to_owned(),
                1 => format!("{} {}", dice.pick(&WORDS), dice.within(1..40)),
                2 => format!("{}:{:02}", dice.within(0..24), dice.within(0..60)),
                3 => char::from(*dice.pick(b"0000000OocpABBCDEFGHKMNPQRUVWYadefhkmnw?+=%#"))
                    .to_string(),
                _ => {
                    let length = dice.within(1..6) as u32;
                    dice.within(0..10_usize.pow(length)).to_string()
                }
            };
            let size = height * dice.between(0.2, 0.7) / (count as f32).sqrt();
            self.write(&text, at(self.spread(place, count), y), size, self.ink());
        }
    }

    fn buttons(&mut self, y: f32, height: f32) {
        let (dice, count) = (self.dice, self.dice.within(2..6));
        let face = self
            .palette
            .page
            .mix(self.ink(), dice.between(0.0, 1.0).powi(2));
        let rounding = *dice.pick(&[0.1, 0.25, 0.5]);
        for place in 0..count {
            let centre = at(self.spread(place, count), y);
            self.canvas
                .rectangle(centre, at(height, height), rounding, Pen::Fill(face));
            self.canvas.icon(
                dice,
                centre,
                height * 0.27,
                self.ink().legible_on(face, 80.0),
            );
            self.marks.push((centre, height * 0.54));
            if dice.chance(0.5) {
                let badge = at(centre.x + height * 0.38, y - height * 0.32);
                let colour = self.palette.accent.with_luma(100.0);
                self.canvas.disc(badge, height * 0.2, Pen::Fill(colour));
                self.write(
                    &dice.within(0..10).to_string(),
                    badge,
                    height * 0.22,
                    Rgb::WHITE,
                );
            }
        }
    }

    fn ad(&mut self, y: f32, height: f32) {
        let (dice, width, colour) = (self.dice, self.canvas.size().x, Rgb::any(self.dice));
        self.canvas.rectangle(
            at(width / 2.0, y),
            at(width * 0.9, height),
            0.0,
            Pen::Fill(colour),
        );
        for _ in 0..8 {
            let centre = at(
                width * dice.between(0.1, 0.5),
                y + dice.around(height * 0.2),
            );
            self.canvas.icon(
                dice,
                centre,
                height * dice.between(0.1, 0.3),
                Rgb::any(dice),
            );
        }
        let text = format!("{} {}", dice.pick(&WORDS), dice.within(1..100));
        self.write(
            &text,
            at(width * 0.72, y),
            height * 0.28,
            Rgb::WHITE.legible_on(colour, 90.0),
        );
    }

    fn spread(&self, place: usize, count: usize) -> f32 {
        let share = (place as f32 + 0.5) / count as f32;
        self.layout
            .point(share * self.layout.columns as f32 - 0.5, 0.0)
            .x
    }
}
