use number_match::{
    modes::records,
    progress::{Record, Report, Rewards},
};

use crate::{TODAY, Vary, date, started, won};

fn rewards(reports: &[Report], index: usize) -> Rewards {
    Rewards::of(records::all(), reports, &reports[index].id).unwrap()
}

fn records(reports: &[Report], index: usize) -> Vec<(Record, u32, Option<u32>)> {
    let records = rewards(reports, index).records.into_iter();
    records.map(|r| (r.record, r.value, r.previous)).collect()
}

fn achievements(reports: &[Report], index: usize) -> Vec<&'static str> {
    let earned = rewards(reports, index).achievements.into_iter();
    earned.map(|achievement| achievement.code).collect()
}

#[test]
fn only_a_win_has_rewards() {
    let reports = [started(1)];
    assert_eq!(Rewards::of(records::all(), &reports, &reports[0].id), None);
    assert_eq!(Rewards::of(records::all(), &reports, "absent"), None);
}

#[test]
fn a_record_is_judged_against_earlier_wins_of_its_own_variant() {
    let reports = [
        won(0, 1).variant("9x6", "easy"),
        won(1, 50).with(|r| r.adds = 2),
        won(2, 50).with(|r| r.adds = 2),
        won(3, 40).with(|r| r.adds = 3),
        won(4, 10).with(|r| r.hints = 1),
        won(5, 20).with(|r| r.puzzle = started(1).puzzle),
        won(6, 30),
    ];
    assert_eq!(
        records(&reports, 1),
        [(Record::BestTime, 50, None), (Record::FewestAdds, 2, None)]
    );
    assert_eq!(records(&reports, 2), []);
    assert_eq!(records(&reports, 3), [(Record::BestTime, 40, Some(50))]);
    assert_eq!(records(&reports, 4), [(Record::FewestAdds, 0, Some(2))]);
    assert_eq!(records(&reports, 5), []);
    assert!(rewards(&reports, 5).marks.replay);
    assert_eq!(records(&reports, 6), [(Record::BestTime, 30, Some(40))]);
}

#[test]
fn fewest_moves_is_a_record_in_classic() {
    let classic = |n, moves| won(n, 9).fixed("classic").with(|r| r.moves = moves);
    let reports = [classic(0, 60), classic(1, 34)];
    assert_eq!(records(&reports, 1), [(Record::FewestMoves, 34, Some(60))]);
}

#[test]
fn an_achievement_belongs_to_the_win_that_completed_it() {
    let daily = |n: u32| {
        let day = date(TODAY).plus_days(n as i32);
        won(n, 1).daily(day, day)
    };
    let reports = [
        daily(0),
        daily(1).signal(records::NO_HINT),
        daily(2).signal(records::NO_HINT),
        daily(3),
    ];
    let expected = [&[][..], &["at-a-glance"], &["streak-3"], &[]];
    for (index, expected) in expected.into_iter().enumerate() {
        assert_eq!(achievements(&reports, index), expected);
        assert_eq!(rewards(&reports, index), rewards(&reports[..=index], index));
    }
}
