use number_match::{
    layout::{BoardLayout, Viewport},
    play::{CellState, cell_states},
    puzzle::{Digit, Step, solve::Ask},
};

use crate::tab::{TEN, Tab, open};

const PHONE: Viewport = Viewport {
    width: 390,
    height: 844,
    room_width: 366,
    room_height: 490,
};

fn sheet(tab: &Tab) -> BoardLayout {
    BoardLayout::fit(tab.game().board(), PHONE, true)
}

fn marked(tab: &Tab, is_marked: fn(&CellState) -> bool) -> Vec<usize> {
    let views = cell_states(tab.session.shown(), sheet(tab).grid).enumerate();
    views.filter(|it| is_marked(&it.1)).map(|it| it.0).collect()
}

#[test]
fn a_board_keeps_its_cells_as_it_outgrows_its_room() {
    for (live_rows, scrolls) in [(7, false), (30, true)] {
        let digits = "0".repeat(27) + &"123456789".repeat(live_rows);
        let sheet = sheet(&open(&format!("?board={digits}")));
        assert_eq!((sheet.scrolls, sheet.cell_px), (scrolls, 40));
    }
}

#[test]
fn the_digit_in_the_way_and_a_stranded_pair_are_marked() {
    let mut tab = open("?board=1529");
    tab.play("0-3");
    assert_eq!(marked(&tab, |cell| cell.is_blocking), [1]);
    assert_eq!(marked(&tab, |cell| cell.is_stranded), [0; 0]);

    let mut tab = open(TEN);
    tab.play("0-1 4-5");
    assert_eq!(marked(&tab, |cell| cell.is_stranded), [2, 3]);
}

#[test]
fn cleared_digits_are_remembered_through_adds_and_lost_rows() {
    let written = |tab: &Tab| -> String {
        let digits = tab.session.shown().written_digits().into_iter();
        digits.map(|it| it.map_or('0', Digit::as_char)).collect()
    };
    let mut tab = open("?board=550123");
    tab.play("0-1 add");
    assert_eq!(written(&tab), "550123123");

    let mut tab = open("?mode=stages&board=1123456780000000554");
    tab.play("0-1 16-17 add");
    assert_eq!(tab.digits(), "002345678423456784");
    assert_eq!(written(&tab), "112345678423456784");
}

#[test]
fn a_pair_knows_the_rows_and_the_family_that_it_finishes() {
    let mut tab = open("?board=000000553700000000125");
    let mut finish = |pair| {
        tab.play(pair);
        let clearing = tab.session.shown().clearing().unwrap();
        (clearing.finished_rows(), clearing.finished_family())
    };
    assert_eq!(finish("6-7"), (vec![], None));
    assert_eq!(finish("8-9"), (vec![0, 1], Some([3, 7])));
}

#[test]
fn the_upright_wrap_is_known_only_on_a_turned_board() {
    let mut tab = open("?seed=wmbp2p");
    let tall = Viewport {
        room_height: 620,
        ..PHONE
    };
    let grids =
        [true, false].map(|turning| BoardLayout::fit(tab.game().board(), tall, turning).grid);
    let mut tries = |pair| {
        tab.reload();
        tab.play(pair);
        grids.map(|grid| tab.session.shown().tried_upright_wrap(grid))
    };
    assert_eq!(tries("0-28"), [true, false]);
    assert_eq!(tries("3-25"), [false, false]);
}

#[test]
fn the_pair_to_try_keeps_the_win() {
    for seed in 0..12 {
        let mut tab = open(&format!("?seed={seed}&difficulty=expert&v=2"));
        let mut route = tab.session.given_route().unwrap().clone();
        let step = Step::Pair(tab.session.shown().pair_to_try(&route).unwrap().pair);
        tab.step(step);
        route.0.retain(|&it| it != step);
        assert!(tab.game().position().is_cleared_by(&route.0), "{seed}");
    }
}

#[test]
fn both_ends_of_a_hint_and_all_added_digits_are_to_be_shown() {
    let mut tab = open("?board=300000000000000000700");
    tab.ask(Ask::Hint);
    assert_eq!(tab.session.shown().cells_to_show(), [0, 18]);

    let mut tab = open("?board=123");
    tab.play("add");
    assert_eq!(tab.session.shown().cells_to_show(), [3, 5]);
}
