use leptos::prelude::*;

use super::games::marked;
use crate::{
    components::widgets::{Section, reactive},
    platform::locale::{DateFormat, t_with},
    progress::{Marks, RecentTime, Stats},
    text::{Text, clock},
};

const HEIGHT: u64 = 96;
const SLOT: usize = 16;

/// The latest times as bars, and the same as a list.
#[component]
pub fn Chart(times: Vec<RecentTime>) -> impl IntoView {
    let durations = || times.iter().map(|time| time.duration_ms);
    let (fastest, slowest) = durations().min().zip(durations().max())?;
    let bar = |(index, time): (usize, &RecentTime)| {
        let height =
            (u64::from(time.duration_ms) * (HEIGHT - 2) / u64::from(slowest.max(1))).max(2);
        let outline = format!("M{} {HEIGHT}v-{height}h11v{height}z", index * SLOT + 2);
        view! { <path class="bar" class:marked=time.marks != Marks::default() d=outline /> }
    };
    let bars = times.iter().enumerate().map(bar).collect_view();
    let label = move || {
        t_with(
            Text::ChartLabel,
            &[("fastest", &clock(fastest)), ("slowest", &clock(slowest))],
        )
    };
    let lines = move || {
        let when = DateFormat::new(&[("dateStyle", "medium")]);
        let line = |time: &RecentTime| {
            let line = format!("{} · {}", when.instant(time.at), clock(time.duration_ms));
            view! { <li>{marked(line, time.marks)}</li> }
        };
        times.iter().map(line).collect_view()
    };
    Some(view! {
        <Section title=Text::RecentTimes>
            <div class="chart">
                <span class="axis" aria-hidden="true">
                    <span>{clock(slowest)}</span>
                    <span>{clock(0)}</span>
                </span>
                <svg role="img" viewBox=format!("0 0 {} {HEIGHT}", SLOT * Stats::RECENT_TIMES) aria-label=label>
                    {bars}
                </svg>
            </div>
            <details>
                <summary>{Text::ChartAsText}</summary>
                <ol>{reactive(lines)}</ol>
            </details>
        </Section>
    })
}

/// A small line with a dot on its latest value. The words beside it give the same facts.
#[component]
pub fn LineChart(values: Vec<u32>, range: [u32; 2]) -> impl IntoView {
    const SIZE: [usize; 2] = [100, 40];
    let [low, high] = range;
    let point = |(index, value): (usize, &u32)| {
        let x = SIZE[0] * index / (values.len() - 1).max(1);
        let y = SIZE[1] * (high - value) as usize / (high - low).max(1) as usize;
        format!("{x} {y}")
    };
    let points: Vec<_> = values.iter().enumerate().map(point).collect();
    let latest = format!("M{}h0", points.last()?);
    Some(view! {
        <svg class="line-chart" viewBox="-4 -4 108 48" aria-hidden="true">
            <path class="floor" d="M0 40h100" />
            <path d=format!("M{}", points.join("L")) />
            <path class="latest" d=latest />
        </svg>
    })
}
