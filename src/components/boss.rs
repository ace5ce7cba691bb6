//! A spreadsheet to show a passing colleague.

use leptos::{ev::KeyboardEvent, html, prelude::*};

use super::{
    keyboard::direction,
    widgets::{Button, Icon, reactive},
};
use crate::{
    layout::cursor::Direction,
    platform::{
        dom,
        locale::{number, t},
    },
    spreadsheet::{Entry, entry},
    store::use_overlays,
    text::Text,
};

/// Enough to fill a large monitor.
const COLUMNS: u32 = 26;
const ROWS: u32 = 60;

/// A row and a column, from 0.
type Place = (u32, u32);

#[component]
pub fn BossView() -> impl IntoView {
    let overlays = use_overlays();
    let (cursor, set_cursor) = signal::<Place>((1, 1));
    // A selector wakes only the two cells that a move concerns.
    let is_cursor = Selector::new(move || cursor.get());
    let grid = NodeRef::<html::Div>::new();
    grid.on_load(|grid| _ = dom::focus(&grid));

    let steer = move |event: KeyboardEvent| {
        let (row, column) = cursor.get();
        let (row, column) = match direction(&event.key()) {
            Some(Direction::Up) => (row.saturating_sub(1), column),
            Some(Direction::Down) => ((row + 1).min(ROWS - 1), column),
            Some(Direction::Left) => (row, column.saturating_sub(1)),
            Some(Direction::Right) => (row, (column + 1).min(COLUMNS - 1)),
            None => return,
        };
        event.prevent_default();
        set_cursor.set((row, column));
        let cell = format!("[data-index='{}']", row * COLUMNS + column);
        if let Some(Ok(Some(cell))) = grid.get().map(|grid| grid.query_selector(&cell)) {
            dom::reveal(&cell);
        }
    };
    let point = move |event: leptos::ev::MouseEvent| {
        if let Some(index) = dom::target_index(&event) {
            set_cursor.set((index as u32 / COLUMNS, index as u32 % COLUMNS));
        }
    };
    let cell = move |place @ (row, column): Place| {
        let is_cursor = is_cursor.clone();
        let class = match entry(row, column) {
            Some(Entry::Heading(_)) => "heading",
            Some(Entry::TotalLabel | Entry::Sum { .. }) => "sum",
            _ => "",
        };
        view! {
            <td
                class=class
                data-index=row * COLUMNS + column
                data-cursor=move || is_cursor.selected(&place)
            >
                {entry(row, column).map(|entry| move || shown(entry))}
            </td>
        }
    };
    let row = |row: u32| {
        view! {
            <tr>
                <th>{row + 1}</th>
                {(0..COLUMNS).map(|column| cell((row, column))).collect_view()}
            </tr>
        }
    };
    let spans = |list: Text| {
        move || {
            items(list)
                .into_iter()
                .map(|item| view! { <span>{item}</span> })
                .collect_view()
        }
    };
    let rows = (0..ROWS).map(row).collect_view();

    view! {
        <main class="boss" data-testid="boss-view" tabindex="-1" on:keydown=steer>
            <div class="boss-title">
                <h1>{Text::SheetTitle}</h1>
                <Button
                    class="round"
                    label=Text::Close
                    icon=Icon::CLOSE
                    on_press=move || overlays.toggle_boss()
                />
            </div>
            <div class="boss-menus">{spans(Text::SheetMenus)}</div>
            <div class="boss-formula">
                <span class="name">{reactive(move || reference(cursor.get()))}</span>
                <span class="fx">"fx"</span>
                <span>{reactive(move || cursor.with(|&(row, column)| entry(row, column)).map(formula))}</span>
            </div>
            <div
                class="boss-grid"
                node_ref=grid
                tabindex="0"
                role="group"
                aria-label=Text::SheetTitle
                on:click=point
            >
                <table>
                    <tbody>
                        <tr>
                            <td class="corner"></td>
                            {(0..COLUMNS).map(|column| view! { <th>{letter(column)}</th> }).collect_view()}
                        </tr>
                        {rows}
                    </tbody>
                </table>
            </div>
            <div class="boss-tabs">
                <div>{spans(Text::SheetTabs)}</div>
                <span>{Text::SheetReady}</span>
            </div>
        </main>
    }
}

fn items(list: Text) -> Vec<String> {
    t(list).split('|').map(str::to_owned).collect()
}

fn shown(entry: Entry) -> String {
    let item = |list, index| items(list).into_iter().nth(index).unwrap_or_default();
    match entry {
        Entry::Heading(column) => item(Text::SheetHeadings, column),
        Entry::Item(index) => item(Text::SheetItems, index),
        Entry::TotalLabel => t(Text::SheetTotal),
        Entry::Amount(amount) | Entry::Sum { amount, .. } => number(amount),
    }
}

fn formula(entry: Entry) -> String {
    match entry {
        Entry::Amount(amount) => amount.to_string(),
        Entry::Sum { from, to, .. } => format!(
            "={}({}:{})",
            t(Text::SheetSum),
            reference(from),
            reference(to)
        ),
        _ => shown(entry),
    }
}

fn letter(column: u32) -> String {
    char::from(b'A' + column as u8).into()
}

/// As in `B4`.
fn reference((row, column): Place) -> String {
    format!("{}{}", letter(column), row + 1)
}
