//! The game's core without the page, for the browser tests and benchmarks to go by.
//!
//! Each line of input is a command. Each line of output is what the screen must show after it.

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../tests/session/tab.rs"]
mod tab;

use number_match::{
    puzzle::{Route, solve::Ask},
    session::{
        Move,
        cursor::Direction,
        scene::{CellView, Sheet, cell_views},
        view::Viewport,
    },
};
use serde_json::{Value, json};
use tab::Tab;

fn main() {
    let mut tab = tab::open(tab::TEN);
    let mut viewport = Viewport::default();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |index: usize| words[index].parse::<u32>().unwrap();
        let layout = Sheet::of(tab.desk.table(), viewport, true).layout;
        match words[0] {
            "route" => {
                println!("{}", json!(Route(tab.route())));
                continue;
            }
            "viewport" => {
                viewport = Viewport {
                    width: number(1),
                    height: number(2),
                    room_width: number(3),
                    room_height: number(4),
                }
            }
            "open" => tab.go(words[1]),
            "reload" => tab.reload(),
            "tap" => tab.act(Move::Choose(number(1) as usize)),
            "Enter" => tab.act(Move::Choose(tab.desk.table().cursor())),
            "ArrowUp" => tab.act(Move::Steer(Direction::Up, layout)),
            "ArrowDown" => tab.act(Move::Steer(Direction::Down, layout)),
            "ArrowLeft" => tab.act(Move::Steer(Direction::Left, layout)),
            "ArrowRight" => tab.act(Move::Steer(Direction::Right, layout)),
            "add" => tab.act(Move::Add),
            "undo" => tab.act(Move::Undo),
            "redo" => tab.act(Move::Redo),
            "restart" => tab.act(Move::Restart),
            "hint" => tab.ask(Ask::Hint),
            other => panic!("unknown command {other}"),
        }
        let pairs: Vec<_> = tab.pairs().iter().map(|pair| pair.cells()).collect();
        println!(
            "{}",
            json!({ "screen": screen(&tab, viewport), "pairs": pairs })
        );
    }
}

fn screen(tab: &Tab, viewport: Viewport) -> Value {
    let (table, game) = (tab.desk.table(), tab.game());
    let layout = Sheet::of(table, viewport, true).layout;
    let cells = |holds: fn(CellView) -> bool| -> Vec<usize> {
        let views = cell_views(table, layout).enumerate();
        views.filter(|it| holds(it.1)).map(|it| it.0).collect()
    };
    json!({
        "query": game.id().query(),
        "digits": tab.digits(),
        "state": format!("{:?}", game.state()).to_lowercase(),
        "orientation": format!("{:?}", layout.orientation).to_lowercase(),
        "selected": cells(|cell| cell.is_selected),
        "cursor": cells(|cell| cell.is_cursor),
        "hinted": cells(|cell| cell.is_hinted),
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo(),
    })
}
