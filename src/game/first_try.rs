use super::Game;

impl Game {
    /// Whether this attempt is a success as a first try at a study. `None` while that is open.
    pub(crate) fn first_try(&self) -> Option<bool> {
        // A Restart can be taken back until the next step.
        let is_second_try = self.attempt.replay && self.shelved.is_none();
        if is_second_try || self.was_helped() {
            return Some(false);
        }
        self.is_won().then_some(true)
    }
}
