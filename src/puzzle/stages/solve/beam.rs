//! Plays pairs from many positions at once, and keeps the most promising at each count of digits.

use std::collections::BTreeMap;

use super::{
    budget::Budget,
    layer::{Layer, Node, bytes_of},
};
use crate::puzzle::{
    Route, Step,
    stages::packed::PackedBoard,
    trail::{Link, Trail},
};

/// What the positions kept for an Add may hold, by [`bytes_of`].
const MAX_ADD_BYTES: usize = 12 << 20;

/// How many times its width of positions a beam keeps for an Add.
const ADDS_PER_WIDTH: usize = 8;

/// A position tries this many pairs more than the width, so a narrow beam is quick on a long board.
const PAIRS_PAST_WIDTH: usize = 32;

pub struct Beam {
    width: usize,
    trail: Trail,
    is_exhaustive: bool,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            trail: Trail::default(),
            is_exhaustive: true,
        }
    }

    /// Whether every position met so far was also played on from.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// A route that clears one of `starts` with no further Add.
    pub fn clear(&mut self, starts: Vec<Node>, budget: &mut Budget) -> Option<Route> {
        let mut cleared = None;
        self.play(starts, budget, |node, _| {
            if node.board.is_cleared() {
                cleared = Some(node.link);
            }
        });
        cleared.map(|link| self.trail.route_to(link))
    }

    /// The route from one of `starts` that leaves the fewest digits, with no further Add.
    pub fn closest(&mut self, starts: Vec<Node>, budget: &mut Budget) -> Route {
        let mut last = Link::START;
        self.play(starts, budget, |node, _| last = node.link);
        self.trail.route_to(last)
    }

    /// The positions that some pairs and then an Add lead to, by the number of digits copied.
    pub fn play_and_add(
        &mut self,
        starts: Vec<Node>,
        is_useful: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Vec<Node> {
        let mut added = Cheapest::new(self.width.saturating_mul(ADDS_PER_WIDTH));
        self.play(starts, budget, |node, recorded| {
            let copied = node.copied + node.board.live_count();
            if !node.board.is_cleared()
                && is_useful(copied)
                && let Some(board) = node.board.after_add()
            {
                let link = Link::new(recorded, Step::Add);
                added.insert(Node {
                    board,
                    copied,
                    link,
                });
            }
        });
        self.is_exhaustive &= !added.has_dropped;
        added.by_copied.into_values().flatten().collect()
    }

    /// Visits the positions that pairs lead to, most digits first, each with its place in the trail.
    fn play(
        &mut self,
        mut starts: Vec<Node>,
        budget: &mut Budget,
        mut visit: impl FnMut(&Node, u32),
    ) {
        starts.sort_by_cached_key(|node| node.board.live_count());
        let mut layer = Layer::default();
        let mut pairs = Vec::new();
        let most_pairs = self.width.saturating_add(PAIRS_PAST_WIDTH);
        let mut live = starts.last().map_or(0, |node| node.board.live_count());
        while layer.len() > 0 || !starts.is_empty() {
            while let Some(node) = starts.pop_if(|node| node.board.live_count() >= live) {
                budget.spend(work_on(&node.board));
                layer.insert(node);
            }
            self.is_exhaustive &= layer.len() <= self.width;
            for node in layer.take_best(self.width, budget) {
                if budget.is_spent() {
                    self.is_exhaustive = false;
                    return;
                }
                let recorded = self.trail.record(node.link);
                visit(&node, recorded);
                node.board.list_pairs(&mut pairs);
                let tried = if layer.is_full() {
                    0
                } else {
                    pairs.len().min(most_pairs)
                };
                self.is_exhaustive &= tried == pairs.len();
                budget.spend((tried + 4) * work_on(&node.board));
                for &(pair, _) in &pairs[..tried] {
                    let mut next = node.clone();
                    next.board.clear(pair);
                    next.link = Link::new(recorded, Step::Pair(pair));
                    layer.insert(next);
                }
            }
            live = live.saturating_sub(2);
        }
    }
}

/// The work of copying a board, and looking it up in a layer.
fn work_on(board: &PackedBoard) -> usize {
    8 + board.rows() / 2
}

/// Keeps the positions that have copied least, and of those the earliest.
struct Cheapest {
    by_copied: BTreeMap<usize, Vec<Node>>,
    count: usize,
    max_count: usize,
    bytes: usize,
    has_dropped: bool,
}

impl Cheapest {
    fn new(max_count: usize) -> Self {
        Self {
            by_copied: BTreeMap::new(),
            count: 0,
            max_count,
            bytes: 0,
            has_dropped: false,
        }
    }

    fn insert(&mut self, node: Node) {
        self.count += 1;
        self.bytes += bytes_of(&node.board);
        self.by_copied.entry(node.copied).or_default().push(node);
        while (self.count > self.max_count || self.bytes > MAX_ADD_BYTES)
            && let Some(mut dearest) = self.by_copied.last_entry()
        {
            if let Some(dropped) = dearest.get_mut().pop() {
                self.count -= 1;
                self.bytes -= bytes_of(&dropped.board);
                self.has_dropped = true;
            } else {
                dearest.remove();
            }
        }
    }
}
