use leptos::prelude::*;

use crate::{
    components::{
        names::{aim_words, family_name},
        widgets::{Button, Figure, Icon, StarRow},
    },
    modes::Start,
    platform::locale::{number, t_count},
    puzzle::Digit,
    saves::Best,
    store::{Dialog, use_board, use_game, use_overlays, use_sharing},
    text::{Text, clock},
};

/// The bar above the board: how the game stands, and the controls that concern the board itself.
#[component]
pub fn Counters() -> impl IntoView {
    let game = use_game();
    view! {
        <div class="counters">
            <Standing />
            <div class="board-bar">
                <Show when=move || game.mode().offers.solver>
                    <DigitsLeft />
                </Show>
                <BoardButtons />
            </div>
        </div>
    }
}

/// The clock, the moves or the score, and the stars still in reach.
#[component]
fn Standing() -> impl IntoView {
    let (game, overlays) = (use_game(), use_overlays());
    let is_scored = move || game.tally.get().score.is_some();
    let stars = Memo::new(move |_| game.status.get().stars);
    let shows_pairs = move || game.settings.read().show_pairs;
    // A phone has room for one figure beside the clock, and none beside the turn button too.
    let has_room_for_moves = move || !shows_pairs() && !game.mode().offers.turning;
    let is_crowded = move || shows_pairs() || has_room_for_moves();
    let pairs = move || game.with(|session| session.game().position().pairs().count());
    let moves = move || {
        view! {
            <Figure
                name=Text::Moves
                value=move || number(game.tally.get().moves)
                class:minor=move || !has_room_for_moves()
            />
            <Show when=shows_pairs>
                <Figure name=Text::Pairs value=move || number(pairs() as u32) />
            </Show>
        }
    };
    view! {
        <div class="standing" class:crowded=is_crowded>
            <Show when=move || game.mode().offers.clock>
                <Button
                    class="round pause"
                    label=Text::PauseClock
                    icon=Icon::PAUSE
                    on_press=move || overlays.show(Dialog::Paused)
                />
            </Show>
            <dl>
                <Show when=move || game.settings.read().show_clock && game.mode().offers.clock>
                    <Figure
                        name=Text::Time
                        value=move || clock(game.seconds.get().saturating_mul(1000))
                    />
                </Show>
                <Show when=is_scored fallback=moves>
                    <Scores />
                </Show>
            </dl>
            <ShowLet some=stars let:stars>
                <div class="aim" title=move || aim_words(game.mode())>
                    <span class="unseen">{Text::StarsInReach}</span>
                    <StarRow count=stars />
                </div>
            </ShowLet>
        </div>
    }
}

#[component]
fn BoardButtons() -> impl IntoView {
    let (game, board, overlays, sharing) = (use_game(), use_board(), use_overlays(), use_sharing());
    let is_turning = move || game.settings.read().turn_board;
    let has_more = move || game.mode().offers.solver;
    view! {
        <div class="board-buttons" class:turning=move || game.mode().offers.turning>
            <Show when=move || board.layout.get().can_turn>
                <Button
                    class="round"
                    label=Text::TurnBoard
                    icon=Icon::TURN
                    attr:aria-pressed=move || is_turning().to_string()
                    on_press=move || game.change_settings(|it| it.turn_board = !it.turn_board)
                />
            </Show>
            <Button
                class="round"
                class:under-more=has_more
                label=Text::CopyLink
                icon=Icon::LINK
                on_press=move || sharing.copy_link()
            />
            <Show when=has_more>
                <Button
                    class="round more"
                    label=Text::More
                    icon=Icon::MORE
                    on_press=move || overlays.show(Dialog::Tools)
                />
            </Show>
        </div>
    }
}

#[component]
fn Scores() -> impl IntoView {
    let game = use_game();
    let best =
        Memo::new(move |_| game.with(|session| session.data().best(Best::Score(game.mode()))));
    view! {
        <Show when=move || game.status.get().adds_left.is_some()>
            <Figure name=Text::Stage test_id="stage" value=move || number(game.tally.get().stage) />
        </Show>
        <Figure
            name=Text::Score
            test_id="score"
            value=move || number(game.tally.get().score.unwrap_or(0))
        />
        <Show when=move || game.mode().start != Start::Typed>
            <Figure name=Text::Best value=move || number(best.get()) />
        </Show>
    }
}

/// The digits left, in all and in each family.
#[component]
fn DigitsLeft() -> impl IntoView {
    let game = use_game();
    let counts = Memo::new(move |_| game.tally.get().families);
    let family = move |family: usize| {
        let count = move || counts.get()[family];
        let label = move || {
            t_count(
                Text::FamilyLeft,
                count() as u32,
                &[("family", &family_name(family))],
            )
        };
        view! {
            <li class:done=move || count() == 0>
                <span aria-hidden="true">{family_name(family)}</span>
                <b aria-hidden="true">{count}</b>
                <span class="unseen">{label}</span>
            </li>
        }
    };
    view! {
        <ul class="families" aria-label=Text::DigitsLeft>
            <li class="total">
                <span>{Text::Left}</span>
                <b>{move || number(counts.get().iter().sum::<usize>() as u32)}</b>
            </li>
            {(0..Digit::FAMILIES).map(family).collect_view()}
        </ul>
    }
}
