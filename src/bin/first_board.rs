//! A small wasm that deals and lays out a first visit's board while the app is still on its way.
//! `public/first-board.js` draws what it says.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::{JsString, Math};
    use number_match::{
        layout::{BoardLayout, Orientation, Viewport},
        link::{LinkTarget, ParsedLink},
        modes::Mode,
        progress::Date,
        puzzle::{Pair, Position, Step},
        saves::Settings,
        text::Language,
    };
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub struct FirstBoard {
        position: Position,
        mode: &'static Mode,
        selected: Option<usize>,
        new_query: Option<String>,
    }

    /// The parts of a [`BoardLayout`] that the style sheet needs.
    #[wasm_bindgen(getter_with_clone)]
    pub struct Placement {
        pub orientation: String,
        pub cell_px: u32,
        /// Each cell's row on screen, from 0.
        pub cell_rows: Vec<usize>,
        pub cell_columns: Vec<usize>,
    }

    #[wasm_bindgen]
    impl FirstBoard {
        /// The board that `query` opens for a player with nothing stored. `None` unless it is a
        /// dealt Number Match board that the app will show with no notice above it.
        pub fn open(query: &str, year: i32, month: u8, day: u8) -> Option<FirstBoard> {
            let fold = |text: &str| JsString::from(text).to_lower_case().normalize("NFC").into();
            let link = ParsedLink::parse(query, Date::new(year, month, day)?, &fold);
            if !link.problems.is_empty() || link.challenge.is_some() {
                return None;
            }
            let language = match link.language {
                Some(tag) => format!("&lang={}", Language::of_tag(&tag)?.code),
                None => String::new(),
            };
            let (puzzle, new_query) = match link.target {
                LinkTarget::Puzzle(puzzle) => (puzzle, None),
                target @ (LinkTarget::Resume | LinkTarget::AnySeed { .. }) => {
                    let puzzle = target.new_game((Math::random() * (1u64 << 53) as f64) as u64);
                    let query = puzzle.query() + &language;
                    (puzzle, Some(query))
                }
                LinkTarget::Continue(_) | LinkTarget::Study(_) => return None,
            };
            Some(Self {
                position: Position::new(puzzle.rules(), puzzle.dealing()?.deal().board),
                mode: puzzle.mode(),
                selected: None,
                new_query,
            })
        }

        /// The full link, where the seed was picked here. The app must find it in the address.
        pub fn new_query(&self) -> Option<String> {
            self.new_query.clone()
        }

        /// With 0 for a cleared cell.
        pub fn digits(&self) -> String {
            self.position.board().to_digits()
        }

        pub fn selected(&self) -> Option<usize> {
            self.selected
        }

        /// Shows a tap at once. The app plays it again, and only that counts.
        pub fn choose(&mut self, index: usize) {
            let is_over = self.selected.is_some_and(|first| {
                let step = Step::Pair(Pair::new(first, index));
                first == index || self.position.play(step).is_ok()
            });
            self.selected = (!is_over).then_some(index);
        }

        pub fn place(
            &self,
            width: u32,
            height: u32,
            room_width: u32,
            room_height: u32,
        ) -> Placement {
            let viewport = Viewport {
                width,
                height,
                room_width,
                room_height,
            };
            let (board, turning) = (self.position.board(), Settings::default().turn_board);
            let layout = BoardLayout::for_mode(self.mode, board, viewport, turning);
            let (cell_rows, cell_columns) =
                (0..layout.cells).map(|it| layout.grid.place(it)).unzip();
            let orientation = match layout.grid.orientation {
                Orientation::Upright => "upright",
                Orientation::Clockwise => "clockwise",
                Orientation::Anticlockwise => "anticlockwise",
            };
            Placement {
                orientation: orientation.to_owned(),
                cell_px: layout.cell_px,
                cell_rows,
                cell_columns,
            }
        }
    }
}
