//! The figures of the boss view's spreadsheet. Its totals are computed, so they always add up.

/// What each cost centre spends in the four quarters.
const AMOUNTS: [[u32; 4]; 16] = [
    [184_200, 186_750, 193_400, 197_900],
    [38_680, 39_220, 40_610, 41_560],
    [22_500, 18_000, 26_400, 15_750],
    [27_300, 27_300, 27_300, 28_120],
    [4_180, 3_240, 3_090, 4_460],
    [11_940, 12_310, 12_310, 13_580],
    [9_600, 2_450, 7_820, 3_100],
    [8_420, 8_870, 9_350, 10_240],
    [16_000, 24_500, 14_250, 29_800],
    [5_730, 9_160, 4_380, 7_950],
    [2_400, 6_100, 1_850, 4_700],
    [7_500, 3_200, 11_000, 1_900],
    [3_620, 3_620, 3_620, 3_790],
    [12_800, 2_900, 3_450, 6_200],
    [1_140, 980, 1_060, 1_320],
    [8_000, 8_000, 8_000, 8_000],
];

pub const ITEMS: u32 = AMOUNTS.len() as u32;
const YEAR_COLUMN: u32 = 5;
const TOTAL_ROW: u32 = ITEMS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Heading(usize),
    Item(usize),
    TotalLabel,
    Amount(u32),
    /// The sum of the cells between two corners, each a row and a column.
    Sum {
        amount: u32,
        from: (u32, u32),
        to: (u32, u32),
    },
}

/// `None` for an empty cell.
pub fn entry(row: u32, column: u32) -> Option<Entry> {
    if row > TOTAL_ROW || column > YEAR_COLUMN {
        return None;
    }
    Some(match (row, column) {
        (0, _) => Entry::Heading(column as usize),
        (TOTAL_ROW, 0) => Entry::TotalLabel,
        (_, 0) => Entry::Item(row as usize - 1),
        (TOTAL_ROW, _) => sum((1, column), (ITEMS, column)),
        (_, YEAR_COLUMN) => sum((row, 1), (row, YEAR_COLUMN - 1)),
        _ => Entry::Amount(AMOUNTS[row as usize - 1][column as usize - 1]),
    })
}

fn sum(from: (u32, u32), to: (u32, u32)) -> Entry {
    let mut total = 0;
    for row in from.0..=to.0 {
        for column in from.1..=to.1 {
            if let Some(Entry::Amount(amount) | Entry::Sum { amount, .. }) = entry(row, column) {
                total += amount;
            }
        }
    }
    Entry::Sum {
        amount: total,
        from,
        to,
    }
}
