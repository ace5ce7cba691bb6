use crate::{
    components::names::puzzle_name,
    game::Game,
    modes::Start,
    platform::locale::{t, t_count, t_with},
    text::{Text, clock},
};

/// Says how it went, and nothing of the board or the route.
pub fn share_text(game: &Game, is_replay: bool, link: &str) -> String {
    let title = t_with(Text::PageTitle, &[("puzzle", &puzzle_name(game.puzzle()))]);
    let mut parts = Vec::new();
    if let Some(stars) = game.mode().stars(game.feats(), is_replay).map(usize::from) {
        let time = clock(game.attempt().elapsed_ms);
        parts.push(format!(
            "{}{} {time}",
            "★".repeat(stars),
            "☆".repeat(3 - stars)
        ));
    }
    if game.mode().start == Start::Run {
        parts.push(format!("{} {}", t(Text::Stage), game.run().stage));
    }
    parts.push(match game.score() {
        Some(score) => t_count(Text::SharePoints, score, &[]),
        None => t_count(Text::ShareMoves, game.history().moves(), &[]),
    });
    parts.extend(is_replay.then(|| t(Text::MarkReplay)));
    format!("{title}\n{}\n{link}", parts.join(" · "))
}
