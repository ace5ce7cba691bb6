use number_match::{
    layout::{BoardLayout, Viewport},
    play::{CellState, cell_states},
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
