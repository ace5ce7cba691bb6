//! What it takes for a study to turn on an idea. The test of the studies uses this too.

use number_match::puzzle::{
    Board, COLUMNS, Digit, Line, Pair, Refusal, Rules, can_match,
    coach::{Flaw, refute},
    study::Idea,
};

/// Whether `losing` is a clear case of what the idea warns of. `winning` are the pairs that win.
pub fn goes_against(idea: Idea, board: &Board, losing: Pair, winning: &[Pair]) -> bool {
    let flaw = || refute(Rules::MATCH, board, losing).flaw;
    let in_sight = |a, b| can_match(Rules::MATCH, board, a, b).is_ok();
    match idea {
        Idea::LonelyDigit => matches!(flaw(), Flaw::LastPartner { cell, partner }
            if winning.contains(&Pair::new(cell, partner))
                && board.live().filter(|&other| in_sight(cell, other)).count() == 1),
        Idea::CrossedFamilies => matches!(flaw(), Flaw::Crossed { .. }),
        Idea::LastTwo => matches!(flaw(), Flaw::Parted { .. }),
        Idea::Blocker => blockers(board)
            .filter(|&blocker| family(board, blocker) == family(board, losing.cells()[0]))
            .filter(|blocker| winning.iter().any(|pair| pair.cells().contains(blocker)))
            .any(|blocker| strands(flaw(), blocker)),
        Idea::Wrap => {
            let shares_a_digit =
                |pair: &Pair| pair.cells().iter().any(|it| losing.cells().contains(it));
            !wraps(board, losing)
                && winning.iter().all(|&pair| wraps(board, pair))
                && winning.iter().any(shares_a_digit)
        }
        Idea::LookAhead => {
            matches!(flaw(), Flaw::Needed { cell, partner } if !in_sight(cell, partner))
        }
    }
}

fn family(board: &Board, cell: usize) -> Option<usize> {
    board.digit(cell).map(Digit::family)
}

/// The digits that stand in the way of the last two of a family.
fn blockers(board: &Board) -> impl Iterator<Item = usize> {
    (0..Digit::FAMILIES).filter_map(|wanted| {
        let members = board
            .live()
            .filter(|&cell| family(board, cell) == Some(wanted));
        let [first, second] = members.collect::<Vec<_>>().try_into().ok()?;
        match can_match(Rules::MATCH, board, first, second) {
            Err(Refusal::Blocked(blocker)) => Some(blocker),
            _ => None,
        }
    })
}

/// Whether the flaw is that this digit can never go.
fn strands(flaw: Flaw, digit: usize) -> bool {
    match flaw {
        Flaw::LastPartner { cell, .. } | Flaw::WalledIn { cell } => cell == digit,
        Flaw::Parted { last_two } => last_two.cells().contains(&digit),
        _ => false,
    }
}

fn wraps(board: &Board, pair: Pair) -> bool {
    let [first, second] = pair.cells();
    can_match(Rules::MATCH, board, first, second) == Ok(Line::Reading)
        && first / COLUMNS != second / COLUMNS
}
