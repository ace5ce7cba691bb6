//! A small wasm that deals and lays out a first visit's board while the app is still on its way.
//! `public/first-board.js` draws what it says. The digits wait for every byte of it.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use number_match::{
        layout::{BoardLayout, Orientation, Viewport},
        link::{LinkTarget, ParsedLink, Puzzle},
        progress::Date,
        puzzle::{Pair, Position, Step},
        saves::Settings,
    };
    use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
    use wasm_bindgen::prelude::*;

    /// A third of the size of the standard allocator.
    #[global_allocator]
    static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

    #[wasm_bindgen]
    extern "C" {
        /// What the script knows of this visit.
        pub type Visit;
        #[wasm_bindgen(method, getter)]
        fn query(this: &Visit) -> String;
        #[wasm_bindgen(method, getter)]
        fn year(this: &Visit) -> i32;
        #[wasm_bindgen(method, getter)]
        fn month(this: &Visit) -> u8;
        #[wasm_bindgen(method, getter)]
        fn day(this: &Visit) -> u8;
        #[wasm_bindgen(method, getter)]
        fn entropy(this: &Visit) -> f64;
        #[wasm_bindgen(method)]
        fn fold(this: &Visit, text: &str) -> String;
        /// The seed was picked here, and the app must find it in the address.
        #[wasm_bindgen(method, js_name = onNewGame)]
        fn on_new_game(this: &Visit, query: &str);
        /// The link brings a result to beat, which has a row of its own.
        #[wasm_bindgen(method, js_name = onChallenge)]
        fn on_challenge(this: &Visit);

        /// Where the script puts the board.
        pub type Sheet;
        #[wasm_bindgen(method)]
        fn shape(this: &Sheet, orientation: &str, cell_px: u32);
        /// Rows and columns are the screen's, from 0.
        #[wasm_bindgen(method)]
        fn place(this: &Sheet, index: usize, row: usize, column: usize);
    }

    #[wasm_bindgen]
    pub struct FirstBoard {
        puzzle: Puzzle,
        deal: String,
        position: Position,
        selected: Option<usize>,
    }

    #[wasm_bindgen]
    impl FirstBoard {
        /// The board that the link opens for a player with nothing stored, if it is a dealt one.
        pub fn open(visit: &Visit) -> Option<FirstBoard> {
            let today = Date::new(visit.year(), visit.month(), visit.day())?;
            let link = ParsedLink::parse(&visit.query(), today, &|text| visit.fold(text));
            // A new address would lose what the app must give a notice about.
            let is_clean = link.problems.is_empty() && link.challenge.is_none();
            let puzzle = match link.target {
                LinkTarget::Puzzle(puzzle) => puzzle,
                LinkTarget::Resume | LinkTarget::AnySeed { .. } if is_clean => {
                    let puzzle = link.target.new_game(visit.entropy() as u64);
                    visit.on_new_game(&puzzle.query());
                    puzzle
                }
                _ => return None,
            };
            let deal = puzzle.dealing()?.deal();
            if link.challenge.is_some() {
                visit.on_challenge();
            }
            Some(Self {
                deal: puzzle.write_deal(&deal),
                position: Position::new(puzzle.rules(), deal.board),
                puzzle,
                selected: None,
            })
        }

        /// For the app to start from.
        pub fn deal(&self) -> String {
            self.deal.clone()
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

        pub fn fit(
            &self,
            sheet: &Sheet,
            width: u32,
            height: u32,
            room_width: u32,
            room_height: u32,
        ) {
            let viewport = Viewport {
                width,
                height,
                room_width,
                room_height,
            };
            let (board, turning) = (self.position.board(), Settings::default().turn_board);
            let layout = BoardLayout::for_mode(self.puzzle.mode(), board, viewport, turning);
            let orientation = match layout.grid.orientation {
                Orientation::Upright => "upright",
                Orientation::Clockwise => "clockwise",
                Orientation::Anticlockwise => "anticlockwise",
            };
            sheet.shape(orientation, layout.cell_px);
            for index in 0..layout.cells {
                let (row, column) = layout.grid.place(index);
                sheet.place(index, row, column);
            }
        }
    }
}
