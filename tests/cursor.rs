#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use Direction::{Down, Left, Right, Up};
use Orientation::{Anticlockwise, Clockwise, Upright};
use number_match::{
    layout::{
        Grid, Orientation,
        cursor::{Direction, nearest_live, step},
    },
    puzzle::{Board, Digit, MAX_CELLS},
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const ORIENTATIONS: [Orientation; 3] = [Upright, Clockwise, Anticlockwise];

fn board_of(cells: usize, columns: usize, is_live: impl Fn(usize) -> bool) -> Board {
    let cell = |index| Digit::new(1).filter(|_| is_live(index));
    Board::new((0..cells).map(cell).collect(), columns).unwrap()
}

fn with_live(cells: usize, live: &[usize]) -> Board {
    board_of(cells, 9, |index| live.contains(&index))
}

fn layout(board: &Board, orientation: Orientation) -> Grid {
    Grid {
        rows: board.rows(),
        columns: board.columns(),
        orientation,
    }
}

fn upright(board: &Board, from: usize, direction: Direction) -> usize {
    step(board, layout(board, Upright), from, direction)
}

/// How far `to` lies ahead of `from` on screen, and how far to the side.
fn bearing(layout: Grid, from: usize, to: usize, direction: Direction) -> (isize, usize) {
    let (from, to) = (layout.place(from), layout.place(to));
    let (down, right) = (
        to.0 as isize - from.0 as isize,
        to.1 as isize - from.1 as isize,
    );
    match direction {
        Up => (-down, right.unsigned_abs()),
        Down => (down, right.unsigned_abs()),
        Left => (-right, down.unsigned_abs()),
        Right => (right, down.unsigned_abs()),
    }
}

fn joins_all(board: &Board, moves: &[(usize, usize)]) -> bool {
    let reaches_all = |moves: &[(usize, usize)]| {
        let mut reached: Vec<_> = board.live().take(1).collect();
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            done += 1;
            for &(from, to) in moves {
                if from == cell && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        reached.len() == board.live_count()
    };
    let reversed: Vec<_> = moves.iter().map(|&(from, to)| (to, from)).collect();
    reaches_all(moves) && reaches_all(&reversed)
}

/// Holds every move on the board against what is seen on screen.
fn check(board: &Board, orientation: Orientation) {
    let layout = layout(board, orientation);
    let (mut moves, mut plain_moves) = (Vec::new(), Vec::new());
    for from in board.live() {
        for direction in Direction::ALL {
            let that_way = |cell| {
                let (ahead, aside) = bearing(layout, from, cell, direction);
                (ahead > 0).then_some((aside > 0, ahead.unsigned_abs() + 2 * aside, cell))
            };
            let to = step(board, layout, from, direction);
            match board.live().filter_map(that_way).min() {
                None => assert_eq!(to, from, "{board:?} {direction:?}"),
                Some((.., plain)) => {
                    let as_pointed = board.digit(to).is_some() && that_way(to).is_some();
                    assert!(as_pointed, "{board:?} {from} {direction:?}");
                    moves.push((from, to));
                    plain_moves.push((from, plain));
                }
            }
        }
    }
    assert!(joins_all(board, &moves), "a digit is cut off: {board:?}");
    let needs_detours = !joins_all(board, &plain_moves);
    assert!(
        needs_detours || moves == plain_moves,
        "a needless detour: {board:?}"
    );
}

#[test]
fn arrows_follow_the_screen_on_a_full_board() {
    let board = board_of(36, 9, |_| true);
    let around =
        |orientation| Direction::ALL.map(|way| step(&board, layout(&board, orientation), 13, way));
    assert_eq!(around(Upright), [4, 22, 12, 14]);
    assert_eq!(around(Clockwise), [12, 14, 22, 4]);
    assert_eq!(around(Anticlockwise), [14, 12, 4, 22]);
    assert_eq!(upright(&board, 8, Right), 8);
    assert_eq!(upright(&board, 8, Up), 8);
}

#[test]
fn straight_over_a_gap_beats_a_nearer_digit_to_the_side() {
    let board = with_live(36, &[0, 8, 10]);
    assert_eq!(upright(&board, 0, Right), 8);
    assert_eq!(upright(&board, 0, Down), 10);
}

#[test]
fn four_corners_reach_the_centre_by_one_detour() {
    let corners = [0, 8, 36, 44];
    let board = with_live(45, &[0, 8, 22, 36, 44]);
    let moves = corners
        .iter()
        .flat_map(|&from| Direction::ALL.map(|way| upright(&board, from, way)));
    assert_eq!(moves.filter(|&to| to == 22).count(), 1);
    ORIENTATIONS
        .into_iter()
        .for_each(|orientation| check(&board, orientation));
}

#[test]
fn a_cursor_on_a_gap_or_off_the_board_still_moves() {
    let board = with_live(18, &[4, 12]);
    assert_eq!(upright(&board, 0, Right), 4);
    assert_eq!(upright(&board, 0, Left), 0);
    assert_eq!(upright(&board, usize::MAX, Left), 12);
    assert_eq!(upright(&with_live(18, &[]), 3, Down), 3);
}

#[test]
fn every_small_board_is_fully_reachable() {
    for (cells, columns, orientations) in [
        (6, 3, &ORIENTATIONS[..]),
        (11, 9, &ORIENTATIONS[..]),
        (12, 3, &ORIENTATIONS[..]),
        (15, 5, &[Clockwise]),
    ] {
        for mask in 0..1_u32 << cells {
            let board = board_of(cells, columns, |index| mask >> index & 1 == 1);
            orientations
                .iter()
                .for_each(|&orientation| check(&board, orientation));
        }
    }
}

#[test]
fn nested_frames_are_fully_reachable() {
    let corners = |ring: usize| [ring * 10, ring * 8 + 8, 72 - ring * 8, 80 - ring * 10];
    let live: Vec<_> = (0..5).flat_map(corners).collect();
    check(&with_live(81, &live), Upright);
}

#[test]
fn the_cursor_rests_on_the_closest_digit() {
    let board = with_live(36, &[4, 9, 14, 33]);
    assert_eq!(nearest_live(&board, 9), Some(9));
    assert_eq!(
        nearest_live(&board, 13),
        Some(14),
        "the same row wins a tie"
    );
    assert_eq!(
        nearest_live(&board, 8),
        Some(14),
        "the next in reading order is far away"
    );
    assert_eq!(nearest_live(&board, 50), Some(33));
    assert_eq!(nearest_live(&board, usize::MAX), Some(33));
    assert_eq!(nearest_live(&with_live(36, &[]), 0), None);
}

proptest! {
    #![proptest_config(seeded::cases(128))]

    #[test]
    fn large_boards_are_fully_reachable(
        cells in 1..=MAX_CELLS,
        live in prop::collection::vec(any::<Index>(), 0..120),
        orientation in select(&ORIENTATIONS[..]),
    ) {
        let live: Vec<_> = live.iter().map(|cell| cell.index(cells)).collect();
        check(&with_live(cells, &live), orientation);
    }

    /// Digits that share a row or column only within their own group are what straight moves cut off.
    #[test]
    fn interleaved_groups_are_fully_reachable(
        column_groups in prop::collection::vec(0..4, 9),
        row_groups in prop::collection::vec(0..4, 2..24),
        orientation in select(&ORIENTATIONS[..]),
    ) {
        let is_live = |index| row_groups[index / 9] == column_groups[index % 9];
        check(&board_of(row_groups.len() * 9, 9, is_live), orientation);
    }
}
