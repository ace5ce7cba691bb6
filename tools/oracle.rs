//! The game's core without the page, for the browser tests and benchmarks to go by.
//!
//! Each line of input is a command. Each line of output is what the screen must show after it.

#[allow(dead_code, reason = "the session tests use the rest")]
#[path = "../tests/play/tab.rs"]
mod tab;

use number_match::{
    layout::{BoardLayout, Grid, Viewport, cursor::Direction},
    link::{Puzzle, Source},
    modes,
    play::{CellState, Input, Replay, ReviewLine, cell_states},
    puzzle::{Route, solve::Ask, study::parse_studies},
};
use serde_json::{Value, json};
use tab::{Device, Tab};

const REVIEW_LINES: [ReviewLine; 3] =
    [ReviewLine::Game, ReviewLine::Refutation, ReviewLine::Saving];

fn main() {
    let mut tab = tab::open(tab::TEN);
    let [mut viewport, mut in_game] = [Viewport::default(); 2];
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let rest = line[words[0].len()..].trim_start();
        let number = |index: usize| words[index].parse::<u32>().unwrap();
        let layout = grid(&tab, viewport, in_game);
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
            "open" => tab.session.open(puzzle(words[1]), tab.device.now()),
            "reload" => {
                tab.session.flush(tab.device.now());
                tab = tab.device.open_puzzle(tab.game().puzzle().clone());
            }
            "storage" => {
                let device = Device::holding(serde_json::from_str(rest).unwrap());
                tab = device.open_puzzle(tab.game().puzzle().clone());
            }
            "import" => _ = tab.import(rest),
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
            "solution" => tab.ask(Ask::Solution),
            "review" => {
                let job = tab.session.request_review();
                tab.search(job);
            }
            "show-me" => tab.session.show_me(tab.device.now()),
            "review-step" => tab.session.review_step(number(1) as usize),
            "review-line" => tab.session.review_line(REVIEW_LINES[number(1) as usize]),
            "play-on" => tab.session.play_on(tab.device.now()),
            "back-to-game" => tab.session.close_demo(tab.device.now()),
            "next-stage" => tab.session.next_stage(tab.device.now()),
            other => panic!("unknown command {other}"),
        }
        if tab.session.status().is_own_game() {
            in_game = viewport;
        }
        let pairs: Vec<_> = tab.pairs().iter().map(|pair| pair.cells()).collect();
        let strip = tab.session.review().map(|it| it.page().strip);
        let strip: Vec<_> = strip.iter().flatten().map(|step| step.index).collect();
        let (screen, can) = (screen(&tab, grid(&tab, viewport, in_game)), offered(&tab));
        println!(
            "{}",
            json!({ "screen": screen, "pairs": pairs, "strip": strip, "can": can })
        );
    }
}

fn puzzle(query: &str) -> Puzzle {
    let Some(number) = query.strip_prefix("?study=") else {
        return tab::puzzle(query);
    };
    let number: usize = number.parse().unwrap();
    let board = parse_studies(include_str!("../public/studies.txt"))
        .unwrap()
        .remove(number - 1);
    Puzzle::new(&modes::STUDY, Source::Numbered { number, board }).unwrap()
}

/// A review keeps the way up that the game had in its larger room, unless the screen has changed.
fn grid(tab: &Tab, viewport: Viewport, in_game: Viewport) -> Grid {
    let game = tab.session.shown().game();
    let is_kept = tab.session.review().is_some() && in_game.width == viewport.width;
    let room = if is_kept { in_game } else { viewport };
    BoardLayout::for_mode(game.mode(), game.board(), room, true).grid
}

/// The commands that have a button only at times.
fn offered(tab: &Tab) -> Value {
    let status = tab.session.status();
    let review = tab.session.review().map(Replay::page);
    json!({
        "review": status.can_be_reviewed && status.is_own_game(),
        "showMe": review.as_ref().is_some_and(|it| it.line == ReviewLine::Game),
        "reviewStep": review.is_some_and(|it| !it.strip.is_empty()),
        "reviewLine": status.is_review,
        "playOn": status.is_review,
        "backToGame": !status.is_own_game(),
        "nextStage": tab.game().has_next_stage() && status.is_own_game(),
    })
}

fn screen(tab: &Tab, layout: Grid) -> Value {
    let (play, status) = (tab.session.shown(), tab.session.status());
    let state = if status.is_lost {
        "Lost".to_owned()
    } else {
        format!("{:?}", status.state)
    };
    let has_add_button =
        status.is_own_game() || tab.session.review().is_some_and(|it| it.page().offers_add);
    let cells = |holds: fn(CellState) -> bool| -> Vec<usize> {
        let views = cell_states(play, layout).enumerate();
        views.filter(|it| holds(it.1)).map(|it| it.0).collect()
    };
    json!({
        "query": tab.game().puzzle().query(),
        "digits": tab.digits(),
        "state": state.to_lowercase(),
        "orientation": format!("{:?}", layout.orientation).to_lowercase(),
        "selected": cells(|cell| cell.is_selected),
        "cursor": cells(|cell| cell.is_cursor),
        "hinted": cells(|cell| cell.is_hinted),
        "fatal": cells(|cell| cell.is_fatal),
        "score": tab.session.tally().score.filter(|_| status.is_own_game()),
        "addsLeft": status.adds_left.filter(|_| has_add_button),
        "canUndo": status.can_undo && status.is_own_game(),
        "canRedo": status.can_redo && status.is_own_game(),
    })
}
