//! Puts the status line's message into words.

use super::{
    remarks::remark_words,
    sentences::{Piece, pieces_of, shape_words},
};
use crate::{
    components::names::{aim_words, family_left, place_words},
    game::State,
    layout::{Grid, Orientation},
    platform::locale::{number, t, t_count, t_with},
    play::{Clearing, DemoKind, Feedback, GameStatus, Hint, Pairing, Play, Session, Verdict},
    puzzle::{AddRefusal, Digit, Line, MAX_CELLS, Refusal},
    text::Text,
};

/// What the eye is told, and what a screen reader is told besides because it cannot see the marks.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Wording {
    pub seen: Vec<Piece>,
    pub unseen: String,
}

impl Wording {
    pub fn plain(text: Text) -> Self {
        Self {
            seen: vec![Piece::Words(t(text))],
            unseen: String::new(),
        }
    }

    pub fn of(session: &Session, grid: Grid) -> Self {
        let (message, status) = (session.message(), session.status());
        let mut wording = Self::default();
        if !session.shown().sentences().is_empty() {
            if let Feedback::Cleared(_) = message.feedback {
                wording.tell(message.feedback, session, grid);
            }
            wording.coach(session.shown(), grid);
            return wording;
        }
        // A remark on the check says all that there is to say.
        if !matches!(
            (message.feedback, message.remark),
            (Feedback::Opened | Feedback::Checked(_), Some(_))
        ) {
            wording.tell(message.feedback, session, grid);
        }
        if let Some(words) = message.remark.and_then(remark_words) {
            wording.say(&words);
        }
        let is_about_position = !matches!(
            message.feedback,
            Feedback::Refused { .. } | Feedback::Checked(_) | Feedback::NoSolutionFound
        );
        if let Some(outlook) =
            outlook(status).filter(|_| is_about_position && message.remark.is_none())
        {
            wording.say(&t_with(outlook, &[("limit", &number(MAX_CELLS as u32))]));
        }
        wording
    }

    pub fn say(&mut self, sentence: &str) {
        self.write(vec![Piece::Words(sentence.to_owned())]);
    }

    fn write(&mut self, sentence: Vec<Piece>) {
        if !self.seen.is_empty() {
            self.seen.push(Piece::Words(" ".to_owned()));
        }
        self.seen.extend(sentence);
    }

    fn announce(&mut self, sentence: &str) {
        self.unseen.push(' ');
        self.unseen.push_str(sentence);
    }

    fn locate(&mut self, index: usize, grid: Grid) {
        self.announce(&place_words(Text::Position, index, grid));
    }

    /// The coach's sentences, and what their marks show.
    fn coach(&mut self, play: &Play, grid: Grid) {
        let shapes = play.shapes();
        for sentence in play.sentences() {
            self.write(pieces_of(sentence, &shapes));
        }
        for words in shape_words(&shapes, play.game().board(), grid) {
            self.announce(&words);
        }
    }

    fn tell(&mut self, feedback: Feedback, session: &Session, grid: Grid) {
        let (game, status) = (session.shown().game(), session.status());
        let (board, rules) = (game.board(), game.history().rules());
        let is_solution = matches!(status.demo, Some(DemoKind::Solution { .. }));
        match feedback {
            Feedback::Opened if status.is_own_game() && outlook(status).is_none() => {
                self.say(&t(game.mode().texts.welcome));
                if game.mode().aim.is_some() {
                    self.say(&aim_words(game.mode()));
                }
            }
            Feedback::Opened if matches!(status.demo, Some(DemoKind::Lesson { .. })) => {
                match grid.orientation {
                    Orientation::Upright => {}
                    Orientation::Clockwise => self.say(&t(Text::TurnedClockwise)),
                    Orientation::Anticlockwise => self.say(&t(Text::TurnedAnticlockwise)),
                }
            }
            Feedback::Opened | Feedback::BoardFull => {}
            Feedback::Selected(digit) => {
                self.say(&t_with(Text::Selected, &[("digit", &symbol(digit))]));
                if rules.equal_digits && status.is_own_game() {
                    self.say(&family_left(digit, board));
                }
            }
            Feedback::Deselected => self.say(&t(Text::Deselected)),
            Feedback::Cleared(pairing) => {
                self.say(&about_digits(Text::Cleared, pairing.digits, ("", "")));
                if let Some(clearing) = session.shown().clearing() {
                    self.add_gains(clearing, game.mode().rules.rows_go);
                }
            }
            Feedback::Refused {
                digits,
                refusal: Refusal::Blocked(index),
            } => {
                let blocker = board.digit(index).map(symbol).unwrap_or_default();
                self.say(&about_digits(Text::Blocked, digits, ("blocker", &blocker)));
                self.locate(index, grid);
            }
            Feedback::Refused { digits, refusal } => {
                let text = match refusal {
                    _ if session.shown().tried_upright_wrap(grid) => match grid.orientation {
                        Orientation::Anticlockwise => Text::WrapRunsUp,
                        _ => Text::WrapRunsDown,
                    },
                    Refusal::NotInLine if rules.long_lines => Text::NotInLine,
                    Refusal::NotInLine => Text::NotInLineTen,
                    _ if rules.equal_digits => Text::DigitsDiffer,
                    _ => Text::DigitsDifferTen,
                };
                self.say(&about_digits(text, digits, ("", "")));
            }
            Feedback::Added { from } => {
                let count = board.cells().len().saturating_sub(from);
                self.say(&t_count(Text::Added, count as u32, &[]));
            }
            Feedback::PairStillAvailable => self.say(&t(Text::PairStillAvailable)),
            Feedback::Undone => self.say(&t(Text::Undone)),
            Feedback::Rewound => self.say(&t(Text::Rewound)),
            Feedback::Restarted => self.say(&t(Text::Restarted)),
            Feedback::Followed => self.say(&t(Text::Followed)),
            Feedback::Hinted(Hint::Undo) => {}
            Feedback::Hinted(Hint::Add) => {
                if is_solution
                    || status.state == State::Playing
                    || session.message().remark.is_some()
                {
                    self.say(&t(Text::HintAdd));
                }
            }
            Feedback::Hinted(Hint::Pair {
                pairing,
                adds_needed,
            }) => {
                self.explain(pairing, grid);
                match adds_needed {
                    _ if is_solution => {}
                    Some(0) => self.say(&t(Text::HintWins)),
                    Some(adds) => self.say(&t_count(Text::HintWinsWithAdds, adds, &[])),
                    None => self.say(&t(Text::HintOnlyLegal)),
                }
            }
            Feedback::Checked(verdict) => self.say(&t(match verdict {
                Verdict::Yes => Text::CheckYes,
                Verdict::No { .. } => Text::CheckNo,
                Verdict::Unknown => Text::CheckUnknown,
            })),
            Feedback::NoSolutionFound => self.say(&t(Text::NoSolutionFound)),
        }
    }

    /// What a pair finished or earned.
    fn add_gains(&mut self, clearing: &Clearing, rows_go: bool) {
        if rows_go {
            self.announce(&t_count(
                Text::SharePoints,
                clearing.points.unwrap_or(0),
                &[],
            ));
        }
        if !clearing.rows_gone.is_empty() {
            self.say(&t_count(
                Text::RowsGone,
                clearing.rows_gone.len() as u32,
                &[],
            ));
        }
        if clearing.finished_family().is_some() {
            self.announce(&t(Text::FamilyFinished));
        }
    }

    /// Why two digits pair, and where they are.
    fn explain(&mut self, pairing: Pairing, grid: Grid) {
        let [first, second] = pairing.pair.cells();
        let is_turned = grid.orientation != Orientation::Upright;
        // Rows and columns are named as they lie on screen.
        let line = match (pairing.line, is_turned) {
            (Line::Reading, _) if first / grid.columns != second / grid.columns => {
                Text::LineReading
            }
            (Line::Reading, false) | (Line::Column, true) => Text::LineRow,
            (Line::Reading, true) | (Line::Column, false) => Text::LineColumn,
            (Line::DownRight | Line::DownLeft, _) => Text::LineDiagonal,
        };
        let [a, b] = pairing.digits;
        let reason = if a == b {
            Text::PairEqual
        } else {
            Text::PairSum
        };
        self.say(&about_digits(reason, pairing.digits, ("line", &t(line))));
        self.locate(first, grid);
        self.locate(second, grid);
    }
}

/// What the player must know about the position itself, if it is not simply in play.
fn outlook(status: GameStatus) -> Option<Text> {
    Some(match (status.state, status.demo) {
        _ if status.is_review => return None,
        (_, Some(DemoKind::Lesson { is_done: true, .. })) => Text::LessonDone,
        (State::Won, Some(DemoKind::Solution { .. })) => Text::SolutionEnd,
        (State::Playing, _) | (_, Some(DemoKind::Solution { .. })) => return None,
        (State::Won, _) => Text::Won,
        (State::Stuck, _) => match status.add {
            Ok(()) | Err(AddRefusal::PairLeft) => Text::NoPairLeft,
            Err(AddRefusal::NotOffered) => Text::Deadlock,
            Err(AddRefusal::NoneLeft) => Text::NoPairNoAdd,
            Err(AddRefusal::BoardFull) => Text::BoardFull,
        },
    })
}

fn symbol(digit: Digit) -> String {
    digit.as_char().into()
}

fn about_digits(text: Text, digits: [Digit; 2], extra: (&str, &str)) -> String {
    let [a, b] = digits.map(symbol);
    t_with(text, &[("a", &a), ("b", &b), extra])
}
