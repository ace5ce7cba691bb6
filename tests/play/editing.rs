//! Changes to stored entries that no play would make.

use number_match::play::Input;
use serde_json::Value;

use crate::tab::{Device, RUN_SAVE, Tab};

impl Device {
    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_str(&self.read(name).unwrap()).unwrap();
        change(&mut value);
        self.write(name, &value.to_string());
    }
}

impl Tab {
    /// Makes the first stage of the run small, and clears it.
    pub fn clear_a_stage(&mut self) {
        self.act(Input::Choose(0));
        (self.device).edit(RUN_SAVE, |save| save["cells"] = "1955".into());
        self.play("0-1 2-3");
        assert!(self.game().has_next_stage());
    }
}
