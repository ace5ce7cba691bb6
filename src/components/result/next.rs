//! Where the card leads.

use leptos::prelude::*;

use crate::{
    components::{
        names::difficulty_name,
        training::{AfterStudy, ChapterLink, link_of},
        widgets::{Button, PuzzleLink, Show, reactive},
    },
    game::Game,
    link::{Dealing, Puzzle},
    platform::{
        clock,
        locale::{t, t_with},
    },
    play::{Destination, Input, Outcome, Screen, next_level},
    store::{use_challenges, use_controls, use_game, use_navigation, use_solver},
    text::Text,
};

fn has_next_stage(outcome: &Outcome) -> bool {
    outcome.game.as_ref().is_some_and(Game::has_next_stage)
}

#[component]
pub fn MainButton(outcome: Memo<Outcome>) -> impl IntoView {
    let (game, controls, navigation) = (use_game(), use_controls(), use_navigation());
    let next_study = move || {
        let next =
            game.saved(|saved| Destination::study_after(&game.puzzle.read(), saved, clock::now()));
        navigation.visit(&link_of(&next));
    };
    let outcome = outcome.read_untracked();
    let way_on: Option<(Text, Callback<()>)> = match outcome.puzzle.mode() {
        _ if has_next_stage(&outcome) => {
            Some((Text::NextStage, (move || controls.next_stage()).into()))
        }
        mode if mode.is_study() => Some((Text::NextStudy, next_study.into())),
        mode if mode.of_new_game().is_some() => {
            Some((Text::NewGame, (move || navigation.new_game()).into()))
        }
        _ => None,
    };
    way_on.map(|(label, on_press)| view! { <Button class="button primary" label on_press /> })
}

/// Under the card of an earlier win the next attempt is there already, and may be under way.
#[component]
pub fn PlayAgain(outcome: Memo<Outcome>) -> impl IntoView {
    let (game, controls) = (use_game(), use_controls());
    let is_earlier = game.screen.get_untracked() == Screen::EarlierResult;
    let is_under_way = is_earlier && game.peek(|session| session.game().history().position() > 0);
    let label = if is_under_way {
        Text::Resume
    } else {
        Text::PlayAgain
    };
    let on_press = move || controls.play_again();
    (!outcome.with_untracked(has_next_stage)).then(|| view! { <Button label on_press /> })
}

/// After an Add, the review and the studies of a repeated mistake. Else the level above after
/// three clean wins. And a race against oneself.
#[component]
pub fn NextSteps(outcome: Memo<Outcome>) -> impl IntoView {
    let (game, solver) = (use_game(), use_solver());
    let (controls, challenges, navigation) = (use_controls(), use_challenges(), use_navigation());
    let is_earlier = game.screen.get_untracked() == Screen::EarlierResult;
    let has_gone_wrong = !is_earlier && game.status.get_untracked().can_be_reviewed;
    let puzzle = outcome.read_untracked().puzzle.clone();
    let dealing = puzzle
        .dealing()
        .filter(|_| puzzle.mode().has_variants() && !has_gone_wrong);

    // The card may show a better win than any that the game on the board holds.
    let can_be_beaten = game.peek(|session| session.game().best_can_be_beaten())
        && (outcome.read_untracked().game.as_ref()).is_some_and(Game::best_can_be_beaten);
    let can_race = can_be_beaten && puzzle.mode().offers.clock;
    let race = move || {
        controls.apply(Input::PlayAgain);
        navigation.race_own_best();
    };
    view! {
        {puzzle.mode().is_study().then(AfterStudy)}
        <div class="next-steps">
            <Show when=move || !is_earlier && game.status.get().can_be_reviewed>
                <Button class="next-step" label=Text::Review on_press=move || solver.review() />
                <ChapterLink class="next-step" />
            </Show>
            {dealing.map(|dealing| view! { <NextLevel dealing /> })}
            <Show when=move || can_race && challenges.rival.read().is_none()>
                <Button class="next-step" label=Text::RaceOwnBest on_press=race />
            </Show>
        </div>
    }
}

#[component]
fn NextLevel(dealing: Dealing) -> impl IntoView {
    let entropy = clock::now().entropy;
    let harder = use_game().figure_of_results(move |reports| {
        let level = next_level(&dealing, &reports)?;
        Some(Dealing::random(entropy, dealing.size, level))
    });
    let link = |dealing: Dealing| {
        let level = difficulty_name(dealing.difficulty);
        view! {
            <PuzzleLink class="next-step" query=Puzzle::dealt(dealing).query()>
                {reactive(move || t_with(Text::TryLevel, &[("level", &t(level))]))}
            </PuzzleLink>
        }
    };
    reactive(move || harder.get().map(link))
}
