//! The difficulty table.

use number_match::puzzle::{Difficulty, Seed, Size, deal};

pub fn report() {
    let seed = Seed::new("sample").expect("a tidy seed");
    for size in Size::ALL {
        for difficulty in Difficulty::ALL {
            let digits = deal(&seed, size, difficulty).board.to_digits();
            println!("{} {} {digits}", size.code(), difficulty.code());
        }
    }
}
