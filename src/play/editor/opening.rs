//! What the editor opens with, and what is kept of it.

use super::{CellGrid, Contents, DEFAULT_MODE, Editor, LinkReader};
use crate::{
    link::Puzzle,
    modes::Mode,
    play::Session,
    puzzle::board_text,
    saves::{Draft, DraftGrid, MAX_DRAFT_BYTES, SavedData},
};

impl Editor {
    /// With what was entered and has not been played, or else with the own board that is on screen
    /// or was played last.
    pub fn open(session: &Session, links: LinkReader) -> Self {
        let saved = session.data();
        let mut editor = Self::of_draft(saved, links);
        let drafted = editor.puzzle();
        let is_blank = editor.text().is_empty() && editor.grid().cells.is_empty();
        let is_spent = is_blank || drafted.as_ref().is_some_and(|it| saved.game(it).is_some());
        let open = Some(session.game().puzzle().clone()).filter(|it| it.mode().is_own_board());
        // The other app has followed a solution as far as the player has.
        let followed = session.solution().filter(|_| open.is_some());
        let board = match followed.filter(|it| it.history.position() > 0) {
            Some(solution) => Some(Puzzle::from_position(solution.history.current())),
            None if saved.draft().is_none() => open.or_else(|| saved.latest_own()).map(Some),
            None => open.map(Some),
        };
        if let Some(puzzle) = board.filter(|it| is_spent && *it != drafted) {
            editor.show(puzzle.as_ref());
        }
        editor
    }

    /// Text that is too long to keep leaves its cells.
    pub fn keep(&self, saved: &mut SavedData) {
        let has_text = (1..=MAX_DRAFT_BYTES).contains(&self.text().len());
        let grid = if has_text {
            &self.contents.grid
        } else {
            self.grid()
        };
        let draft = Draft {
            text: if has_text {
                self.text().to_owned()
            } else {
                as_text(grid)
            },
            mode: self.mode.code.to_owned(),
            adds: self.adds,
        };
        let grid = DraftGrid {
            cells: grid.digits(),
            cursor: grid.cursor,
            unsure: grid.unsure().collect(),
            is_end_unsure: grid.is_end_unsure,
            is_cut_above: grid.is_cut_above,
            is_cut_below: grid.is_cut_below,
            is_mode_chosen: self.is_mode_chosen,
        };
        saved.set_draft_with_grid(draft, grid);
    }

    fn of_draft(saved: &SavedData, links: LinkReader) -> Self {
        let mut editor = Self::empty(links);
        if let Some(grid) = saved.draft_grid() {
            editor.contents.grid = CellGrid::of_draft(&grid);
            editor.is_mode_chosen = grid.is_mode_chosen;
        }
        if let Some(draft) = saved.draft() {
            let is_mode_chosen = editor.is_mode_chosen;
            if draft.text != as_text(editor.grid()) {
                editor.set_text(&draft.text);
            }
            let mode = Mode::of_code(&draft.mode).filter(|mode| mode.is_own_board());
            editor.mode = mode.unwrap_or(DEFAULT_MODE);
            (editor.adds, editor.is_mode_chosen) = (draft.adds, is_mode_chosen);
        }
        editor
    }

    /// `None` leaves an empty board with all its Adds, for the next stage.
    fn show(&mut self, puzzle: Option<&Puzzle>) {
        (self.contents, self.adds) = (Contents::default(), None);
        if let Some((puzzle, board)) = puzzle.zip(puzzle.and_then(Puzzle::given_board)) {
            self.contents.grid = CellGrid::of_board(&board);
            self.take_rules_of(puzzle);
        }
    }
}

fn as_text(grid: &CellGrid) -> String {
    grid.board()
        .as_ref()
        .map(board_text::write)
        .unwrap_or_default()
}
