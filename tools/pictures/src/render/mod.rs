//! Renders pictures of boards in imagined apps. A seed and a set decide every pixel.

mod board;
mod canvas;
mod capture;
mod clutter;
mod fonts;
mod game;
mod palette;
mod theme;

use image::RgbaImage;

pub use self::{board::Shown, canvas::at, fonts::Fonts};
use self::{
    board::{Layout, Painter},
    canvas::{Canvas, Pen, Type},
    clutter::{Clutter, Mark},
    game::Place,
    palette::{Palette, Rgb},
    theme::{Cleared, Grid, Theme},
};
use crate::{
    Result,
    dice::Dice,
    picture::{COLUMNS, lattice::Lattice},
};

/// No seed is in two sets, and no font or palette of the held-out set is in another.
#[derive(Clone, Copy, PartialEq)]
pub enum Set {
    Training,
    Practice,
    HeldOut,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Board,
    /// A board on a screen of 1170 by 2532 pixels.
    Phone,
    Photo,
    Sudoku,
    /// A board of so many columns.
    Columns(usize),
    /// An app's screen with no board on it.
    Menu,
}

pub struct Scene {
    pub image: RgbaImage,
    /// The file that the image was decoded from, if it went through JPEG.
    pub jpeg: Option<Vec<u8>>,
    /// The board as far as the picture shows it, with `0` for a cleared cell.
    pub cells: String,
    pub description: String,
    /// Where the digits stand, from the first cell on.
    pub lattice: Lattice,
    pub digit_height: f32,
    /// Every cell that is whole in the picture, those of the empty grid too.
    pub shown: Vec<Shown>,
    /// The cells of a last row of which less than half shows.
    pub cut: Vec<Shown>,
    pub marks: Vec<Mark>,
}

pub struct Renderer {
    set: Set,
    fonts: Fonts,
}

impl Renderer {
    pub fn new(set: Set) -> Result<Self> {
        let section = if set == Set::HeldOut {
            "devDependencies"
        } else {
            "dependencies"
        };
        Ok(Self::with_fonts(set, Fonts::listed(section)?))
    }

    pub fn with_fonts(set: Set, fonts: Fonts) -> Self {
        Self { set, fonts }
    }

    pub fn render(&self, subject: Subject, seed: u32) -> Result<Scene> {
        let dice = &Dice::new((self.set as u64) << 32 | u64::from(seed));
        // Larger cells teach nothing more, as each is reduced to one size.
        let widest = if self.set == Set::Training {
            52.0
        } else {
            125.0_f32
        };
        let width = match subject {
            Subject::Phone => 122.0,
            Subject::Photo => dice.between(40.0, widest),
            _ => 22.0 * (widest / 22.0).powf(dice.between(0.0, 1.0)),
        };
        let is_scaled = subject == Subject::Board && width < 60.0 && dice.chance(0.2);
        let enlargement = if is_scaled {
            dice.between(1.2, 1.9)
        } else {
            1.0
        };
        let mut scene = self.draw(dice, subject, width, enlargement);
        if is_scaled {
            scene.scale(dice, 1.0 / enlargement);
        }
        if subject == Subject::Photo {
            scene.photograph(dice);
        }
        if subject == Subject::Photo || (subject != Subject::Phone && dice.chance(0.5)) {
            let quality = dice.within(if width < 35.0 { 65..96 } else { 45..96 });
            scene.compress(quality as u8)?;
            scene.description += &format!(", JPEG {quality}");
        }
        Ok(scene)
    }

    fn draw(&self, dice: &Dice, subject: Subject, final_width: f32, enlargement: f32) -> Scene {
        let (palette_name, palette) = match self.set {
            Set::HeldOut => Palette::held_out(dice),
            _ => ("random", Palette::random(dice)),
        };
        let mut theme = Theme::new(dice, palette);
        let mut places = game::in_progress(dice, if subject == Subject::Phone { 15 } else { 12 });
        let columns = if let Subject::Columns(columns) = subject {
            columns
        } else {
            COLUMNS
        };
        match subject {
            Subject::Sudoku => (places, theme.cleared) = (game::sudoku(dice), Cleared::Hole),
            Subject::Columns(_) => places.iter_mut().for_each(|place| place.is_cleared = false),
            _ => {}
        }
        let used_rows = places.len().div_ceil(columns);
        let (layout, page) = lay_out(dice, subject, final_width * enlargement, columns, used_rows);

        let is_round = matches!(
            theme.grid,
            Grid::Tiles {
                rounding: 0.3..,
                ..
            }
        );
        let share = dice
            .between(0.32, if is_round { 0.55 } else { 0.72 })
            .max(9.5 / final_width);
        let size = share * layout.pitch.x.min(layout.pitch.y);
        let digits = Type {
            font: self.fonts.pick(dice, size / enlargement),
            size,
            stretch: if dice.chance(0.3) {
                dice.between(0.85, 1.12)
            } else {
                1.0
            },
            slant: if dice.chance(0.05) {
                dice.between(0.1, 0.22)
            } else {
                0.0
            },
        };
        let drop = dice.around(0.05) * layout.pitch.y;

        let mut canvas = Canvas::new(page);
        let shade = if dice.chance(0.2) {
            palette.page.mix(Rgb::any(dice), 0.3)
        } else {
            palette.page
        };
        canvas.wash(palette.page, shade);
        let mut shown = Vec::new();
        if subject != Subject::Menu {
            let mut painter = Painter {
                dice,
                canvas: &mut canvas,
                theme: &theme,
                layout,
                digits,
                drop,
            };
            shown = painter.draw(&places);
        }

        // The picture's edge, or a bar of the app's, may hide the last rows.
        let mut bottom = layout.point(0.0, layout.rows as f32 - 0.5).y;
        let (mut height, mut cut) = (page.y, Vec::new());
        if subject == Subject::Board && used_rows > 4 && dice.chance(0.15) {
            let row = dice.within(4..used_rows);
            let is_legible = dice.chance(0.3);
            let visible = if is_legible {
                dice.between(1.0, 1.15)
            } else {
                dice.between(-0.15, 0.45)
            };
            bottom = layout.point(0.0, row as f32).y + drop + (visible - 0.5) * size;
            let kept = (row + usize::from(is_legible)) * columns;
            if visible > 0.25 && !is_legible {
                cut = shown[kept..kept + columns].to_vec();
            }
            shown.truncate(kept);
            places.truncate(kept);
            if dice.chance(0.6) {
                height = bottom;
            }
            canvas.rectangle(
                at(page.x / 2.0, bottom + page.y / 2.0),
                page,
                0.0,
                Pen::Fill(palette.page),
            );
        }

        let font = if dice.chance(0.6) {
            digits.font
        } else {
            self.fonts.pick(dice, 0.0)
        };
        let mut clutter = Clutter {
            dice,
            canvas: &mut canvas,
            palette,
            layout,
            digits,
            font,
            marks: Vec::new(),
        };
        let top = match subject {
            Subject::Menu => bottom,
            Subject::Board if dice.chance(0.03) => clutter.coordinates(),
            _ => layout.point(0.0, -0.5).y,
        };
        clutter.bands(top, -1.0);
        clutter.bands(bottom, 1.0);
        if page.x - layout.point(columns as f32, 0.0).x > 2.5 * layout.pitch.x {
            clutter.table();
        }
        let mut marks = clutter.marks;
        marks.retain(|(middle, size)| {
            (0.0..page.x).contains(&middle.x) && (*size..height - size).contains(&middle.y)
        });

        let (width, mut rgba) = (canvas.0.width(), canvas.0.take());
        rgba.truncate(4 * width as usize * height as usize);
        let Theme {
            grid,
            cleared,
            shading,
            lettering,
            ..
        } = theme;
        Scene {
            image: RgbaImage::from_raw(width, rgba.len() as u32 / 4 / width, rgba)
                .expect("whole rows"),
            jpeg: None,
            cells: visible_cells(&places, &theme),
            description: format!(
                "{}, {palette_name}, {final_width:.0} px, {grid:.2?}, {cleared:.2?}, {shading:?}, {lettering:?}",
                digits.font.name
            ),
            lattice: Lattice::upright(at(layout.first.x, layout.first.y + drop), layout.pitch),
            digit_height: size,
            shown,
            cut,
            marks,
        }
    }
}

/// Places the board in a phone's screen, a crop or a wide window, and gives the page's size too.
fn lay_out(
    dice: &Dice,
    subject: Subject,
    width: f32,
    columns: usize,
    used_rows: usize,
) -> (Layout, crate::picture::pixels::Point) {
    let is_phone = subject == Subject::Phone;
    let shape = if is_phone || dice.chance(0.7) {
        1.0
    } else {
        dice.between(0.8, 1.4)
    };
    let pitch = at(width, width * shape);
    let rows = used_rows
        + if !is_phone && dice.chance(0.6) {
            dice.within(0..5)
        } else {
            0
        };
    let side = dice.between(0.0, 0.7);
    // The margins, in cells.
    let (left, right, above, below) = match dice.within(0..10) {
        _ if is_phone => (0.3, 0.3, 3.0, 0.0),
        _ if subject == Subject::Photo => (side + 0.5, side + 0.5, dice.between(1.0, 3.0), 2.0),
        0..=5 => (side, side, dice.between(1.5, 4.5), dice.between(1.0, 4.0)),
        6..=8 => (
            side * 0.7,
            dice.between(0.0, 0.5),
            dice.between(0.0, 0.8),
            dice.between(0.0, 0.8),
        ),
        _ => (
            dice.between(0.5, 4.0),
            dice.between(3.0, 6.0),
            dice.between(0.5, 2.5),
            dice.between(0.5, 2.0),
        ),
    };
    let layout = Layout {
        first: at((left + 0.5) * pitch.x, (above + 0.5) * pitch.y),
        pitch,
        columns,
        rows,
    };
    let page = at(
        (left + columns as f32 + right) * pitch.x,
        (above + rows as f32 + below) * pitch.y,
    );
    (layout, if is_phone { at(1170.0, 2532.0) } else { page })
}

/// Cleared cells after the last digit count only where the app shows them.
fn visible_cells(places: &[Place], theme: &Theme) -> String {
    let symbol = |place: &Place| char::from(b'0' + if place.is_cleared { 0 } else { place.digit });
    let cells: String = places.iter().map(symbol).collect();
    if theme.shows_cleared_cells() {
        cells
    } else {
        cells.trim_end_matches('0').to_owned()
    }
}
