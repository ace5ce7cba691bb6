use super::Game;

impl Game {
    /// Whether this attempt is a success as a first try at a study. `None` while that is open.
    pub(crate) fn first_try(&self) -> Option<bool> {
        // A Restart can be taken back until the next step.
        let has_failed = match &self.shelved {
            Some(earlier) => earlier.replay || earlier.rewound || earlier.hints > 0,
            None => self.attempt.replay,
        };
        if has_failed || self.was_helped() {
            return Some(false);
        }
        self.is_won().then_some(true)
    }
}
