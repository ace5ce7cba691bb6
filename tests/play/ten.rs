use std::collections::BTreeSet;

use number_match::{
    game::State,
    layout::{Grid, Orientation, cursor::Direction},
    play::Input,
    puzzle::{Route, Step, solve::Ask},
};

use crate::tab::{TEN, Tab, open};

const LAYOUT: Grid = Grid {
    rows: 2,
    columns: 3,
    orientation: Orientation::Upright,
};

fn cells_reached(tab: &mut Tab) -> BTreeSet<usize> {
    let mut pending = vec![tab.session.shown().cursor()];
    let mut reached = BTreeSet::new();
    while let Some(cell) = pending.pop() {
        for direction in Direction::ALL
            .into_iter()
            .filter(|_| !reached.contains(&cell))
        {
            tab.act(Input::Point(cell));
            tab.act(Input::Steer(direction, LAYOUT));
            pending.push(tab.session.shown().cursor());
        }
        reached.insert(cell);
    }
    reached
}

#[test]
fn every_line_ends_at_300_or_in_the_one_deadlock_and_the_cursor_reaches_every_digit() {
    let (mut lines, mut endings) = (vec![Vec::new()], BTreeSet::new());
    while let Some(line) = lines.pop() {
        let mut tab = open(TEN);
        tab.play(&Route(line.clone()).to_string());
        if !tab.game().is_won() {
            assert_eq!(cells_reached(&mut tab), tab.game().board().live().collect());
        }
        if tab.game().state() != State::Playing {
            endings.insert((tab.digits(), tab.game().score().unwrap()));
        }
        let longer = |pair| [&line[..], &[Step::Pair(pair)]].concat();
        lines.extend(tab.pairs().into_iter().map(longer));
    }
    let expected = [("000000".into(), 300), ("001900".into(), 200)];
    assert_eq!(endings, expected.into());
}

#[test]
fn it_has_no_undo_redo_add_or_hint() {
    let mut tab = open(TEN);
    tab.play("0-1 4-5");
    tab.act(Input::Undo);
    tab.act(Input::Add);
    tab.ask(Ask::Hint);
    assert_eq!(
        (tab.digits().as_str(), tab.session.shown().hint()),
        ("001900", None)
    );
    tab.act(Input::Restart);
    tab.act(Input::Redo);
    assert_eq!(
        (tab.digits().as_str(), tab.game().score()),
        ("191928", Some(0))
    );
}

#[test]
fn the_best_score_only_rises() {
    let mut tab = open(TEN);
    for (route, best) in [("0-1 4-5", 200), ("0-3 1-2 4-5", 300), ("0-1", 300)] {
        tab.play(route);
        tab.act(Input::Restart);
        assert_eq!(tab.device.saved().best_score(), best);
    }
}
