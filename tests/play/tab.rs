//! A browser tab without the browser: a session, a clock to wind, and storage that tabs can share.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use number_match::{
    game::{Attempt, Game, Now},
    link::{LinkTarget, ParsedLink, Puzzle},
    modes::records,
    play::{Feedback, Hint, Input, Remark, Session},
    progress::{Date, Report, Summary},
    puzzle::{Pair, Route, Step, job::Job, legal_pairs, solve::Ask},
    saves::{
        NAMESPACE, Notice, SavedData, Storage,
        backup::{Backup, ImportReport, ImportSummary, export},
    },
};

pub const EASY: &str = "?seed=a&size=9x4&difficulty=easy";
pub const EASY_SAVE: &str = "game:seed=a&size=9x4&difficulty=easy";
pub const CLASSIC: &str = "?mode=classic";
pub const RUN: &str = "?mode=stages&seed=a";
pub const RUN_SAVE: &str = "save:mode=stages&seed=a";
pub const TEN: &str = "?mode=ten";

pub type Entries = BTreeMap<String, String>;

/// One origin's storage and the time of day. A clone is the same device.
#[derive(Clone, Default)]
pub struct Device {
    pub entries: Rc<RefCell<Entries>>,
    pub is_full: Rc<Cell<bool>>,
    /// How many bytes of keys and values fit, if there is a limit.
    pub quota: Rc<Cell<Option<usize>>>,
    pub reads: Rc<Cell<usize>>,
    /// How far the date is ahead of other devices'.
    pub skew_ms: Rc<Cell<u64>>,
    /// Keeps its attempts' ids apart from other devices'.
    serial: u64,
    ms: Rc<Cell<u64>>,
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let fits = |quota| self.bytes_without(key) + key.len() + value.len() <= quota;
        let has_room = !self.is_full.get() && self.quota.get().is_none_or(fits);
        if has_room {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        has_room
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys_starting_with(&self, prefix: &str) -> Vec<String> {
        self.reads.set(self.reads.get() + 1);
        let entries = self.entries.borrow();
        let keys = entries.keys().filter(|key| key.starts_with(prefix));
        keys.cloned().collect()
    }
}

impl Device {
    pub fn numbered(serial: u64) -> Self {
        Self {
            serial,
            ..Self::default()
        }
    }

    pub fn bytes_without(&self, key: &str) -> usize {
        let entries = self.entries.borrow();
        let others = entries.iter().filter(|entry| entry.0 != key);
        others.map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn holding(entries: Entries) -> Self {
        let device = Self::default();
        device.entries.replace(entries);
        device
    }

    pub fn snapshot(&self) -> Entries {
        self.entries.borrow().clone()
    }

    pub fn read(&self, name: &str) -> Option<String> {
        self.get(&format!("{NAMESPACE}{name}"))
    }

    pub fn write(&self, name: &str, value: &str) {
        self.clone().set(&format!("{NAMESPACE}{name}"), value);
    }

    pub fn saved(&self) -> SavedData {
        SavedData::new(Box::new(self.clone()))
    }

    pub fn wait(&self, seconds: u64) {
        self.ms.set(self.ms.get() + 1000 * seconds);
    }

    /// Each look at the clock takes a millisecond, so no two saves are of one age.
    pub fn now(&self) -> Now {
        let ms = self.ms.replace(self.ms.get() + 1);
        Now {
            steady_ms: ms,
            unix_ms: 1_798_200_000_000 + self.skew_ms.get() + ms,
            today: today(),
            entropy: (ms + 1 + (self.serial << 40)).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        }
    }

    pub fn open(&self, query: &str) -> Tab {
        self.open_puzzle(puzzle(query))
    }

    pub fn open_puzzle(&self, id: Puzzle) -> Tab {
        Tab {
            session: Session::new(self.saved(), id, self.now()),
            device: self.clone(),
        }
    }
}

pub fn today() -> Date {
    Date::parse("2026-12-25").unwrap()
}

pub fn puzzle(query: &str) -> Puzzle {
    let after_every_daily = Date::parse("9000-01-01").unwrap();
    let link = ParsedLink::parse(query, after_every_daily, &str::to_owned);
    assert_eq!(link.problems, []);
    match link.target {
        LinkTarget::Puzzle(puzzle) => puzzle,
        other => panic!("{other:?} is no single puzzle"),
    }
}

/// The link of an own board that starts with a pair, and is another for each number.
pub fn small_board(number: usize) -> String {
    format!("?board=19{number:04}2")
}

/// A tab on a device of its own.
pub fn open(query: &str) -> Tab {
    Device::default().open(query)
}

pub struct Tab {
    pub session: Session,
    pub device: Device,
}

impl Tab {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn attempt(&self) -> Attempt {
        self.game().attempt().clone()
    }

    pub fn digits(&self) -> String {
        self.session.shown().game().board().to_digits()
    }

    pub fn feedback(&self) -> Feedback {
        self.session.shown().feedback()
    }

    pub fn remark(&self) -> Option<Remark> {
        self.session.shown().remark()
    }

    pub fn seconds(&self) -> u32 {
        self.session.elapsed_ms(self.device.now().steady_ms) / 1000
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.session.saved().take_notices()
    }

    pub fn reports(&mut self) -> Vec<Report> {
        self.session.saved().reports()
    }

    pub fn wins(&mut self) -> usize {
        self.reports().iter().filter_map(|it| it.win).count()
    }

    pub fn position(&self) -> usize {
        self.game().history().position()
    }

    pub fn export(&self) -> String {
        export(self.session.data())
    }

    pub fn import(&mut self, file: &str) -> ImportReport {
        self.import_with_summary(file).report
    }

    pub fn import_with_summary(&mut self, file: &str) -> ImportSummary {
        let backup = Backup::read(file.as_bytes()).unwrap();
        self.session.import_with_summary(&backup, self.device.now())
    }

    pub fn summary(&self) -> Summary {
        Summary::of(records::all(), &self.session.data().reports(), today())
    }

    /// Begins and leaves a game of one move for each number.
    pub fn leave_games(&mut self, numbers: std::ops::Range<usize>) {
        for number in numbers {
            self.go(&small_board(number));
            self.play("0-1");
        }
    }

    pub fn go(&mut self, query: &str) {
        self.session.open(puzzle(query), self.device.now());
    }

    pub fn reload(&mut self) {
        self.session.set_paused(true, self.device.now());
        *self = self.device.open_puzzle(self.game().puzzle().clone());
    }

    pub fn hear_storage_event(&mut self) {
        self.session.storage_changed(None, self.device.now());
    }

    pub fn act(&mut self, action: Input) {
        self.session.apply(action, self.device.now());
        let job = self.session.request_judgement();
        self.search(job);
    }

    pub fn step(&mut self, step: Step) {
        match step {
            Step::Add => self.act(Input::Add),
            Step::Pair(pair) => {
                for cell in pair.cells() {
                    self.act(Input::Choose(cell));
                }
            }
        }
    }

    pub fn play(&mut self, route: &str) {
        for step in route.parse::<Route>().unwrap().0 {
            self.step(step);
        }
    }

    pub fn pairs(&self) -> Vec<Pair> {
        let game = self.session.shown().game();
        legal_pairs(game.history().rules(), game.board()).collect()
    }

    pub fn play_any_pair(&mut self) {
        self.step(Step::Pair(self.pairs()[0]));
    }

    /// The dealer's or the published route.
    pub fn route(&self) -> Vec<Step> {
        self.game().puzzle().deal(self.game().run().stage).route.0
    }

    pub fn follow_route(&mut self, count: usize) {
        let done = self.game().history().position();
        for step in self.route().into_iter().skip(done).take(count) {
            self.step(step);
        }
    }

    pub fn win(&mut self) {
        self.follow_route(usize::MAX);
        assert!(self.game().is_won());
    }

    /// Loses a stage, by the first of some careless ways of playing that does.
    pub fn lose(&mut self) {
        let careless = |pick: usize| {
            let (mut position, mut steps) = (self.game().position().clone(), Vec::new());
            loop {
                let pairs = Vec::from_iter(legal_pairs(position.rules().pairing, position.board()));
                let pair = pairs.get((pick + steps.len()) % pairs.len().max(1));
                let step = pair.map_or(Step::Add, |&pair| Step::Pair(pair));
                if position.play(step).is_err() {
                    return (!position.board().is_cleared()).then_some(steps);
                }
                steps.push(step);
            }
        };
        for step in (0..100).find_map(careless).unwrap() {
            self.step(step);
        }
        assert!(self.game().is_lost());
    }

    pub fn ask(&mut self, ask: Ask) {
        let job = self.session.request(ask, self.device.now());
        self.search(job);
    }

    pub fn follow_hint(&mut self) {
        self.step(match self.session.shown().hint() {
            Some(Hint::Pair { pairing, .. }) => Step::Pair(pairing.pair),
            Some(Hint::Add) => Step::Add,
            other => panic!("{other:?} is no step"),
        });
    }

    /// Does what the worker would.
    pub fn search(&mut self, job: Option<Job>) {
        if let Some(job) = job {
            let finding = job.run(&mut |_| {});
            self.session.receive(&job, finding, self.device.now());
        }
    }
}
