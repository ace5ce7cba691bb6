//! Numbers as lower-case letters and digits, which no chat app takes for markup or punctuation.

use crate::saves::fnv1a;

const RADIX: u32 = 32;
/// A symbol holds one digit of this base. It is raised by as much if another follows.
const BASE: u32 = 16;

pub const CHECKSUM_CHARS: usize = 6;

/// Appends a number, its lowest digit first.
pub fn write(text: &mut String, mut number: u32) {
    while number >= BASE {
        text.extend(char::from_digit(BASE + number % BASE, RADIX));
        number /= BASE;
    }
    text.extend(char::from_digit(number, RADIX));
}

/// `None` if there is a foreign symbol, or a number that is unfinished or passes 32 bits.
pub fn read_all(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let (mut number, mut place) = (0u32, 0);
    for symbol in text.chars() {
        let value = symbol.to_digit(RADIX)?;
        number += value % BASE * BASE.checked_pow(place)?;
        place += 1;
        if value < BASE {
            numbers.push(number);
            (number, place) = (0, 0);
        }
    }
    (place == 0).then_some(numbers)
}

/// The low 30 bits of the text's FNV-1a hash, five to a symbol, the lowest first.
pub fn checksum(text: &str) -> String {
    let hash = fnv1a(text);
    (0..CHECKSUM_CHARS)
        .filter_map(|place| char::from_digit((hash >> (5 * place)) % RADIX, RADIX))
        .collect()
}
