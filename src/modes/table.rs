//! Every mode. To add one, see `docs/architecture.md`.

use super::{Aim, Mode, ModeTexts, Offers, Scoring, Start, records};
use crate::{
    puzzle::{Adding, COLUMNS, Rules, Ruleset},
    text::Text,
};

/// In the order of their tabs.
pub const ALL: [&Mode; 12] = [
    &MATCH,
    &DAILY,
    &STAGES,
    &STUDY,
    &STUDY_STREAM,
    &OWN_STUDY,
    &TEN,
    &CLASSIC,
    &OWN,
    &OWN_CLASSIC,
    &OWN_STAGES,
    &EXAMPLE,
];

pub const MATCH: Mode = Mode {
    code: "match",
    link_code: "match",
    start: Start::Dealt,
    rules: Ruleset::plain(Rules::MATCH),
    scoring: Scoring::None,
    aim: Some(Aim::NoAdd),
    records: Some(records::MATCH),
    offers: Offers {
        clock: true,
        undo: true,
        solver: true,
        review: true,
        refutation: false,
        turning: true,
        sound: true,
        resume: true,
    },
    texts: ModeTexts {
        name: Text::AppName,
        short_name: Text::ModeMatchShort,
        about: Text::Welcome,
        welcome: Text::Welcome,
        rules: Text::AppName,
        help: &[
            Text::HelpMatchGoal,
            Text::HelpMatchLines,
            Text::HelpMatchAdd,
            Text::HelpMatchPromise,
            Text::HelpMatchStars,
            Text::HelpMarks,
            Text::HelpMatchReview,
            Text::HelpChallenge,
        ],
        spoiler: None,
    },
};

pub const DAILY: Mode = Mode {
    code: "daily",
    start: Start::Daily,
    records: Some(records::DAILY),
    texts: ModeTexts {
        name: Text::ModeDaily,
        short_name: Text::ModeDaily,
        help: &[Text::HelpDaily, Text::HelpDailyCard],
        ..MATCH.texts
    },
    ..MATCH
};

pub const STAGES: Mode = Mode {
    code: "stages",
    link_code: "stages",
    start: Start::Run,
    rules: Ruleset::STAGES,
    scoring: Scoring::Stages,
    aim: None,
    records: Some(records::STAGES),
    offers: Offers {
        clock: false,
        turning: false,
        ..MATCH.offers
    },
    texts: ModeTexts {
        name: Text::ModeStages,
        short_name: Text::ModeStages,
        about: Text::AboutStages,
        welcome: Text::WelcomeStages,
        rules: Text::ModeStages,
        help: &[
            Text::HelpStagesRules,
            Text::HelpStagesScore,
            Text::HelpStagesRun,
            Text::HelpStagesPar,
        ],
        spoiler: None,
    },
};

pub const STUDY: Mode = Mode {
    code: "study",
    link_code: "study",
    start: Start::Numbered,
    rules: Ruleset {
        adding: Adding::Never,
        ..MATCH.rules
    },
    scoring: Scoring::None,
    aim: None,
    records: Some(records::STUDY),
    offers: Offers {
        clock: false,
        review: false,
        refutation: true,
        turning: false,
        ..MATCH.offers
    },
    texts: ModeTexts {
        name: Text::ModeStudies,
        short_name: Text::ModeStudies,
        about: Text::AboutStudy,
        welcome: Text::WelcomeStudy,
        help: &[Text::HelpStudies],
        ..MATCH.texts
    },
};

pub const STUDY_STREAM: Mode = Mode {
    code: "stream",
    start: Start::Stream,
    records: Some(records::STUDY_STREAM),
    texts: ModeTexts {
        name: Text::ModeStream,
        ..STUDY.texts
    },
    ..STUDY
};

/// One of the player's own mistakes, brought back as a study.
pub const OWN_STUDY: Mode = Mode {
    code: "own-study",
    start: Start::Typed,
    records: Some(records::STUDY_STREAM),
    texts: ModeTexts {
        name: Text::ModeOwnStudy,
        ..STUDY.texts
    },
    ..STUDY
};

pub const TEN: Mode = Mode {
    code: "ten",
    link_code: "ten",
    start: Start::Fixed {
        cells: "191928",
        columns: 3,
    },
    rules: Ruleset::plain(Rules::TEN),
    scoring: Scoring::PerPair(100),
    aim: None,
    records: Some(records::TEN),
    offers: Offers {
        clock: false,
        undo: false,
        solver: false,
        review: false,
        refutation: false,
        turning: false,
        sound: false,
        resume: true,
    },
    texts: ModeTexts {
        name: Text::ModeTen,
        short_name: Text::ModeTenShort,
        about: Text::AboutTen,
        welcome: Text::WelcomeTen,
        rules: Text::ModeTen,
        help: &[Text::HelpTenRules, Text::HelpTenTrap],
        spoiler: Some([Text::HelpTenSpoiler, Text::HelpTenSolution]),
    },
};

/// The fewest moves that clear Classic 1–19.
pub const CLASSIC_PAR: u32 = 34;

pub const CLASSIC: Mode = Mode {
    code: "classic",
    link_code: "classic",
    start: Start::Fixed {
        cells: "123456789111213141516171819",
        columns: COLUMNS,
    },
    rules: Ruleset::plain(Rules::CLASSIC),
    scoring: Scoring::None,
    // Its 27 digits cannot be cleared without an Add. The route is Tom Nick's, from "Finding the
    // optimal solution for the numbers game".
    aim: Some(Aim::Par {
        moves: CLASSIC_PAR,
        route: "0-9 8-17 10-11 7-12 25-26 add 20-29 19-21 24-27 33-42 32-34 add \
            43-44 41-45 23-50 22-28 18-30 3-39 16-31 13-40 6-14 15-35 5-36 4-37 56-65 55-57 46-64 \
            49-51 54-58 53-59 52-60 48-61 47-62 38-63 2-66 1-67",
    }),
    records: Some(records::CLASSIC),
    offers: Offers {
        review: false,
        turning: false,
        ..MATCH.offers
    },
    texts: ModeTexts {
        name: Text::ModeClassic,
        short_name: Text::ModeClassicShort,
        about: Text::AboutClassic,
        rules: Text::ModeClassicShort,
        help: &[Text::HelpClassic],
        ..MATCH.texts
    },
};

pub const OWN: Mode = Mode {
    code: "own",
    start: Start::Typed,
    records: None,
    offers: Offers {
        turning: false,
        ..MATCH.offers
    },
    texts: ModeTexts {
        name: Text::ModeOwn,
        short_name: Text::ModeOwnShort,
        about: Text::AboutOwn,
        help: &[Text::HelpOwn, Text::HelpOwnRules, Text::HelpOwnSolution],
        ..MATCH.texts
    },
    ..MATCH
};

pub const OWN_CLASSIC: Mode = Mode {
    code: "own-classic",
    link_code: CLASSIC.link_code,
    rules: CLASSIC.rules,
    texts: ModeTexts {
        rules: CLASSIC.texts.rules,
        ..OWN.texts
    },
    ..OWN
};

pub const OWN_STAGES: Mode = Mode {
    code: "own-stages",
    start: Start::Typed,
    records: None,
    texts: ModeTexts {
        welcome: STAGES.texts.welcome,
        rules: STAGES.texts.rules,
        ..OWN.texts
    },
    ..STAGES
};

/// A position from the player's guide. Trying one does not take the place of the player's game.
pub const EXAMPLE: Mode = Mode {
    code: "example",
    link_code: "example",
    offers: Offers {
        resume: false,
        ..OWN.offers
    },
    ..OWN
};
