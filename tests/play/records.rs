//! Bests, the streak of studies, mistakes and the editor's draft.

use number_match::{
    modes,
    puzzle::{Board, COLUMNS},
    saves::{Best, Draft, KEPT_MISTAKES, MAX_DRAFT_BYTES},
};

use crate::tab::{Device, EASY, RUN, open};

#[test]
fn a_cleared_stage_sets_the_bests_and_a_backup_carries_them() {
    let mut tab = open(RUN);
    tab.clear_a_stage();
    let mut elsewhere = open(EASY);
    elsewhere.import(&tab.export());
    let saved = elsewhere.session.data();
    assert_eq!(
        Some(saved.best(Best::Score(&modes::STAGES))),
        tab.game().score()
    );
    assert_eq!((saved.best(Best::Stage), saved.best_score()), (1, 0));
}

#[test]
fn the_latest_streak_stands_and_the_best_only_rises() {
    let mut tab = open(EASY);
    tab.session.saved().set_study_streak(7, 2000);
    let old = tab.export();
    // The clock has been set back.
    tab.session.saved().set_study_streak(0, 1000);
    tab.import(&old);
    let saved = tab.session.data();
    assert_eq!(
        (saved.study_streak(), saved.best(Best::StudyStreak)),
        (0, 7)
    );
}

#[test]
fn the_latest_mistakes_are_kept_and_one_stays_solved() {
    let mut tab = open(EASY);
    let study = Board::from_digits("1955", COLUMNS).unwrap();
    for number in 0..KEPT_MISTAKES {
        (tab.session.saved()).note_mistake(&format!("a{number}"), 1, None, 5);
    }
    tab.session.saved().note_mistake("last", 2, Some(&study), 5);
    let unsolved = tab.export();
    tab.go("?board=1955&mode=study");
    tab.play("0-1 2-3");
    tab.import(&unsolved);
    tab.session.saved().note_mistake("last", 2, Some(&study), 6);

    let mistakes = tab.session.data().mistakes();
    assert_eq!(mistakes.len(), KEPT_MISTAKES);
    assert!(mistakes[0].is_solved && !mistakes[1].is_solved);
    assert_eq!(mistakes[KEPT_MISTAKES - 1].attempt, "a1");
}

#[test]
fn a_draft_outlasts_a_reload_unless_it_is_too_long() {
    let device = Device::default();
    let draft = |text: String| Draft {
        text,
        mode: "own-stages".into(),
        adds: Some(2),
    };
    assert!(device.saved().set_draft(&draft("4.7".into())));
    assert!(
        !device
            .saved()
            .set_draft(&draft("1".repeat(MAX_DRAFT_BYTES + 1)))
    );
    assert_eq!(device.saved().draft(), Some(draft("4.7".into())));
    device.saved().clear_draft();
    assert_eq!(device.saved().draft(), None);
}
