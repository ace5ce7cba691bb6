use leptos::prelude::*;

use crate::{
    components::widgets::{Show, reactive},
    modes::Aim,
    platform::locale::{number, t, t_count, t_with},
    play::Screen,
    store::use_game,
    text::Text,
};

/// The game's name, over the digits left and the aim.
#[component]
pub fn Heading() -> impl IntoView {
    let game = use_game();
    let name = move || match game.screen.get() {
        Screen::Lesson { .. } => t(Text::Tutorial),
        _ => t(game.mode().texts.name),
    };
    let left = move || {
        let digits: usize = game.tally.get().families.iter().sum();
        t_count(Text::LeftCount, digits as u32, &[])
    };
    let pairs = move || {
        let count = || game.with(|session| session.game().position().pairs().count());
        (game.settings.read().show_pairs).then(|| t_count(Text::PairCount, count() as u32, &[]))
    };
    let moves = move || {
        let has_no_counter = game.mode().aim == Some(Aim::NoAdd);
        has_no_counter.then(|| t_count(Text::ShareMoves, game.tally.get().moves, &[]))
    };
    let adds = Memo::new(move |_| game.tally.get().adds);
    let aim = move || {
        game.mode().aim.map(|aim| match (aim, adds.get()) {
            (Aim::NoAdd, 0) => t(Text::AimNoAddShort),
            (Aim::NoAdd, adds) => t_count(Text::AddCount, adds, &[]),
            (Aim::Par { moves, .. }, _) => t_with(Text::AimParShort, &[("par", &number(moves))]),
        })
    };
    view! {
        <div class="heading">
            <h1>{reactive(name)}</h1>
            <Show when=move || game.screen.get().is_own_game()>
                <p class="standing">
                    <span data-testid="digits-left">{reactive(left)}</span>
                    <span data-testid="pairs">{reactive(pairs)}</span>
                    <span>{reactive(aim)}</span>
                    <span class="spare" data-testid="moves">{reactive(moves)}</span>
                </p>
            </Show>
        </div>
    }
}
