use number_match::spreadsheet::{Entry, ITEMS, entry};

fn amount(row: u32, column: u32) -> u32 {
    match entry(row, column) {
        Some(Entry::Amount(amount) | Entry::Sum { amount, .. }) => amount,
        other => panic!("{other:?} is no figure"),
    }
}

#[test]
fn the_budget_adds_up_across_and_down() {
    for row in 1..=ITEMS + 1 {
        let quarters = (1..=4).map(|column| amount(row, column));
        assert_eq!(amount(row, 5), quarters.sum::<u32>());
    }
    for column in 1..=5 {
        let items = (1..=ITEMS).map(|row| amount(row, column));
        assert_eq!(amount(ITEMS + 1, column), items.sum::<u32>());
    }
}
