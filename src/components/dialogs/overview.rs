//! How the player is doing, whether that is getting better, and what to practise.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::{chart::LineChart, heat_map::HeatMap};
use crate::{
    components::{
        names::{difficulty_name, idea_texts, study_name},
        training::{StreamButton, explained_link, study_link, weakness_words},
        widgets::{PuzzleLink, Section, reactive},
    },
    platform::locale::{number, t, t_count, t_with},
    progress::{Streak, Summary},
    store::use_game,
    text::Text,
    training::{Form, Overview, Practice},
};

/// One figure, its story in words, and the same as a line.
struct Measure {
    name: String,
    value: Option<String>,
    words: String,
    /// The values, and the lowest and the highest that the chart has room for.
    line: Option<(Vec<u32>, [u32; 2])>,
}

#[component]
pub fn OverviewTab(summary: Memo<Summary>) -> impl IntoView {
    let game = use_game();
    reactive(move || {
        let mistakes = game.saved(|saved| saved.mistakes());
        let overview = Overview::of(game.reports(), &mistakes, game.today.get());
        if !overview.has_results {
            return view! {
                <Section title=Text::StatisticsEmptyTitle>
                    <p>{Text::StatisticsEmpty}</p>
                </Section>
                <HeatMap summary />
            }
            .into_any();
        }
        let measures = [
            form(&overview.form),
            rating(overview.rating, overview.ratings),
            streak(overview.streak),
        ];
        view! {
            <ul class="measures">{measures.map(|measure| view! { <Row measure /> }).collect_view()}</ul>
            <ToPractise practice=overview.practice />
        }
        .into_any()
    })
}

#[component]
fn Row(measure: Measure) -> impl IntoView {
    let Measure {
        name,
        value,
        words,
        line,
    } = measure;
    let chart = line.map(|(values, range)| view! { <LineChart values range /> });
    view! {
        <li>
            <h3>{name}</h3>
            <b>{value.unwrap_or_else(|| "–".to_owned())}</b>
            <p class="note">{words}</p>
            {chart}
        </li>
    }
}

fn form(form: &Result<Form, usize>) -> Measure {
    let form = match form {
        Ok(form) => form,
        Err(missing) => {
            return Measure {
                name: t(Text::CleanWins),
                value: None,
                words: t_count(Text::TooFewGames, *missing as u32, &[]),
                line: None,
            };
        }
    };
    let (wins, games) = form.latest();
    let share = t_with(
        Text::CleanShare,
        &[("wins", &wins.to_string()), ("games", &games.to_string())],
    );
    let trend = form.trend();
    let change = match &trend {
        Ok(trend) => {
            let text = match trend.direction {
                Ordering::Greater => Text::TrendUp,
                Ordering::Equal => Text::TrendSteady,
                Ordering::Less => Text::TrendDown,
            };
            t_with(
                text,
                &[
                    ("wins", &trend.earlier_wins.to_string()),
                    ("games", &games.to_string()),
                ],
            )
        }
        Err(missing) => t_count(Text::TooFewForTrend, *missing as u32, &[]),
    };
    let percent = (100 * wins + games / 2) / games;
    Measure {
        name: format!(
            "{} · {}",
            t(Text::CleanWins),
            t(difficulty_name(form.level))
        ),
        value: Some(t_with(Text::Percent, &[("share", &percent.to_string())])),
        words: format!("{share} {change}"),
        line: trend.ok().map(|it| (it.wins, [0, Form::WINDOW as u32])),
    }
}

fn rating(rating: Option<u32>, ratings: Result<Vec<u32>, usize>) -> Measure {
    let (words, line) = match ratings {
        Ok(values) => {
            let range = values.iter().fold([u32::MAX, 0], |[low, high], &it| {
                [low.min(it), high.max(it)]
            });
            let [first, low, high] = [values[0], range[0], range[1]].map(|it| it.to_string());
            let figures = [("first", &*first), ("low", &low), ("high", &high)];
            let words = t_count(Text::RatingSince, values.len() as u32 - 1, &figures);
            (words, Some((values, range)))
        }
        Err(missing) => (t_count(Text::TooFewStudies, missing as u32, &[]), None),
    };
    let (name, value) = (t(Text::StudyRating), rating.map(|it| it.to_string()));
    Measure {
        name,
        value,
        words,
        line,
    }
}

fn streak(
    Streak {
        current,
        best,
        mend,
    }: Streak,
) -> Measure {
    let best = t_with(Text::BestSoFar, &[("best", &number(best))]);
    Measure {
        name: t(Text::DailyStreak),
        value: Some(number(current)),
        words: mend.map_or(best, |_| t(Text::MendStreak)),
        line: None,
    }
}

#[component]
fn ToPractise(practice: Practice) -> impl IntoView {
    let link = |query: String, words: String| {
        view! { <PuzzleLink class="button primary" query>{words}</PuzzleLink> }.into_any()
    };
    let (why, way) = match practice {
        Practice::Weakness(weakness, study) => {
            let words = t_with(
                Text::Practise,
                &[("chapter", &t(idea_texts(weakness.idea).0))],
            );
            (weakness_words(weakness), link(explained_link(study), words))
        }
        Practice::Study(study) => (
            t(Text::NoWeaknessYet),
            link(study_link(study), study_name(study)),
        ),
        Practice::Stream => (
            t(Text::NoWeaknessYet),
            view! { <StreamButton class="button primary" /> }.into_any(),
        ),
    };
    view! {
        <Section title=Text::ToPractise>
            <p class="note">{why}</p>
            <div class="buttons">{way}</div>
        </Section>
    }
}
