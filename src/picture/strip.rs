//! The strip of 1 to 9 by which many apps show the digits that are left. The classic board counts
//! from 1 to 19, so its first row looks like one.

use super::{COLUMNS, columns::Columns, glyph::Glyph, lattice::Site, survey::Survey};

/// The row of a strip among the lattice's first members or its last.
pub(super) fn find(survey: &mut Survey) -> Option<i32> {
    let sites: Vec<Site> = survey.candidate.members.keys().copied().collect();
    let rows: Vec<&[Site]> = sites.chunk_by(|a, b| a.row == b.row).collect();
    let outer = rows.iter().take(3).chain(rows.last());
    outer.filter(|sites| sites.len() >= 5).find_map(|sites| {
        let row = sites[0].row;
        let is_strip = sites.iter().any(|&site| {
            let first = site.column + 1 - survey.glyph(site).digit() as i32;
            let columns = Columns::starting_at(first);
            (sites[0].column - 2..=sites[0].column + 1).contains(&first)
                && counts_up(&survey.row(&columns, row))
                && classic_digits(&survey.row(&columns, row + 1)).is_none_or(|count| count < 2)
        });
        is_strip.then_some(row)
    })
}

pub(super) fn counts_up(glyphs: &[Glyph; COLUMNS]) -> bool {
    let (agreeing, differing) = agreement(glyphs, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    agreeing >= 4 && differing <= agreeing / 6
}

/// If the row could follow the classic board's first, how many of its digits say so.
pub(super) fn classic_digits(glyphs: &[Glyph; COLUMNS]) -> Option<usize> {
    let second_rows = [
        [1, 1, 1, 2, 1, 3, 1, 4, 1],
        [1, 0, 1, 1, 1, 2, 1, 3, 1],
        [5, 1, 6, 1, 7, 1, 8, 1, 9],
    ];
    let agreements = second_rows.map(|digits| agreement(glyphs, digits));
    let possible = agreements.iter().filter(|(_, differing)| *differing == 0);
    possible.map(|&(agreeing, _)| agreeing).max()
}

/// How many of a row's digits seem to be those given, and how many plainly are not.
fn agreement(glyphs: &[Glyph; COLUMNS], digits: [usize; COLUMNS]) -> (usize, usize) {
    let (mut agreeing, mut differing) = (0, 0);
    for (glyph, digit) in glyphs.iter().zip(digits) {
        if glyph.is_digit() && !glyph.is_struck() {
            agreeing += usize::from(glyph.digit() == digit);
            differing += usize::from(glyph.digit() != digit && glyph.is_plainly_digit());
        }
    }
    (agreeing, differing)
}
