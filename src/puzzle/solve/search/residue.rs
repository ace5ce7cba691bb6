//! The residue is what is left when neighbours of one family cancel in reading order.
//! With none, reading-order pairs alone clear the board, so its length is the search's guide.

use super::live_cells::Cell;

/// The residue of a run of cells, as a stack that shares its lower part with shorter runs.
#[derive(Clone, Copy)]
struct Stack {
    top: u8,
    height: u16,
    /// The run whose residue is this one without its top.
    below: u16,
}

const EMPTY: Stack = Stack {
    top: u8::MAX,
    height: 0,
    below: 0,
};

/// The residues of every prefix and suffix of one position, from which that of each
/// position a move away follows in the time it takes to pass the cells between the pair.
#[derive(Default)]
pub struct Residues {
    prefixes: Vec<Stack>,
    suffixes: Vec<Stack>,
}

impl Residues {
    pub fn load(&mut self, cells: &[Cell]) {
        stack_up(&mut self.prefixes, cells.iter());
        stack_up(&mut self.suffixes, cells.iter().rev());
    }

    /// The residue's length once the loaded `cells` have lost a pair.
    pub fn length_without(&mut self, cells: &[Cell], [a, b]: [usize; 2]) -> usize {
        let mut run = a;
        for cell in &cells[a + 1..b] {
            let stack = self.prefixes[run];
            if stack.top == cell.family {
                run = stack.below.into();
            } else {
                self.prefixes.push(stack.with(cell.family, run));
                run = self.prefixes.len() - 1;
            }
        }
        let (mut left, mut right) = (self.prefixes[run], self.suffixes[cells.len() - b - 1]);
        while left.height > 0 && left.top == right.top {
            left = self.prefixes[usize::from(left.below)];
            right = self.suffixes[usize::from(right.below)];
        }
        self.prefixes.truncate(cells.len() + 1);
        usize::from(left.height + right.height)
    }
}

impl Stack {
    fn with(self, family: u8, run: usize) -> Self {
        Self {
            top: family,
            height: self.height + 1,
            below: run as u16,
        }
    }
}

fn stack_up<'a>(stacks: &mut Vec<Stack>, cells: impl Iterator<Item = &'a Cell>) {
    stacks.clear();
    stacks.push(EMPTY);
    let mut stack = EMPTY;
    for (run, cell) in cells.enumerate() {
        stack = if stack.top == cell.family {
            stacks[usize::from(stack.below)]
        } else {
            stack.with(cell.family, run)
        };
        stacks.push(stack);
    }
}
