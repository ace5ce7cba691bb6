//! Explains a step that loses, and what to play in its place.

use super::{Explainer, Role, Value};
use crate::{
    puzzle::{
        Board, Digit, Pair, Position, Route, Rules, Step, adds_in,
        coach::{Flaw, Loss, Rescue, alone, refute},
        replay,
        stages::{
            facts::{left_for_add, parted_by_row},
            origins::{Origin, Origins},
        },
        study,
    },
    text::Text,
};

/// A sentence names no more digits than this in a row.
pub(super) const MOST_NAMED: usize = 6;

/// A step that loses in the position on screen.
#[derive(Clone, Debug)]
pub(in crate::play) struct Slip {
    pub step: Step,
    pub loss: Loss,
    /// A win from the same position.
    pub win: Route,
    /// Where Adds are counted, how many more a win may take.
    pub adds: Option<usize>,
}

/// How a slip comes up.
#[derive(Clone, Copy)]
pub(in crate::play) enum Telling {
    Played,
    /// In a hint.
    Warning,
    /// After another pair that did not mend it.
    Standing,
}

impl Slip {
    /// A study's board is small, so this needs no worker.
    pub fn in_study(board: &Board, pair: Pair) -> Self {
        Self {
            step: Step::Pair(pair),
            loss: refute(Rules::MATCH, board, pair).into(),
            win: study::winning_route(board).unwrap_or_default(),
            adds: None,
        }
    }

    pub fn pair(&self) -> Option<Pair> {
        match self.step {
            Step::Pair(pair) => Some(pair),
            Step::Add => None,
        }
    }

    /// `None` where moves do not commute.
    pub fn rescue(&self, position: &Position) -> Option<Rescue> {
        let rules = position.rules().commuting()?;
        Rescue::from(
            rules,
            position.board(),
            self.pair()?,
            &self.loss,
            &self.win.0,
        )
    }

    /// The win, with the pairs that mend the slip first.
    pub fn saving_line(&self, position: &Position) -> Vec<Step> {
        let first = self.rescue(position).map(|it| it.pairs).unwrap_or_default();
        let first: Vec<_> = first.into_iter().map(Step::Pair).collect();
        let rest = self.win.0.iter().filter(|step| !first.contains(step));
        first.iter().chain(rest).copied().collect()
    }

    /// Whether `step` leads towards mending it.
    pub fn is_helped_by(&self, position: &Position, step: Step) -> bool {
        match (self.rescue(position), step) {
            (Some(rescue), Step::Pair(pair)) => rescue.pairs.contains(&pair),
            _ => self.win.0.first() == Some(&step),
        }
    }

    /// A digit of the pair that the win clears with another partner, and that partner.
    fn other_use(&self, position: &Position) -> Option<(usize, Origin)> {
        let (cells, origins) = (
            self.pair()?.cells(),
            Origins::through(position, &self.win.0),
        );
        let uses = cells.map(|cell| Some((cell, origins.partner_of(cell)?)));
        let is_other = |(_, it): &(usize, Origin)| it.is_copy || !cells.contains(&it.cell);
        uses.into_iter()
            .flatten()
            .filter(is_other)
            .min_by_key(|(_, it)| it.is_copy)
    }
}

impl Explainer<'_> {
    pub fn slip(&mut self, slip: &Slip, telling: Telling) {
        let Some(pair) = slip.pair() else {
            return self.early_add(slip);
        };
        let digits = self.mark_pair(pair, Role::Losing);
        let Some(adds) = slip.adds else {
            let text = match telling {
                Telling::Played => Text::PairLoses,
                Telling::Warning => Text::NotThisPair,
                Telling::Standing => Text::PairStillLoses,
            };
            self.say(text, digits);
            return self.flaw(pair, &slip.loss);
        };
        match (slip.loss.is_proved, adds) {
            (true, 0) => self.say(Text::AfterPairNeedsAdd, digits),
            (true, _) => self.say_count(Text::AfterPairTooFewAdds, adds, digits),
            (false, 0) => self.say(Text::AfterPairNoneFound, digits),
            (false, _) => self.say_count(Text::AfterPairNoneFoundWithAdds, adds, digits),
        }
        match parted_by_row(self.position, pair, &slip.win.0) {
            Some(parted) => {
                self.draw_way(parted, Role::Needed);
                let digits = parted.cells().map(|it| self.mark(&[it], Role::Stranded));
                self.say(Text::RowPartsPair, digits);
            }
            None => self.other_use(slip),
        }
    }

    /// The first press of Show me. Gives the digit that it marks, if there is one to mark.
    pub fn danger(&mut self, slip: &Slip) -> Option<usize> {
        let (cell, text) = match slip.rescue(self.position) {
            Some(rescue) => (rescue.danger, Text::InDanger),
            None => (slip.other_use(self.position)?.1.cell, Text::ThinkAbout),
        };
        self.mark_pair(slip.pair()?, Role::Losing);
        let digit = self.mark(&[cell], Role::Stranded);
        self.say(text, [digit]);
        Some(cell)
    }

    /// The second press. Gives the step to play.
    pub fn rescue(&mut self, slip: &Slip) -> Option<Step> {
        let Some(Rescue {
            danger,
            goal,
            pairs,
        }) = slip.rescue(self.position)
        else {
            self.stage_step(&slip.win.0);
            return slip.win.0.first().copied();
        };
        let first = *pairs.first()?;
        let [a, b] = self.mark_pair(first, Role::Hinted);
        if first != goal {
            let losing = slip.pair()?.cells();
            let [c, d] = goal.cells().map(|cell| match cell {
                _ if losing.contains(&cell) => self.mark(&[cell], Role::Needed),
                _ if cell == danger => self.mark(&[cell], Role::Stranded),
                _ => self.mark(&[cell], Role::Noted),
            });
            self.draw_plain_line(self.board(), goal, Role::Needed);
            self.say(Text::RescueOpens, [a, b, c, d]);
        } else if goal.cells().contains(&danger) {
            let saved = self.mark(&[danger], Role::Stranded);
            self.say(Text::RescueSaves, [a, b, saved]);
        } else {
            self.say(Text::RescueAvoids, [a, b]);
        }
        Some(Step::Pair(first))
    }

    /// The end of the best play after a slip. `suspects` are the digits that were said to get stuck.
    pub fn dead_end(&mut self, suspects: &[usize]) {
        let board = self.board();
        self.say_count(Text::BestPlayLeaves, board.live_count(), []);
        let mut stuck: Vec<_> = board
            .live()
            .filter(|cell| suspects.contains(cell))
            .collect();
        if stuck.is_empty() {
            stuck = board.live().collect();
        }
        let digits = self.mark(&stuck, Role::Stranded);
        if stuck.len() <= MOST_NAMED {
            self.say(Text::StuckDigits, [digits]);
            stuck
                .iter()
                .take(1)
                .for_each(|&cell| self.blocked_lines(board, cell));
        }
    }

    fn flaw(&mut self, pair: Pair, loss: &Loss) {
        let after = replay(self.rules(), self.board(), &[Step::Pair(pair)]);
        let after = after.as_ref().unwrap_or(self.board());
        let (text, values) = match loss.flaw {
            Flaw::Crossed { own, other } => {
                let family = |pair: Pair| after.digit(pair.cells()[0]).map_or(0, Digit::family);
                let four = alone(after, &[own, other].map(family));
                self.draw_plain_line(&four, own, Role::Stranded);
                let own = self.mark(&own.cells(), Role::Stranded);
                (
                    Text::FlawCrossed,
                    vec![own, self.mark(&other.cells(), Role::Blocking)],
                )
            }
            Flaw::Parted { last_two } => {
                self.blocked_at_end(after, loss, last_two.cells()[0]);
                let digits = last_two.cells().map(|it| self.mark(&[it], Role::Stranded));
                (Text::FlawParted, digits.into())
            }
            Flaw::WalledIn { cell } => {
                self.blocked_at_end(after, loss, cell);
                (Text::FlawWalledIn, vec![self.mark(&[cell], Role::Stranded)])
            }
            Flaw::LastPartner { cell, partner } => {
                (Text::FlawLastPartner, self.needs(&[cell], partner))
            }
            Flaw::Needed { cell, partner } => (Text::FlawNeeded, self.needs(&[cell], partner)),
            Flaw::Rivals { cells, partner } => (Text::FlawRivals, self.needs(&cells, partner)),
            Flaw::NeededByEither { cells, partner } => {
                (Text::FlawNeededByEither, self.needs(&cells, partner))
            }
            Flaw::Tangled { families } => {
                let roles = [Role::Stranded, Role::Blocking];
                let mut name = |(digit, role): (Digit, Role)| {
                    let cells: Vec<_> = alone(after, &[digit.family()]).live().collect();
                    self.mark(&cells, role);
                    Value::Families(vec![digit.family()])
                };
                (
                    Text::FlawTangled,
                    families.into_iter().zip(roles).map(&mut name).collect(),
                )
            }
            Flaw::DeadEnd => {
                let stuck = &loss.stuck[..loss.stuck.len().min(MOST_NAMED)];
                (Text::FlawDeadEnd, vec![self.mark(stuck, Role::Stranded)])
            }
        };
        self.say(text, values);
    }

    /// Marks `cells`, and then the partner that they need, with a line from each.
    fn needs(&mut self, cells: &[usize], partner: usize) -> Vec<Value> {
        let mut digits = Vec::new();
        for &cell in cells {
            self.draw_way(Pair::new(cell, partner), Role::Needed);
            digits.push(self.mark(&[cell], Role::Stranded));
        }
        digits.push(self.mark(&[partner], Role::Needed));
        digits
    }

    /// Draws what still parts `cell` from its family once the best play is over.
    fn blocked_at_end(&mut self, after: &Board, loss: &Loss, cell: usize) {
        if let Ok(end) = replay(self.rules(), after, &loss.line.0) {
            self.blocked_lines(&end, cell);
        }
    }

    /// `end` has no legal pair.
    fn blocked_lines(&mut self, end: &Board, cell: usize) {
        let family = |cell| end.digit(cell).map(Digit::family);
        let kin = end
            .live()
            .filter(|&it| it != cell && family(it) == family(cell));
        for other in kin.take(2) {
            self.draw_plain_line(end, Pair::new(cell, other), Role::Stranded);
        }
    }

    /// What the win does with the pair's digits instead.
    fn other_use(&mut self, slip: &Slip) {
        match slip.other_use(self.position) {
            Some((
                taken,
                Origin {
                    cell,
                    is_copy: false,
                },
            )) => {
                let digits = self.needs(&[cell], taken);
                self.say(Text::WinPairs, digits);
            }
            Some((
                taken,
                Origin {
                    cell,
                    is_copy: true,
                },
            )) if cell == taken => {
                let digit = self.mark(&[taken], Role::Needed);
                self.say(Text::WinPairsOwnCopy, [digit]);
            }
            Some((
                taken,
                Origin {
                    cell,
                    is_copy: true,
                },
            )) => {
                let digits = [
                    self.mark(&[cell], Role::Stranded),
                    self.mark(&[taken], Role::Needed),
                ];
                self.say(Text::WinPairsCopy, digits);
            }
            None if slip.win.0.first() == Some(&Step::Add) => self.say(Text::WinAddsFirst, []),
            None => self.say(Text::WinClearsLater, []),
        }
    }

    fn early_add(&mut self, slip: &Slip) {
        let text = match (adds_in(&slip.win.0), slip.loss.is_proved) {
            (0, _) => return self.say(Text::AddNotNeeded, []),
            (_, true) => Text::AddTooSoon,
            (_, false) => Text::AddNoneFound,
        };
        self.say_count(text, self.board().live_count(), []);
        self.left_for_add(&left_for_add(self.position, &slip.win.0).unwrap_or_default());
    }
}
