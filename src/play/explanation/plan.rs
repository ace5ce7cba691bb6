//! Explains the next step of a route in Stages, and the Add that it leads to.

use super::{Explainer, Role, Shape, Value, slip::MOST_NAMED};
use crate::{
    puzzle::{
        Pair, Step,
        stages::facts::{is_mirrored, left_for_add, meetings, odd_families, opened_by_row},
    },
    text::Text,
};

/// How many of the pairs between the copy and the older digits are pointed out.
const MEETINGS: usize = 2;

impl Explainer<'_> {
    pub fn clear(&mut self, pair: Pair) {
        let digits = self.mark_pair(pair, Role::Hinted);
        self.say(Text::HintClear, digits);
    }

    /// The first step of a winning `route`, and what it is for.
    pub fn stage_step(&mut self, route: &[Step]) {
        match route.first() {
            None => {}
            Some(Step::Add) => self.add_now(route),
            Some(&Step::Pair(pair)) => {
                self.clear(pair);
                if let Some(opened) = opened_by_row(self.position, route) {
                    let digits = opened.cells().map(|cell| self.mark(&[cell], Role::Noted));
                    self.say(Text::RowOpensPair, digits);
                } else if let Some(cells) = left_for_add(self.position, route) {
                    self.left_for_add(&cells);
                }
            }
        }
    }

    pub(super) fn left_for_add(&mut self, cells: &[usize]) {
        if cells.len() > MOST_NAMED {
            return self.say_count(Text::LeaveCountForAdd, cells.len(), []);
        }
        let digits = self.mark(cells, Role::Noted);
        let is_mirrored = is_mirrored(cells.iter().filter_map(|&it| self.board().digit(it)));
        let text = if is_mirrored {
            Text::LeaveMirroredForAdd
        } else {
            Text::LeaveForAdd
        };
        self.say(text, [digits]);
    }

    fn add_now(&mut self, route: &[Step]) {
        let (board, seam) = (self.board(), self.board().cells().len());
        let digits = || board.cells().iter().flatten().copied();
        let why = match self.position.has_pair() {
            _ if is_mirrored(digits()) => Text::AddNowMirrored,
            true => Text::AddNowEarly,
            false => Text::AddNowStuck,
        };
        self.say(why, []);
        let odd = odd_families(board);
        if !odd.is_empty() && why != Text::AddNowMirrored {
            self.say_count(Text::OddFamilies, odd.len(), [Value::Families(odd)]);
        }
        let copies: Vec<_> = (seam..).zip(digits()).collect();
        let shapes = copies
            .iter()
            .map(|&(cell, digit)| Shape::Copy { cell, digit });
        self.explanation.shapes.extend(shapes);

        let Ok(after) = self.position.after(&[Step::Add]) else {
            return;
        };
        for pair in meetings(self.position, route).into_iter().take(MEETINGS) {
            let [older, cell] = pair.cells();
            self.draw(Shape::Ring {
                cell,
                role: Role::Copy,
            });
            if let line @ Shape::Line { .. } =
                Shape::between(self.rules(), after.board(), pair, Role::Noted)
            {
                self.draw(line);
            }
            let digits = [
                Value::Digits(vec![copies[cell - seam]]),
                self.mark(&[older], Role::Noted),
            ];
            self.say(Text::CopyMeets, digits);
        }
    }
}
