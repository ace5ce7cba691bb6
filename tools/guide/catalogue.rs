//! The positions that the pages show. All languages share them and supply only the words.

use number_match::puzzle::{
    Line::{Column, DownLeft, DownRight, Reading},
    Rules, Ruleset,
};

use crate::position::{Claim::*, Position, View};

/// Whether a figure links to its first position in the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Play,
    Look,
}

pub const COVER: Position = Position::new(
    "4269581 8700036 1420065 6390070 7000840 1036095",
    &[
        Legal(8, 12, Reading),
        Legal(16, 32, DownRight),
        Legal(20, 41, Column),
        Legal(23, 35, DownLeft),
    ],
);

const NEST: Position = Position::new(
    "803006072 050000000 109004050",
    &[Legal(5, 23, Column), Blocked(2, 7, 5), Clearable],
);

const SCAN: Position = Position::new("513008360 068035858 501306941", &[PairCount(4), Clearable]);

const FORK: Position = Position::new(
    "000037000 020700023",
    &[PairCount(2), Legal(4, 5, Reading), Legal(4, 12, DownLeft)],
);

const STUDY: Position = Position::new("000064000 400001000 500906915", &[PairCount(4)]);

const WIDE: Position = Position::new(
    "428163500 005972816 371904035 864751273",
    &[Legal(6, 11, Reading), Legal(15, 33, Column)],
);

const TEN: Position = Position::new("191 928", &[]).under(Ruleset::plain(Rules::TEN));

const LONELY: Position = Position::new("506400008 004000000 000206500", &[]);

/// Its families read the same both ways.
const MIRROR: Position = Position::new("000012589", &[]).under(Ruleset::STAGES);

const STAGE: Position = Position::new("002300081 000055000 400170960", &[]).under(Ruleset::STAGES);

pub const FIGURES: &[(&str, Use, &[Position])] = &[
    (
        "lines",
        Use::Look,
        &[
            Position::new("2581 6379 1524", &[Legal(5, 6, Reading)]),
            Position::new("3851 6072 1249", &[Legal(1, 9, Column)]),
            Position::new("4271 3058 9163", &[Legal(0, 10, DownRight)]),
            Position::new("6239 7508 4973", &[Legal(3, 9, DownLeft)]),
        ],
    ),
    (
        "gaps",
        Use::Play,
        &[NEST, NEST.after("5-23", &[Legal(2, 7, Reading)])],
    ),
    (
        "edges",
        Use::Play,
        &[Position::new(
            "429157000 003587306",
            &[Legal(5, 11, Reading), NotInLine(0, 17), Clearable],
        )],
    ),
    ("scan", Use::Play, &[SCAN]),
    (
        "scan-answer",
        Use::Look,
        &[SCAN.after(
            "",
            &[
                Legal(7, 10, Reading),
                Legal(0, 18, Column),
                Legal(5, 15, DownRight),
                Legal(13, 21, DownLeft),
            ],
        )],
    ),
    ("fork", Use::Play, &[FORK]),
    (
        "fork-outcomes",
        Use::Look,
        &[
            FORK.after("4-5", &[DeadEnd]),
            FORK.after("", &[Wins("4-12 10-16 5-17")]),
        ],
    ),
    (
        "lonely",
        Use::Play,
        &[LONELY.after(
            "",
            &[PairCount(4), FewestPartners(23), Legal(3, 23, DownRight)],
        )],
    ),
    (
        "lonely-outcomes",
        Use::Look,
        &[
            LONELY.after("2-3", &[DeadEnd]),
            LONELY.after("", &[Wins("3-23 2-11 8-21 0-24")]),
        ],
    ),
    ("study", Use::Play, &[STUDY]),
    (
        "study-answer",
        Use::Look,
        &[STUDY.after(
            "",
            &[OnlyWayOut(14, 24), Wins("14-24 5-23 4-9 21-25 18-26")],
        )],
    ),
    (
        "add",
        Use::Play,
        &[
            FORK.after("4-5", &[DeadEnd]),
            FORK.after(
                "4-5 add",
                &[
                    PairCount(3),
                    Legal(10, 18, DownLeft),
                    Legal(10, 20, DownRight),
                    Legal(12, 21, Column),
                    Clearable,
                ],
            ),
        ],
    ),
    (
        "turned",
        Use::Look,
        &[WIDE.viewed(View::Upright), WIDE.viewed(View::Turned)],
    ),
    (
        "row-goes",
        Use::Look,
        &[
            STAGE.after("", &[Legal(13, 14, Reading), NotInLine(3, 22)]),
            STAGE.after("13-14", &[Legal(3, 13, DownRight)]),
        ],
    ),
    (
        "mirror",
        Use::Look,
        &[
            MIRROR.after("", &[DeadEnd]),
            MIRROR.after("add", &[Wins("8-9 7-10 6-11 5-12 4-13")]),
        ],
    ),
    (
        "ten",
        Use::Play,
        &[
            TEN.after("", &[Legal(0, 1, Reading), Legal(4, 5, Reading)]),
            TEN.after("0-1 4-5", &[DeadEnd]),
        ],
    ),
    (
        "ten-answer",
        Use::Look,
        &[TEN.after("", &[Wins("0-3 1-2 4-5")])],
    ),
];

#[cfg(test)]
mod tests {
    use number_match::{
        link::{Puzzle, Source},
        modes,
    };

    use super::*;

    #[test]
    fn every_claim_holds_under_the_rules() {
        for (name, _, positions) in FIGURES.iter().chain([&("cover", Use::Look, &[COVER][..])]) {
            for position in *positions {
                assert!(!position.claims.is_empty(), "{name} claims nothing");
                if let Err(error) = position.check() {
                    panic!("{name}: {error}");
                }
            }
        }
    }

    #[test]
    fn classic_starts_with_thirteen_ones_and_nines_as_the_text_says() {
        let digits = Puzzle::new(&modes::CLASSIC, Source::Fixed)
            .unwrap()
            .deal(1)
            .board
            .to_digits();
        assert_eq!(digits.matches(['1', '9']).count(), 13);
    }
}
