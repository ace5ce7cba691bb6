//! The versioned JSON that every stored value and the backup file share.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::modes::Mode;

/// The version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release, and so never to be changed by this one.
    Newer,
}

/// The fields that mean the same in every version.
#[derive(Deserialize)]
pub(super) struct Header {
    pub version: u32,
    #[serde(default)]
    pub format: String,
    /// Only a save has one.
    mode: Option<String>,
}

impl Header {
    /// A later release may add a mode without raising the version.
    fn check(&self) -> Result<(), Unreadable> {
        check_version(self.version)?;
        match self.mode.as_deref().map(Mode::of_code) {
            Some(None) => Err(Unreadable::Newer),
            _ => Ok(()),
        }
    }
}

pub(super) fn is_newer(json: &str) -> bool {
    serde_json::from_str(json).is_ok_and(|header: Header| header.check() == Err(Unreadable::Newer))
}

pub(super) fn check_version(version: u32) -> Result<(), Unreadable> {
    match version {
        0 => Err(Unreadable::Damaged),
        _ if version > VERSION => Err(Unreadable::Newer),
        _ => Ok(()),
    }
}

pub(super) fn decode<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    let header: Header = serde_json::from_str(json).map_err(|_| Unreadable::Damaged)?;
    header.check()?;
    serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
}

pub(super) fn encode(value: &impl Serialize) -> String {
    // Only maps with non-text keys can fail to serialise, and no format has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// The 32-bit FNV-1a hash. Saves and links hold it, so it never changes.
pub(crate) fn fnv1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}
