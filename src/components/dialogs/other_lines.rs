//! The lines that lost when two devices had played one puzzle differently.

use leptos::prelude::*;

use crate::{
    components::{
        names::puzzle_name,
        widgets::{Button, Section, Show, reactive},
    },
    game::Game,
    platform::locale::{DateFormat, t, t_count, t_with},
    saves::{KeptGame, OtherLine},
    store::{use_data, use_game, use_navigation},
    text::Text,
};

#[component]
pub fn OtherLines() -> impl IntoView {
    let game = use_game();
    let lines = move || game.with(|session| session.data().other_lines());
    let rows = move || Vec::from_iter(lines().into_iter().map(|line| view! { <Row line /> }));
    view! {
        <Show when=move || !lines().is_empty()>
            <Section title=Text::OtherLines>
                <p class="note">{Text::OtherLinesAbout}</p>
                <ul class="other-lines">{reactive(rows)}</ul>
            </Section>
        </Show>
    }
}

#[component]
fn Row(line: OtherLine) -> impl IntoView {
    let (data, navigation) = (use_data(), use_navigation());
    let KeptGame { game, played_at } = line.other;
    let (game, standing) = (StoredValue::new(game), line.standing);
    let name = move || puzzle_name(game.read_value().puzzle());
    let standing = move || t_with(Text::StandingLine, &[("progress", &progress(&standing))]);
    let other = move || {
        let dates = DateFormat::new(&[("dateStyle", "medium"), ("timeStyle", "short")]);
        let when = dates.instant((played_at / 1000) as u32);
        let progress = format!("{} · {when}", game.with_value(progress));
        t_with(Text::OtherLine, &[("progress", &progress)])
    };
    let take_up = move || {
        let game = game.get_value();
        data.take_up_line(&game);
        navigation.go(game.puzzle());
    };
    let discard = move || data.discard_line(&game.get_value());
    view! {
        <li>
            <b>{reactive(name)}</b>
            <p class="note">{reactive(standing)}</p>
            <p class="note">{reactive(other)}</p>
            <div role="group" class="buttons" aria-label=name>
                <Button label=Text::TakeUpLine on_press=take_up />
                <Button label=Text::DiscardLine on_press=discard />
            </div>
        </li>
    }
}

fn progress(game: &Game) -> String {
    let stage =
        (game.mode().has_stages()).then(|| format!("{} {}", t(Text::Stage), game.run().stage));
    let moves = t_count(Text::ShareMoves, game.history().moves(), &[]);
    let end =
        (game.is_won().then_some(Text::DaySolved)).or(game.is_lost().then_some(Text::BoardLost));
    let parts = Vec::from_iter([stage, Some(moves), end.map(t)].into_iter().flatten());
    parts.join(" · ")
}
