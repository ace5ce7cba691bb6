#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use Orientation::{Anticlockwise, Clockwise, Upright};
use number_match::{
    layout::{Grid, Orientation, Viewport, orientation, trace},
    puzzle::{Line, Pair},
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
