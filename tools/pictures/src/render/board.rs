//! Draws the cells in a theme, with whatever a game in progress puts on and over them.

use super::{
    canvas::{Canvas, Pen, Type, at},
    game::Place,
    palette::Rgb,
    theme::{Cleared, Edge, Grid, Lettering, Strike, Theme},
};
use crate::{dice::Dice, picture::pixels::Point};

/// Where the cells lie on the canvas.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The middle of the first cell.
    pub first: Point,
    pub pitch: Point,
    pub columns: usize,
    /// Those of the empty grid included.
    pub rows: usize,
}

impl Layout {
    pub fn centre(&self, index: usize) -> Point {
        self.point((index % self.columns) as f32, (index / self.columns) as f32)
    }

    pub fn point(&self, column: f32, row: f32) -> Point {
        at(
            self.first.x + column * self.pitch.x,
            self.first.y + row * self.pitch.y,
        )
    }
}

/// What a cell came to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Empty,
    Live(u8),
    Cleared(u8),
    Struck(u8),
    /// Something lies over it.
    Covered,
    /// It is no cell at all.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    None,
    Filled(Rgb),
    Ringed,
    Inked,
    Gem,
}

pub struct Painter<'a> {
    pub dice: &'a Dice,
    pub canvas: &'a mut Canvas,
    pub theme: &'a Theme,
    pub layout: Layout,
    pub digits: Type<'a>,
    /// How far below its cell's middle a digit stands.
    pub drop: f32,
}

impl Painter<'_> {
    pub fn draw(&mut self, places: &[Place]) -> Vec<Shown> {
        let Layout {
            columns,
            rows,
            pitch,
            ..
        } = self.layout;
        let margin = pitch.x * self.dice.between(0.0, 0.3);
        let size = at(
            pitch.x * columns as f32 + margin,
            pitch.y * rows as f32 + margin,
        );
        let middle = self
            .layout
            .point((columns - 1) as f32 / 2.0, (rows - 1) as f32 / 2.0);
        self.canvas
            .rectangle(middle, size, 0.0, Pen::Fill(self.theme.panel));

        let drawn = if self.theme.has_empty_grid {
            columns * rows
        } else {
            places.len()
        };
        let emphases = self.emphases(places);
        let tiles: Vec<Rgb> = (0..drawn)
            .map(|index| self.tile(index, places.get(index), emphases.get(index)))
            .collect();
        self.lines(drawn);
        let mut shown = vec![Shown::Empty; columns * rows];
        for (index, place) in places.iter().enumerate() {
            shown[index] = if place.is_cleared {
                self.cleared(index, place.digit, tiles[index])
            } else {
                self.live(index, place.digit, tiles[index], emphases[index])
            };
        }
        if self.dice.chance(0.12) {
            (0..self.dice.within(1..6)).for_each(|_| self.arrow(&mut shown[..places.len()]));
        }
        if self.dice.chance(0.1) {
            self.pointer(&mut shown[..places.len()]);
        }
        shown
    }

    fn emphases(&self, places: &[Place]) -> Vec<Emphasis> {
        let (dice, palette) = (self.dice, self.theme.palette);
        let mut emphases = vec![Emphasis::None; places.len()];
        let any = || dice.within(0..places.len());
        if dice.chance(0.06) {
            emphases[any()..].fill(Emphasis::Inked);
        }
        if dice.chance(0.12) {
            (0..dice.within(1..8)).for_each(|_| emphases[any()] = Emphasis::Gem);
        }
        if dice.chance(0.45) {
            let fill = Emphasis::Filled(
                palette
                    .tile
                    .mix(palette.accent, dice.between(0.25, 1.3).min(1.0)),
            );
            let selection =
                *dice.pick(&[fill, fill, fill, fill, Emphasis::Ringed, Emphasis::Inked]);
            (0..*dice.pick(&[1, 1, 2, 2, 3])).for_each(|_| emphases[any()] = selection);
        }
        // Some apps light up every digit that could be matched, or the latest pairs.
        if dice.chance(0.12) {
            for _ in 0..dice.within(1..4) {
                let fill =
                    Emphasis::Filled(palette.tile.mix(Rgb::any(dice), dice.between(0.4, 1.0)));
                (0..dice.within(1..9)).for_each(|_| emphases[any()] = fill);
            }
        }
        emphases
    }

    fn tile(&mut self, index: usize, place: Option<&Place>, emphasis: Option<&Emphasis>) -> Rgb {
        let (theme, pitch, centre) = (self.theme, self.layout.pitch, self.layout.centre(index));
        let colour = match (place, emphasis) {
            (None, _) => theme.unused_tile(index),
            (Some(place), _) if place.is_cleared => {
                theme.cleared_tile.unwrap_or(theme.unused_tile(index))
            }
            (_, Some(Emphasis::Filled(colour))) => *colour,
            (Some(place), _) => theme.tile(index, place.digit),
        };
        let Grid::Tiles {
            gap,
            rounding,
            edge,
        } = theme.grid
        else {
            if colour != theme.panel {
                let is_round =
                    theme.grid == Grid::None && matches!(emphasis, Some(Emphasis::Filled(_)));
                self.canvas.rectangle(
                    centre,
                    pitch,
                    if is_round { 0.5 } else { 0.0 },
                    Pen::Fill(colour),
                );
            }
            return colour;
        };
        let size = at(pitch.x * (1.0 - gap), pitch.y - pitch.x * gap);
        if edge == Edge::Shadow {
            let below = at(centre.x, centre.y + pitch.x * gap * 0.7);
            self.canvas.rectangle(
                below,
                size,
                rounding,
                Pen::Fill(colour.mix(Rgb::BLACK, 0.3)),
            );
        }
        self.canvas
            .rectangle(centre, size, rounding, Pen::Fill(colour));
        if edge == Edge::Outline {
            self.canvas.rectangle(
                centre,
                size,
                rounding,
                Pen::Line(theme.palette.line, pitch.x * 0.025),
            );
        }
        colour
    }

    fn lines(&mut self, cells: usize) {
        let (Grid::Lines { width } | Grid::Rules { width }) = self.theme.grid else {
            return;
        };
        let (layout, colour) = (self.layout, self.theme.palette.line);
        let (columns, rows) = (layout.columns, cells.div_ceil(layout.columns));
        let inset = usize::from(self.dice.chance(0.25));
        let width = (width * layout.pitch.x).max(0.7);
        let corner =
            |column: usize, row: usize| layout.point(column as f32 - 0.5, row as f32 - 0.5);
        for row in inset..=rows - inset {
            self.canvas
                .line(corner(0, row), corner(columns, row), colour, width);
        }
        if matches!(self.theme.grid, Grid::Lines { .. }) {
            for column in inset..=columns - inset {
                self.canvas
                    .line(corner(column, 0), corner(column, rows), colour, width);
            }
        }
    }

    fn digit_centre(&self, index: usize) -> Point {
        let centre = self.layout.centre(index);
        at(centre.x, centre.y + self.drop)
    }

    fn live(&mut self, index: usize, digit: u8, tile: Rgb, emphasis: Emphasis) -> Shown {
        let (dice, theme, pitch) = (self.dice, self.theme, self.layout.pitch);
        let (centre, accent) = (self.digit_centre(index), theme.palette.accent);
        let mut ink = theme.ink(digit);
        match emphasis {
            Emphasis::None => {}
            Emphasis::Filled(_) if tile.luma() < 175.0 && dice.chance(0.6) => ink = Rgb::WHITE,
            Emphasis::Filled(_) => ink = ink.legible_on(tile, 70.0),
            Emphasis::Inked => ink = accent.legible_on(tile, 0.6 * ink.contrast(tile).max(110.0)),
            Emphasis::Ringed => {
                let size = at(pitch.x * 0.9, pitch.y * 0.9);
                let pen = Pen::Line(accent, pitch.x * 0.06);
                self.canvas
                    .rectangle(self.layout.centre(index), size, dice.between(0.0, 0.5), pen);
            }
            Emphasis::Gem => ink = self.gem(centre, ink),
        }
        let (text, size) = (digit.to_string(), self.digits.size);
        let behind = if ink.is_dark() {
            Rgb::WHITE
        } else {
            Rgb::BLACK
        };
        match theme.lettering {
            Lettering::Plain => {}
            Lettering::Shadowed => {
                let below = at(centre.x + 0.04 * size, centre.y + 0.07 * size);
                self.canvas
                    .text(&text, below, self.digits, Pen::Fill(tile.mix(behind, 0.45)));
            }
            Lettering::Outlined => {
                self.canvas.text(
                    &text,
                    centre,
                    self.digits,
                    Pen::Line(tile.mix(behind, 0.7), 0.13 * size),
                );
            }
        }
        self.canvas.text(&text, centre, self.digits, Pen::Fill(ink));
        Shown::Live(digit)
    }

    /// Draws a gem behind the digit or in a corner, and gives the ink that suits it.
    fn gem(&mut self, centre: Point, ink: Rgb) -> Rgb {
        let (dice, pitch, colour) = (self.dice, self.layout.pitch, Rgb::any(self.dice));
        let (corners, waist) =
            *dice.pick(&[(4, 1.0), (5, 1.0), (6, 1.0), (8, 1.0), (10, 0.7), (24, 1.0)]);
        if dice.chance(0.3) {
            let corner = at(
                centre.x + pitch.x * dice.pick(&[-0.32, 0.32]),
                centre.y + pitch.y * dice.pick(&[-0.3, 0.3]),
            );
            self.canvas.star(
                corner,
                pitch.x * dice.between(0.1, 0.2),
                corners,
                waist,
                Pen::Fill(colour),
            );
            return ink;
        }
        let radius = (pitch.x * dice.between(0.38, 0.5)).max(self.digits.size * 0.62);
        let rim = colour.mix(
            *dice.pick(&[Rgb::BLACK, Rgb::WHITE]),
            dice.between(0.0, 0.35),
        );
        self.canvas
            .star(centre, radius, corners, waist, Pen::Fill(rim));
        self.canvas.star(
            centre,
            radius * dice.between(0.6, 0.9),
            corners,
            waist,
            Pen::Fill(colour),
        );
        if colour.luma() < 170.0 && dice.chance(0.6) {
            Rgb::WHITE
        } else {
            ink.legible_on(colour, 80.0)
        }
    }

    fn cleared(&mut self, index: usize, digit: u8, tile: Rgb) -> Shown {
        let (theme, centre, size) = (self.theme, self.digit_centre(index), self.digits.size);
        let mark = tile.mix(theme.palette.ink, 0.4).legible_on(tile, 45.0);
        let ink = theme.cleared_ink(digit, tile);
        match theme.cleared {
            Cleared::Hole => {}
            Cleared::Dot => self
                .canvas
                .disc(centre, (size * 0.13).max(1.8), Pen::Fill(mark)),
            Cleared::Cross => self.strike(centre, Strike::Crossed, size * 0.3, mark, size * 0.11),
            Cleared::Faint { .. } | Cleared::DarkTile => {
                self.canvas
                    .text(&digit.to_string(), centre, self.digits, Pen::Fill(ink));
                return Shown::Cleared(digit);
            }
            Cleared::Struck {
                strike,
                colour,
                reach,
                width,
                ..
            } => {
                self.canvas
                    .text(&digit.to_string(), centre, self.digits, Pen::Fill(ink));
                let reach = (reach * size).min(self.layout.pitch.x / 2.0);
                let colour = colour.unwrap_or(ink).legible_on(tile, 45.0);
                self.strike(centre, strike, reach, colour, (width * size).max(1.0));
                return Shown::Struck(digit);
            }
        }
        Shown::Empty
    }

    fn strike(&mut self, centre: Point, strike: Strike, reach: f32, colour: Rgb, width: f32) {
        // The height of each stroke's left and right end.
        let strokes: &[(f32, f32)] = match strike {
            Strike::Level => &[(0.0, 0.0)],
            Strike::Rising => &[(0.9, -0.9)],
            Strike::Falling => &[(-0.9, 0.9)],
            Strike::Crossed => &[(0.9, -0.9), (-0.9, 0.9)],
            Strike::Scribbled => &[(-0.2, -0.8), (0.3, -0.4), (0.8, 0.2)],
        };
        for (left, right) in strokes {
            let from = at(centre.x - reach, centre.y + left * reach);
            self.canvas.line(
                from,
                at(centre.x + reach, centre.y + right * reach),
                colour,
                width,
            );
        }
    }

    /// A hint's line from a live digit to the next one, over the cleared cells between them.
    fn arrow(&mut self, shown: &mut [Shown]) {
        let (dice, layout) = (self.dice, self.layout);
        let is_live = |shown: &Shown| matches!(shown, Shown::Live(_));
        let from = dice.within(0..shown.len());
        let step = *dice.pick(&[1, layout.columns - 1, layout.columns, layout.columns + 1]);
        let column = |index: usize| index % layout.columns;
        let mut to = from + step;
        while to < shown.len() && column(to).abs_diff(column(to - step)) <= 1 {
            if is_live(&shown[to]) {
                break;
            }
            to += step;
        }
        if to >= shown.len() || column(to).abs_diff(column(to - step)) > 1 || !is_live(&shown[from])
        {
            return;
        }
        let (start, end) = (layout.centre(from), layout.centre(to));
        let inset = dice.between(0.25, 0.45) / ((to - from) / step) as f32;
        let along = |share: f32| {
            at(
                start.x + (end.x - start.x) * share,
                start.y + (end.y - start.y) * share,
            )
        };
        let (colour, width) = (Rgb::any(dice), layout.pitch.x * dice.between(0.03, 0.1));
        self.canvas
            .line(along(inset), along(1.0 - inset), colour, width);
        self.canvas
            .star(along(1.0 - inset), width * 1.8, 3, 1.0, Pen::Fill(colour));
        for index in (from + step..to).step_by(step) {
            if let Shown::Cleared(digit) = shown[index] {
                shown[index] = Shown::Struck(digit);
            }
        }
    }

    fn pointer(&mut self, shown: &mut [Shown]) {
        const OUTLINE: [(f32, f32); 7] = [
            (0.0, 0.0),
            (0.7, 0.65),
            (0.4, 0.68),
            (0.55, 1.0),
            (0.4, 1.05),
            (0.25, 0.75),
            (0.0, 0.95),
        ];
        let (dice, pitch) = (self.dice, self.layout.pitch.x);
        let index = dice.within(0..shown.len());
        let centre = self.layout.centre(index);
        let tip = at(
            centre.x + dice.between(0.0, 0.2) * pitch,
            centre.y + dice.between(0.0, 0.3) * pitch,
        );
        let size = pitch * dice.between(0.35, 0.8);
        let outline = OUTLINE.map(|(x, y)| at(tip.x + x * size, tip.y + y * size));
        let (fill, edge) = *dice.pick(&[(Rgb::WHITE, Rgb::BLACK), (Rgb::BLACK, Rgb::WHITE)]);
        self.canvas.polygon(outline.into_iter(), Pen::Fill(fill));
        self.canvas
            .polygon(outline.into_iter(), Pen::Line(edge, size * 0.06));
        if shown[index] == Shown::Empty {
            shown[index] = Shown::Covered;
        }
    }
}
