//! Fits the board on screen to its room, so that a tap never shifts it.

use leptos::prelude::*;

use super::BoardStore;
use crate::{
    layout::{BoardLayout, Creases, Geometry, Orientation, Viewport},
    link::Puzzle,
    play::{Clearing, Course, Demo, Scene, Session},
    puzzle::{Board, COLUMNS, Size},
    store::GameStore,
};

type Measured = ReadSignal<Option<Viewport>>;

/// How the player's own game last lay, for while a lesson, a solution or a review is up.
pub struct Bookmark {
    pub scroll_top: i32,
    puzzle: Puzzle,
    creases: Creases,
    viewport: Viewport,
}

pub fn keep_bookmark(game: GameStore, board: BoardStore) {
    Effect::new(move || {
        if game.screen.get().is_own_game() {
            board.bookmark.set_value(Some(Bookmark {
                scroll_top: board.scroll_top.get(),
                puzzle: game.puzzle.get(),
                creases: board.geometry.get().creases,
                viewport: board.viewport.get().unwrap_or_default(),
            }));
        }
    });
}

pub fn room_height(viewport: Measured) -> i32 {
    viewport.get().map_or(0, |it| it.room_height as i32)
}

pub fn layout(
    game: GameStore,
    viewport: Measured,
    bookmark: StoredValue<Option<Bookmark>>,
) -> Memo<BoardLayout> {
    Memo::new(move |_| {
        let turning = game.settings.read().turn_board;
        let viewport = viewport.get().unwrap_or_default();
        game.with(|session| {
            let shown = session.shown().game();
            let fitted = |room| BoardLayout::for_mode(shown.mode(), shown.board(), room, turning);
            // The panel of a lesson or a review takes room from the board that a game would have.
            let in_game = bookmark.with_value(|it| it.as_ref().map(|it| it.viewport));
            let in_game = in_game.filter(|it| it.width == viewport.width);
            let in_game = in_game.unwrap_or(viewport);
            let way = if (session.demo().and_then(Demo::text)).is_some_and(Course::teaches_wrap) {
                dealt_orientation(session, in_game, turning)
            } else if session.review().is_some() && shown.mode().offers.turning {
                fitted(in_game).grid.orientation
            } else {
                return fitted(viewport);
            };
            BoardLayout::facing(way, shown.board(), viewport)
        })
    })
}

/// The way up of the player's game if it was dealt, and else of a newcomer's.
fn dealt_orientation(session: &Session, viewport: Viewport, turning: bool) -> Orientation {
    let facing = |board: &Board| BoardLayout::fit(board, viewport, turning).grid.orientation;
    if session.game().mode().offers.turning {
        return facing(session.game().board());
    }
    let smallest = Board::new(vec![None; Size::ALL[0].rows() * COLUMNS], COLUMNS);
    smallest.map_or(Orientation::Upright, |board| facing(&board))
}

pub fn geometry(
    game: GameStore,
    layout: Memo<BoardLayout>,
    viewport: Measured,
    bookmark: StoredValue<Option<Bookmark>>,
) -> Memo<Geometry> {
    let in_scene = Memo::new(move |before: Option<&(Scene, Geometry)>| {
        let (scene, layout) = (game.scene.get(), layout.get());
        if !layout.scrolls || layout.grid.orientation != Orientation::Upright {
            return (scene, Geometry::new(layout, Creases::default()));
        }
        let earlier = match (before, &*bookmark.read_value()) {
            (Some((then, geometry)), _) if *then == scene => geometry.creases.clone(),
            (_, Some(left))
                if game.screen.get().is_own_game() && left.puzzle == game.puzzle.get() =>
            {
                left.creases.clone()
            }
            _ => Creases::default(),
        };
        game.with(|session| {
            let (play, board) = (session.shown(), session.shown().game().board());
            let mut geometry = Geometry::new(layout, earlier.follow(board));
            // Folding early may bring both ends of a hint into view.
            let hinted = play.hint().and(play.marked_pair());
            if hinted
                .is_some_and(|pair| geometry.span(pair.cells()).height() > room_height(viewport))
            {
                geometry.creases = Creases::of(board);
            }
            (scene, geometry)
        })
    });
    Memo::new(move |_| in_scene.read().1.clone())
}

/// An anchored board's paper fills the room, and stays as rows go: a room that is scrolled to its
/// end would otherwise shift the rows above.
pub fn paper_rows(
    game: GameStore,
    layout: Memo<BoardLayout>,
    viewport: Measured,
    clearing: Memo<Option<Clearing>>,
) -> Memo<usize> {
    Memo::new(move |before: Option<&usize>| {
        let layout = layout.get();
        let rows = layout.grid.screen_rows();
        if !layout.is_anchored {
            return rows;
        }
        let kept = before.filter(|_| clearing.read().is_some());
        let in_room = room_height(viewport) as usize / layout.cell_px.max(1) as usize;
        let drawn = game.with(|session| session.shown().cells_drawn());
        let rows = rows.max(drawn.div_ceil(layout.grid.columns));
        rows.max(kept.copied().unwrap_or(in_room))
    })
}
