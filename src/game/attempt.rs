use serde::{Deserialize, Serialize};

const ID_LENGTH: usize = 10;

/// One try at a puzzle. What it records survives Undo and reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub id: String,
    /// Unix seconds of the first selection.
    pub started_at: Option<u32>,
    pub elapsed_ms: u32,
    pub hints: u32,
    /// Undo or Redo was used.
    pub rewound: bool,
    pub replay: bool,
}

impl Attempt {
    pub fn new(mut entropy: u64, replay: bool) -> Self {
        let mut symbol = || {
            let value = (entropy % 36) as u32;
            entropy /= 36;
            char::from_digit(value, 36)
        };
        Self {
            id: (0..ID_LENGTH).filter_map(|_| symbol()).collect(),
            started_at: None,
            elapsed_ms: 0,
            hints: 0,
            rewound: false,
            replay,
        }
    }

    /// The id becomes part of a storage key, so a loaded one must look like one of ours.
    pub fn has_valid_id(&self) -> bool {
        let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        self.id.len() == ID_LENGTH && self.id.bytes().all(allowed)
    }
}
