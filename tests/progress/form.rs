use std::cmp::Ordering;

use number_match::{
    progress::{Date, Feats, Report, Win},
    puzzle::Difficulty,
    training::Form,
};

/// One game a letter, oldest first: `w` is a clean win, `a` took an Add and `h` a hint, `-` was
/// left, `r` is a clean replay, and `E` a clean win on Expert.
fn form(games: &str) -> Result<Form, usize> {
    let report = |(at, kind): (u32, char)| Report {
        id: at.to_string(),
        game: "match".to_owned(),
        difficulty: if kind == 'E' { "expert" } else { "medium" }.to_owned(),
        rows: 4,
        adds: (kind == 'a').into(),
        hints: (kind == 'h').into(),
        replay: kind == 'r',
        started_at: at,
        win: (kind != '-').then_some(Win {
            at,
            on: Date::UNIX_EPOCH,
            signals: Feats::NONE,
        }),
        ..Report::default()
    };
    let mut reports: Vec<_> = (0..).zip(games.chars()).map(report).collect();
    reports.reverse();
    Form::of(&reports)
}

#[test]
fn too_few_games_give_no_share_and_no_trend() {
    assert_eq!(
        ["", "wwww", "wwwE-", "wwrrr"].map(form),
        [5, 1, 2, 3].map(Err)
    );
    assert_eq!(form(&"w".repeat(19)).unwrap().trend(), Err(1));
}

#[test]
fn the_share_is_of_first_attempts_at_the_usual_level_without_the_game_in_play() {
    let form = form("wa-hwrEE-").unwrap();
    assert_eq!((form.level, form.latest()), (Difficulty::Medium, (2, 5)));
}

#[test]
fn the_usual_level_follows_the_player() {
    let games = "w".repeat(100) + &"E".repeat(16);
    assert_eq!(form(&games).unwrap().level, Difficulty::Expert);
}

#[test]
fn a_trend_takes_a_difference_of_two_wins() {
    for (latest, direction) in [
        ("aaawwwwwww", Ordering::Greater),
        ("aaaawwwwww", Ordering::Equal),
        ("aaaaaawwww", Ordering::Equal),
        ("aaaaaaawww", Ordering::Less),
    ] {
        let form = form(&format!("wawawawawa{latest}")).unwrap();
        let trend = form.trend().unwrap();
        assert_eq!((trend.direction, trend.earlier_wins), (direction, 5));
        assert_eq!([trend.wins[0], trend.wins[10]], [5, form.latest().0 as u32]);
    }
}
