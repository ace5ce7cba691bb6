//! Stands in for the stages and studies until they are built.
pub mod stages {
    use crate::puzzle::*;
    pub fn points(_: &Position, _: Step) -> u32 {
        1
    }
    pub fn deal_stage(seed: &Seed, _: u32) -> Deal {
        deal(seed, Size::Rows4, Difficulty::Easy)
    }
}
pub mod study {
    use crate::puzzle::*;
    pub const STUDY_COUNT: usize = 60;
    pub const MAX_DIGITS: usize = 24;
    pub fn stream_study(seed: &Seed) -> Deal {
        deal(seed, Size::Rows4, Difficulty::Easy)
    }
}
