//! A deal as text, so that the app need not deal again what the first board has dealt.

use super::Puzzle;
use crate::puzzle::{Board, COLUMNS, Deal, Position};

impl Puzzle {
    /// The query, the digits and the route, a line each.
    pub fn write_deal(&self, deal: &Deal) -> String {
        let (query, digits) = (self.query(), deal.board.to_digits());
        format!("{query}\n{digits}\n{}", deal.route)
    }

    /// `None` unless the text is about this puzzle, and its route clears its board.
    pub fn read_deal(&self, text: &str) -> Option<Deal> {
        let (query, deal) = text.split_once('\n')?;
        let (digits, route) = deal.split_once('\n').filter(|_| query == self.query())?;
        let deal = Deal {
            board: Board::from_digits(digits, COLUMNS).ok()?,
            route: route.parse().ok()?,
        };
        let mut position = Position::new(self.rules(), deal.board.clone());
        for &step in &deal.route.0 {
            position.play(step).ok()?;
        }
        position.board().is_cleared().then_some(deal)
    }
}
