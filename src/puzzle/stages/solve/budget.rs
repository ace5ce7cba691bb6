use super::Progress;

/// Work is counted in rows handled, and never in time, so that a position has the same answer on
/// every device.
pub const TOTAL: u64 = 80_000_000;

/// The work that one question may take, and the listener who hears how it goes.
pub struct Budget<'a> {
    total: u64,
    spent: u64,
    percent: u8,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Budget<'a> {
    pub fn new(total: u64, report: &'a mut dyn FnMut(Progress)) -> Self {
        Self {
            total,
            spent: 0,
            percent: 0,
            report,
        }
    }

    pub fn spend(&mut self, units: usize) {
        self.spent += units as u64;
        let percent = (self.spent * 100 / self.total).min(99) as u8;
        if percent > self.percent {
            self.percent = percent;
            self.report(Progress::Percent(percent));
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.total
    }

    pub fn report(&mut self, progress: Progress) {
        (self.report)(progress);
    }
}
