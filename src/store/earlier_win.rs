//! A solved daily puzzle, or a solved puzzle that a friend sends, opens on the card of its win even
//! when the game on the board is another attempt. That game is left as it is.

use leptos::prelude::*;

use super::{Challenges, Focus, FocusRequest, GameStore, after_paint};
use crate::{platform::clock, play::Outcome};

#[derive(Clone, Copy)]
pub struct EarlierWin {
    pub shown: ReadSignal<Option<Outcome>>,
    set_shown: WriteSignal<Option<Outcome>>,
    game: GameStore,
    focus: Focus,
}

impl EarlierWin {
    pub(super) fn new(game: GameStore, challenges: Challenges, focus: Focus) -> Self {
        let (shown, set_shown) = signal(None);
        let store = Self {
            shown,
            set_shown,
            game,
            focus,
        };
        // Whatever happens on the board takes the card off it.
        let happenings = move || (game.scene.get(), game.message.get());
        Effect::new(move || {
            happenings();
            store.show(None);
        });
        Effect::new(move || {
            challenges.opened.track();
            let at_opening = untrack(happenings);
            let is_raced = challenges
                .rival
                .with_untracked(|it| it.as_ref().map(|it| it.is_own));
            after_paint(move || match is_raced {
                _ if untrack(happenings) != at_opening => {}
                // The player has left the card in order to race it.
                Some(true) => {}
                friend => store.look(friend.is_some()),
            });
        });
        store
    }

    pub fn dismiss(self) {
        self.show(None);
        self.focus.request(FocusRequest::Board);
    }

    fn look(self, is_challenged: bool) {
        let win = self.game.peek(|session| {
            let game = session.game();
            if game.is_won() || !(is_challenged || game.puzzle().date().is_some()) {
                return None;
            }
            // A win on the other dealer's board counts for the day, but cannot be compared.
            Outcome::best_at(game, session.data(), clock::now())
                .filter(|win| !is_challenged || win.puzzle == *game.puzzle())
        });
        self.show(win);
    }

    fn show(self, win: Option<Outcome>) {
        if *self.shown.read_untracked() != win {
            self.game.is_under_card.set(win.is_some());
            self.set_shown.set(win);
        }
    }
}
