//! The editor of own boards: a grid that is typed into, or filled from text or from a picture.

mod grid;
mod joining;
mod opening;
#[cfg(test)]
mod tests;

pub(crate) use self::grid::{CellGrid, Key, Obstacle};
use crate::{
    link::{LinkTarget, ParsedLink, Puzzle, Source},
    modes::{self, Mode},
    picture::{Area, Reading, Refusal},
    progress::Date,
    puzzle::{
        Adding, COLUMNS,
        board_text::{self, Fault},
    },
};

const UNDO_STEPS: usize = 200;

/// The rules of the phone apps.
const DEFAULT_MODE: &Mode = &modes::OWN_STAGES;

pub(crate) struct Editor {
    contents: Contents,
    earlier: Vec<Contents>,
    mode: &'static Mode,
    /// The player chose the rules here, so a picture leaves them as they are.
    is_mode_chosen: bool,
    /// `None` means all of them.
    adds: Option<u8>,
    /// About the last action only.
    news: Option<News>,
    links: LinkReader,
}

/// What Undo takes back.
#[derive(Clone, Default)]
struct Contents {
    grid: CellGrid,
    /// While there is text it stands for the board, and `grid` waits behind it.
    text: Option<BoardText>,
    picture: Option<Picture>,
}

#[derive(Clone)]
struct BoardText {
    text: String,
    /// Its cells and the lines that were skipped.
    read: Result<(CellGrid, Vec<usize>), Fault>,
    linked: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Picture {
    Reading,
    /// `area` holds so many rows.
    Read {
        area: Area,
        rows: usize,
    },
    Refused(Refusal),
}

/// What the editor has to say: the first of these that holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Blocked(Obstacle),
    /// A second picture's rows were added, and so many of them were there already.
    Joined {
        shared_rows: usize,
    },
    BadText(Fault),
    /// The text is a link to a puzzle that is not an own board.
    Link,
    Text {
        skipped_lines: Vec<usize>,
    },
    ReadingPicture,
    BadPicture(Refusal),
    /// The share sheet opened the page, but its picture did not arrive.
    ShareLost,
    Untouched,
    Cells,
}

/// What it takes to understand a link; see [`ParsedLink::parse`].
#[derive(Clone, Copy)]
pub(crate) struct LinkReader {
    pub today: Date,
    pub fold: fn(&str) -> String,
}

impl News {
    pub fn is_trouble(&self) -> bool {
        matches!(
            self,
            Self::Blocked(_) | Self::BadText(_) | Self::BadPicture(_) | Self::ShareLost
        )
    }
}

impl Editor {
    pub fn empty(links: LinkReader) -> Self {
        Self {
            contents: Contents::default(),
            earlier: Vec::new(),
            mode: DEFAULT_MODE,
            is_mode_chosen: false,
            adds: None,
            news: None,
            links,
        }
    }

    /// The rules on offer, the default first.
    pub fn modes() -> impl Iterator<Item = &'static Mode> {
        let is_other = |mode: &&Mode| mode.is_own_board() && *mode != DEFAULT_MODE;
        std::iter::once(DEFAULT_MODE).chain(modes::ALL.into_iter().filter(is_other))
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// The Adds that are left, where they are counted.
    pub fn adds(&self) -> Option<u8> {
        most_adds(self.mode).map(|most| self.adds.unwrap_or(most).min(most))
    }

    /// The most that any of the rules allow.
    pub fn most_adds() -> u8 {
        Self::modes().filter_map(most_adds).max().unwrap_or(0)
    }

    /// The cells on screen.
    pub fn grid(&self) -> &CellGrid {
        match &self.contents.text {
            Some(BoardText {
                read: Ok((grid, _)),
                ..
            }) => grid,
            _ => &self.contents.grid,
        }
    }

    pub fn text(&self) -> &str {
        self.contents.text.as_ref().map_or("", |it| &it.text)
    }

    pub fn picture(&self) -> Option<Picture> {
        self.contents.picture
    }

    /// The left, top, width and height that lay the picture's cells on the grid's, in cells.
    pub fn picture_frame(&self) -> Option<[f32; 4]> {
        let Picture::Read { area, rows } = self.picture()? else {
            return None;
        };
        let (width, height) = (COLUMNS as f32 / area.width, rows as f32 / area.height);
        let top = self.grid().picture_row as f32 - area.top * height;
        Some([-area.left * width, top, width, height])
    }

    pub fn news(&self) -> News {
        let of_text = |text: &BoardText| match (&text.read, &text.linked) {
            (Ok((_, lines)), _) => News::Text {
                skipped_lines: lines.clone(),
            },
            (Err(Fault::NoDigit), Some(_)) => News::Link,
            (Err(fault), _) => News::BadText(fault.clone()),
        };
        let of_text = self.contents.text.as_ref().map(of_text);
        self.news
            .clone()
            .or(of_text)
            .unwrap_or(match self.picture() {
                Some(Picture::Reading) => News::ReadingPicture,
                Some(Picture::Refused(refusal)) => News::BadPicture(refusal),
                _ if self.grid().cells.is_empty() => News::Untouched,
                _ => News::Cells,
            })
    }

    pub fn choose_mode(&mut self, mode: &'static Mode) {
        (self.mode, self.is_mode_chosen) = (mode, true);
    }

    pub fn choose_adds(&mut self, adds: u8) {
        self.adds = Some(adds);
    }

    pub fn press(&mut self, key: Key) {
        let mut grid = self.grid().clone();
        self.news = grid.press(key).err().map(News::Blocked);
        if grid.cells != self.grid().cells {
            self.remember();
            self.contents.text = None;
            (self.contents.picture).take_if(|it| matches!(it, Picture::Refused(_)));
        }
        match &mut self.contents.text {
            Some(BoardText {
                read: Ok((shown, _)),
                ..
            }) => *shown = grid,
            _ => self.contents.grid = grid,
        }
    }

    /// A link that has just come in brings its rules. After that, the player's choice stands.
    pub fn set_text(&mut self, text: &str) {
        let before = self.contents.text.take().and_then(|it| it.linked);
        let linked = self.links.puzzle_in(text);
        if let Some(puzzle) = linked.as_ref().filter(|&it| before.as_ref() != Some(it)) {
            self.take_rules_of(puzzle);
        }
        let read = board_text::examine(text);
        self.contents.text = (!text.is_empty()).then(|| BoardText {
            text: text.to_owned(),
            read: read.map(|it| (CellGrid::of_board(&it.board), it.skipped_lines)),
            linked,
        });
        (self.contents.picture, self.news) = (None, None);
    }

    /// Replaces the board, as a step that can be undone.
    pub fn paste(&mut self, text: &str) {
        self.remember();
        self.set_text(text);
    }

    pub fn clear(&mut self) {
        self.remember();
        (self.contents, self.news) = (Contents::default(), None);
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.pop() else {
            self.news = Some(News::Blocked(Obstacle::NothingToUndo));
            return;
        };
        // Only the last picture is at hand to be shown.
        let picture = earlier.picture.filter(|&it| self.picture() == Some(it));
        (self.contents, self.news) = (Contents { picture, ..earlier }, None);
    }

    pub fn begin_reading(&mut self) {
        self.remember();
        self.contents = Contents {
            grid: self.grid().clone(),
            text: None,
            picture: Some(Picture::Reading),
        };
        self.news = None;
    }

    /// Takes the reader's answer, as the whole board or as more rows of it. A refusal leaves the
    /// cells as they were, and an answer that is no longer awaited changes nothing.
    pub fn end_reading(&mut self, answer: Result<Reading, Refusal>, adds_rows: bool) {
        if self.picture() != Some(Picture::Reading) {
            return;
        }
        self.news = None;
        self.contents.picture = match answer {
            Ok(reading) => self.take_reading(&reading, adds_rows),
            Err(refusal) => Some(Picture::Refused(refusal)),
        };
    }

    pub fn note_lost_share(&mut self) {
        (self.contents.picture, self.news) = (None, Some(News::ShareLost));
    }

    /// The puzzle to play or solve. Without one, [`Self::news`] says why.
    pub fn submit(&mut self) -> Option<Puzzle> {
        self.news = None;
        match self.news() {
            News::Link => self.contents.text.as_ref()?.linked.clone(),
            News::BadText(_) | News::ReadingPicture => None,
            _ => {
                let puzzle = self.puzzle();
                self.news = puzzle.is_none().then_some(News::Blocked(Obstacle::Empty));
                puzzle
            }
        }
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::typed(self.mode, self.grid().board()?, self.adds())
    }

    fn take_reading(&mut self, reading: &Reading, adds_rows: bool) -> Option<Picture> {
        let read = CellGrid::of_reading(reading);
        let rows = read.cells.len().div_ceil(COLUMNS);
        if adds_rows {
            let Some((joined, shared_rows)) = joining::join(&self.contents.grid, &read) else {
                self.news = Some(News::Blocked(Obstacle::Full));
                return None;
            };
            (self.contents.grid, self.news) = (joined, Some(News::Joined { shared_rows }));
        } else {
            self.contents.grid = read;
            if !self.is_mode_chosen {
                self.mode = DEFAULT_MODE;
            }
        }
        Some(Picture::Read {
            area: reading.area,
            rows,
        })
    }

    fn take_rules_of(&mut self, puzzle: &Puzzle) {
        if let Source::Typed { adds, .. } = puzzle.source()
            && puzzle.mode().is_own_board()
        {
            self.is_mode_chosen &= self.mode == puzzle.mode();
            (self.mode, self.adds) = (puzzle.mode(), *adds);
        }
    }

    fn remember(&mut self) {
        if self.earlier.len() == UNDO_STEPS {
            self.earlier.remove(0);
        }
        let picture = self.picture().filter(|&it| it != Picture::Reading);
        self.earlier.push(Contents {
            picture,
            ..self.contents.clone()
        });
    }
}

impl LinkReader {
    fn puzzle_in(self, text: &str) -> Option<Puzzle> {
        let text = Some(text).filter(|it| it.len() <= board_text::MAX_TEXT_BYTES)?;
        match ParsedLink::parse(board_text::link_query(text)?, self.today, &self.fold).target {
            LinkTarget::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }
}

fn most_adds(mode: &Mode) -> Option<u8> {
    match mode.rules.adding {
        Adding::Counted(most) => Some(most),
        Adding::Never | Adding::WhenStuck => None,
    }
}
