//! The rating, the stream that follows it, chapters, past games and the newcomer's daily.

use number_match::{link::Puzzle, modes::records, progress::Summary};
use number_match::{
    link::Source,
    play::Input,
    puzzle::{
        Difficulty, Step,
        solve::Ask,
        study::{Choices, Idea, stream_level, winning_route},
    },
    training::{
        Chapters, Ending, Overview, Practice, RatingHistory, Standing, StudyState, gentler_daily,
        next_in_stream, past_games,
    },
};

use crate::tab::{Device, EASY, Tab, open, puzzle, today};

const STUDY: &str = "?mode=study&seed=a";
const START: u32 = 1000;

pub fn slip(tab: &mut Tab) {
    let losing = Choices::on(tab.game().board()).unwrap().losing[0];
    tab.step(Step::Pair(losing));
}

pub fn solve(tab: &mut Tab) {
    let route = winning_route(tab.game().board()).unwrap();
    tab.play(&route.to_string());
}

fn history(device: &Device) -> RatingHistory {
    RatingHistory::of(&device.saved().reports())
}

fn rating(device: &Device) -> u32 {
    history(device).current().points()
}

#[test]
fn a_slip_fails_the_try_at_once_and_nothing_wins_it_back() {
    let mut tab = open(STUDY);
    slip(&mut tab);
    let fallen = rating(&tab.device);
    assert!(fallen < START);

    tab.reload();
    solve(&mut tab.device.open(STUDY));
    tab.act(Input::PlayAgain);
    solve(&mut tab);
    assert_eq!(
        (rating(&tab.device), history(&tab.device).tries()),
        (fallen, 1)
    );
}

#[test]
fn a_slip_is_remembered_when_the_save_has_gone() {
    let mut tab = open(STUDY);
    slip(&mut tab);
    let mut entries = tab.device.snapshot();
    entries.retain(|key, _| key.contains(":r:"));
    let device = Device::holding(entries);
    device.wait(60);
    solve(&mut device.open(STUDY));
    assert_eq!(rating(&device), rating(&tab.device));
}

#[test]
fn a_success_counts_once_and_a_slip_in_a_replay_takes_nothing() {
    let mut tab = open(STUDY);
    solve(&mut tab);
    let risen = rating(&tab.device);
    assert!(risen > START);
    tab.act(Input::PlayAgain);
    slip(&mut tab);
    solve(&mut tab);
    assert_eq!(rating(&tab.device), risen);
}

#[test]
fn what_a_study_shows_before_the_results_are_read_again_is_what_they_say() {
    let first_pair = |tab: &mut Tab| tab.follow_route(1);
    type Script<'a> = &'a dyn Fn(&mut Tab);
    let scripts: [(Script, Option<bool>); 7] = [
        (&first_pair, None),
        (&solve, Some(true)),
        (&slip, Some(false)),
        (&|tab| tab.ask(Ask::Hint), Some(false)),
        (
            &|tab| {
                first_pair(tab);
                tab.act(Input::Undo)
            },
            Some(false),
        ),
        (
            &|tab| {
                slip(tab);
                first_pair(tab);
                tab.act(Input::Restart)
            },
            Some(false),
        ),
        (
            &|tab| {
                first_pair(tab);
                tab.act(Input::Restart);
                solve(tab)
            },
            Some(false),
        ),
    ];
    for (index, (script, is_success)) in scripts.into_iter().enumerate() {
        let mut tab = open(STUDY);
        let unread = history(&tab.device);
        script(&mut tab);
        let Standing { rating, change } = history(&tab.device).standing(tab.game());
        assert_eq!(change.map(i32::is_positive), is_success, "{index}");
        assert_eq!(rating, START.saturating_add_signed(change.unwrap_or(0)));
        assert_eq!(
            unread.standing(tab.game()),
            Standing { rating, change },
            "{index}"
        );
    }
}

#[test]
fn a_success_on_one_device_outlasts_a_failure_on_another() {
    let [mut failed, mut solved] = [0, 1].map(|serial| Device::numbered(serial).open(STUDY));
    slip(&mut failed);
    solved.device.wait(60);
    solve(&mut solved);
    let (risen, files) = (rating(&solved.device), [failed.export(), solved.export()]);
    solved.import(&files[0]);
    failed.import(&files[1]);
    assert_eq!([rating(&solved.device), rating(&failed.device)], [risen; 2]);
}

fn play_next(device: &Device, play: fn(&mut Tab)) -> u32 {
    device.wait(60);
    let next = next_in_stream(&device.saved(), device.now());
    let Source::Seeded(seed) = next.source() else {
        panic!("{next:?}")
    };
    play(&mut device.open_puzzle(next.clone()));
    stream_level(seed)
}

#[test]
fn the_stream_climbs_with_successes_and_a_slip_keeps_the_climb() {
    let device = Device::default();
    let levels: Vec<_> = (0..12).map(|_| play_next(&device, solve)).collect();
    assert!(
        levels.is_sorted() && levels[0] == 1 && levels[11] >= 4,
        "{levels:?}"
    );
    let slipped_at = play_next(&device, slip);
    assert!(play_next(&device, solve) + 1 >= slipped_at);
}

#[test]
fn the_stream_returns_to_a_study_whose_first_try_is_open() {
    let mut tab = open(STUDY);
    let next = |tab: &Tab| next_in_stream(&tab.device.saved(), tab.device.now());
    tab.follow_route(1);
    assert_eq!(next(&tab), puzzle(STUDY));
    solve(&mut tab);
    assert_ne!(next(&tab), puzzle(STUDY));
}

#[test]
fn the_studies_go_on_in_the_latest_chapter_and_its_last_one_ends_it() {
    let device = Device::default();
    let open = |number| device.open_puzzle(Puzzle::study(number).unwrap());
    let chapters = || Chapters::of(&device.saved().reports());
    assert_eq!(chapters().next(), Some(1));
    let mut tab = open(11);
    slip(&mut tab);
    solve(&mut tab);
    for number in 13..=20 {
        solve(&mut open(number));
    }
    let idea = Idea::CrossedFamilies;
    assert_eq!(chapters().next(), Some(12));
    assert_eq!(
        [19, 20].map(|it| chapters().ends_with(it)),
        [None, Some(idea)]
    );

    solve(&mut open(12));
    let done = chapters();
    assert_eq!(
        [StudyState::Solved, StudyState::Clean].map(|it| done.count(idea, it)),
        [10, 9]
    );
    assert_eq!((done.next(), done.ends_with(12)), (Some(21), Some(idea)));
    assert_eq!(
        (done.practice_for(idea), history(&device).points()),
        (11, None)
    );
}

#[test]
fn the_overview_leads_to_the_idea_behind_most_mistakes() {
    let mut saved = Device::default().saved();
    let overview = Overview::of(Vec::new(), &[], today());
    assert_eq!(
        (overview.practice, overview.ratings),
        (Practice::Study(1), Err(5))
    );
    for (attempt, idea) in [("a", 4), ("b", 4), ("c", 1)] {
        saved.note_mistake(attempt, idea, None, 5);
    }
    let practice = Overview::of(Vec::new(), &saved.mistakes(), today()).practice;
    let Practice::Weakness(weakness, 41) = practice else {
        panic!("{practice:?}")
    };
    assert_eq!(
        (weakness.idea, weakness.count, weakness.total),
        (Idea::Wrap, 2, 3)
    );
}

#[test]
fn a_won_game_can_be_opened_after_a_replay_has_begun_and_without_a_result() {
    let mut tab = open(EASY);
    tab.win();
    let won = tab.attempt().id;
    tab.device.wait(60);
    tab.act(Input::PlayAgain);
    tab.follow_route(1);
    tab.device.wait(60);
    tab.go("?board=19");
    tab.play("0-1");

    let saved = tab.device.saved();
    let recent = Summary::of(records::all(), &saved.reports(), today()).recent;
    let past = past_games(&recent, &saved.kept_games(tab.device.now().unix_ms));
    let [own, replay, first] = &past[..] else {
        panic!("{past:?}")
    };
    assert_eq!(own.game().unwrap().puzzle(), &puzzle("?board=19"));
    assert_eq!((replay.ending, replay.game()), (Ending::Unfinished, None));
    let game = first.game().unwrap();
    assert_eq!(
        (&game.attempt().id, game.is_won(), first.stars()),
        (&won, true, Some(3))
    );
}

#[test]
fn only_a_newcomer_at_a_hard_daily_is_offered_its_monday() {
    let mut tab = open("?daily=2026-12-26");
    let offer = |tab: &Tab, query| gentler_daily(&puzzle(query), &tab.device.saved());
    let monday = today().plus_days(-4);
    tab.follow_route(1);
    assert_eq!(
        offer(&tab, "?daily=2026-12-26"),
        Some((Difficulty::Expert, monday))
    );
    assert_eq!(
        [
            offer(&tab, "?daily=2026-12-21"),
            offer(&tab, "?seed=a&difficulty=expert")
        ],
        [None; 2]
    );
    tab.go(EASY);
    tab.win();
    assert_eq!(offer(&tab, "?daily=2026-12-26"), None);
}
