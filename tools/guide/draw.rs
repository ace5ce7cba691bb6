//! Draws a checked position as SVG. Shapes carry classes; `style/guide.css` colours them.

use std::iter::successors;

use number_match::{
    layout::{Grid, Orientation, trace},
    puzzle::{Line, Pair, can_match},
};

use crate::{
    html::{each, escape},
    position::{Mark, Scene, View},
};

const CELL: i32 = 40;
const HALF: i32 = CELL / 2;
const RING: i32 = 15;
/// Room round the paper for arrows and for a line that goes round a row's end.
const MARGIN: i32 = 14;

/// A place on screen, from the board's top left corner.
type Point = (i32, i32);

pub fn scene(scene: &Scene, label: &str) -> String {
    let sheet = Sheet::new(scene);
    let (columns, rows) = (sheet.layout.screen_columns(), sheet.layout.screen_rows());
    let layers = [
        each(scene.added_from..scene.board.cells().len(), |index| {
            sheet.square(index, HALF - 1, "added")
        }),
        each(0..scene.board.cells().len(), |index| sheet.gap(index)),
        sheet.reading_arrow(),
        each(&scene.marks, |&mark| sheet.line(mark)),
        each(&scene.marks, |&mark| sheet.ends(mark)),
        each(scene.board.live(), |index| sheet.digit(index)),
        each(&scene.marks, |&mark| sheet.order(mark)),
    ];
    let role = format!(r#"role="img" aria-label="{}""#, escape(label));
    paper(columns, rows, &role, &layers.concat())
}

/// Empty squared paper, as decoration.
pub fn blank(columns: usize, rows: usize) -> String {
    paper(columns, rows, r#"aria-hidden="true""#, "")
}

fn paper(columns: usize, rows: usize, attributes: &str, content: &str) -> String {
    let (width, height) = (length(columns), length(rows));
    let (outer_width, outer_height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    let ruling = each(1..columns, |column| {
        format!("M{} 0V{height}", length(column))
    }) + &each(1..rows, |row| format!("M0 {}H{width}", length(row)));
    format!(
        r#"<svg class="board" {attributes} width="{outer_width}" height="{outer_height}" viewBox="-{MARGIN} -{MARGIN} {outer_width} {outer_height}"><rect class="paper" width="{width}" height="{height}" rx="8"/><path class="ruling" d="{ruling}"/>{content}</svg>"#
    )
}

fn length(cells: usize) -> i32 {
    cells as i32 * CELL
}

fn points(points: &[Point]) -> String {
    each(points, |(x, y)| format!(" {x} {y}"))
}

/// Places things with the game's own view code, so a figure turns exactly as a board does.
struct Sheet<'a> {
    scene: &'a Scene,
    layout: Grid,
}

impl<'a> Sheet<'a> {
    fn new(scene: &'a Scene) -> Self {
        let layout = Grid {
            rows: scene.board.rows(),
            columns: scene.board.columns(),
            orientation: match scene.view {
                View::Turned => Orientation::Clockwise,
                View::Plain | View::Upright => Orientation::Upright,
            },
        };
        Self { scene, layout }
    }

    fn centre(&self, index: usize) -> Point {
        let (row, column) = self.layout.place(index);
        (length(column) + HALF, length(row) + HALF)
    }

    /// Moves a point so far along reading order and so far toward later rows.
    fn shift(&self, (x, y): Point, along: i32, across: i32) -> Point {
        match self.scene.view {
            View::Turned => (x - across, y + along),
            View::Plain | View::Upright => (x + along, y + across),
        }
    }

    fn circle(&self, index: usize, radius: i32, class: &str) -> String {
        let (x, y) = self.centre(index);
        format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#)
    }

    fn square(&self, index: usize, reach: i32, class: &str) -> String {
        let (x, y) = self.centre(index);
        let (left, top, side) = (x - reach, y - reach, 2 * reach);
        format!(
            r#"<rect class="{class}" x="{left}" y="{top}" width="{side}" height="{side}" rx="5"/>"#
        )
    }

    fn gap(&self, index: usize) -> String {
        match self.scene.board.digit(index) {
            None => self.circle(index, 1, "gap"),
            Some(_) => String::new(),
        }
    }

    fn digit(&self, index: usize) -> String {
        let (x, y) = self.centre(index);
        let is_marked = |mark: &Mark| match *mark {
            Mark::Pair { pair, .. } | Mark::NotInLine(pair) => pair.cells().contains(&index),
            Mark::Blocked(pair, blocker) => pair.cells().contains(&index) || blocker == index,
            Mark::DeadEnd => true,
        };
        let marks = &self.scene.marks;
        let class = if marks.is_empty() || marks.iter().any(is_marked) {
            "digit"
        } else {
            "digit quiet"
        };
        each(self.scene.board.digit(index), |digit| {
            let digit = digit.get();
            format!(r#"<text class="{class}" x="{x}" y="{y}" dy=".35em">{digit}</text>"#)
        })
    }

    fn reading_arrow(&self) -> String {
        if self.scene.view == View::Plain {
            return String::new();
        }
        let beside =
            |index, along, across| self.shift(self.centre(index), along, across - HALF - 8);
        let shaft = points(&[beside(0, 0, 0), beside(2, 0, 0)]);
        let head = points(&[beside(2, -6, -4), beside(2, 0, 0), beside(2, -6, 4)]);
        format!(r#"<path class="arrow" d="M{shaft}M{head}"/>"#)
    }

    /// A route's later pairs get no line, which would run through digits that are still there.
    fn is_open(&self, pair: Pair) -> bool {
        let [first, second] = pair.cells();
        can_match(self.scene.rules.pairing, &self.scene.board, first, second).is_ok()
    }

    fn line(&self, mark: Mark) -> String {
        match mark {
            Mark::Pair { pair, line, .. } if self.is_open(pair) => self.join(pair, line, "line"),
            Mark::Blocked(pair, _) => self.join(pair, self.shortest_line(pair), "line refused"),
            Mark::Pair { .. } | Mark::NotInLine(_) | Mark::DeadEnd => String::new(),
        }
    }

    /// Reading order joins any two cells, so it is the last resort.
    fn shortest_line(&self, pair: Pair) -> Line {
        let [first, second] = pair.cells();
        let joins = |line: &Line| {
            successors(Some(first), |&index| line.next(index, self.layout.columns))
                .find(|&index| index >= second)
                == Some(second)
        };
        Line::ALL.into_iter().rfind(joins).unwrap_or(Line::Reading)
    }

    fn join(&self, pair: Pair, line: Line, class: &str) -> String {
        let segments: Vec<_> = trace(pair, line, self.layout)
            .into_iter()
            .map(|ends| ends.map(|(x, y)| (x * HALF, y * HALF)))
            .collect();
        let returns = each(segments.windows(2), |rows| {
            self.carriage_return(rows[0][1], rows[1][0])
        });
        let data = each(&segments, |ends| format!("M{}", points(ends)));
        format!(r#"{returns}<path class="{class}" d="{data}"/>"#)
    }

    /// From one row's end, back between the rows, to the next row's start.
    fn carriage_return(&self, end: Point, start: Point) -> String {
        let out = [(MARGIN, 0), (MARGIN, HALF), (0, HALF)];
        let back = [(-MARGIN, -HALF), (-MARGIN, 0), (0, 0)];
        let curve = |from, bends: [Point; 3]| {
            points(&bends.map(|(along, across)| self.shift(from, along, across)))
        };
        format!(
            r#"<path class="return" d="M{}C{}L{}C{}"/>"#,
            points(&[end]),
            curve(end, out),
            points(&[self.shift(start, 0, -HALF)]),
            curve(start, back),
        )
    }

    fn ends(&self, mark: Mark) -> String {
        let rings = |pair: Pair, class| each(pair.cells(), |index| self.circle(index, RING, class));
        let stopped = |index| self.square(index, RING + 2, "stopped");
        match mark {
            Mark::Pair { pair, .. } if self.is_open(pair) => rings(pair, "ring"),
            Mark::Pair { pair, .. } => rings(pair, "ring later"),
            Mark::Blocked(pair, blocker) => rings(pair, "ring refused") + &stopped(blocker),
            Mark::NotInLine(pair) => rings(pair, "ring refused"),
            Mark::DeadEnd => each(self.scene.board.live(), stopped),
        }
    }

    fn order(&self, mark: Mark) -> String {
        let Mark::Pair {
            pair,
            order: Some(order),
            ..
        } = mark
        else {
            return String::new();
        };
        each(pair.cells(), |index| {
            let (x, y) = self.centre(index);
            let (x, y) = (x - RING + 2, y - RING + 2);
            format!(
                r#"<circle class="badge" cx="{x}" cy="{y}" r="8"/><text class="order" x="{x}" y="{y}" dy=".35em">{order}</text>"#
            )
        })
    }
}
