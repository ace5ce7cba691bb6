//! Joins what two devices hold of one puzzle.
//!
//! The lines that remain are those from which no other descends, and each of them holds the best
//! win of all. Both are joins, so neither the order of merges nor their number matters. Which line
//! stands, and which are offered in its place, follows from the result alone.

use std::cmp::{Ordering, Reverse};

use super::{
    Save, Unreadable,
    lineage::{Lineage, Seen, Stamp},
};
use crate::game::{Finish, Game};

/// It takes this many devices, each with a line of its own, to lose one.
const MAX_LINES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub stamp: Stamp,
    pub game: Game,
    /// Unix milliseconds.
    pub played_at: u64,
}

/// All that a device holds of one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lines {
    /// Never empty. The first stands, and the others follow by rank.
    lines: Vec<Line>,
    seen: Seen,
}

impl Lines {
    /// `game` is what `save` restores to, and `found` the lineage beside it.
    pub fn read(save: &Save, game: Game, found: Option<Lineage>) -> Result<Self, Unreadable> {
        if found.as_ref().is_some_and(|it| !it.is_sound()) {
            return Err(Unreadable::Damaged);
        }
        let lineage = Lineage::of_save(save, found);
        let mut lines = vec![Line::new(lineage.stamp, save, game)];
        for (stamp, save) in lineage.others.iter().take(MAX_LINES) {
            let game = save.restore()?;
            if game.puzzle != lines[0].game.puzzle {
                return Err(Unreadable::Damaged);
            }
            lines.push(Line::new(*stamp, save, game));
        }
        let best = best_win(&lines);
        Ok(Self::ranked(lines, lineage.seen, best))
    }

    /// The save of the line that stands, and its lineage.
    pub fn write(&self) -> (Save, Lineage) {
        let (standing, others) = (self.standing(), &self.lines[1..]);
        let others = others.iter().map(|it| (it.stamp, it.save())).collect();
        let save = standing.save();
        let lineage = Lineage::new(&save, standing.stamp, self.seen.clone(), others);
        (save, lineage)
    }

    pub fn standing(&self) -> &Line {
        &self.lines[0]
    }

    /// The other lines that have something which no higher one has.
    pub fn offered(&self) -> Vec<&Line> {
        let mut offered = Vec::new();
        for (rank, line) in self.lines.iter().enumerate().skip(1) {
            let can_go_on = line.game.is_unfinished() || line.game.is_lost();
            if can_go_on && !self.lines[..rank].iter().any(|it| it.covers(line)) {
                offered.push(line);
            }
        }
        offered
    }

    /// Lets go of the lines that are not on offer, and of `unwanted`. They stay seen, so no backup
    /// brings them back.
    pub fn keep_offered(&mut self, unwanted: Option<&Game>) {
        let offered = self.offered().into_iter();
        let offered = offered.filter(|it| Some(&it.game) != unwanted);
        let kept = [self.standing()].into_iter().chain(offered);
        self.lines = kept.cloned().collect();
    }

    /// Makes the line of `game` stand. Returns whether there is one.
    pub fn prefer(&mut self, game: &Game) -> bool {
        let place = self.lines.iter().position(|it| it.game == *game);
        place.map(|place| self.lines.swap(0, place)).is_some()
    }

    pub fn has_seen(&self, line: &Line) -> bool {
        self.seen.contains(line.stamp.version)
    }

    /// Counts `line` among the ancestors of these.
    pub fn succeed(&mut self, line: &Line) {
        self.seen.insert(line.stamp.version);
    }

    /// Puts the line that stands here above `line`.
    pub fn outrank(&mut self, line: &Line) {
        let ours = &mut self.lines[0].stamp.precedence;
        *ours = line.stamp.precedence.saturating_add(1).max(*ours);
    }

    pub fn join(&self, other: &Self) -> Self {
        let all = [&self.lines[..], &other.lines].concat();
        let best = best_win(&all);
        let is_latest = |line: &&Line| !self.supersedes(line) && !other.supersedes(line);
        let mut latest: Vec<Line> = all.iter().filter(is_latest).cloned().collect();
        // Only edited files can each claim to descend from the other.
        if latest.is_empty() {
            latest = all;
        }
        let mut seen = self.seen.clone();
        seen.extend(&other.seen);
        Self::ranked(latest, seen, best)
    }

    fn supersedes(&self, line: &Line) -> bool {
        let is_held = |it: &Line| it.stamp.version == line.stamp.version;
        self.has_seen(line) && !self.lines.iter().any(is_held)
    }

    fn ranked(unranked: Vec<Line>, seen: Seen, best: Option<Finish>) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for mut line in unranked {
            if let Some(place) = lines.iter().position(|it| it.is_copy_of(&line)) {
                line.absorb(&lines.remove(place));
            }
            if let Some(best) = &best {
                line.game.keep_win(best);
            }
            let place = lines.partition_point(|it| it.compare(&line).is_gt());
            lines.insert(place, line);
        }
        lines.truncate(MAX_LINES);
        Self { lines, seen }
    }
}

impl Line {
    fn new(stamp: Stamp, save: &Save, game: Game) -> Self {
        Self {
            stamp,
            game,
            played_at: save.saved_at(),
        }
    }

    fn save(&self) -> Save {
        Save::of(&self.game, self.played_at)
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        self.stamp.version == other.stamp.version && self.game.history == other.game.history
    }

    /// Takes from a copy what changes without play.
    fn absorb(&mut self, copy: &Self) {
        let elapsed_ms = &mut self.game.attempt.elapsed_ms;
        *elapsed_ms = copy.game.attempt.elapsed_ms.max(*elapsed_ms);
        self.stamp.precedence = self.stamp.precedence.max(copy.stamp.precedence);
    }

    /// The greater stands. No clock has a say.
    fn compare(&self, other: &Self) -> Ordering {
        (self.stamp.precedence.cmp(&other.stamp.precedence))
            .then_with(|| compare_progress(&self.game, &other.game))
            .then(self.stamp.version.cmp(&other.stamp.version))
    }

    /// Whether this line has every step of `other`, and took no help that `other` did without.
    fn covers(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.game, &other.game);
        ours.run.stage == theirs.run.stage
            && ours.history.steps().starts_with(theirs.history.steps())
            && ours.stars() >= theirs.stars()
            && ours.sets_best_score() >= theirs.sets_best_score()
    }
}

/// The greater has come further: to a later stage, to a win or a better one, or by more steps.
pub(super) fn compare_progress(a: &Game, b: &Game) -> Ordering {
    let progress = |game: &Game| {
        let (history, time) = (&game.history, Reverse(game.attempt.elapsed_ms));
        (
            game.is_won() || game.is_unfinished(),
            game.run.stage,
            game.is_won().then(|| (game.stars(), game.score(), time)),
            history.ends_cleared(),
            history.position(),
            history.steps().len(),
        )
    };
    progress(a).cmp(&progress(b))
}

fn best_win(lines: &[Line]) -> Option<Finish> {
    let wins = lines.iter().filter_map(|it| it.game.best_finish());
    wins.max_by(|a, b| lines[0].game.compare_wins(a, b))
}
