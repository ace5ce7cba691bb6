//! Where the board ends: cleared cells may follow the last digit, and unused grid may follow them.

use super::{
    COLUMNS, columns::Columns, glyph::Glyph, median, rows::Rows, search::Candidate, survey::Survey,
};

/// How many rows after the last digit's are searched for the end of the cleared cells.
const ROWS_SEARCHED: i32 = 3;

pub(super) struct End {
    pub is_unsure: bool,
}

/// Shortens or lengthens `glyphs`, which are the whole of `rows`, to the board's end.
pub(super) fn find(
    survey: &mut Survey,
    columns: &Columns,
    rows: &Rows,
    glyphs: &mut Vec<Glyph>,
) -> End {
    let used = (glyphs.iter().rposition(|it| !it.is_empty())).map_or(0, |last| last + 1);
    let mut after = glyphs.split_off(used);
    let holes: Vec<Glyph> = glyphs.iter().copied().filter(Glyph::is_empty).collect();
    if holes.is_empty() && !after.first().is_some_and(is_marked) {
        return End { is_unsure: false };
    }

    let room = (super::MAX_ROWS - rows.range.clone().count()) as i32;
    for row in (1..=ROWS_SEARCHED.min(room)).map(|below| rows.range.end() + below) {
        if survey.shows(columns.sites(row)[0], 0.0, 0.3) {
            after.extend(survey.row(columns, row));
        }
    }
    // The nearest holes, since a background may shade from top to bottom.
    let recent = &holes[holes.len().saturating_sub(6)..];
    let has_marks =
        median(recent.iter().map(|it| f32::from(is_marked(it)))) > 0.5 || holes.is_empty();
    let is_hole = |glyph: &&Glyph| {
        let has_paper_of = |hole: &Glyph| (hole.look.paper - glyph.look.paper).length() < 5.0;
        glyph.is_empty()
            && if has_marks {
                is_marked(glyph)
            } else {
                recent.iter().any(has_paper_of)
            }
    };
    let trailing = after.iter().take_while(is_hole).count();

    // Unused grid that looks like cleared cells would go on to the end of a row, or resume.
    let ends_row = (used + trailing).is_multiple_of(COLUMNS);
    let resumes = after.get(trailing + 1).is_some_and(|it| is_hole(&it));
    let is_plain = has_marks || (trailing < COLUMNS && !ends_row && !resumes);
    let is_likely = trailing < COLUMNS && !resumes && have_own_tile(survey, glyphs, recent);
    if is_plain || is_likely {
        glyphs.extend(&after[..trailing]);
    }
    End {
        is_unsure: !is_plain && trailing > 0,
    }
}

/// Whether the holes have a colour that is neither a digit's tile's nor that of the gaps between tiles.
fn have_own_tile(survey: &Survey, glyphs: &[Glyph], holes: &[Glyph]) -> bool {
    let hole = median(holes.iter().map(|it| it.look.paper.luma));
    let tile = median(
        glyphs
            .iter()
            .filter(|it| it.is_digit())
            .map(|it| it.look.paper.luma),
    );
    let Candidate {
        lattice, members, ..
    } = &survey.candidate;
    let corner = |&site| survey.pixels.luma_at(lattice.beside(site, 0.5, -0.5));
    (hole - tile).abs() > 5.0 && (hole - median(members.keys().map(corner))).abs() > 4.0
}

/// Whether an empty cell has a dot or a cross in it.
fn is_marked(glyph: &Glyph) -> bool {
    glyph.look.ink.length() > 14.0
}
