#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use Orientation::{Anticlockwise, Clockwise, Upright};
use number_match::{
    layout::{
        BoardLayout, Creases, Crossing, Geometry, Grid, Orientation, Viewport, orientation, trace,
    },
    modes,
    puzzle::{Board, Line, Pair},
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A screen that the board may fill.
fn screen(width: u32, height: u32) -> Viewport {
    Viewport {
        width,
        height,
        room_width: width,
        room_height: height,
    }
}

fn layout(rows: usize, orientation: Orientation) -> Grid {
    Grid {
        rows,
        columns: 9,
        orientation,
    }
}

#[test]
fn a_phone_in_portrait_turns_only_a_wide_board() {
    for rows in 1..=120 {
        let expected = if rows < 9 { Clockwise } else { Upright };
        assert_eq!(
            orientation(rows, 9, screen(390, 844), true),
            expected,
            "{rows}"
        );
    }
    assert_eq!(orientation(4, 9, screen(599, 844), true), Clockwise);
    assert_eq!(orientation(4, 9, screen(600, 844), true), Upright);
    assert_eq!(orientation(4, 9, screen(568, 320), true), Upright);
    assert_eq!(orientation(10, 9, screen(820, 1180), true), Upright);
}

#[test]
fn landscape_turns_a_tall_board_while_its_cells_keep_40_px() {
    let turned = |rows, room_width, room_height| {
        let viewport = Viewport {
            room_width,
            room_height,
            ..screen(1280, 800)
        };
        orientation(rows, 9, viewport, true)
    };
    assert_eq!(turned(10, 400, 360), Anticlockwise);
    assert_eq!(turned(10, 399, 360), Upright);
    assert_eq!(turned(10, 400, 359), Upright);
    assert_eq!(turned(30, 1200, 700), Anticlockwise);
    assert_eq!(turned(31, 1200, 700), Upright);
    assert_eq!(turned(9, 1200, 700), Upright);
    assert_eq!(turned(4, 1200, 700), Upright);
}

#[test]
fn a_square_screen_is_portrait_as_it_is_in_css() {
    assert_eq!(orientation(4, 9, screen(500, 500), true), Clockwise);
    assert_eq!(orientation(10, 9, screen(800, 800), true), Upright);
}

#[test]
fn the_setting_and_the_three_column_board_keep_the_view_upright() {
    assert_eq!(orientation(4, 9, screen(390, 844), false), Upright);
    assert_eq!(orientation(10, 9, screen(1280, 800), false), Upright);
    assert_eq!(orientation(2, 3, screen(390, 844), true), Upright);
}

#[test]
fn a_turn_is_a_true_quarter() {
    let corners = |orientation| [0, 8, 27, 35].map(|index| layout(4, orientation).place(index));
    assert_eq!(corners(Upright), [(0, 0), (0, 8), (3, 0), (3, 8)]);
    assert_eq!(corners(Clockwise), [(0, 3), (8, 3), (0, 0), (8, 0)]);
    assert_eq!(corners(Anticlockwise), [(8, 0), (0, 0), (8, 3), (0, 3)]);
    let shape = |layout: Grid| (layout.screen_rows(), layout.screen_columns());
    assert_eq!(shape(layout(4, Upright)), (4, 9));
    assert_eq!(shape(layout(4, Clockwise)), (9, 4));
    assert_eq!(shape(layout(10, Anticlockwise)), (9, 10));
}

#[test]
fn a_cell_below_the_board_is_placed_in_its_last_row() {
    assert_eq!(layout(4, Clockwise).place(47), (2, 0));
}

#[test]
fn a_straight_match_is_one_segment_between_centres() {
    let upright = |a, b, line| trace(Pair::new(a, b), line, layout(4, Upright));
    assert_eq!(upright(1, 4, Line::Reading), [[(3, 1), (9, 1)]]);
    assert_eq!(upright(0, 18, Line::Column), [[(1, 1), (1, 5)]]);
    assert_eq!(upright(0, 20, Line::DownRight), [[(1, 1), (5, 5)]]);
    assert_eq!(upright(8, 16, Line::DownLeft), [[(17, 1), (15, 3)]]);
}

#[test]
fn a_match_round_a_rows_end_crosses_the_rows_between() {
    let traced = |orientation| trace(Pair::new(7, 19), Line::Reading, layout(4, orientation));
    assert_eq!(
        traced(Upright),
        [[(15, 1), (18, 1)], [(0, 3), (18, 3)], [(0, 5), (3, 5)]]
    );
    assert_eq!(
        traced(Clockwise),
        [[(7, 15), (7, 18)], [(5, 0), (5, 18)], [(3, 0), (3, 3)]]
    );
    assert_eq!(
        traced(Anticlockwise),
        [[(1, 3), (1, 0)], [(3, 18), (3, 0)], [(5, 18), (5, 15)]]
    );
}

/// One row for each character: `x` is full and `.` is empty.
fn board_of(rows: &str) -> Board {
    let row = |row| if row == 'x' { "123456789" } else { "000000000" };
    Board::from_digits(&rows.chars().map(row).collect::<String>(), 9).unwrap()
}

fn full_board(rows: usize) -> Board {
    board_of(&"x".repeat(rows))
}

/// A phone, whose controls take 210 px.
fn phone(width: u32, height: u32) -> Viewport {
    Viewport {
        room_width: width - 16,
        room_height: height - 218,
        ..screen(width, height)
    }
}

fn geometry(rows: &str) -> Geometry {
    let board = board_of(rows);
    Geometry {
        grid: layout(board.rows(), Upright),
        cell_px: 40,
        creases: Creases::of(&board),
    }
}

#[test]
fn a_phone_turns_a_board_only_for_cells_a_fifth_larger() {
    let way = |rows, viewport| {
        BoardLayout::fit(&full_board(rows), viewport, true)
            .grid
            .orientation
    };
    assert_eq!(way(4, phone(390, 844)), Clockwise);
    assert_eq!(way(6, phone(390, 844)), Clockwise);
    assert_eq!(way(8, phone(390, 844)), Upright);
    assert_eq!(way(4, phone(375, 553)), Upright);
}

#[test]
fn only_a_dealt_number_match_board_turns() {
    for mode in modes::ALL {
        let layout = BoardLayout::for_mode(mode, &full_board(4), phone(390, 844), true);
        let is_dealt = [&modes::MATCH, &modes::DAILY].contains(&mode);
        assert_eq!(layout.can_turn, is_dealt);
        assert_eq!(layout.grid.orientation == Clockwise, is_dealt);
    }
}

#[test]
fn rows_fold_at_an_add_and_open_for_a_digit() {
    let folded = |creases: &Creases| {
        (0..9)
            .filter(|&row| creases.contains(row))
            .collect::<Vec<_>>()
    };
    let loaded = Creases::of(&board_of("x.xx."));
    assert_eq!(folded(&loaded), [1, 4]);
    let emptied = loaded.follow(&board_of("..xx."));
    assert_eq!(folded(&emptied), [1, 4]);
    let added = emptied.follow(&board_of("..xx.xx"));
    assert_eq!(folded(&added), [0, 1, 4]);
    assert_eq!(folded(&added.follow(&board_of("x.xx."))), [1, 4]);
}

#[test]
fn a_diagonal_bends_at_a_crease_and_comes_out_beyond_it() {
    let (board, geometry) = (board_of("x..xx"), geometry("x..xx"));
    let crossings = |from| geometry.creases.crossings(&board, from);
    let to = |end| Crossing {
        exits: vec![end],
        end,
    };
    assert_eq!(crossings(4), [to(28), to(34)]);
    assert_eq!(crossings(7), [to(31)]);
    assert_eq!(crossings(40), []);
    assert_eq!(
        geometry.strokes(Pair::new(0, 30), Line::DownRight),
        [[
            (20, 20),
            (40, 40),
            (60, 43),
            (80, 46),
            (100, 49),
            (120, 52),
            (140, 72)
        ]]
    );
}

#[test]
fn a_pair_too_long_for_the_room_is_shown_from_the_cursor_on() {
    let geometry = geometry(&"x".repeat(40));
    assert_eq!(geometry.scroll_to_show([90, 270], 0, 400), 360);
    assert_eq!(geometry.scroll_to_show([270, 90], 0, 400), 880);
}

fn any_viewport() -> impl Strategy<Value = Viewport> {
    (320..1600_u32, 320..1200_u32).prop_map(|(width, height)| phone(width, height))
}

fn any_layout() -> impl Strategy<Value = Grid> {
    (
        1..=120_usize,
        select(vec![Upright, Clockwise, Anticlockwise]),
    )
        .prop_map(|(rows, orientation)| layout(rows, orientation))
}

proptest! {
    #![proptest_config(seeded::cases(128))]

    #[test]
    fn more_rows_never_make_cells_larger(viewport in any_viewport(), turning: bool) {
        let sizes = (1..=50).map(|rows| BoardLayout::fit(&full_board(rows), viewport, turning).cell_px);
        prop_assert!(sizes.rev().is_sorted());
    }

    #[test]
    fn cells_keep_one_size_where_rows_go(viewport in any_viewport(), rows in 1..=120_usize) {
        let size = |rows| BoardLayout::for_mode(&modes::STAGES, &full_board(rows), viewport, true).cell_px;
        prop_assert_eq!(size(rows), size(4));
    }

    #[test]
    fn a_pair_that_fits_is_scrolled_into_view(
        rows in "[x.]{40}",
        cells in [0..360_usize, 0..360_usize],
        scroll_top in 0..1600,
        room in 200..900,
    ) {
        let geometry = geometry(&rows);
        let top = geometry.scroll_to_show(cells, scroll_top, room);
        let both = geometry.span(cells);
        let shown = if both.height() <= room { both } else { geometry.cell(cells[0]) };
        prop_assert!(top <= shown.top && shown.bottom <= top + room);
        prop_assert_eq!(geometry.scroll_to_show(cells, top, room), top);
    }

    #[test]
    fn the_cells_fill_the_screens_grid_exactly(layout in any_layout()) {
        let mut places: Vec<_> = (0..layout.rows * 9).map(|index| layout.place(index)).collect();
        places.sort();
        let row = |row| (0..layout.screen_columns()).map(move |column| (row, column));
        let grid: Vec<_> = (0..layout.screen_rows()).flat_map(row).collect();
        prop_assert_eq!(places, grid);
    }

    #[test]
    fn a_reading_line_joins_its_cells_and_is_as_long_as_the_way_between(
        layout in any_layout(),
        ends in any::<[Index; 2]>(),
    ) {
        let [a, b] = ends.map(|end| end.index(layout.rows * 9));
        let pair = Pair::new(a, b);
        let segments = trace(pair, Line::Reading, layout);
        let centres = pair.cells().map(|index| {
            let (row, column) = layout.place(index);
            (2 * column as i32 + 1, 2 * row as i32 + 1)
        });
        prop_assert_eq!([segments[0][0], segments[segments.len() - 1][1]], centres);
        let length = |[from, to]: &[(i32, i32); 2]| from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        prop_assert_eq!(segments.iter().map(length).sum::<u32>() as usize, 2 * a.abs_diff(b));
    }
}
