//! How a reviewed mistake is kept, and how it comes back.

use number_match::{
    link::Puzzle,
    play::Input,
    puzzle::{
        Board, COLUMNS, Pair,
        study::{Idea, Question, Reply, is_study},
    },
    saves::Mistake,
    training::{Exercise, due_mistakes, next_in_stream},
};

use crate::{
    tab::{Device, EASY, Tab, open, puzzle},
    training::{slip, solve},
};

/// Too few digits for a study. 3-4 loses, and the 3 in cell 3 belongs with the one under it.
const TRAP: &str = "?board=550330000002320003";
const STUDY: &str = "614002440048040900";
const DAY: u64 = 24 * 60 * 60;

const STORAGE: &str = include_str!("../data/mistakes-with-tries/storage.json");
const BACKUP: &str = include_str!("../data/mistakes-with-tries/backup.json");

fn reviewed(query: &str, line: &str) -> Tab {
    let mut tab = open(query);
    tab.play(line);
    let job = tab.session.request_review();
    tab.search(job);
    tab.session.close_demo(tab.device.now());
    tab
}

fn with_a_study(device: Device) -> Device {
    let study = Board::from_digits(STUDY, COLUMNS).unwrap();
    device.saved().note_mistake("a", 0, Some(&study), 1);
    device
}

fn due(device: &Device) -> Option<Exercise> {
    let mut due = due_mistakes(&device.saved(), device.now().unix_ms);
    due.pop().map(|(_, exercise)| exercise)
}

fn due_study(device: &Device) -> Puzzle {
    match due(device) {
        Some(Exercise::Study(study)) => study,
        other => panic!("{other:?}"),
    }
}

fn due_question(device: &Device) -> Question {
    match due(device) {
        Some(Exercise::Question(question)) => question,
        other => panic!("{other:?}"),
    }
}

fn latest(device: &Device) -> Mistake {
    device.saved().mistakes().remove(0)
}

#[test]
fn a_study_returns_in_other_digits_every_three_days_until_solved_cleanly_twice() {
    let device = with_a_study(Device::default());
    assert_eq!(
        next_in_stream(&device.saved(), device.now()),
        due_study(&device)
    );
    let mut boards = Vec::new();
    for is_clean in [true, false, true] {
        let mut tab = device.open_puzzle(due_study(&device));
        assert!(is_study(tab.game().board()) && !boards.contains(&tab.digits()));
        boards.push(tab.digits());
        if !is_clean {
            slip(&mut tab);
        }
        solve(&mut tab);
        // Solving it again at once proves nothing.
        tab.act(Input::PlayAgain);
        solve(&mut tab);
        device.wait(3 * DAY - 60);
        assert_eq!(due(&device), None);
        device.wait(60);
    }
    assert_eq!((latest(&device).clean_tries(), due(&device)), (2, None));
}

#[test]
fn a_study_is_the_players_own_mistake_and_not_a_friends() {
    let device = with_a_study(Device::default());
    let study = due_study(&device);
    assert_eq!(device.saved().mistakes_behind(&study).len(), 1);
    assert_eq!(Device::default().saved().mistakes_behind(&study), []);
}

#[test]
fn a_mistake_that_makes_no_study_returns_as_its_position() {
    let mut tab = reviewed(TRAP, "0-1 3-4");
    tab.act(Input::Restart);
    tab.play("3-12");
    let mistake = latest(&tab.device);
    assert_eq!(
        mistake.game(),
        Some((puzzle(TRAP), "0-1 3-4".parse().unwrap()))
    );
    assert_eq!(
        due_question(&tab.device).board().to_digits(),
        "000330000002320003"
    );

    for _ in 0..2 {
        assert!(due(&tab.device).is_some());
        for _ in 0..2 {
            (tab.device.saved()).note_answer(&mistake.attempt, true, tab.device.now().unix_ms);
        }
        tab.device.wait(3 * DAY);
    }
    assert_eq!(due(&tab.device), None);
}

#[test]
fn a_question_stays_open_after_a_safe_pair_and_a_losing_one() {
    let mut question = due_question(&reviewed(TRAP, "3-4 0-1").device);
    let mut reply = |first, second| {
        question.choose(first);
        question.choose(second);
        (question.reply(), question.verdict())
    };
    assert_eq!(reply(0, 1), (Reply::Safe, None));
    assert_eq!(reply(3, 4), (Reply::Loses(Pair::new(3, 4)), Some(false)));
    assert_eq!(reply(11, 3), (Reply::NoPair, None));
    assert_eq!(reply(0, 12), (Reply::Solved(Pair::new(3, 12)), Some(true)));
}

#[test]
fn missing_a_pair_round_the_end_is_put_down_to_that() {
    let tab = reviewed("?board=000010069904000001", "8-17");
    assert_eq!(latest(&tab.device).chapter(), Some(Idea::Wrap));
}

#[test]
fn a_clean_try_outlasts_a_failed_one_and_an_old_backup() {
    let [mut failed, mut clean] = [0, 1].map(|serial| {
        let device = with_a_study(Device::numbered(serial));
        device.open_puzzle(due_study(&device))
    });
    let untried = clean.export();
    solve(&mut clean);
    failed.device.wait(60);
    slip(&mut failed);
    let files = [failed.export(), clean.export(), untried];
    for tab in [&mut failed, &mut clean] {
        files.iter().for_each(|file| _ = tab.import(file));
        assert_eq!(latest(&tab.device).clean_tries(), 1);
    }
    assert_eq!(latest(&failed.device), latest(&clean.device));
}

fn assert_is_whole(device: &Device) {
    let mistakes = device.saved().mistakes();
    let mistake = mistakes
        .iter()
        .find(|it| it.attempt == "first00000")
        .unwrap();
    assert_eq!(
        mistake.game(),
        Some((puzzle(TRAP), "0-1 3-4".parse().unwrap()))
    );
    assert_eq!(
        (mistake.clean_tries(), mistake.due_at()),
        (1, Some(1_798_459_300_000))
    );
    assert!(matches!(
        Exercise::of(mistake, &device.saved()),
        Some(Exercise::Question(_))
    ));
}

#[test]
fn stored_tries_and_games_open_import_and_outlast_an_earlier_release() {
    assert_is_whole(&Device::holding(serde_json::from_str(STORAGE).unwrap()));
    let mut tab = open(EASY);
    tab.import(BACKUP);
    assert_is_whole(&tab.device);

    // That release writes the list again without the fields that it does not know.
    let bare = |at: u64, attempt| {
        format!(
            r#"{{"reviewedAt":{at},"attempt":"{attempt}","idea":1,"study":null,"isSolved":false}}"#
        )
    };
    let list = [
        bare(1_798_200_009_000, "later"),
        bare(1_798_200_001_000, "first00000"),
    ]
    .join(",");
    tab.device
        .write("mistakes", &format!(r#"{{"version":1,"value":[{list}]}}"#));
    assert_is_whole(&tab.device);
    assert_eq!(latest(&tab.device).attempt, "later");
}
