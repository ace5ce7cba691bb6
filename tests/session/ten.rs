use std::collections::BTreeSet;

use number_match::{
    puzzle::{Route, Step, solve::Ask},
    session::{
        Move, State,
        cursor::Direction,
        view::{Layout, Orientation},
    },
};

use crate::tab::{TEN, Tab, open};

const LAYOUT: Layout = Layout {
    rows: 2,
    columns: 3,
    orientation: Orientation::Upright,
};

fn cells_reached(tab: &mut Tab) -> BTreeSet<usize> {
    let mut pending = vec![tab.desk.table().cursor()];
    let mut reached = BTreeSet::new();
    while let Some(cell) = pending.pop() {
        for direction in Direction::ALL
            .into_iter()
            .filter(|_| !reached.contains(&cell))
        {
            tab.act(Move::Point(cell));
            tab.act(Move::Steer(direction, LAYOUT));
            pending.push(tab.desk.table().cursor());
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
    tab.act(Move::Undo);
    tab.act(Move::Add);
    tab.ask(Ask::Hint);
    assert_eq!(
        (tab.digits().as_str(), tab.desk.table().hint()),
        ("001900", None)
    );
    tab.act(Move::Restart);
    tab.act(Move::Redo);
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
        tab.act(Move::Restart);
        assert_eq!(tab.device.library().best_score(), best);
    }
}
