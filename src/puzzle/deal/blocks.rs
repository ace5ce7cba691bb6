//! Lays out a clearing route as nested blocks, before any digit is chosen.

use super::sight::{EDGE, LINES, READING, SLOTS, Sight};
use crate::puzzle::{Pair, random::Random};

/// How many cells are tried for the shallowest place to start a block.
const START_TRIES: usize = 4;

pub struct Shape {
    /// A block stops wrapping outward once it is this deep.
    pub depth: u8,
    /// A block starts at one of the first so many live cells. Few keeps its pairs close together.
    pub start_window: usize,
    /// How often, in quarters, a pair tries reading order before the other lines.
    pub reading_bias: usize,
}

/// Pairs off all the cells, in an order in which the two of each pair see each other.
pub fn lay_out(cells: usize, shape: &Shape, random: &mut Random) -> Vec<Pair> {
    let mut layout = Layout {
        shape,
        sight: Sight::full(cells),
        gap_depth: [[0; LINES]; SLOTS],
        live: (0..cells).collect(),
        route: Vec::new(),
    };
    while !layout.live.is_empty() {
        let mut next = Some(layout.start(random));
        while let Some(span) = next {
            let depth = layout.depth(span);
            next = layout.clear(span, random).filter(|_| depth < shape.depth);
        }
    }
    // Blocks start near the top. Half a turn changes no pair's legality, and hides that habit.
    if random.below(2) == 0 {
        for pair in &mut layout.route {
            let [first, second] = pair.cells();
            *pair = Pair::new(cells - 1 - first, cells - 1 - second);
        }
    }
    layout.route
}

/// A live cell and the next one along a line.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    line: usize,
}

struct Layout<'a> {
    shape: &'a Shape,
    sight: Sight,
    /// The greatest depth among the cleared cells that a span passes over.
    gap_depth: [[u8; LINES]; SLOTS],
    live: Vec<usize>,
    route: Vec<Pair>,
}

impl Layout<'_> {
    fn depth(&self, span: Span) -> u8 {
        1 + self.gap_depth[span.first][span.line]
    }

    fn is_open(&self, Span { first, line }: Span) -> bool {
        let second = self.sight.after(first, line);
        first != EDGE && second != EDGE && !self.sight.is_second_view(first, second, line)
    }

    /// The line to try before the others.
    fn first_line(&self, random: &mut Random) -> usize {
        if random.below(4) < self.shape.reading_bias {
            READING
        } else {
            random.below(LINES)
        }
    }

    /// The innermost pair of a new block.
    fn start(&self, random: &mut Random) -> Span {
        // The first two live cells always see each other, so a layout never gets stuck.
        let mut best = Span {
            first: self.live[0],
            line: READING,
        };
        let mut least = u8::MAX;
        for _ in 0..START_TRIES {
            let first = self.live[random.below(self.live.len().min(self.shape.start_window))];
            let turn = self.first_line(random);
            for line in turn..turn + LINES {
                let span = Span {
                    first,
                    line: line % LINES,
                };
                if self.is_open(span) && self.depth(span) < least {
                    (best, least) = (span, self.depth(span));
                }
            }
        }
        best
    }

    /// Adds a pair to the route, and picks one that wraps it, on any line.
    fn clear(&mut self, span: Span, random: &mut Random) -> Option<Span> {
        let depth = self.depth(span);
        let ends = [span.first, self.sight.after(span.first, span.line)];
        self.route.push(Pair::new(ends[0], ends[1]));
        self.live.retain(|&cell| cell != ends[0] && cell != ends[1]);

        let mut wraps = [span; 2 * LINES];
        for (index, wrap) in wraps.iter_mut().enumerate() {
            let (cell, line) = (ends[index / LINES], index % LINES);
            let (first, _) = self.sight.unlink(cell, line);
            let passed = depth.max(self.gap_depth[cell][line]);
            self.gap_depth[first][line] = self.gap_depth[first][line].max(passed);
            *wrap = Span { first, line };
        }
        let turn = LINES * random.below(2) + self.first_line(random);
        (turn..turn + wraps.len())
            .map(|index| wraps[index % wraps.len()])
            .find(|&wrap| self.is_open(wrap))
    }
}
