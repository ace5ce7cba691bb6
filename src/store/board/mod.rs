//! How the board on screen lies in its room, and the state of each of its cells.

mod cells;
mod fitting;

use leptos::prelude::*;

pub use self::cells::CellLook;
use self::{cells::Cells, fitting::Bookmark};
use super::GameStore;
use crate::{
    layout::{BoardLayout, Geometry, Viewport},
    play::Clearing,
};

#[derive(Clone, Copy)]
pub struct BoardStore {
    pub layout: Memo<BoardLayout>,
    pub geometry: Memo<Geometry>,
    /// `None` until the room has been measured.
    pub viewport: ReadSignal<Option<Viewport>>,
    pub scroll_top: ReadSignal<i32>,
    /// The pair just cleared, until the board changes again or gives way to another.
    pub clearing: Memo<Option<Clearing>>,
    /// The rows of squared paper on screen. An anchored board has more than it fills.
    pub paper_rows: Memo<usize>,
    set_viewport: WriteSignal<Option<Viewport>>,
    set_scroll_top: WriteSignal<i32>,
    bookmark: StoredValue<Option<Bookmark>>,
    cells: Cells,
}

impl BoardStore {
    pub(super) fn new(game: GameStore) -> Self {
        let (viewport, set_viewport) = signal(None::<Viewport>);
        let (scroll_top, set_scroll_top) = signal(0);
        let bookmark = StoredValue::new(None);
        let layout = fitting::layout(game, viewport, bookmark);
        let clearing = Memo::new(move |_| game.with(|it| it.shown().clearing().cloned()));
        let store = Self {
            layout,
            geometry: fitting::geometry(game, layout, viewport, bookmark),
            viewport,
            scroll_top,
            clearing,
            paper_rows: fitting::paper_rows(game, layout, viewport, clearing),
            set_viewport,
            set_scroll_top,
            bookmark,
            cells: Cells::new(game, layout),
        };
        fitting::keep_bookmark(game, store);
        store
    }

    /// One cell, for the one view that draws it.
    pub fn cell(self, index: usize) -> RwSignal<CellLook> {
        self.cells.follow(index).into()
    }

    pub fn room_height(self) -> i32 {
        fitting::room_height(self.viewport)
    }

    /// Whether the paper is longer than the room, which then scrolls.
    pub fn overflows(self) -> bool {
        self.geometry.read().row_top(self.paper_rows.get()) > self.room_height()
    }

    /// How far the player's own game was scrolled when it was last on screen.
    pub fn game_scroll_top(self) -> i32 {
        let bookmark = self.bookmark.read_value();
        bookmark.as_ref().map_or(0, |it| it.scroll_top)
    }

    pub fn resize(self, viewport: Viewport) {
        self.set_viewport
            .maybe_update(|known| known.replace(viewport) != Some(viewport));
    }

    pub fn scrolled_to(self, top: i32) {
        self.set_scroll_top.set(top);
    }
}
