//! Three devices that play, export and import in any order, with clocks that disagree. Now and then
//! one runs the previous release, which knows no lineage.

use std::collections::BTreeMap;

use number_match::{
    game::Game,
    modes::{
        self,
        records::{self, NO_HINT, NO_UNDO},
    },
    play::Input,
    progress::{Summary, Win},
    puzzle::{Board, Step, solve::Ask},
    saves::{Best, Settings},
    training::RatingHistory,
};
use proptest::{collection::vec, prelude::*};

use crate::{
    previous_release::without_lineage,
    seeded,
    tab::{CLASSIC, Device, EASY, Entries, RUN, TEN, Tab, puzzle, today},
};

const QUERIES: [&str; 9] = [
    EASY,
    TEN,
    CLASSIC,
    RUN,
    "?daily=2026-12-21",
    "?mode=study&seed=a",
    "?mode=study&seed=b",
    "?board=19285555",
    "?board=551928&mode=stages",
];
const DAY_MS: u64 = 86_400_000;

/// What a player can see, each figure by its name, turned so that more is better.
type Figures = BTreeMap<String, i64>;

fn figures(tab: &Tab) -> Figures {
    let (saved, mut figures) = (tab.session.data(), Figures::new());
    let mut note = |name: String, figure: Option<i64>| figures.extend(figure.map(|it| (name, it)));
    let (more, less) = (|it: u32| i64::from(it), |it: u32| -i64::from(it));

    let summary = Summary::of(records::all(), &saved.reports(), today());
    for game in records::all().iter().map(|it| it.code) {
        let stats = summary.game(game).unwrap();
        note(format!("{game} started"), Some(more(stats.started)));
        note(format!("{game} won"), Some(more(stats.won)));
        note(format!("{game} no Add"), Some(more(stats.wins_without_add)));
        note(format!("{game} time"), stats.best_ms.map(less));
        note(format!("{game} Adds"), stats.fewest_adds.map(less));
        note(format!("{game} moves"), stats.fewest_moves.map(less));
    }
    for achievement in &summary.achievements {
        note(achievement.code.into(), Some(more(achievement.have)));
    }
    note("daily streak".into(), Some(more(summary.streak.best)));
    for attempt in &summary.recent {
        let (report, is_replay) = (&attempt.report, attempt.marks.replay);
        let mode = modes::Mode::of_code(&report.game).unwrap();
        let stars = report.win.and_then(|it| mode.stars(it.signals, is_replay));
        note(format!("stars of {}", report.id), stars.map(i64::from));
        // What the rating counts as a success.
        let is_clean = |win: Win| {
            [NO_HINT, NO_UNDO]
                .iter()
                .all(|&it| win.signals.contains(it))
        };
        let is_success = report.win.is_some_and(is_clean) && !is_replay;
        note(format!("success of {}", report.id), is_success.then_some(1));
    }
    for (_, game) in saved.games() {
        let best = game.best_finish().and_then(|it| game.at_finish(it));
        let worth = best.filter(|it| !it.has_next_stage()).map(|won| {
            let points = won.score().or(won.stars().map(u32::from)).unwrap_or(0);
            (more(points) << 32) + less(won.attempt().elapsed_ms)
        });
        note(format!("best win at {}", game.puzzle().query()), worth);
    }
    let scores = [&modes::TEN, &modes::STAGES].map(Best::Score);
    for (number, best) in [Best::Stage, Best::StudyStreak]
        .iter()
        .chain(&scores)
        .enumerate()
    {
        note(format!("best {number}"), Some(more(saved.best(*best))));
    }
    let history = RatingHistory::of(&saved.reports());
    for query in QUERIES.into_iter().filter(|it| it.contains("mode=study")) {
        let untouched = Game::new(puzzle(query), Board::from_digits("55", 9).unwrap(), 0);
        let change = history.standing(&untouched).change;
        note(
            format!("first try at {query}"),
            change.map(|it| it.signum().into()),
        );
    }
    for mistake in saved.mistakes() {
        note(
            format!("clean tries at {}", mistake.attempt),
            Some(mistake.clean_tries() as i64),
        );
    }
    figures
}

struct File {
    text: String,
    /// The devices that have made it or imported it.
    seen_by: Vec<usize>,
}

struct World {
    tabs: [Tab; 3],
    files: Vec<File>,
}

impl World {
    fn after(actions: &[Action]) -> Self {
        let mut world = Self {
            tabs: [0, 1, 2].map(|serial| Device::numbered(serial).open(EASY)),
            files: Vec::new(),
        };
        for &(device, action, pick) in actions {
            world.act(device, action, pick);
        }
        world
    }

    fn act(&mut self, device: usize, action: u8, pick: usize) {
        let tab = &mut self.tabs[device];
        match action {
            0..=10 => play(tab, action, pick),
            11 => {
                let lines = tab.session.data().other_lines();
                match lines
                    .get(pick % lines.len().max(1))
                    .map(|it| &it.other.game)
                {
                    Some(line) if pick.is_multiple_of(3) => tab.session.saved().discard_line(line),
                    Some(line) => tab.session.take_up_line(line, tab.device.now()),
                    None => {}
                }
            }
            12 => _ = self.export(device),
            13 | 14 if !self.files.is_empty() => self.import(device, pick % self.files.len()),
            13..=17 => {
                let file = self.export((device + 1 + pick % 2) % 3);
                self.import(device, file);
            }
            18 => tab.in_previous_release(|tab| play(tab, 1 + pick as u8 % 7, pick / 7)),
            _ => self.files.push(File {
                text: without_lineage(&tab.export()),
                seen_by: Vec::new(),
            }),
        }
    }

    fn export(&mut self, device: usize) -> usize {
        let tab = &mut self.tabs[device];
        let text = tab.session.export(tab.device.now());
        assert_eq!(figures(&holding(&[&text])), figures(tab));
        let seen_by = vec![device];
        self.files.push(File { text, seen_by });
        self.files.len() - 1
    }

    fn import(&mut self, device: usize, file: usize) {
        let (tab, file) = (&mut self.tabs[device], &mut self.files[file]);
        let (before, theirs) = (tab.device.snapshot(), holding(&[&file.text]));
        let sides = [figures(tab), figures(&theirs)];
        let streaks = [&*tab, &theirs].map(|it| it.session.data().study_streak());
        let studies = study_results(tab);

        let summary = tab.import_with_summary(&file.text);
        let after = figures(tab);
        for (name, was) in sides.iter().flatten() {
            assert!(after.get(name) >= Some(was), "{name} fell from {was}");
        }
        // A streak that has been ended since is no figure of the other side's.
        let has_new_studies = study_results(tab) != studies;
        let least = streaks[0].max(if has_new_studies { streaks[1] } else { 0 });
        assert!(tab.session.data().study_streak() >= least);

        if file.seen_by.contains(&device) {
            assert!(!summary.has_changed());
            assert_eq!(tab.device.snapshot(), before);
        }
        file.seen_by.push(device);
    }
}

fn play(tab: &mut Tab, action: u8, pick: usize) {
    let unix_ms = tab.device.now().unix_ms;
    match action {
        // Most are on the first, so that lines often meet.
        0 => tab.go(QUERIES.get(pick % 12).unwrap_or(&EASY)),
        1 | 2 => {
            let pairs = tab.pairs();
            let pair = pairs.get(pick % pairs.len().max(1));
            tab.step(pair.map_or(Step::Add, |&pair| Step::Pair(pair)));
        }
        3 => tab.follow_route(1 + pick % 8),
        4 => {
            tab.follow_route(usize::MAX);
            tab.session.next_stage(tab.device.now());
        }
        5 | 6 => {
            use Input::{Choose, PlayAgain, Redo, Restart, Undo};
            tab.act([Undo, Redo, Restart, PlayAgain, Choose(0)][pick % 5]);
        }
        7 if tab.game().puzzle() == &puzzle(EASY) => tab.ask(Ask::Hint),
        7 | 8 => {
            tab.device.skew_ms.set(pick as u64 % 3 * DAY_MS);
            tab.device.wait(pick as u64 % 50);
            tab.reload();
        }
        9 => {
            let change = |it: &mut Settings| match pick % 3 {
                0 => it.sound ^= true,
                1 => it.show_clock ^= true,
                _ => it.language = pick.to_string(),
            };
            tab.session.saved().change_settings(&change, unix_ms);
        }
        _ => {
            let (saved, attempt) = (tab.session.saved(), format!("a{}", pick % 4));
            saved.note_mistake(&attempt, pick as u8, None, unix_ms);
            saved.note_answer(
                &attempt,
                !pick.is_multiple_of(3),
                unix_ms + pick as u64 % 5 * DAY_MS,
            );
        }
    }
}

fn study_results(tab: &Tab) -> Vec<String> {
    let entries = tab.device.snapshot().into_values();
    entries.filter(|it| it.starts_with("1,stream,")).collect()
}

/// A new device that has imported these files.
fn holding(files: &[&str]) -> Tab {
    let mut tab = Device::numbered(9).open(TEN);
    for file in files {
        tab.import(file);
    }
    tab
}

/// All that a backup holds. It leaves out the resume candidate, which is each device's own.
fn shared(tab: &Tab) -> Entries {
    let mut entries = holding(&[&tab.export()]).device.snapshot();
    entries.retain(|key, _| !key.ends_with(":last"));
    entries
}

/// A device, what it does, and a number to choose by.
type Action = (usize, u8, usize);

/// All three start from what the first has played, as they do when a player moves between them.
fn actions(kinds: u8) -> impl Strategy<Value = Vec<Action>> {
    let start = vec((Just(0), 0..4u8, 0..1000usize), 0..4);
    (start, vec((0..3usize, 0..kinds, 0..1000usize), 1..60)).prop_map(|(start, rest)| {
        let carried = vec![(0, 12, 0), (1, 13, 0), (2, 13, 0)];
        [start, carried, rest].concat()
    })
}

proptest! {
    #![proptest_config(seeded::cases(150))]

    #[test]
    fn no_import_lowers_a_figure_and_all_end_the_same(actions in actions(20)) {
        let mut world = World::after(&actions);
        for tab in &mut world.tabs {
            tab.session.set_paused(true, tab.device.now());
        }
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 0), (2, 0), (0, 1), (0, 2)] {
            let file = world.export(from);
            world.import(to, file);
        }
        let [a, b, c] = world.tabs.each_ref().map(shared);
        prop_assert_eq!(&a, &b);
        prop_assert_eq!(&a, &c);
    }
}

proptest! {
    #![proptest_config(seeded::cases(60))]

    #[test]
    fn neither_the_order_nor_the_grouping_of_imports_matters(actions in actions(18)) {
        let [a, b, c] = World::after(&actions).tabs.map(|tab| tab.export());
        // Whether an ended streak of studies comes back depends on which device was told first.
        let joined = |files: &[&str]| {
            let mut entries = shared(&holding(files));
            entries.remove("number-match:study-streak");
            entries
        };
        let expected = joined(&[&a, &b, &c]);
        prop_assert_eq!(&joined(&[&c, &b, &a, &b]), &expected);
        prop_assert_eq!(&joined(&[&b, &holding(&[&c, &a]).export()]), &expected);
    }
}
