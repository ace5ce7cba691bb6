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

    pub fn clear_draft(&mut self) {
        self.storage.remove(DRAFT);
    }
}
