//! The game's core without the page, for the browser tests and benchmarks to go by.
//!
//! Each line of input is a command. Each line of output is what the screen must show after it.

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../tests/play/tab.rs"]
mod tab;

use number_match::{
    layout::{BoardLayout, Grid, Viewport, cursor::Direction},
    play::{CellState, Input, cell_states},
    puzzle::{Route, solve::Ask},
};
use serde_json::{Value, json};
use tab::Tab;

fn main() {
    let mut tab = tab::open(tab::TEN);
    let mut viewport = Viewport::default();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |index: usize| words[index].parse::<u32>().unwrap();
        let layout = grid(&tab, viewport);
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
            "tap" => tab.act(Input::Choose(number(1) as usize)),
            "Enter" => tab.act(Input::Choose(tab.session.shown().cursor())),
            "ArrowUp" => tab.act(Input::Steer(Direction::Up, layout)),
            "ArrowDown" => tab.act(Input::Steer(Direction::Down, layout)),
            "ArrowLeft" => tab.act(Input::Steer(Direction::Left, layout)),
            "ArrowRight" => tab.act(Input::Steer(Direction::Right, layout)),
            "add" => tab.act(Input::Add),
            "undo" => tab.act(Input::Undo),
            "redo" => tab.act(Input::Redo),
            "restart" => tab.act(Input::Restart),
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

fn grid(tab: &Tab, viewport: Viewport) -> Grid {
    BoardLayout::for_mode(tab.game().mode(), tab.game().board(), viewport, true).grid
}

fn screen(tab: &Tab, viewport: Viewport) -> Value {
    let (table, game) = (tab.session.shown(), tab.game());
    let layout = grid(tab, viewport);
    let cells = |holds: fn(CellState) -> bool| -> Vec<usize> {
        let views = cell_states(table, layout).enumerate();
        views.filter(|it| holds(it.1)).map(|it| it.0).collect()
    };
    json!({
        "query": game.puzzle().query(),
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
