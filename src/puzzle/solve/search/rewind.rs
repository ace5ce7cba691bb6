//! The last position of a game from which the board could be cleared without a further Add.

use super::SHORT_DECISION;
use super::decide::decide;
use crate::puzzle::Step;
use crate::puzzle::solve::Question;
use crate::puzzle::solve::budget::Budget;
use crate::puzzle::solve::proof::Decision;
use crate::puzzle::solve::recall::last_known_clearable;

/// How many of the steps to keep, given that the position after all of them is lost.
pub fn rewind_point(question: &Question, budget: &mut Budget) -> Option<usize> {
    let played = question.played();
    let known = last_known_clearable(question);
    let floor = known.map_or(0, |steps| steps + 1);
    let mut is_clearable = |steps: usize| {
        let decide = |budget: &mut Budget| {
            let board = question.board_after(&played[..steps])?;
            Some(decide(question.rules, &board, budget))
        };
        !budget.is_spent()
            && matches!(
                budget.within(SHORT_DECISION.min(budget.left() / 2), decide),
                Some(Decision::Clearable(_))
            )
    };
    // Between two Adds the clearable positions come first, so each stretch is bisected, latest first.
    let mut end = played.len();
    while end > floor {
        let last_add = played[..end - 1]
            .iter()
            .rposition(|&step| step == Step::Add);
        let first = last_add.map_or(0, |add| add + 1).max(floor);
        let (mut low, mut high) = (first, end);
        while low < high {
            let middle = (low + high) / 2;
            if is_clearable(middle) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if low > first {
            return Some(low - 1);
        }
        end = first;
    }
    known
}
