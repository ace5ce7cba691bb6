//! Puts the status line's message into words.

use crate::{
    platform::locale::{number, t, t_count, t_with},
    puzzle::{Digit, Line, MAX_CELLS, Refusal},
    session::{
        AsideKind, Feedback, Hint, Pairing, State, Verdict,
        scene::Sheet,
        view::{Layout, Orientation},
    },
    store::{Message, Standing},
    text::Text,
};

/// What the eye is told, and what a screen reader is told besides because it cannot see the marks.
#[derive(Default)]
pub struct Wording {
    pub seen: String,
    pub unseen: String,
}

impl Wording {
    /// `digit_in` reads a cell of the board.
    pub fn of(
        message: Message,
        standing: Standing,
        sheet: Sheet,
        digit_in: &dyn Fn(usize) -> Option<Digit>,
    ) -> Self {
        let mut wording = Self::default();
        match (message.note, message.turned) {
            (Some(note), _) => wording.say(&t(note)),
            // A turn has an arrow of its own, so it does not push the news off the line.
            (None, turned) => {
                wording.tell(message.feedback, standing, sheet, digit_in);
                if let Some(orientation) = turned {
                    wording.whisper(&t(match orientation {
                        Orientation::Upright => Text::TurnedUpright,
                        Orientation::Clockwise => Text::TurnedClockwise,
                        Orientation::Anticlockwise => Text::TurnedAnticlockwise,
                    }));
                }
            }
        }
        wording
    }

    fn say(&mut self, sentence: &str) {
        if !self.seen.is_empty() {
            self.seen.push(' ');
        }
        self.seen.push_str(sentence);
    }

    fn whisper(&mut self, sentence: &str) {
        self.unseen.push(' ');
        self.unseen.push_str(sentence);
    }

    fn locate(&mut self, index: usize, layout: Layout) {
        let (row, column) = layout.place(index);
        let [row, column] = [row, column].map(|place| (place + 1).to_string());
        self.whisper(&t_with(
            Text::Position,
            &[("row", &row), ("column", &column)],
        ));
    }

    fn tell(
        &mut self,
        feedback: Feedback,
        standing: Standing,
        sheet: Sheet,
        digit_in: &dyn Fn(usize) -> Option<Digit>,
    ) {
        let is_bare = standing.score.is_some();
        let either = |usual, bare| if is_bare { bare } else { usual };
        let outlook = outlook(standing);
        match feedback {
            Feedback::Opened => match standing.aside {
                Some(AsideKind::Solution { .. }) => self.say(&t(Text::SolutionIntro)),
                None if outlook.is_none() => self.say(&t(either(Text::Welcome, Text::WelcomeTen))),
                _ => {}
            },
            Feedback::Selected(digit) => {
                self.say(&t_with(Text::Selected, &[("digit", &symbol(digit))]))
            }
            Feedback::Deselected => self.say(&t(Text::Deselected)),
            Feedback::Cleared(pairing)
                if matches!(standing.aside, Some(AsideKind::Solution { .. })) =>
            {
                self.explain(pairing, sheet.layout);
            }
            Feedback::Cleared(pairing) => {
                self.say(&about_digits(Text::Cleared, pairing.digits, ("", "")))
            }
            Feedback::Refused {
                digits,
                refusal: Refusal::Blocked(index),
            } => {
                let blocker = digit_in(index).map(symbol).unwrap_or_default();
                self.say(&about_digits(Text::Blocked, digits, ("blocker", &blocker)));
                return self.locate(index, sheet.layout);
            }
            Feedback::Refused { digits, refusal } => {
                let text = match refusal {
                    Refusal::NotInLine => either(Text::NotInLine, Text::NotInLineTen),
                    _ => either(Text::DigitsDiffer, Text::DigitsDifferTen),
                };
                return self.say(&about_digits(text, digits, ("", "")));
            }
            Feedback::Added { from } => {
                self.say(&t_count(
                    Text::Added,
                    sheet.cells.saturating_sub(from) as u32,
                    &[],
                ));
            }
            Feedback::PairStillAvailable => self.say(&t(Text::PairStillAvailable)),
            Feedback::BoardFull | Feedback::Hinted(Hint::Add | Hint::Undo) => {}
            Feedback::Undone => self.say(&t(Text::Undone)),
            Feedback::Rewound => self.say(&t(Text::Rewound)),
            Feedback::Restarted => {
                self.say(&t(Text::Restarted));
                if standing.can_redo {
                    self.say(&t(Text::RedoRestores));
                }
            }
            Feedback::Followed => self.say(&t(Text::Followed)),
            Feedback::Hinted(Hint::Pair {
                pairing,
                adds_needed,
            }) => {
                self.explain(pairing, sheet.layout);
                self.say(&match adds_needed {
                    Some(0) => t(Text::HintWins),
                    Some(adds) => t_count(Text::HintWinsWithAdds, adds, &[]),
                    None => t(Text::HintOnlyLegal),
                });
            }
            Feedback::Checked(verdict) => {
                return self.say(&t(match verdict {
                    Verdict::Yes => Text::CheckYes,
                    Verdict::No { .. } => Text::CheckNo,
                    Verdict::Unknown => Text::CheckUnknown,
                }));
            }
            Feedback::NoSolutionFound => return self.say(&t(Text::NoSolutionFound)),
        }
        if let Some(outlook) = outlook {
            self.say(&t_with(outlook, &[("limit", &number(MAX_CELLS as u32))]));
        }
    }

    /// Why two digits pair, and where they are.
    fn explain(&mut self, pairing: Pairing, layout: Layout) {
        let [first, second] = pairing.pair.cells();
        let is_turned = layout.orientation != Orientation::Upright;
        // Rows and columns are named as they lie on screen.
        let line = match (pairing.line, is_turned) {
            (Line::Reading, _) if first / layout.columns != second / layout.columns => {
                Text::LineReading
            }
            (Line::Reading, false) | (Line::Column, true) => Text::LineRow,
            (Line::Reading, true) | (Line::Column, false) => Text::LineColumn,
            (Line::DownRight | Line::DownLeft, _) => Text::LineDiagonal,
        };
        let reason = if pairing.digits[0] == pairing.digits[1] {
            Text::PairEqual
        } else {
            Text::PairSum
        };
        self.say(&about_digits(reason, pairing.digits, ("line", &t(line))));
        self.locate(first, layout);
        self.locate(second, layout);
    }
}

/// What the player must know about the position itself, if it is not simply in play.
fn outlook(standing: Standing) -> Option<Text> {
    Some(match (standing.state, standing.aside) {
        (_, Some(AsideKind::Lesson { is_done: true, .. })) => Text::LessonDone,
        (State::Won, Some(AsideKind::Solution { .. })) => Text::SolutionEnd,
        (State::Playing, _) | (_, Some(AsideKind::Solution { .. })) => return None,
        (State::Won, _) => Text::Won,
        (State::Stuck, _) if standing.score.is_some() => Text::Deadlock,
        (State::Stuck, _) if standing.has_room_to_add => Text::NoPairLeft,
        (State::Stuck, _) => Text::BoardFull,
    })
}

fn symbol(digit: Digit) -> String {
    digit.as_char().into()
}

fn about_digits(text: Text, digits: [Digit; 2], extra: (&str, &str)) -> String {
    let [a, b] = digits.map(symbol);
    t_with(text, &[("a", &a), ("b", &b), extra])
}
