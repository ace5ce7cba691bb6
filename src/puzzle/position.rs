//! A board together with what may be done to it.

use serde::{Deserialize, Serialize};

use super::{Board, IllegalStep, Pair, Rules, Step, can_match, has_pair, legal_pairs};

/// All the rules of one game: what pairs, when Add numbers is allowed, and what an empty row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub pairing: Rules,
    pub adding: Adding,
    /// A row with no digit left goes at once, and the rows below it move up.
    pub rows_go: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adding {
    Never,
    /// As often as needed, but only when no pair is left.
    WhenStuck,
    /// At any time, this many times.
    Counted(u8),
}

/// Why Add numbers is not allowed in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddRefusal {
    /// The game has no Add, or the board is cleared.
    NotOffered,
    PairLeft,
    NoneLeft,
    /// The board would pass [`MAX_CELLS`](super::MAX_CELLS).
    BoardFull,
}

impl Ruleset {
    pub const STAGES: Self = Self {
        pairing: Rules::MATCH,
        adding: Adding::Counted(5),
        rows_go: true,
    };

    /// The game in which no row goes, and Add, if `pairing` has it, waits for a dead end.
    pub const fn plain(pairing: Rules) -> Self {
        Self {
            pairing,
            adding: if pairing.adds {
                Adding::WhenStuck
            } else {
                Adding::Never
            },
            rows_go: false,
        }
    }

    /// The rules to hand to a search that takes moves to commute, if they do.
    ///
    /// They commute when clearing one pair can never spoil another. A row that goes shifts the
    /// diagonals, and an early Add copies digits that a later one would not.
    pub fn commuting(self) -> Option<Rules> {
        let is_counted = matches!(self.adding, Adding::Counted(_));
        (!self.rows_go && !is_counted).then_some(self.pairing)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counted Adds are used up here.
    rules: Ruleset,
    board: Board,
}

impl Position {
    /// Where rows go, the board loses its empty ones before play.
    pub fn new(rules: Ruleset, mut board: Board) -> Self {
        if rules.rows_go {
            board.drop_empty_rows();
        }
        Self { rules, board }
    }

    /// The rules from here on, with only the Adds that are left.
    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn into_board(self) -> Board {
        self.board
    }

    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        legal_pairs(self.rules.pairing, &self.board)
    }

    pub fn has_pair(&self) -> bool {
        has_pair(self.rules.pairing, &self.board)
    }

    /// `None` where Adds are not counted.
    pub fn adds_left(&self) -> Option<u8> {
        match self.rules.adding {
            Adding::Counted(left) => Some(left),
            Adding::Never | Adding::WhenStuck => None,
        }
    }

    pub fn check_add(&self) -> Result<(), AddRefusal> {
        match self.rules.adding {
            Adding::Never => Err(AddRefusal::NotOffered),
            _ if self.board.is_cleared() => Err(AddRefusal::NotOffered),
            Adding::WhenStuck if self.has_pair() => Err(AddRefusal::PairLeft),
            Adding::Counted(0) => Err(AddRefusal::NoneLeft),
            _ if !self.board.has_room_to_add() => Err(AddRefusal::BoardFull),
            _ => Ok(()),
        }
    }

    /// The rows that go if `pair` is cleared, from the top.
    pub fn rows_lost_to(&self, pair: Pair) -> Vec<usize> {
        let [first, second] = pair.cells();
        if !self.rules.rows_go || can_match(self.rules.pairing, &self.board, first, second).is_err()
        {
            return Vec::new();
        }
        let mut board = self.board.clone();
        board.clear(pair);
        board.empty_rows().collect()
    }

    /// Plays one step. A refused step leaves the position as it was.
    pub fn play(&mut self, step: Step) -> Result<(), IllegalStep> {
        match step {
            Step::Pair(pair) => {
                let [first, second] = pair.cells();
                can_match(self.rules.pairing, &self.board, first, second)
                    .map_err(IllegalStep::Pair)?;
                self.board.clear(pair);
                if self.rules.rows_go {
                    self.board.drop_empty_rows();
                }
            }
            Step::Add => {
                self.check_add().map_err(|refusal| match refusal {
                    AddRefusal::BoardFull => IllegalStep::BoardFull,
                    _ => IllegalStep::AddNotOffered,
                })?;
                self.board.append_live();
                if let Adding::Counted(left) = &mut self.rules.adding {
                    *left -= 1;
                }
            }
        }
        Ok(())
    }

    /// The position after all of `steps`.
    pub fn after(&self, steps: &[Step]) -> Result<Self, IllegalStep> {
        let mut position = self.clone();
        for &step in steps {
            position.play(step)?;
        }
        Ok(position)
    }

    /// Whether `steps` are all legal and leave no digit.
    pub fn is_cleared_by(&self, steps: &[Step]) -> bool {
        self.after(steps).is_ok_and(|end| end.board.is_cleared())
    }
}
