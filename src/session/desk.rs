use super::{
    Aside, Feedback, Game, Inquiry, Library, Moment, Move, Save, Table,
    adviser::Adviser,
    backup::{Backup, Merged},
    identity::PuzzleId,
};
use crate::puzzle::{
    deal,
    solve::{Answer, Ask, Question},
};

/// The open game with its clock, kept in step with the library.
///
/// A player's action causes a save. Another tab's write or the passing of time never does.
pub struct Desk {
    library: Library,
    table: Table,
    aside: Option<Aside>,
    adviser: Adviser,
    /// The open game's save as this tab last read or wrote it.
    seen: Option<String>,
    is_paused: bool,
    /// The steady time up to which the attempt has been charged, while the clock runs.
    charged_until: Option<u64>,
}

impl Desk {
    pub fn new(mut library: Library, id: PuzzleId, now: Moment) -> Self {
        library.prune(&id);
        library.set_last(&id);
        let (table, adviser) = lay_table(&mut library, id, now);
        let seen = library.save_text(table.game.id());
        let mut desk = Self {
            library,
            table,
            aside: None,
            adviser,
            seen,
            is_paused: false,
            charged_until: None,
        };
        desk.run_clock(now);
        desk
    }

    pub fn library(&mut self) -> &mut Library {
        &mut self.library
    }

    /// The player's game, even while an aside is on screen.
    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// The table on screen.
    pub fn table(&self) -> &Table {
        self.aside.as_ref().map_or(&self.table, Aside::table)
    }

    pub fn aside(&self) -> Option<&Aside> {
        self.aside.as_ref()
    }

    pub fn elapsed_ms(&self, steady_ms: u64) -> u32 {
        let uncharged = self
            .charged_until
            .map_or(0, |since| steady_ms.saturating_sub(since));
        let uncharged = u32::try_from(uncharged).unwrap_or(u32::MAX);
        self.game().attempt.elapsed_ms.saturating_add(uncharged)
    }

    pub fn open(&mut self, id: PuzzleId, now: Moment) {
        if id != *self.game().id() {
            self.keep_time(now);
            self.library.prune(&id);
            self.library.set_last(&id);
            self.lay(id, now);
        }
    }

    pub fn play(&mut self, action: Move, now: Moment) {
        match (&mut self.aside, action) {
            (Some(aside), _) => aside.play(action, now),
            (None, Move::Point(_) | Move::Steer(..)) => self.table.play(action, now),
            (None, _) => {
                let before = self.begin_change(now);
                self.table.play(action, now);
                self.end_change(&before, now);
            }
        }
    }

    /// Stops or restarts the clock: for a hidden tab, a dialog or the boss view.
    pub fn set_paused(&mut self, is_paused: bool, now: Moment) {
        if is_paused && !self.is_paused {
            self.keep_time(now);
        }
        self.is_paused = is_paused;
        self.run_clock(now);
    }

    /// Another tab changed `key`, or cleared the storage.
    pub fn storage_changed(&mut self, key: Option<&str>, now: Moment) {
        self.library.changed_elsewhere(key.unwrap_or_default());
        self.follow(now);
    }

    pub fn ask(&mut self, ask: Ask, now: Moment) -> Inquiry {
        let is_over = self.game().is_won() && ask != Ask::Solution;
        if self.game().is_bare() || is_over || self.aside.is_some() {
            return Inquiry::Settled;
        }
        if let Some(hint) = self.table.hint.filter(|_| ask == Ask::Hint) {
            // The same hint again tells nothing new, so it is not counted again.
            self.table.show_hint(hint);
            return Inquiry::Settled;
        }
        let question = self.adviser.question(ask, &self.table);
        match Adviser::at_once(&question, &self.table) {
            Some(answer) => {
                self.hear(&question, answer, now);
                Inquiry::Settled
            }
            None => Inquiry::Search(question),
        }
    }

    /// Whether the board is still the one that `question` is about.
    pub fn is_current(&self, question: &Question) -> bool {
        let history = self.game().history();
        self.aside.is_none()
            && question.rules == history.rules()
            && question.start == *history.start()
            && question.steps.0 == history.played()
    }

    /// Takes the solver's answer, unless the position has changed meanwhile.
    pub fn hear(&mut self, question: &Question, answer: Answer, now: Moment) {
        let before = self.begin_change(now);
        if self.is_current(question) {
            let solution = self.adviser.apply(question.ask, answer, &mut self.table);
            self.aside = solution.and_then(|route| Aside::solution(self.game(), route));
        }
        self.end_change(&before, now);
    }

    /// Shows a tutorial board in place of the game. Past the last one, the game returns.
    pub fn show_lesson(&mut self, number: usize, now: Moment) {
        self.set_aside(Aside::lesson(number), now);
    }

    pub fn close_aside(&mut self, now: Moment) {
        if self.aside.is_some() {
            self.set_aside(None, now);
        }
    }

    pub fn import(&mut self, backup: &Backup, now: Moment) -> Merged {
        let merged = backup.merge_into(&mut self.library);
        self.follow(now);
        merged
    }

    /// Removes everything stored, and leaves the open puzzle untouched on the table.
    pub fn erase(&mut self, now: Moment) {
        self.library.erase();
        self.lay(self.game().id.clone(), now);
    }

    fn set_aside(&mut self, aside: Option<Aside>, now: Moment) {
        self.aside = aside;
        self.table.say(Feedback::Opened);
        self.run_clock(now);
    }

    fn lay(&mut self, id: PuzzleId, now: Moment) {
        (self.table, self.adviser) = lay_table(&mut self.library, id, now);
        self.seen = self.library.save_text(self.table.game.id());
        self.aside = None;
        self.charged_until = None;
        self.run_clock(now);
    }

    /// Takes over the stored game if another tab has changed it.
    fn follow(&mut self, now: Moment) {
        let stored = self.library.save_text(self.game().id());
        if stored != self.seen {
            self.seen = stored;
            if let Some((_, game)) = self.library.load(self.table.game.id()) {
                self.table.follow(game);
                self.charged_until = None;
                self.run_clock(now);
            }
        }
    }

    /// Storage events can come late or, to a frozen tab, never: so look before every change.
    fn begin_change(&mut self, now: Moment) -> Game {
        self.follow(now);
        self.run_clock(now);
        self.game().clone()
    }

    fn end_change(&mut self, before: &Game, now: Moment) {
        self.run_clock(now);
        let game = self.table.game();
        if game == before {
            return;
        }
        let has_just_begun = !before.has_begun() || before.attempt.id != game.attempt.id;
        let has_just_won = game.is_won() && !before.is_won();
        // The result goes first: if the tab dies between the two writes, the win is not lost.
        if let Some(report) = game.report(now).filter(|_| has_just_begun || has_just_won) {
            self.library.publish(&report);
        }
        if let Some(score) = game.score() {
            self.library.offer_score(score);
        }
        self.library.set_last(game.id());
        self.save(now);
    }

    /// Saves the time played since the last step, unless the save was erased in another tab.
    fn keep_time(&mut self, now: Moment) {
        self.follow(now);
        if self.charged_until.is_some() && self.seen.is_some() {
            self.run_clock(now);
            self.save(now);
        }
    }

    fn save(&mut self, now: Moment) {
        let game = self.table.game();
        self.seen = Some(self.library.store(game.id(), &Save::of(game, now.unix_ms)));
    }

    /// Charges the attempt up to now, and decides whether the clock runs on.
    fn run_clock(&mut self, now: Moment) {
        self.table.game.attempt.elapsed_ms = self.elapsed_ms(now.steady_ms);
        let in_play = self.game().attempt.started_at.is_some() && !self.game().is_won();
        let runs = in_play && !self.is_paused && self.aside.is_none();
        self.charged_until = runs.then_some(now.steady_ms);
    }
}

/// The puzzle's saved game if it has one, else a fresh one.
fn lay_table(library: &mut Library, id: PuzzleId, now: Moment) -> (Table, Adviser) {
    if let Some((_, game)) = library.load(&id) {
        return (Table::new(game), Adviser::default());
    }
    let (start, adviser) = match (id.dealing(), id.fixed_start()) {
        (_, Some(start)) => (start, Adviser::default()),
        (Some((seed, size, difficulty)), None) => {
            let dealt = deal(&seed, size, difficulty);
            (dealt.board, Adviser::knowing(dealt.route))
        }
        (None, None) => unreachable!("every puzzle is dealt or has a fixed start"),
    };
    (Table::new(Game::new(id, start, now.entropy)), adviser)
}
