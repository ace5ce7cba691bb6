//! The names of release 1.0, for programs written against it. Nothing in the crate uses them.

#![allow(deprecated)]

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use self::identity::PuzzleId;
pub use crate::{
    game::{Attempt, Game, History, Now as Moment, State},
    layout::cursor,
    play::{
        Demo as Aside, DemoKind as AsideKind, Feedback, Hint, Input as Move, LESSONS, Lesson,
        Pairing, Play as Table, Session as Desk, Verdict,
    },
    saves::{
        KEPT_GAMES, NAMESPACE, Notice, Save, SavedData as Library, Settings, Storage, Unreadable,
        backup,
    },
    spreadsheet as budget,
};
use crate::{
    progress::{Date, Feats},
    puzzle::{
        Board, Position, Rules, Ruleset, Step,
        job::{Finding, Job},
        solve::{Answer, Ask, Question},
    },
};

pub mod games {
    pub use crate::modes::records::{
        AT_PAR, CLASSIC, DAILY, MATCH, NO_ADD, NO_HINT, NO_UNDO, PERFECT_SCORE, TEN,
    };

    pub const ALL: &[crate::progress::RecordSpec] = &[MATCH, DAILY, TEN, CLASSIC];
}

pub mod view {
    pub use crate::layout::{Grid as Layout, Orientation, Viewport, orientation, trace};
}

pub mod scene {
    use super::{Table, view::*};
    use crate::layout::BoardLayout;
    use crate::{play::cell_states, puzzle::Digit};

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct CellView {
        pub digit: Option<Digit>,
        pub place: (usize, usize),
        pub is_selected: bool,
        pub is_cursor: bool,
        pub is_hinted: bool,
        pub is_blocking: bool,
        pub is_stranded: bool,
    }

    pub fn cell_views(table: &Table, layout: Layout) -> impl Iterator<Item = CellView> {
        cell_states(table, layout).map(|cell| CellView {
            digit: cell.digit,
            place: cell.place,
            is_selected: cell.is_selected,
            is_cursor: cell.is_cursor,
            is_hinted: cell.is_hinted,
            is_blocking: cell.is_blocking,
            is_stranded: cell.is_stranded,
        })
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Sheet {
        pub layout: Layout,
        pub cells: usize,
        pub cell_px: u32,
        pub thin_rows: usize,
        pub can_turn: bool,
    }

    impl Sheet {
        pub fn of(table: &Table, viewport: Viewport, turning: bool) -> Self {
            let board = table.game().board();
            let fitted = BoardLayout::fit(board, viewport, turning);
            let empty_top = board.empty_rows().zip(0..).filter(|(row, nth)| row == nth);
            Self {
                layout: fitted.grid,
                cells: fitted.cells,
                cell_px: fitted.cell_px,
                thin_rows: empty_top.filter(|_| fitted.scrolls).count(),
                can_turn: fitted.can_turn,
            }
        }
    }
}

pub mod identity {
    pub use crate::modes::CLASSIC_PAR;
    use crate::{
        link::{Dealing, Puzzle, Source},
        modes::{self, Mode},
        progress::{Date, Report},
        puzzle::{Board, Dealer, Difficulty, Route, Rules, Seed, Size},
    };

    /// The puzzles that release 1.0 knew. [`Puzzle`] names them all.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum PuzzleId {
        Dealt {
            seed: Seed,
            size: Size,
            difficulty: Difficulty,
        },
        Daily(Date),
        Ten,
        Classic,
        Own {
            board: Board,
            classic: bool,
        },
    }

    impl From<PuzzleId> for Puzzle {
        fn from(id: PuzzleId) -> Self {
            let dealer = Dealer::First;
            let (mode, source) = match id {
                PuzzleId::Dealt {
                    seed,
                    size,
                    difficulty,
                } => (
                    &modes::MATCH,
                    Source::Dealt(Dealing {
                        seed,
                        size,
                        difficulty,
                        dealer,
                    }),
                ),
                PuzzleId::Daily(date) => (&modes::DAILY, Source::Daily(date, dealer)),
                PuzzleId::Ten => (&modes::TEN, Source::Fixed),
                PuzzleId::Classic => (&modes::CLASSIC, Source::Fixed),
                PuzzleId::Own { board, classic } => (
                    if classic {
                        &modes::OWN_CLASSIC
                    } else {
                        &modes::OWN
                    },
                    Source::Typed { board, adds: None },
                ),
            };
            Self::unchecked(mode, source)
        }
    }

    impl PuzzleId {
        /// `None` for a mode or a dealer that came later.
        pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
            let id = match puzzle.source().clone() {
                Source::Dealt(Dealing {
                    seed,
                    size,
                    difficulty,
                    ..
                }) => Self::Dealt {
                    seed,
                    size,
                    difficulty,
                },
                Source::Daily(date, _) => Self::Daily(date),
                Source::Typed { board, .. } => Self::Own {
                    board,
                    classic: *puzzle.mode() == modes::OWN_CLASSIC,
                },
                _ if *puzzle.mode() == modes::TEN => Self::Ten,
                _ => Self::Classic,
            };
            (id.puzzle() == *puzzle).then_some(id)
        }

        pub(super) fn puzzle(&self) -> Puzzle {
            self.clone().into()
        }

        pub fn of_report(report: &Report) -> Option<Self> {
            match Mode::of_code(&report.game)? {
                mode if *mode == modes::MATCH => Some(Self::Dealt {
                    seed: Seed::new(&report.puzzle)?,
                    size: Size::from_code(&report.size)?,
                    difficulty: Difficulty::from_code(&report.difficulty)?,
                }),
                mode if *mode == modes::DAILY => Date::parse(&report.puzzle).map(Self::Daily),
                mode => Self::of(&Puzzle::new(mode, Source::Fixed)?),
            }
        }

        pub fn rules(&self) -> Rules {
            self.puzzle().rules().pairing
        }

        pub fn query(&self) -> String {
            self.puzzle().query()
        }

        pub fn dealing(&self) -> Option<(Seed, Size, Difficulty)> {
            let dealing = self.puzzle().dealing()?;
            Some((dealing.seed, dealing.size, dealing.difficulty))
        }

        pub fn fixed_start(&self) -> Option<Board> {
            self.puzzle().given_board()
        }

        pub fn par_route(&self) -> Option<Route> {
            (*self == Self::Classic).then(|| self.puzzle().deal(1).route)
        }
    }
}

pub mod link {
    use super::identity::PuzzleId;
    pub use crate::link::{MAX_VALUE_BYTES, Problem};
    use crate::{
        link::{BadParameter, LinkTarget, ParsedLink},
        progress::Date,
        puzzle::{Difficulty, Seed, Size},
    };

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Link {
        pub wish: Wish,
        pub language: Option<String>,
        pub problems: Vec<Problem>,
    }

    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Wish {
        Resume,
        AnySeed {
            size: Option<Size>,
            difficulty: Option<Difficulty>,
        },
        Puzzle(PuzzleId),
    }

    impl Link {
        /// A puzzle that [`PuzzleId`] cannot name reads as [`Problem::Version`].
        pub fn parse(query: &str, today: Date, fold: &dyn Fn(&str) -> String) -> Self {
            let link = ParsedLink::parse(query, today, fold);
            let wish = match link.target {
                LinkTarget::Resume => Some(Wish::Resume),
                LinkTarget::AnySeed { size, difficulty } => {
                    Some(Wish::AnySeed { size, difficulty })
                }
                LinkTarget::Puzzle(puzzle) => PuzzleId::of(&puzzle).map(Wish::Puzzle),
                LinkTarget::Continue(_) | LinkTarget::Study(_) => None,
            };
            let known = link.problems.into_iter().filter_map(|bad| match bad {
                BadParameter::Common(problem) => Some(problem),
                _ => None,
            });
            let mut problems: Vec<_> = known.collect();
            if wish.is_none() && !problems.contains(&Problem::Version) {
                problems.push(Problem::Version);
            }
            Self {
                wish: wish.unwrap_or(Wish::Resume),
                language: link.language,
                problems,
            }
        }
    }

    impl Wish {
        pub fn resolve(self, last: Option<&PuzzleId>, random_seed: Seed) -> PuzzleId {
            let (target, size, difficulty) = match self {
                Self::Puzzle(id) => return id,
                Self::Resume => (LinkTarget::Resume, None, None),
                Self::AnySeed { size, difficulty } => {
                    (LinkTarget::AnySeed { size, difficulty }, size, difficulty)
                }
            };
            let resumed = last.filter(|last| target.agrees_with(&last.puzzle()));
            resumed.cloned().unwrap_or(PuzzleId::Dealt {
                seed: random_seed,
                size: size.unwrap_or(Size::Rows4),
                difficulty: difficulty.unwrap_or(Difficulty::Easy),
            })
        }
    }
}

impl Game {
    /// A game that [`PuzzleId`] cannot name reads as an own board.
    #[deprecated = "use `puzzle`"]
    pub fn id(&self) -> &PuzzleId {
        // A game no longer holds one to lend, so each that is asked for is kept for good.
        static IDS: Mutex<BTreeMap<String, &PuzzleId>> = Mutex::new(BTreeMap::new());
        let id = PuzzleId::of(self.puzzle()).unwrap_or_else(|| PuzzleId::Own {
            board: self.history().start().clone(),
            classic: false,
        });
        let mut ids = IDS.lock().unwrap_or_else(PoisonError::into_inner);
        ids.entry(format!("{id:?}"))
            .or_insert_with(|| Box::leak(Box::new(id)))
    }

    #[deprecated = "ask `mode` what it offers"]
    pub fn is_bare(&self) -> bool {
        !self.mode().offers.undo
    }

    #[deprecated = "use `feats`"]
    pub fn signals(&self) -> Feats {
        self.feats()
    }
}

impl History {
    #[deprecated = "use `starting_at`"]
    pub fn new(rules: Rules, start: Board) -> Self {
        Self::starting_at(Position::new(Ruleset::plain(rules), start))
    }

    #[deprecated = "use `of_steps`"]
    pub fn replayed(rules: Rules, start: Board, steps: Vec<Step>, position: usize) -> Option<Self> {
        Self::of_steps(Position::new(Ruleset::plain(rules), start), steps, position)
    }
}

impl Table {
    #[deprecated = "use `apply`"]
    pub fn play(&mut self, action: Move, now: Moment) {
        self.apply(action, now);
    }
}

impl Aside {
    #[deprecated = "use `shown`"]
    pub fn table(&self) -> &Table {
        self.shown()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Inquiry {
    Settled,
    Search(Question),
}

impl Desk {
    #[deprecated = "use `request`"]
    pub fn ask(&mut self, ask: Ask, now: Moment) -> Inquiry {
        match self.request(ask, now) {
            Some(Job::Advise(question)) => Inquiry::Search(question),
            _ => Inquiry::Settled,
        }
    }

    #[deprecated = "use `awaits`"]
    pub fn is_current(&self, question: &Question) -> bool {
        self.awaits(&Job::Advise(question.clone()))
    }

    #[deprecated = "use `receive`"]
    pub fn hear(&mut self, question: &Question, answer: Answer, now: Moment) {
        self.receive(
            &Job::Advise(question.clone()),
            Finding::Advice(answer.into()),
            now,
        );
    }

    #[deprecated = "use `show_course`"]
    pub fn show_lesson(&mut self, number: usize, now: Moment) {
        self.show_course(&crate::play::TUTORIAL, number, now);
    }

    #[deprecated = "use `saved`"]
    pub fn library(&mut self) -> &mut Library {
        self.saved()
    }

    #[deprecated = "use `shown`"]
    pub fn table(&self) -> &Table {
        self.shown()
    }

    #[deprecated = "use `demo`"]
    pub fn aside(&self) -> Option<&Aside> {
        self.demo()
    }

    #[deprecated = "use `apply`"]
    pub fn play(&mut self, action: Move, now: Moment) {
        self.apply(action, now);
    }

    #[deprecated = "use `close_demo`"]
    pub fn close_aside(&mut self, now: Moment) {
        self.close_demo(now);
    }
}

impl Library {
    #[deprecated = "use `game`"]
    pub fn load(&mut self, id: &PuzzleId) -> Option<(Save, Game)> {
        self.open_game(&id.puzzle())
    }

    #[deprecated = "use `resume_candidate`"]
    pub fn last(&mut self, today: Date) -> Option<PuzzleId> {
        PuzzleId::of(&self.resume_candidate(today)?)
    }

    #[deprecated = "use `latest_dealt`"]
    pub fn last_dealt(&self, today: Date) -> Option<PuzzleId> {
        PuzzleId::of(&self.latest_dealt(today)?)
    }

    #[deprecated = "use `latest_own`"]
    pub fn last_own(&mut self) -> Option<PuzzleId> {
        PuzzleId::of(&self.latest_own()?)
    }
}
