//! The editor of own boards: its state while it is open, and the pictures that come to it.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{Blob, ClipboardEvent};

use super::{Dialog, GameStore, Navigation, Overlays, Solver};
use crate::{
    link::Puzzle,
    picture::Refusal,
    platform::{
        clock, dom,
        incoming::{self, ObjectUrl},
        locale,
        picture::read_picture,
    },
    play::{
        Session,
        editor::{Editor, LinkReader},
    },
    puzzle::{board_text, solve::Ask},
};

#[derive(Clone, Copy)]
pub struct EditorStore {
    state: RwSignal<State>,
    game: GameStore,
    overlays: Overlays,
    navigation: Navigation,
    solver: Solver,
}

struct State {
    editor: Editor,
    is_open: bool,
    picture: Option<ObjectUrl>,
    /// Counts the pictures, so that only the last one's answer is taken.
    pictures: u32,
}

impl EditorStore {
    /// Must be made before the address is tidied.
    pub(super) fn new(
        game: GameStore,
        overlays: Overlays,
        navigation: Navigation,
        solver: Solver,
    ) -> Self {
        let state = RwSignal::new(State {
            editor: Editor::empty(link_reader()),
            is_open: false,
            picture: None,
            pictures: 0,
        });
        let store = Self {
            state,
            game,
            overlays,
            navigation,
            solver,
        };
        incoming::on_drop(move |file| store.read_picture(file, false));
        window_event_listener(ev::paste, move |event| store.paste(&event));
        if incoming::is_opened_by_share() {
            spawn_local(async move {
                match incoming::shared_picture().await {
                    Some(file) => store.read(file, false),
                    None => store.change(Editor::note_lost_share),
                }
            });
        }
        store
    }

    /// Reads the editor, and subscribes to it.
    pub(crate) fn with<T>(self, read: impl FnOnce(&Editor) -> T) -> T {
        read(&self.state.read().editor)
    }

    pub fn picture_url(self) -> Option<String> {
        Some(self.state.read().picture.as_ref()?.as_str().to_owned())
    }

    /// Fills the editor, unless a picture has done so on its way in.
    pub fn open(self) {
        if !self.state.read_untracked().is_open {
            let editor = self
                .game
                .peek(|session| Editor::open(session, link_reader()));
            let mut state = self.state.write();
            (state.editor, state.is_open) = (editor, true);
        }
    }

    /// Lets go of the picture, and of one that is being read.
    pub fn close(self) {
        let mut state = self.state.write_untracked();
        (state.is_open, state.picture) = (false, None);
        state.pictures += 1;
    }

    /// Every change is kept as the draft.
    pub(crate) fn change(self, change: impl FnOnce(&mut Editor)) {
        self.open();
        change(&mut self.state.write().editor);
        let keep = |session: &mut Session| self.state.read_untracked().editor.keep(session.saved());
        self.game.consult(keep);
    }

    /// Opens the editor on a picture, as the whole board or as more rows of it.
    pub fn read_picture(self, file: Blob, adds_rows: bool) {
        if self.overlays.is_boss_up.get_untracked() {
            return;
        }
        if !self.is_on_screen() {
            self.overlays.show(Dialog::OwnBoard);
        }
        self.read(file, adds_rows);
    }

    pub fn play(self) {
        if let Some(puzzle) = self.submit() {
            self.navigation.go(&puzzle);
        }
    }

    pub fn solve(self) {
        if let Some(puzzle) = self.submit() {
            let solve = move || self.solver.ask(Ask::Solution);
            self.navigation.go_then(puzzle, Box::new(solve));
        }
    }

    pub fn is_on_screen(self) -> bool {
        self.overlays.dialog.get_untracked() == Some(Dialog::OwnBoard)
    }

    fn submit(self) -> Option<Puzzle> {
        let puzzle = self.state.write().editor.submit()?;
        self.game.change(|session, now| {
            session.forget_solution(&puzzle);
            if puzzle.mode().is_own_board() {
                session.play_again(&puzzle, now);
            }
        });
        Some(puzzle)
    }

    fn read(self, file: Blob, adds_rows: bool) {
        self.change(Editor::begin_reading);
        let mut state = self.state.write();
        (state.picture, state.pictures) = (None, state.pictures + 1);
        let number = state.pictures;
        drop(state);
        spawn_local(async move {
            let answer = read_picture(&file).await;
            if self.state.read_untracked().pictures == number {
                let can_be_shown = answer.as_ref().err().is_none_or(|&it| is_decoded(it));
                self.state.write().picture = can_be_shown.then(|| ObjectUrl::new(&file)).flatten();
                self.change(|editor| editor.end_reading(answer, adds_rows));
            }
        });
    }

    /// Text that is pasted into the editor's field is left to the field.
    fn paste(self, event: &ClipboardEvent) {
        let (text, file) = incoming::pasted(event);
        // A spreadsheet copies its cells as a picture too.
        let is_board = self.is_on_screen() && board_text::read(&text).is_ok();
        if let Some(file) = file.filter(|_| !is_board) {
            event.prevent_default();
            self.read_picture(file, false);
        } else if self.is_on_screen()
            && !text.is_empty()
            && dom::target_within(event, "textarea").is_none()
        {
            self.change(|editor| editor.paste(&text));
        }
    }
}

fn link_reader() -> LinkReader {
    LinkReader {
        today: clock::now().today,
        fold: locale::fold,
    }
}

/// A file that was refused before it was decoded must not be decoded to be shown.
fn is_decoded(refusal: Refusal) -> bool {
    use Refusal::{Blank, NoBoard, NotNineColumns, Sudoku, Unclear};
    matches!(refusal, Blank | NoBoard | NotNineColumns | Sudoku | Unclear)
}
