//! Components mounted by themselves, over real stores, in a browser.

use leptos::{prelude::*, task::tick};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

use super::{
    board::{Cell, Room},
    boss::BossView,
    controls::{DifficultySelector, SizeSelector},
};
use crate::{platform::router::Address, store::provide_stores};

wasm_bindgen_test_configure!(run_in_browser);

/// The element that a component has been mounted in.
struct Mounted(HtmlElement);

async fn mount<View: IntoView + 'static>(query: &str, component: fn() -> View) -> Mounted {
    let history = window().history().unwrap();
    history
        .replace_state_with_url(&JsValue::NULL, "", Some(query))
        .unwrap();
    let parent: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    document().body().unwrap().append_child(&parent).unwrap();
    let with_stores = move || {
        provide_stores();
        component()
    };
    // The stores listen for as long as the page lives, so they are never unmounted.
    mount_to(parent.clone(), with_stores).forget();
    settle().await;
    Mounted(parent)
}

async fn settle() {
    for _ in 0..5 {
        tick().await;
    }
}

impl Mounted {
    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.0.query_selector_all(selector).unwrap();
        (0..nodes.length())
            .filter_map(|index| nodes.get(index))
            .map(JsCast::unchecked_into)
            .collect()
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .map(|it| it.text_content().unwrap())
            .collect()
    }

    fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.all(selector)[0].get_attribute(name)
    }

    async fn click(&self, selector: &str, index: usize) {
        self.all(selector)[index].click();
        settle().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.remove();
    }
}

#[wasm_bindgen_test]
async fn the_board_clears_a_pair_in_the_cells_that_it_has() {
    let page = mount("?board=195000000023", || view! { <Room>"card"</Room> }).await;
    let cells = page.all("[role=row] [role=gridcell]");
    assert_eq!((page.all("[role=row]").len(), cells.len()), (2, 12));
    page.click("[role=gridcell]", 0).await;
    assert_eq!(page.texts("[aria-selected=true]"), ["1"]);
    page.click("[role=gridcell]", 1).await;
    assert_eq!(page.texts("[role=gridcell]").concat(), "523");
    assert_eq!(
        page.attribute("[role=grid]", "data-state").unwrap(),
        "stuck"
    );
    assert_eq!(page.all("[role=gridcell]"), cells);
}

#[wasm_bindgen_test]
async fn a_cell_names_its_digit_and_its_place() {
    let page = mount(
        "?board=10000000007",
        || view! { <Cell index=10 /><Cell index=1 /> },
    )
    .await;
    assert_eq!(page.texts("[role=gridcell]"), ["7", ""]);
    let labels = page
        .all("[role=gridcell]")
        .into_iter()
        .filter_map(|it| it.get_attribute("aria-label"));
    assert_eq!(
        labels.collect::<Vec<_>>(),
        ["7, row 2, column 2", "cleared, row 1, column 2"]
    );
}

#[wasm_bindgen_test]
async fn the_size_selector_keeps_seed_difficulty_and_dealer() {
    let page = mount(
        "?seed=s&size=9x6&difficulty=easy&v=2",
        || view! { <SizeSelector /> },
    )
    .await;
    assert_eq!(page.texts(":checked + span"), ["9×6"]);
    page.click("input", 0).await;
    assert_eq!(Address::query(), "?seed=s&size=9x4&difficulty=easy&v=2");
}

#[wasm_bindgen_test]
async fn the_difficulty_selector_keeps_seed_size_and_dealer() {
    let page = mount(
        "?seed=d&size=9x4&difficulty=easy",
        || view! { <DifficultySelector /> },
    )
    .await;
    assert_eq!(page.texts("label"), ["Easy", "Medium", "Hard", "Expert"]);
    page.click("input", 1).await;
    assert_eq!(Address::query(), "?seed=d&size=9x4&difficulty=medium");
    assert_eq!(page.texts(":checked + span"), ["Medium"]);
}

#[wasm_bindgen_test]
async fn the_boss_views_formula_bar_follows_a_click() {
    let page = mount("?board=55", || view! { <BossView /> }).await;
    assert_eq!(page.texts(".boss-formula span"), ["B2", "fx", "184200"]);
    page.click("td.sum", 0).await;
    assert_eq!(
        page.texts(".boss-formula span"),
        ["F2", "fx", "=SUM(B2:E2)"]
    );
    assert_eq!(page.texts("[data-cursor]"), ["762,250"]);
}
