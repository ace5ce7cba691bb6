use crate::puzzle::{Board, IllegalStep, Position, Rules, Ruleset, Step, adds_in};

/// A starting position, the steps taken from it, and how many of them stand played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    origin: Position,
    steps: Vec<Step>,
    played: usize,
    current: Position,
}

impl History {
    pub fn starting_at(origin: Position) -> Self {
        Self {
            current: origin.clone(),
            origin,
            steps: Vec::new(),
            played: 0,
        }
    }

    /// `None` unless every step is legal, those on the redo branch too.
    pub fn of_steps(origin: Position, steps: Vec<Step>, played: usize) -> Option<Self> {
        let (done, undone) = steps.split_at_checked(played)?;
        let current = origin.after(done).ok()?;
        current.after(undone).ok()?;
        Some(Self {
            origin,
            steps,
            played,
            current,
        })
    }

    /// What pairs. [`Position::rules`] has the rest.
    pub fn rules(&self) -> Rules {
        self.ruleset().pairing
    }

    pub fn ruleset(&self) -> Ruleset {
        self.origin.rules()
    }

    pub fn origin(&self) -> &Position {
        &self.origin
    }

    pub fn current(&self) -> &Position {
        &self.current
    }

    pub fn start(&self) -> &Board {
        self.origin.board()
    }

    pub fn board(&self) -> &Board {
        self.current.board()
    }

    /// The steps played and, after them, the redo branch.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps stand played.
    pub fn position(&self) -> usize {
        self.played
    }

    pub fn played(&self) -> &[Step] {
        &self.steps[..self.played]
    }

    /// The step that Redo would take.
    pub fn next(&self) -> Option<Step> {
        self.steps.get(self.played).copied()
    }

    pub fn adds(&self) -> u32 {
        adds_in(self.played()) as u32
    }

    pub fn moves(&self) -> u32 {
        self.played as u32 - self.adds()
    }

    /// Whether the steps, redo branch included, end in a win.
    pub fn ends_cleared(&self) -> bool {
        self.current.is_cleared_by(&self.steps[self.played..])
    }

    /// Takes a new step, which drops the redo branch.
    pub fn push(&mut self, step: Step) -> Result<(), IllegalStep> {
        self.current.play(step)?;
        self.drop_redo();
        self.steps.push(step);
        self.played += 1;
        Ok(())
    }

    pub fn drop_redo(&mut self) {
        self.steps.truncate(self.played);
    }

    /// Goes to the position after `played` steps, keeping every step. One past the end is ignored.
    pub fn seek(&mut self, played: usize) {
        if let Some(Ok(position)) = self.steps.get(..played).map(|it| self.origin.after(it)) {
            self.current = position;
            self.played = played;
        }
    }
}
