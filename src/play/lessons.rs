//! The boards of the tutorial, and of the lesson on Stages.

use crate::{
    modes::{self, Mode},
    text::Text,
};

/// One tutorial board. Its only legal pairs are the ones that it teaches.
pub struct Lesson {
    pub cells: &'static str,
    pub columns: usize,
    /// It is done after this many pairs.
    pub pairs: u32,
}

const fn lesson(cells: &'static str, columns: usize, pairs: u32) -> Lesson {
    Lesson {
        cells,
        columns,
        pairs,
    }
}

/// Equal digits, sums of ten, columns and diagonals, a gap, a row's end, a blocked pair, and Add.
pub const LESSONS: [Lesson; 7] = [
    lesson("2775", 4, 1),
    lesson("91499", 5, 2),
    lesson("41856742", 4, 2),
    lesson("30075", 5, 1),
    lesson("513824", 4, 1),
    lesson("4556", 4, 2),
    lesson("3800", 4, 2),
];

/// Lessons that are taken in order.
pub struct Course {
    /// The own-board mode whose rules they are played by.
    pub mode: &'static Mode,
    pub lessons: &'static [Lesson],
    /// One for each lesson.
    pub texts: &'static [Text],
}

pub const TUTORIAL: Course = Course {
    mode: &modes::OWN,
    lessons: &LESSONS,
    texts: &[
        Text::LessonEqual,
        Text::LessonSum,
        Text::LessonLines,
        Text::LessonGap,
        Text::LessonWrap,
        Text::LessonBlocked,
        Text::LessonAdd,
    ],
};

const STAGES_COURSE: Course = Course {
    mode: &modes::OWN_STAGES,
    lessons: &[
        lesson("300000000000550000070000000", 9, 2),
        lesson("3800", 4, 2),
    ],
    texts: &[Text::LessonRowGoes, Text::LessonFiveAdds],
};

impl Course {
    /// The lesson on a row's end is shown the same way up as a dealt board will be.
    pub fn teaches_wrap(lesson: Text) -> bool {
        lesson == Text::LessonWrap
    }

    /// The one that teaches a mode's rules.
    pub fn for_mode(mode: &Mode) -> &'static Self {
        if mode.rules.rows_go {
            &STAGES_COURSE
        } else {
            &TUTORIAL
        }
    }
}
