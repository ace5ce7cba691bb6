//! Sorting for the page. The standard sort is compiled anew for each type and comparison, at 4 KB
//! a time. These sort the items' places instead, so there is one copy.

use std::cmp::Ordering;

/// Stable.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut places = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Each cycle of the permutation is walked once, and its places are marked as done.
    for start in 0..places.len() {
        let mut place = start;
        while places[place] != start {
            let source = std::mem::replace(&mut places[place], place);
            items.swap(place, source);
            place = source;
        }
        places[place] = place;
    }
}

pub(crate) fn sort_by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[test]
fn equal_items_keep_their_order() {
    let mut words = ["ccc", "b", "aa", "a", "c"];
    sort_by_key(&mut words, |word| word.len());
    assert_eq!(words, ["b", "a", "c", "aa", "ccc"]);
}
