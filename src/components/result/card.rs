use leptos::{html, prelude::*};

use super::{
    daily::DailyPanel,
    figures::Figures,
    next::{MainButton, NextSteps, PlayAgain},
    rewards::RewardList,
    share::ShareButton,
    stars::Ladder,
};
use crate::{
    components::{challenge::Comparison, names::puzzle_name},
    modes::{Start, records},
    platform::locale::{t, t_with},
    play::Outcome,
    progress::Rewards,
    store::{FocusRequest, after_paint, use_challenges, use_earlier_win, use_focus, use_game},
    text::Text,
};

const CONFETTI: usize = 12;

/// The card of the game on the board.
#[component]
pub fn ResultCard() -> impl IntoView {
    let game = use_game();
    // One finished game can give way straight to another, by Back or the mode switch.
    let finished = Memo::new(move |_| game.with(|session| session.game().clone()));
    view! {
        <div class="result-layer">
            <For
                each=move || [finished.get()]
                key=|game| (game.puzzle().query(), game.attempt().id.clone())
                let:finished
            >
                <Card outcome=Outcome::of_game(finished) />
            </For>
            <Show when=move || finished.read().is_won()>
                <span class="confetti" aria-hidden="true">
                    {(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}
                </span>
            </Show>
        </div>
    }
}

/// The card of an earlier win, over the board of another attempt.
#[component]
pub fn EarlierCard() -> impl IntoView {
    let earlier = use_earlier_win();
    let card = |outcome| view! { <div class="result-layer earlier"><Card outcome is_earlier=true /></div> };
    move || earlier.shown.get().map(card)
}

#[component]
fn Card(outcome: Outcome, #[prop(optional)] is_earlier: bool) -> impl IntoView {
    let (game, focus, rival) = (use_game(), use_focus(), use_challenges().rival);
    let (id, date) = (outcome.attempt_id.clone(), outcome.puzzle.date());
    let has_stars = outcome.stars().is_some();

    let (rewards, set_rewards) = signal(None::<Rewards>);
    let find_rewards =
        move || game.saved(|saved| Rewards::of(records::all(), &saved.reports(), &id));
    after_paint(move || _ = set_rewards.try_set(find_rewards()));
    // The results remember an earlier attempt even when its save is long gone.
    let outcome = Memo::new(move |_| Outcome {
        is_replay: outcome.is_replay || rewards.read().as_ref().is_some_and(|it| it.marks.replay),
        ..outcome.clone()
    });
    let contest = Memo::new(move |_| Some((rival.get()?, outcome.read().challenge()?)));
    let is_contest = move || contest.read().is_some();
    let has_friend = move || rival.read().as_ref().is_some_and(|it| !it.is_own);
    let share_leads = move || date.is_some() || has_friend();

    let heading = NodeRef::<html::H2>::new();
    Effect::new(move || {
        focus.claim(heading.get().map(Into::into));
        if is_earlier {
            focus.request(FocusRequest::Board);
        }
    });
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
                    <h2 tabindex="-1" node_ref=heading>{title}</h2>
                    <p class="note">{move || outcome.with(subtitle)}</p>
                </div>
                {move || contest.get().map(|(rival, own)| view! { <Comparison own rival /> })}
                <Show when=move || !is_contest()>
                    <Ladder outcome />
                    <Figures outcome />
                </Show>
                {date.map(|date| view! { <DailyPanel date /> })}
                <RewardList rewards />
                <NextSteps outcome is_earlier />
            </div>
            <div class="buttons">
                <Show when=share_leads fallback=move || view! { <MainButton outcome /> }>
                    <ShareButton outcome is_main=true />
                </Show>
                <PlayAgain outcome is_earlier />
                <Show when=move || date.is_none() || has_friend()>
                    <ShareButton outcome />
                </Show>
            </div>
        </div>
    }
}

fn title(outcome: &Outcome) -> String {
    let mode = outcome.puzzle.mode();
    let stage = outcome.game.as_ref().map_or(1, |game| game.run().stage);
    let with_stage = |text| t_with(text, &[("stage", &stage.to_string())]);
    match (mode.start, outcome.is_won()) {
        (Start::Run, true) => with_stage(Text::StageCleared),
        (Start::Run, false) => with_stage(Text::RunOver),
        (_, false) => t(Text::BoardLost),
        _ if mode.offers.refutation => t(Text::StudySolved),
        _ => t(Text::ResultTitle),
    }
}

fn subtitle(outcome: &Outcome) -> String {
    let replay = (outcome.is_replay).then(|| format!(" · {}", t(Text::MarkReplay)));
    puzzle_name(&outcome.puzzle) + &replay.unwrap_or_default()
}
