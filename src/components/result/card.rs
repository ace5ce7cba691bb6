use std::time::Duration;

use leptos::{html, prelude::*};

use super::{
    next::{MainButton, NextStep},
    rewards::RewardList,
    share::share_text,
    stars::Ladder,
};
use crate::{
    components::{
        names::puzzle_name,
        widgets::{Button, Figure, Icon},
    },
    game::Game,
    modes::{Start, records},
    platform::locale::{number, t, t_with},
    play::Input,
    progress::Rewards,
    store::{use_controls, use_focus, use_game, use_sharing, use_solver},
    text::{Text, clock},
};

const CONFETTI: usize = 12;

#[component]
pub fn ResultCard() -> impl IntoView {
    let game = use_game();
    // One finished game can give way straight to another, by Back or the mode switch.
    let finished = Memo::new(move |_| game.with(|session| session.game().clone()));
    view! {
        <For each=move || [finished.get()] key=|game| (game.puzzle().query(), game.attempt().id.clone()) let:finished>
            <Card finished />
        </For>
    }
}

#[component]
fn Card(finished: Game) -> impl IntoView {
    let (game, controls, sharing, solver, focus) = (
        use_game(),
        use_controls(),
        use_sharing(),
        use_solver(),
        use_focus(),
    );
    let (is_won, can_be_reviewed, has_next_stage) = (
        finished.is_won(),
        finished.can_be_reviewed(),
        finished.has_next_stage(),
    );
    let finished = StoredValue::new(finished);

    // Rewards take a look at every result ever stored, so the winning tap does not wait for them.
    let (rewards, set_rewards) = signal(None::<Rewards>);
    let id = finished.read_value().attempt().id.clone();
    let find_rewards =
        move || game.saved(|saved| Rewards::of(records::all(), &saved.reports(), &id));
    set_timeout(
        move || _ = set_rewards.try_set(find_rewards()),
        Duration::ZERO,
    );
    // The results remember an earlier attempt even when its save is long gone.
    let is_replay = Signal::derive(move || {
        finished.read_value().attempt().replay
            || rewards.read().as_ref().is_some_and(|it| it.marks.replay)
    });

    let heading = NodeRef::<html::H2>::new();
    Effect::new(move || focus.claim(heading.get().map(Into::into)));
    let title = move || finished.with_value(title);
    let share = move || {
        sharing.share(share_text(
            &finished.read_value(),
            is_replay.get(),
            &sharing.link(),
        ))
    };

    view! {
        <div role="region" class="result" aria-label=title>
            <h2 tabindex="-1" node_ref=heading>{title}</h2>
            <p class="note">
                {move || puzzle_name(finished.read_value().puzzle())}
                {move || is_replay.get().then(|| format!(" · {}", t(Text::MarkReplay)))}
            </p>
            <Ladder finished is_replay />
            <Figures finished />
            <RewardList rewards />
            <NextStep finished />
            <div class="buttons">
                <Show when=move || can_be_reviewed>
                    <Button class="button wide" label=Text::Review on_press=move || solver.review() />
                </Show>
                <MainButton finished />
                <Show when=move || !has_next_stage>
                    <Button label=Text::PlayAgain on_press=move || controls.apply(Input::PlayAgain) />
                </Show>
                <Button label=Text::Share icon=Icon::SHARE on_press=share />
            </div>
        </div>
        <Show when=move || is_won>
            <span class="confetti" aria-hidden="true">{(0..CONFETTI).map(|_| view! { <i /> }).collect_view()}</span>
        </Show>
    }
}

fn title(game: &Game) -> String {
    let stage = game.run().stage.to_string();
    match (game.mode().start, game.is_won()) {
        (Start::Run, true) => t_with(Text::StageCleared, &[("stage", &stage)]),
        (Start::Run, false) => t_with(Text::RunOver, &[("stage", &stage)]),
        (_, false) => t(Text::BoardLost),
        _ if game.mode().offers.refutation => t(Text::StudySolved),
        _ => t(Text::ResultTitle),
    }
}

#[component]
fn Figures(finished: StoredValue<Game>) -> impl IntoView {
    let (game, store) = (finished.read_value(), use_game());
    let (history, offers) = (game.history(), game.mode().offers);
    let streak = || store.saved(|saved| saved.study_streak());
    let counts = [
        (Text::Score, game.score()),
        (Text::Moves, offers.undo.then(|| history.moves())),
        (
            Text::Adds,
            (offers.undo && !offers.refutation).then(|| history.adds()),
        ),
        (Text::Hints, offers.solver.then(|| game.hints())),
        (Text::CurrentStreak, offers.refutation.then(streak)),
    ];
    let time = offers.clock.then(|| clock(game.attempt().elapsed_ms));
    let is_unranked = game.mode().start == Start::Run && game.was_helped();
    let figure = |(name, count): (Text, Option<u32>)| {
        count.map(|count| view! { <Figure name value=move || number(count) /> })
    };
    view! {
        <dl class="figures">
            {time.map(|time| view! { <Figure name=Text::Time value=time /> })}
            {counts.into_iter().filter_map(figure).collect_view()}
        </dl>
        <Show when=move || is_unranked>
            <p class="note">{Text::NoBestScore}</p>
        </Show>
    }
}
