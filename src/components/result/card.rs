use leptos::prelude::*;

use super::{
    daily::DailyPanel,
    figures::Figures,
    next::{MainButton, NextSteps, PlayAgain},
    rewards::RewardList,
    share::{ShareButton, stars_and_time},
    stars::Ladder,
};
use crate::{
    challenge::Challenge,
    components::{
        challenge::Comparison,
        names::puzzle_name,
        widgets::{Show, reactive},
    },
    modes::records,
    platform::{
        clock,
        locale::{t, t_with},
    },
    play::{Outcome, Screen, Session},
    progress::Rewards,
    store::{FocusRequest, use_challenges, use_focus, use_game},
    text::Text,
};

const CONFETTI: usize = 12;

/// The card of the game on the board, or of an earlier win at its puzzle.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (game, rival) = (use_game(), use_challenges().rival);
    let outcome = Memo::new(move |_| {
        let outcome = game.with(Session::outcome)?;
        Some(match rival.read().as_ref().map(|it| it.is_own) {
            Some(true) => outcome,
            friend => game.saved(|saved| outcome.or_best(friend.is_some(), saved, clock::now())),
        })
    });
    let is_won = move || game.screen.get() == Screen::Result && !game.status.get().is_lost;
    view! {
        <div class="result-layer">
            // One finished game can give way straight to another, by Back or the mode switch.
            <For each=move || outcome.get() key=|it| (it.puzzle.query(), it.attempt_id.clone()) let:outcome>
                <Card outcome />
            </For>
            <Show when=is_won>
                <span class="confetti" aria-hidden="true">
                    {(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}
                </span>
            </Show>
        </div>
    }
}

#[component]
fn Card(outcome: Outcome) -> impl IntoView {
    let (game, focus, rival) = (use_game(), use_focus(), use_challenges().rival);
    let (id, date) = (outcome.attempt_id.clone(), outcome.puzzle.date());
    let has_stars = outcome.stars().is_some();
    let latest = game.peek(|session| {
        let on_board = session.game();
        Challenge::of_game(on_board, false).filter(|_| on_board.attempt().id != id)
    });
    let latest = latest.map(|it| stars_and_time(&it)).map(|result| {
        view! { <p class="note">{reactive(move || t_with(Text::BestStands, &[("result", &result)]))}</p> }
    });

    let rewards = game.figure_of_results(move |reports| Rewards::of(records::all(), &reports, &id));
    // An earlier release's game may have forgotten an attempt that the results remember.
    let outcome = Memo::new(move |_| Outcome {
        is_replay: outcome.is_replay || rewards.read().as_ref().is_some_and(|it| it.marks.replay),
        ..outcome.clone()
    });
    let contest = Memo::new(move |_| Some((rival.get()?, outcome.read().challenge()?)));
    let is_contest = move || contest.read().is_some();
    let has_friend = move || rival.read().as_ref().is_some_and(|it| !it.is_own);
    let ends_run_of_day =
        outcome.with_untracked(|it| it.puzzle.run_date().is_some() && !it.is_won());
    let is_of_day = date.is_some() || ends_run_of_day;
    let share_leads = move || is_of_day || has_friend();

    // A win in another tab brings the card with no action here.
    focus.request(FocusRequest::FollowCursor);
    let title = move || outcome.with(title);
    view! {
        <div
            role="region"
            class="result"
            class:starred=has_stars
            class:contest=is_contest
            aria-label=title
        >
            <div class="result-body">
                <div class="result-head">
                    <h2 tabindex="-1" data-takes-focus>{reactive(title)}</h2>
                    <p class="note">{reactive(move || outcome.with(subtitle))}</p>
                    {latest}
                </div>
                {reactive(move || contest.get().map(|(rival, own)| view! { <Comparison own rival /> }))}
                <Show when=move || !is_contest()>
                    <Ladder outcome />
                    <Figures outcome />
                </Show>
                {date.map(|date| view! { <DailyPanel date /> })}
                <RewardList rewards />
                <NextSteps outcome />
            </div>
            <div class="buttons">
                <Show when=share_leads fallback=move || view! { <MainButton outcome /> }>
                    <ShareButton outcome is_main=true />
                </Show>
                <PlayAgain outcome />
                <Show when=move || !is_of_day || has_friend()>
                    <ShareButton outcome />
                </Show>
            </div>
        </div>
    }
}

fn title(outcome: &Outcome) -> String {
    let stage = outcome.game.as_ref().map_or(1, |game| game.run().stage);
    let text = outcome.puzzle.mode().card_title(outcome.is_won());
    t_with(text, &[("stage", &stage.to_string())])
}

fn subtitle(outcome: &Outcome) -> String {
    let replay = (outcome.is_replay).then(|| format!(" · {}", t(Text::MarkReplay)));
    puzzle_name(&outcome.puzzle) + &replay.unwrap_or_default()
}
