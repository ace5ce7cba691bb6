use super::Screen;
use crate::{
    game::Now,
    link::Puzzle,
    modes,
    play::{Input, Session, TUTORIAL},
    progress::Date,
    puzzle::{Board, COLUMNS, Step, solve::Ask},
    saves::{SavedData, memory::MemoryStorage},
};

fn at(second: u64) -> Now {
    Now {
        steady_ms: second * 1000,
        unix_ms: 1_800_000_000_000 + second * 1000,
        today: Date::new(2027, 1, 15).unwrap(),
        entropy: second,
    }
}

fn open(puzzle: Puzzle) -> Session {
    Session::new(
        SavedData::new(Box::new(MemoryStorage::default())),
        puzzle,
        at(0),
    )
}

fn own(cells: &str) -> Puzzle {
    let board = Board::from_digits(cells, COLUMNS).unwrap();
    Puzzle::typed(&modes::OWN, board, None).unwrap()
}

fn choose(session: &mut Session, cells: impl IntoIterator<Item = usize>, second: u64) {
    for cell in cells {
        session.apply(Input::Choose(cell), at(second));
    }
}

fn solved_daily() -> Session {
    let mut session = open(Puzzle::daily(Date::new(2026, 12, 21).unwrap()));
    for step in session.given_route().unwrap().0.clone() {
        if let Step::Pair(pair) = step {
            choose(&mut session, pair.cells(), 1);
        }
    }
    session
}

#[test]
fn a_win_is_celebrated_once_and_then_shows_its_card() {
    let mut session = open(own("19"));
    assert_eq!(session.screen(), Screen::Playing);
    choose(&mut session, [0, 1], 1);
    assert_eq!(session.screen(), Screen::Celebrating);
    assert_eq!(session.outcome(), None);
    session.end_celebration();
    choose(&mut session, [0], 2);
    assert_eq!(session.screen(), Screen::Result);
    assert_eq!(session.outcome().unwrap().moves, 1);
}

#[test]
fn a_won_game_that_comes_back_is_not_celebrated_again() {
    let mut session = open(own("19"));
    choose(&mut session, [0, 1], 1);
    session.show_course(&TUTORIAL, 0, at(2));
    session.close_demo(at(3));
    assert_eq!(session.screen(), Screen::Result);
    assert_eq!(session.shown().clearing(), None);

    session.open(own("28"), at(4));
    choose(&mut session, [0, 1], 5);
    session.open(own("19"), at(6));
    assert_eq!(session.screen(), Screen::Result);
}

#[test]
fn each_board_is_a_scene_and_its_steps_are_not() {
    let mut session = open(own("1928"));
    let game = session.scene();
    choose(&mut session, [0, 1], 1);
    assert_eq!(session.scene(), game);

    let job = session.request(Ask::Solution, at(2));
    job.inspect(|job| session.receive(job, job.run(&mut |_| {}), at(2)));
    let solution = session.scene();
    session.apply(Input::Redo, at(3));
    assert_eq!(session.screen(), Screen::Solution { step: 1, steps: 2 });
    assert_eq!(session.scene(), solution);

    session.show_course(&TUTORIAL, 0, at(4));
    let lesson = session.scene();
    session.show_course(&TUTORIAL, 1, at(5));
    assert!(game != solution && solution != lesson && lesson != session.scene());
    session.close_demo(at(6));
    assert_eq!(session.scene(), game);
}

#[test]
fn an_earlier_win_stops_the_clock_until_something_happens_on_the_board() {
    let mut session = solved_daily();
    session.apply(Input::PlayAgain, at(2));
    choose(&mut session, [0], 10);
    session.show_earlier_win(false, at(11));
    assert_eq!(session.screen(), Screen::EarlierResult);
    assert_eq!(session.outcome().unwrap().stars(), Some(3));
    assert_eq!(session.elapsed_ms(at(50).steady_ms), 1000);

    choose(&mut session, [0], 50);
    assert_eq!(session.screen(), Screen::Playing);
    assert_eq!(session.elapsed_ms(at(52).steady_ms), 3000);
}

#[test]
fn an_earlier_win_goes_when_it_is_dismissed_or_another_puzzle_opens() {
    let leaves: [fn(&mut Session); 2] = [
        |session| session.dismiss_earlier_win(at(4)),
        |session| session.open(own("19"), at(4)),
    ];
    for leave in leaves {
        let mut session = solved_daily();
        session.apply(Input::PlayAgain, at(2));
        session.show_earlier_win(false, at(3));
        leave(&mut session);
        assert_eq!(session.screen(), Screen::Playing);
    }
}

#[test]
fn only_a_game_in_play_is_paused() {
    assert_eq!(Screen::Playing.paused(), Screen::Paused);
    assert_eq!(Screen::Review.paused(), Screen::Review);
    assert_eq!(Screen::Result.paused(), Screen::Result);
}
