//! Finds routes, with or without Add, by keeping only the most promising positions at each depth.
//! It proves nothing when it fails.

use super::live_cells::{Cell, LiveCells};
use super::residue::Residues;
use super::sight::Sight;
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::trail::{Link, Trail};
use crate::puzzle::{Board, COLUMNS, Line, MAX_CELLS, Pair, Rules, Step};

pub const MAX_WIDTH: usize = 1 << 13;
/// A beam is narrowed so that one depth holds no more digits than this.
const MAX_DIGITS: usize = 1 << 20;
/// A search ends sooner than remember more steps than this.
const MAX_STEPS: usize = 1 << 20;

/// A board with more digits is swept from the top, and the rest is shown to the beam only as it
/// runs short of pairs. Played all at once, a long board thins out everywhere and strands digits
/// everywhere; swept, what is left over always borders on fresh digits.
const SWEEP_ABOVE: usize = 128;
const SWEEP_PAIRS: usize = 6;
/// The last digits of a sweep must come out exactly, so the beam sees them all.
const ENDGAME: usize = 64;

/// A route with at most `max_adds` Adds. Those with fewer are tried first.
pub fn find_route(
    rules: Rules,
    board: &Board,
    width: usize,
    max_adds: usize,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let mut beam = Beam {
        rules,
        first_width: width,
        first_digits: board.live_count(),
        width,
        layer: vec![Node {
            position: LiveCells::of(board),
            link: Link::START,
        }],
        dead_ends: Vec::new(),
        trail: Trail::default(),
        residues: Residues::default(),
        sight: Sight::default(),
    };
    for _ in 0..=max_adds {
        let mut hidden = beam.begin_stage()?;
        while !beam.layer.is_empty() {
            beam.reveal(&mut hidden, budget);
            let won = beam
                .layer
                .iter()
                .find(|node| node.digits() + hidden.len() == 0);
            if let Some(won) = won {
                return Some(beam.trail.route_to(won.link).0);
            }
            if budget.is_spent() || beam.trail.len() + 2 * MAX_WIDTH > MAX_STEPS {
                return None;
            }
            beam.advance(hidden.len() == 0, budget);
        }
        beam.add_to_dead_ends();
    }
    None
}

type Hidden = std::vec::IntoIter<Cell>;

#[derive(Clone)]
struct Node {
    position: LiveCells,
    link: Link,
}

impl Node {
    fn digits(&self) -> usize {
        self.position.cells.len()
    }
}

/// A move out of a layer.
struct Candidate {
    /// The score, then hash bits to break ties evenly.
    rank: u64,
    parent: u32,
    pair: [u16; 2],
}

struct Beam {
    rules: Rules,
    first_width: usize,
    first_digits: usize,
    width: usize,
    /// Best first.
    layer: Vec<Node>,
    /// The smallest met since the last Add, smallest first.
    dead_ends: Vec<Node>,
    trail: Trail,
    residues: Residues,
    sight: Sight,
}

impl Beam {
    /// Readies the play up to the next Add, and gives the digits that the beam is not to see yet.
    fn begin_stage(&mut self) -> Option<Hidden> {
        let mut digits = self.layer.iter().map(Node::digits);
        let (smallest, largest) = (digits.next()?, digits.next_back());
        let sweeps = smallest > SWEEP_ABOVE;
        self.fit_width(largest.filter(|_| !sweeps).unwrap_or(smallest));
        self.layer.truncate(if sweeps { 1 } else { self.width });
        let cells = &mut self.layer[0].position.cells;
        Some(
            cells
                .split_off(if sweeps { 0 } else { smallest })
                .into_iter(),
        )
    }

    /// Positions with few digits are cheap, so more of them are kept.
    fn fit_width(&mut self, digits: usize) {
        let digits = digits.max(1);
        let width = self.first_width * (self.first_digits / digits).max(1);
        self.width = width.min(MAX_WIDTH).min(MAX_DIGITS / digits);
    }

    fn reveal(&mut self, hidden: &mut Hidden, budget: &mut Budget) {
        while hidden.len() > 0 {
            let best = &self.layer[0].position.cells;
            self.sight.load(self.rules, best);
            budget.spend(100 + 12 * best.len());
            if best.len() + hidden.len() <= ENDGAME {
                self.fit_width(ENDGAME);
            } else if self.sight.pairs.len() >= SWEEP_PAIRS {
                return;
            }
            let more: Vec<_> = hidden.take(COLUMNS).collect();
            for node in &mut self.layer {
                node.position.cells.extend(&more);
            }
        }
    }

    /// Plays one move. Only where the beam `sees_all` is a position without pairs a dead end.
    fn advance(&mut self, sees_all: bool, budget: &mut Budget) {
        let mut candidates = Vec::new();
        let mut cutoff = u64::MAX;
        for (parent, node) in self.layer.iter().enumerate() {
            let (position, cells) = (&node.position, &node.position.cells);
            self.sight.load(self.rules, cells);
            self.residues.load(cells);
            if sees_all && self.sight.pairs.is_empty() && position.has_room_to_add() {
                self.dead_ends.push(node.clone());
            }
            let mut work = 100 + 12 * cells.len();
            for &pair in &self.sight.pairs {
                work += 45 + 3 * (pair[1] - pair[0]);
                let score = score(
                    self.residues.length_without(cells, pair),
                    self.sight.pairs_without(cells, pair),
                );
                let rank = score << 48 | position.hash_without(pair) >> 16;
                if rank < cutoff {
                    candidates.push(Candidate {
                        rank,
                        parent: parent as u32,
                        pair: pair.map(|rank| rank as u16),
                    });
                }
            }
            if candidates.len() > 4 * self.width {
                keep_best(&mut candidates, self.width);
                cutoff = candidates
                    .get(self.width - 1)
                    .map_or(cutoff, |last| last.rank);
            }
            budget.spend(work);
        }
        keep_best(&mut candidates, self.width);
        self.dead_ends.sort_by_key(Node::digits);
        self.dead_ends.truncate(self.width);
        let play = |candidate: &Candidate| {
            let Node { position, link } = &self.layer[candidate.parent as usize];
            let pair = candidate.pair.map(usize::from);
            let [a, b] = pair.map(|rank| position.cells[rank].index.into());
            Node {
                position: position.without(pair),
                link: Link::new(self.trail.record(*link), Step::Pair(Pair::new(a, b))),
            }
        };
        self.layer = candidates.iter().map(play).collect();
    }

    fn add_to_dead_ends(&mut self) {
        let add = |node: Node| Node {
            position: node.position.after_add(),
            link: Link::new(self.trail.record(node.link), Step::Add),
        };
        self.layer = self.dead_ends.drain(..).map(add).collect();
    }
}

/// Lower is better: a short residue, and many pairs to choose from.
fn score(residue: usize, pairs: usize) -> u64 {
    const MAX_PAIRS: usize = Line::ALL.len() * MAX_CELLS;
    (2 * residue + MAX_PAIRS - pairs) as u64
}

/// Equal ranks are one position reached in two ways. A hash collision only costs a candidate.
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    candidates.sort_by_key(|candidate| candidate.rank);
    candidates.dedup_by_key(|candidate| candidate.rank);
    candidates.truncate(width);
}
