/// Work is counted in units of about one turn of an inner loop, and never in time,
/// so that a question has the same answer on every device.
pub struct Budget<'a> {
    total: u64,
    spent: u64,
    /// Where the part of the search now running must stop.
    limit: u64,
    percent: u8,
    progress: &'a mut dyn FnMut(u8),
}

impl<'a> Budget<'a> {
    pub fn new(total: u64, progress: &'a mut dyn FnMut(u8)) -> Self {
        Self {
            total,
            spent: 0,
            limit: total,
            percent: 0,
            progress,
        }
    }

    /// Runs `work` on a budget whose progress nobody follows.
    pub fn unwatched<T>(total: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        work(&mut Budget::new(total, &mut |_| {}))
    }

    pub fn spend(&mut self, units: usize) {
        self.spent += units as u64;
        if self.percent < 99 && self.spent * 100 >= self.total * u64::from(self.percent + 1) {
            self.percent = (self.spent * 100 / self.total).min(99) as u8;
            (self.progress)(self.percent);
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    /// Runs `part` on at most `units` of what is left.
    pub fn within<T>(&mut self, units: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = self.spent + units.min(self.left());
        let result = part(self);
        self.limit = outer;
        result
    }
}
