//! A set of positions, from which the most promising go on.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
};

use super::{budget::Budget, rank::rank};
use crate::puzzle::{stages::packed::PackedBoard, trail::Link};

/// What one layer may hold, by [`bytes_of`].
const MAX_BYTES: usize = 12 << 20;

#[derive(Clone)]
pub struct Node {
    pub board: PackedBoard,
    /// How many digits the Adds so far have copied.
    pub copied: usize,
    pub link: Link,
}

impl Node {
    pub fn start(board: PackedBoard) -> Self {
        Self {
            board,
            copied: 0,
            link: Link::START,
        }
    }
}

/// Holds each board once, with the cheapest way to it.
#[derive(Default)]
pub struct Layer {
    ways: HashMap<Key, (usize, Link), BuildHasherDefault<KeyHasher>>,
    bytes: usize,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.ways.len()
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= MAX_BYTES
    }

    pub fn insert(&mut self, node: Node) {
        let (way, bytes) = ((node.copied, node.link), bytes_of(&node.board));
        let kept = self.ways.entry(Key(node.board)).or_insert_with(|| {
            self.bytes += bytes;
            way
        });
        *kept = way.min(*kept);
    }

    /// Empties the layer, and gives the best `count` of its positions, best first.
    pub fn take_best(&mut self, count: usize, budget: &mut Budget) -> Vec<Node> {
        self.bytes = 0;
        let ranked = self.ways.drain().map(|(Key(board), (copied, link))| {
            budget.spend(8 + 3 * board.rows());
            // Ties fall at random, which keeps the beam varied, and never by the table's order.
            let order = (rank(&board, copied), board.fingerprint() as u32, link);
            (
                order,
                Node {
                    board,
                    copied,
                    link,
                },
            )
        });
        let mut ranked: Vec<_> = ranked.collect();
        if ranked.len() > count {
            ranked.select_nth_unstable_by_key(count, |&(order, _)| order);
            ranked.truncate(count);
        }
        ranked.sort_unstable_by_key(|&(order, _)| order);
        ranked.into_iter().map(|(_, node)| node).collect()
    }
}

/// A generous figure for a position's share of the heap, the same on every platform.
pub fn bytes_of(board: &PackedBoard) -> usize {
    128 + 8 * board.rows()
}

#[derive(PartialEq, Eq)]
struct Key(PackedBoard);

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.fingerprint());
    }
}

/// Passes a fingerprint on as it is: hashing it again would only cost time.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = (bytes.iter()).fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, fingerprint: u64) {
        self.0 = fingerprint;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
