//! Follows each finger, pen or mouse on the board by itself, and says what it came to.

use super::Point;

/// What the player meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Tap(usize),
    /// From one digit to another.
    Drag(usize, usize),
    /// A tap on a cleared cell, or beside the board.
    Miss,
}

/// Where a pointer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contact {
    pub pointer: i32,
    pub at: Point,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    start: Contact,
    /// The digit that it came down on.
    cell: Option<usize>,
    /// It has been half a cell or more from its start.
    has_travelled: bool,
}

/// The pointers that are down, in the order in which they came.
#[derive(Debug, Default)]
pub(crate) struct Touches {
    presses: Vec<Press>,
}

impl Touches {
    pub fn press(&mut self, start: Contact, cell: Option<usize>) {
        // A mouse that was let go outside the window may never have been lifted.
        self.cancel(start.pointer);
        self.presses.push(Press {
            start,
            cell,
            has_travelled: false,
        });
    }

    /// Returns the digit that this pointer is dragging, if it is.
    pub fn follow(&mut self, contact: Contact, cell_px: u32) -> Option<usize> {
        let place = self.place_of(contact.pointer)?;
        let press = &mut self.presses[place];
        let ((x, y), (start_x, start_y)) = (contact.at, press.start.at);
        press.has_travelled |= 2 * x.abs_diff(start_x).max(y.abs_diff(start_y)) >= cell_px;
        press.cell.filter(|_| press.has_travelled)
    }

    /// Takes the tap of a finger that came down on a digit before `pointer`, and still rests there.
    /// Taps count in the order in which they began, so ask until there is none before [`Self::lift`].
    pub fn take_tap_before(&mut self, pointer: i32) -> Option<Gesture> {
        let earlier = &self.presses[..self.place_of(pointer)?];
        let is_resting = |press: &Press| press.cell.is_some() && !press.has_travelled;
        let place = earlier.iter().position(is_resting)?;
        self.presses.remove(place).cell.map(Gesture::Tap)
    }

    /// `digit_under` is asked only about a pointer that has travelled, since it may cost a layout.
    pub fn lift(
        &mut self,
        pointer: i32,
        digit_under: impl FnOnce() -> Option<usize>,
    ) -> Option<Gesture> {
        let press = self.presses.remove(self.place_of(pointer)?);
        match (press.cell, press.has_travelled) {
            (Some(cell), false) => Some(Gesture::Tap(cell)),
            (Some(from), true) => digit_under().map(|to| {
                if to == from {
                    Gesture::Tap(to)
                } else {
                    Gesture::Drag(from, to)
                }
            }),
            (None, false) => Some(Gesture::Miss),
            (None, true) => None,
        }
    }

    pub fn cancel(&mut self, pointer: i32) {
        self.presses.retain(|it| it.start.pointer != pointer);
    }

    /// Keeps each finger on its digit as the rows above that go.
    pub fn follow_rows(&mut self, rows_gone: &[usize], columns: usize) {
        for press in &mut self.presses {
            press.cell = press.cell.and_then(|cell| {
                let row = cell / columns;
                let above = rows_gone.iter().filter(|&&gone| gone < row).count();
                (!rows_gone.contains(&row)).then(|| cell - above * columns)
            });
        }
    }

    /// Whether the fingers' movement is the game's, and no scroll or pinch of the browser's.
    pub fn claims_movement(&self, can_scroll: bool) -> bool {
        match self.presses.as_slice() {
            [] => false,
            [one] => one.cell.is_some() && (one.has_travelled || !can_scroll),
            several => several.iter().all(|press| !press.has_travelled),
        }
    }

    fn place_of(&self, pointer: i32) -> Option<usize> {
        (self.presses.iter()).position(|it| it.start.pointer == pointer)
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, *};

    const CELL_PX: u32 = 40;

    fn at(pointer: i32, x: i32) -> Contact {
        Contact {
            pointer,
            at: (x, 20),
        }
    }

    /// One finger comes down at `x = 5`, slides, and is lifted over `end`.
    fn stroke(start: Option<usize>, slide: i32, end: Option<usize>) -> Option<Gesture> {
        let mut touches = Touches::default();
        touches.press(at(1, 5), start);
        touches.follow(at(1, 5 + slide), CELL_PX);
        touches.lift(1, || end)
    }

    fn two_thumbs() -> Touches {
        let mut touches = Touches::default();
        touches.press(at(1, 20), Some(0));
        touches.press(at(2, 820), Some(20));
        touches
    }

    #[test]
    fn a_touch_that_ends_in_its_cell_is_a_tap_however_it_slid() {
        for slide in 0..35 {
            assert_eq!(stroke(Some(3), slide, Some(3)), Some(Tap(3)), "{slide}");
        }
    }

    #[test]
    fn a_slip_over_the_edge_is_a_tap_and_half_a_cell_is_a_drag() {
        assert_eq!(stroke(Some(3), -19, Some(2)), Some(Tap(3)));
        assert_eq!(stroke(Some(3), -20, Some(2)), Some(Drag(3, 2)));
        assert_eq!(stroke(Some(3), -20, None), None);
    }

    #[test]
    fn only_a_tap_on_no_digit_is_a_miss() {
        assert_eq!(stroke(None, 10, None), Some(Miss));
        assert_eq!(stroke(None, 60, Some(1)), None);
    }

    #[test]
    fn thumbs_that_overlap_are_two_taps_in_the_order_of_their_coming() {
        for lifts in [[1, 2], [2, 1]] {
            let (mut touches, mut gestures) = (two_thumbs(), Vec::new());
            for pointer in lifts {
                gestures.extend(std::iter::from_fn(|| touches.take_tap_before(pointer)));
                gestures.extend(touches.lift(pointer, || None));
            }
            assert_eq!(gestures, [Tap(0), Tap(20)]);
        }
    }

    #[test]
    fn one_finger_drags_on_while_another_taps_or_is_cancelled() {
        let mut touches = two_thumbs();
        assert_eq!(touches.follow(at(1, 60), CELL_PX), Some(0));
        assert_eq!(touches.take_tap_before(2), None);
        touches.cancel(2);
        assert_eq!(touches.lift(2, || Some(20)), None);
        assert_eq!(touches.lift(1, || Some(1)), Some(Drag(0, 1)));
    }

    #[test]
    fn a_finger_keeps_its_digit_when_a_row_goes() {
        let mut touches = two_thumbs();
        touches.follow_rows(&[1], 9);
        assert_eq!(touches.lift(1, || None), Some(Tap(0)));
        assert_eq!(touches.lift(2, || None), Some(Tap(11)));
    }

    #[test]
    fn the_browser_keeps_its_scroll_and_its_pinch() {
        let mut touches = Touches::default();
        touches.press(at(1, 20), Some(0));
        assert!(touches.claims_movement(false) && !touches.claims_movement(true));
        touches.press(at(2, 100), Some(2));
        assert!(touches.claims_movement(true));
        touches.follow(at(2, 140), CELL_PX);
        assert!(!touches.claims_movement(false));
    }
}
