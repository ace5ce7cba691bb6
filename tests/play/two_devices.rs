//! Two devices that play, export and import in any order, with clocks that disagree.

use std::collections::BTreeSet;

use number_match::{
    game::Game,
    modes,
    play::Input,
    puzzle::Step,
    saves::{Best, Settings},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    seeded,
    tab::{CLASSIC, Device, EASY, Entries, TEN, Tab},
};

const QUERIES: [&str; 5] = [
    EASY,
    TEN,
    CLASSIC,
    "?board=19285555",
    "?board=551928&mode=stages",
];
const DAY_MS: u64 = 86_400_000;

fn act(tab: &mut Tab, files: &mut Vec<String>, action: u8, pick: usize) {
    let unix_ms = tab.device.now().unix_ms;
    match action {
        0 => tab.go(QUERIES[pick % QUERIES.len()]),
        1..=3 => {
            let pairs = tab.pairs();
            let pair = pairs.get(pick % pairs.len().max(1));
            tab.step(pair.map_or(Step::Add, |&pair| Step::Pair(pair)));
        }
        4 => tab.follow_route(1 + pick % 40),
        5 => {
            use Input::{Choose, PlayAgain, Redo, Restart, Undo};
            tab.act([Undo, Redo, Restart, PlayAgain, Choose(0)][pick % 5]);
        }
        6 => {
            let change = |it: &mut Settings| match pick % 3 {
                0 => it.sound ^= true,
                1 => it.show_clock ^= true,
                _ => it.language = pick.to_string(),
            };
            tab.session.saved().change_settings(&change, unix_ms);
        }
        7 => {
            let saved = tab.session.saved();
            saved.set_study_streak(pick as u32 % 9, unix_ms);
            saved.note_mistake(&format!("a{}", pick % 4), pick as u8, None, unix_ms);
        }
        8 => {
            tab.device.skew_ms.set(pick as u64 % 3 * DAY_MS);
            tab.device.wait(pick as u64 % 50);
            tab.reload();
        }
        9 => files.push(tab.export()),
        _ => {
            if let Some(file) = files.get(pick % files.len().max(1)) {
                import_and_check(tab, file);
            }
        }
    }
}

fn games(tab: &Tab) -> Vec<Game> {
    let games = tab.session.data().games();
    games.into_iter().map(|(_, game)| game).collect()
}

fn won_ids(tab: &mut Tab) -> BTreeSet<String> {
    let won = tab.reports().into_iter().filter(|it| it.win.is_some());
    won.map(|it| it.id).collect()
}

fn bests(tab: &Tab) -> [u32; 2] {
    [Best::Score(&modes::TEN), Best::StudyStreak].map(|best| tab.session.data().best(best))
}

/// Nothing of either side is lost, and a second import changes nothing.
fn import_and_check(tab: &mut Tab, file: &str) {
    let mut theirs = Device::default().open(TEN);
    theirs.import(file);
    let sides = [&mut *tab, &mut theirs].map(|side| (games(side), won_ids(side), bests(side)));
    tab.import(file);
    for (games, wins, best) in sides {
        assert!(wins.is_subset(&won_ids(tab)));
        assert!(best.iter().zip(bests(tab)).all(|(&was, is)| was <= is));
        for before in games {
            assert_no_worse(
                &tab.session.data().game(before.puzzle()).unwrap().1,
                &before,
            );
        }
    }
    let once = tab.device.snapshot();
    let again = tab.import(file);
    assert_eq!((again.merged, again.changed_settings), Default::default());
    assert_eq!(tab.device.snapshot(), once);
}

fn assert_no_worse(after: &Game, before: &Game) {
    let best_win = |game: &Game| {
        let won = game.at_finish(game.best_finish()?)?;
        Some((won.stars(), u32::MAX - won.attempt().elapsed_ms))
    };
    assert!(best_win(after) >= best_win(before));
    let (now, was) = (after.history(), before.history());
    let holds_the_line = now.steps().starts_with(was.steps());
    assert!(best_win(after).is_some() || holds_the_line || now.position() >= was.position());
}

/// All but the resume candidate, which is each device's own.
fn shared_entries(tab: &Tab) -> Entries {
    let mut entries = tab.device.snapshot();
    entries.retain(|key, _| !key.ends_with(":last"));
    entries
}

proptest! {
    #![proptest_config(seeded::cases(150))]

    #[test]
    fn both_end_the_same_and_lose_nothing(
        actions in vec((0..2usize, 0..12u8, 0..1000usize), 1..70),
    ) {
        let mut tabs = [0, 1].map(|serial| Device::numbered(serial).open(EASY));
        let mut files = Vec::new();
        for (device, action, pick) in actions {
            act(&mut tabs[device], &mut files, action, pick);
        }
        let [a, b] = &mut tabs;
        let (from_a, from_b) = (a.export(), b.export());
        import_and_check(a, &from_b);
        import_and_check(b, &from_a);
        prop_assert_eq!(shared_entries(a), shared_entries(b));
    }
}
