//! The result that the player is racing, which the address holds in `vs`.

use leptos::prelude::*;

use super::{Alert, GameStore};
use crate::{
    challenge::{Challenge, ChallengeError},
    link::Puzzle,
    text::Text,
};

/// The value of `vs` that stands for the player's own best attempt.
const OWN_BEST: &str = "best";

#[derive(Clone, PartialEq)]
pub struct Rival {
    pub challenge: Challenge,
    /// It is the player's own best attempt, and not a friend's.
    pub is_own: bool,
}

#[derive(Clone, PartialEq)]
struct Linked {
    puzzle: Puzzle,
    /// The clean value of `vs`.
    text: String,
    /// `None` for the player's own best, which the game holds.
    friend: Option<Challenge>,
}

#[derive(Clone, Copy)]
pub struct Challenges {
    pub rival: Memo<Option<Rival>>,
    /// The link had a `vs`, whether or not that held.
    pub was_linked: ReadSignal<bool>,
    set_was_linked: WriteSignal<bool>,
    linked: RwSignal<Option<Linked>>,
    game: GameStore,
}

impl Challenges {
    pub(super) fn new(game: GameStore) -> Self {
        let linked = RwSignal::new(None::<Linked>);
        let rival = Memo::new(move |_| {
            let friend = linked.read().as_ref()?.friend.clone();
            let own_best = || game.with(|session| Challenge::of_earlier_best(session.game()));
            Some(Rival {
                is_own: friend.is_none(),
                challenge: friend.or_else(own_best)?,
            })
        });
        let (was_linked, set_was_linked) = signal(false);
        Self {
            rival,
            was_linked,
            set_was_linked,
            linked,
            game,
        }
    }

    pub(super) fn race_own_best(self) {
        self.linked.set(self.check(OWN_BEST));
    }

    /// Takes the `vs` of the link that has just been opened, in place of any before it.
    pub(super) fn accept(self, text: Option<String>) {
        self.set_was_linked.set(text.is_some());
        self.linked.set(text.and_then(|text| self.check(&text)));
        match self
            .rival
            .with_untracked(|it| it.as_ref().map(|it| it.is_own))
        {
            // The player has left the card in order to race it.
            Some(true) => {}
            friend => self
                .game
                .change(|session, now| session.show_earlier_win(friend.is_some(), now)),
        }
    }

    /// The puzzle's query, with `vs` if that is about this puzzle.
    pub(super) fn query_for(self, puzzle: &Puzzle) -> String {
        match &*self.linked.read() {
            Some(it) if it.puzzle == *puzzle => format!("{}&vs={}", puzzle.query(), it.text),
            _ => puzzle.query(),
        }
    }

    /// A challenge that does not hold is dropped with a notice.
    fn check(self, text: &str) -> Option<Linked> {
        let game = self.game.peek(|session| session.game().clone());
        let (text, friend) = if text.eq_ignore_ascii_case(OWN_BEST) {
            game.best_finish()?;
            (OWN_BEST.to_owned(), None)
        } else {
            let warn = |error| self.game.alert(Alert::Opening(notice_of(error)));
            let friend = Challenge::read(text, &game).map_err(warn).ok()?;
            let symbols = text.replace(|c: char| !c.is_ascii_alphanumeric(), "");
            (symbols.to_ascii_lowercase(), Some(friend))
        };
        Some(Linked {
            puzzle: game.puzzle().clone(),
            text,
            friend,
        })
    }
}

fn notice_of(error: ChallengeError) -> Text {
    match error {
        ChallengeError::Newer => Text::NoticeChallengeNewer,
        ChallengeError::TooLong | ChallengeError::Damaged | ChallengeError::NoWin => {
            Text::NoticeChallenge
        }
    }
}
