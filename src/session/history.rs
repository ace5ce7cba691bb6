use crate::puzzle::{Board, IllegalStep, Rules, Step, adds_in, apply, clears, replay};

/// A starting board, the steps taken from it, and a position among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    rules: Rules,
    start: Board,
    steps: Vec<Step>,
    position: usize,
    board: Board,
}

impl History {
    pub fn new(rules: Rules, start: Board) -> Self {
        Self {
            rules,
            board: start.clone(),
            start,
            steps: Vec::new(),
            position: 0,
        }
    }

    /// `None` unless every step is legal, those on the redo branch too.
    pub fn replayed(rules: Rules, start: Board, steps: Vec<Step>, position: usize) -> Option<Self> {
        let (played, undone) = steps.split_at_checked(position)?;
        let board = replay(rules, &start, played).ok()?;
        replay(rules, &board, undone).ok()?;
        Some(Self {
            rules,
            start,
            steps,
            position,
            board,
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps played and, after them, the redo branch.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn played(&self) -> &[Step] {
        &self.steps[..self.position]
    }

    /// The step that Redo would take.
    pub fn next(&self) -> Option<Step> {
        self.steps.get(self.position).copied()
    }

    pub fn adds(&self) -> u32 {
        adds_in(self.played()) as u32
    }

    pub fn moves(&self) -> u32 {
        self.position as u32 - self.adds()
    }

    /// Whether the steps, redo branch included, end in a win.
    pub fn ends_cleared(&self) -> bool {
        clears(self.rules, &self.board, &self.steps[self.position..])
    }

    /// Takes a new step, which drops the redo branch.
    pub fn push(&mut self, step: Step) -> Result<(), IllegalStep> {
        apply(self.rules, &mut self.board, step)?;
        self.drop_redo();
        self.steps.push(step);
        self.position += 1;
        Ok(())
    }

    pub fn drop_redo(&mut self) {
        self.steps.truncate(self.position);
    }

    /// Moves to another position, keeping every step. One past the end is ignored.
    pub fn seek(&mut self, position: usize) {
        let played = self.steps.get(..position);
        if let Some(Ok(board)) = played.map(|steps| replay(self.rules, &self.start, steps)) {
            self.board = board;
            self.position = position;
        }
    }
}
