//! Two routes replayed side by side.

use super::Challenge;

/// How many steps each player has made, from the start to the end. Each frame adds one step, in
/// the order in which they fell on the two clocks.
pub fn race(players: [&Challenge; 2]) -> Vec<[usize; 2]> {
    let mut done = [0, 0];
    let mut frames = vec![done];
    loop {
        // Within one second, whoever is behind goes first.
        let turn = |side: usize| Some((players[side].second_of(done[side])?, done[side], side));
        let Some((.., side)) = (0..2).filter_map(turn).min() else {
            return frames;
        };
        done[side] += 1;
        frames.push(done);
    }
}

impl Challenge {
    /// `None` past the route's end. An unknown pace counts as even.
    fn second_of(&self, step: usize) -> Option<u64> {
        let steps = self.route.len();
        (step < steps).then(|| match self.pace.get(step) {
            Some(&second) => second.into(),
            None => u64::from(self.seconds) * (step as u64 + 1) / steps as u64,
        })
    }
}
