use leptos::prelude::*;

use super::{recent::marked, section};
use crate::{
    components::widgets::{all, decoration, div, nothing, tag, text},
    platform::locale::{DateFormat, t, t_with},
    progress::{Marks, RecentTime, Stats},
    text::{Text, clock},
};

const HEIGHT: u64 = 96;
const SLOT: usize = 16;

/// The latest times as bars, and the same as a list.
pub fn chart(times: &[RecentTime]) -> AnyView {
    let durations = || times.iter().map(|time| time.duration_ms);
    let (Some(fastest), Some(slowest)) = (durations().min(), durations().max()) else {
        return nothing();
    };
    let bar = |(index, time): (usize, &RecentTime)| {
        let height =
            (u64::from(time.duration_ms) * (HEIGHT - 2) / u64::from(slowest.max(1))).max(2);
        let outline = format!("M{} {HEIGHT}v-{height}h11v{height}z", index * SLOT + 2);
        let class = if time.marks == Marks::default() {
            "bar"
        } else {
            "bar marked"
        };
        view! { <path class=class d=outline /> }.into_any()
    };
    let range = [("fastest", &*clock(fastest)), ("slowest", &*clock(slowest))];
    let frame = format!("0 0 {} {HEIGHT}", SLOT * Stats::RECENT_TIMES);
    let drawing = view! {
        <svg role="img" viewBox=frame aria-label=t_with(Text::ChartLabel, &range)>
            {all(times.iter().enumerate().map(bar).collect())}
        </svg>
    };
    let axis = decoration(
        "axis",
        vec![text("span", "", clock(slowest)), text("span", "", clock(0))],
    );

    let when = DateFormat::new(&[("dateStyle", "medium")]);
    let line = |time: &RecentTime| {
        text(
            "li",
            "",
            marked(
                format!("{} · {}", when.instant(time.at), clock(time.duration_ms)),
                time.marks,
            ),
        )
    };
    let list = vec![
        text("summary", "", t(Text::ChartAsText)),
        tag("ol", "", times.iter().map(line).collect()),
    ];
    section(
        Text::RecentTimes,
        vec![
            div("chart", vec![axis, drawing.into_any()]),
            tag("details", "", list),
        ],
    )
}
