//! The question before an action that would cost a run its best score.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Dialog, Overlays};

#[derive(Clone, Copy)]
pub struct BestScoreGuard {
    /// The action that waits for the answer.
    waiting: StoredValue<Option<Rc<dyn Fn()>>, LocalStorage>,
    overlays: Overlays,
}

impl BestScoreGuard {
    pub(super) fn new(overlays: Overlays) -> Self {
        Self {
            waiting: StoredValue::new_local(None),
            overlays,
        }
    }

    /// Closes any dialog and takes the action, once the player has agreed to what it costs.
    pub(super) fn run(self, costs_best_score: bool, action: impl Fn() + 'static) {
        if costs_best_score {
            self.waiting.set_value(Some(Rc::new(action)));
            self.overlays.show(Dialog::BestScore);
        } else {
            self.overlays.close_dialog();
            action();
        }
    }

    pub fn agree(self) {
        let action = self.waiting.write_value().take();
        self.overlays.close_dialog();
        if let Some(action) = action {
            action();
        }
    }
}
