//! A spreadsheet to show a passing colleague.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    icon::Icon,
    keyboard::direction,
    widgets::{Button, all, div, effect, element, live, tag, text, words},
};
use crate::{
    platform::{
        dom,
        locale::{number, t},
    },
    session::{
        budget::{self, Entry},
        cursor::Direction,
    },
    store::Action,
    text::Text,
};

/// Enough to fill a large monitor.
const COLUMNS: u32 = 26;
const ROWS: u32 = 60;

#[component]
pub fn BossView() -> AnyView {
    let list = |text| t(text).split('|').map(str::to_owned).collect::<Vec<_>>();
    let (headings, items) = (list(Text::SheetHeadings), list(Text::SheetItems));
    // What a cell shows, what the formula bar shows for it, and its class.
    let content = move |index: u32| {
        let word = |word: Option<&String>, class| (word.cloned().unwrap_or_default(), None, class);
        match budget::entry(index / COLUMNS, index % COLUMNS) {
            None => word(None, ""),
            Some(Entry::Heading(column)) => word(headings.get(column), "heading"),
            Some(Entry::Item(item)) => word(items.get(item), ""),
            Some(Entry::TotalLabel) => word(Some(&t(Text::SheetTotal)), "sum"),
            Some(Entry::Amount(amount)) => (number(amount), Some(amount.to_string()), ""),
            Some(Entry::Sum { amount, from, to }) => {
                let formula = format!(
                    "={}({}:{})",
                    t(Text::SheetSum),
                    reference(from),
                    reference(to)
                );
                (number(amount), Some(formula), "sum")
            }
        }
    };

    let cursor = RwSignal::new(COLUMNS + 1);
    let place = move || (cursor.get() / COLUMNS, cursor.get() % COLUMNS);
    let letters = (0..COLUMNS).map(|column| text("th", "", letter(column).into()));
    let mut rows = vec![tag(
        "tr",
        "",
        std::iter::once(text("td", "corner", String::new()))
            .chain(letters)
            .collect(),
    )];
    for row in 0..ROWS {
        let mut cells = vec![text("th", "", (row + 1).to_string())];
        for index in row * COLUMNS..(row + 1) * COLUMNS {
            let (shown, _, class) = content(index);
            let attributes = [("class", class), ("data-index", &index.to_string())];
            cells.push(element("td", &attributes, vec![words(shown)]));
        }
        rows.push(tag("tr", "", cells));
    }
    let formula_bar = live(move || {
        let (shown, formula, _) = content(cursor.get());
        let fields = [
            ("name", reference(place())),
            ("fx", "fx".to_owned()),
            ("", formula.unwrap_or(shown)),
        ];
        div(
            "boss-formula",
            fields
                .map(|(class, words)| text("span", class, words))
                .into(),
        )
    });

    // One cell of so many changes, so it is marked directly rather than each cell watching the cursor.
    effect(move || {
        dom::move_mark(
            &format!(".boss [data-index='{}']", cursor.get()),
            "data-cursor",
        );
    });
    effect(|| dom::focus_first(".boss-grid"));
    let steer = move |event: KeyboardEvent| {
        let (row, column) = untrack(place);
        let (row, column) = match direction(&event.key()) {
            Some(Direction::Up) => (row.saturating_sub(1), column),
            Some(Direction::Down) => ((row + 1).min(ROWS - 1), column),
            Some(Direction::Left) => (row, column.saturating_sub(1)),
            Some(Direction::Right) => (row, (column + 1).min(COLUMNS - 1)),
            None => return,
        };
        event.prevent_default();
        cursor.set(row * COLUMNS + column);
    };

    let spans = |text_list| {
        list(text_list)
            .into_iter()
            .map(|word| text("span", "", word))
            .collect()
    };
    let close = Button::new(Text::Close, Action::ToggleBoss)
        .icon(Icon::CLOSE)
        .class("round");
    let grid = view! {
        <div
            class="boss-grid"
            tabindex="0"
            role="group"
            aria-label=t(Text::SheetTitle)
            on:click=move |event| dom::target_index(&event).into_iter().for_each(|index| cursor.set(index as u32))
        >
            {tag("table", "", vec![tag("tbody", "", rows)])}
        </div>
    };
    let parts = vec![
        div(
            "boss-title",
            vec![text("h1", "", t(Text::SheetTitle)), close.view()],
        ),
        div("boss-menus", spans(Text::SheetMenus)),
        formula_bar,
        grid.into_any(),
        div(
            "boss-tabs",
            vec![
                div("", spans(Text::SheetTabs)),
                text("span", "", t(Text::SheetReady)),
            ],
        ),
    ];
    view! { <main class="boss" data-testid="boss-view" tabindex="-1" on:keydown=steer>{all(parts)}</main> }.into_any()
}

fn letter(column: u32) -> char {
    char::from(b'A' + column as u8)
}

/// As in `B4`, from a row and a column.
fn reference((row, column): (u32, u32)) -> String {
    format!("{}{}", letter(column), row + 1)
}
