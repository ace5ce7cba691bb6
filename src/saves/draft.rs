//! What stands in the editor of own boards. It outlasts a reload, but is not backed up.

use serde::{Deserialize, Serialize};

use super::{SavedData, names::DRAFT};

/// Room for the largest board, written out as source code.
pub const MAX_DRAFT_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// A [`Mode::code`](crate::modes::Mode::code), unchecked.
    pub mode: String,
    pub adds: Option<u8>,
}

/// The editor's cells, behind or in place of the draft's text.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DraftGrid {
    pub cells: String,
    pub cursor: usize,
    pub unsure: Vec<usize>,
    pub is_end_unsure: bool,
    pub is_cut_above: bool,
    pub is_cut_below: bool,
    pub is_mode_chosen: bool,
}

/// A [`Draft`] as it is stored. An earlier release reads the cells from `text`, and drops `grid` when
/// it writes.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    text: String,
    mode: String,
    adds: Option<u8>,
    grid: Option<DraftGrid>,
}

impl SavedData {
    pub fn draft(&self) -> Option<Draft> {
        self.read_value(DRAFT)
    }

    /// Returns false, and keeps the draft before it, if the text is over [`MAX_DRAFT_BYTES`].
    pub fn set_draft(&mut self, draft: &Draft) -> bool {
        let fits = draft.text.len() <= MAX_DRAFT_BYTES;
        if fits {
            self.write_value(DRAFT, draft);
        }
        fits
    }

    pub(crate) fn draft_grid(&self) -> Option<DraftGrid> {
        self.read_value::<StoredDraft>(DRAFT)?.grid
    }

    pub(crate) fn set_draft_with_grid(
        &mut self,
        Draft { text, mode, adds }: Draft,
        grid: DraftGrid,
    ) {
        let grid = Some(grid);
        self.write_value(
            DRAFT,
            StoredDraft {
                text,
                mode,
                adds,
                grid,
            },
        );
    }

    pub fn clear_draft(&mut self) {
        self.storage.remove(DRAFT);
    }
}
