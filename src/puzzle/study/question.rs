//! "Which pair?": a mistake that makes no study, asked on the position in which it was made.

use crate::puzzle::{
    Board, Pair, Route, Rules, Step, can_match, clears, replay,
    solve::{
        budget::Budget,
        pairs_before_add,
        proof::{Decision, decide_small},
        remainder,
    },
};

/// The work allowed for judging one pair. It runs on the page, between two taps.
const JUDGING: u64 = 40_000_000;

/// The player is to find the right partner for one digit of the losing pair. Other safe pairs may
/// be cleared on the way, since that partner may be out of sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    rules: Rules,
    board: Board,
    fatal: Pair,
    /// It clears `board`.
    win: Vec<Step>,
    subject: usize,
    selected: Option<usize>,
    reply: Reply,
}

/// What there is to say about the latest pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// None has been tried since the last selection began.
    Asked,
    NoPair,
    /// It keeps the win and was cleared, but the question is still open.
    Safe,
    Loses(Pair),
    Undecided,
    Solved(Pair),
}

impl Question {
    /// `None` unless `fatal` is legal on the board, and `win` clears it some other way.
    pub fn new(rules: Rules, board: Board, fatal: Pair, win: Route) -> Option<Self> {
        let is_legal = replay(rules, &board, &[Step::Pair(fatal)]).is_ok();
        let saving = pairs_before_add(&win.0).find(|&pair| common_cell(pair, fatal).is_some())?;
        let subject = common_cell(saving, fatal)?;
        (is_legal && saving != fatal && clears(rules, &board, &win.0)).then_some(Self {
            rules,
            board,
            fatal,
            win: win.0,
            subject,
            selected: None,
            reply: Reply::Asked,
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cell whose partner is sought.
    pub fn subject(&self) -> usize {
        self.subject
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn reply(&self) -> Reply {
        self.reply
    }

    /// `true` if the latest pair solved it, and `false` if that pair loses.
    pub fn verdict(&self) -> Option<bool> {
        match self.reply {
            Reply::Solved(_) => Some(true),
            Reply::Loses(_) => Some(false),
            _ => None,
        }
    }

    /// Selects a cell, or tries it with the selected one.
    pub fn choose(&mut self, cell: usize) {
        if self.board.digit(cell).is_none() || matches!(self.reply, Reply::Solved(_)) {
            return;
        }
        match self.selected.replace(cell) {
            None => self.reply = Reply::Asked,
            Some(first) if first == cell => self.selected = None,
            Some(first) if can_match(self.rules, &self.board, first, cell).is_err() => {
                self.reply = Reply::NoPair;
            }
            Some(first) => {
                self.selected = None;
                self.reply = self.try_pair(Pair::new(first, cell));
            }
        }
    }

    fn try_pair(&mut self, pair: Pair) -> Reply {
        let mut after = self.board.clone();
        after.clear(pair);
        match self.decide(pair, &after) {
            Decision::Clearable(_) if common_cell(pair, self.fatal).is_some() => {
                Reply::Solved(pair)
            }
            Decision::Clearable(win) => {
                (self.board, self.win) = (after, win);
                Reply::Safe
            }
            Decision::Lost => Reply::Loses(pair),
            Decision::Unknown => Reply::Undecided,
        }
    }

    fn decide(&self, pair: Pair, after: &Board) -> Decision {
        // Moves commute, so a pair that lost still loses after any others.
        if pair == self.fatal {
            return Decision::Lost;
        }
        match remainder(self.rules, after, &[Step::Pair(pair)], &self.win) {
            Some(win) => Decision::Clearable(win),
            None => Budget::unwatched(JUDGING, |it| decide_small(self.rules, after, &[], it)),
        }
    }
}

fn common_cell(one: Pair, other: Pair) -> Option<usize> {
    (one.cells().into_iter()).find(|cell| other.cells().contains(cell))
}
