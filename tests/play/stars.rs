//! The ladder of stars, and taking a Restart back.

use number_match::{
    modes::records,
    play::{Input, Offer},
    puzzle::solve::Ask,
};

use crate::tab::{CLASSIC, EASY, TEN, Tab, open};

fn stars_after(query: &str, before_the_win: impl FnOnce(&mut Tab)) -> Option<u8> {
    let mut tab = open(query);
    before_the_win(&mut tab);
    tab.win();
    tab.game().stars()
}

#[test]
fn each_star_needs_the_one_before() {
    assert_eq!(stars_after(EASY, |_| ()), Some(3));
    assert_eq!(stars_after(CLASSIC, |_| ()), Some(3));
    assert_eq!(stars_after(EASY, |tab| tab.ask(Ask::Hint)), Some(2));
    for input in [Input::Undo, Input::Restart] {
        let take_back = |tab: &mut Tab| {
            tab.follow_route(1);
            tab.act(input);
        };
        assert_eq!(stars_after(EASY, take_back), Some(2));
    }
    let mut tab = open("?board=120000000");
    tab.play("add 0-9 1-10");
    assert_eq!((tab.game().is_won(), tab.game().stars()), (true, Some(1)));
    assert_eq!(open(TEN).game().stars(), None);
}

#[test]
fn help_counts_against_every_later_attempt() {
    let mut tab = open(EASY);
    tab.ask(Ask::Solution);
    tab.session.close_demo(tab.device.now());
    tab.follow_route(1);
    tab.act(Input::Restart);
    for _ in 0..2 {
        tab.win();
        tab.reload();
        assert_eq!((tab.game().stars(), tab.game().hints()), (Some(2), 1));
        assert!(!tab.game().feats().contains(records::NO_HINT));
        tab.act(Input::PlayAgain);
    }
}

#[test]
fn a_restart_is_taken_back_in_one_press_at_no_cost() {
    let mut tab = open(EASY);
    tab.follow_route(15);
    let (digits, attempt) = (tab.digits(), tab.attempt().id);
    tab.act(Input::Restart);
    tab.act(Input::Restart);
    tab.act(Input::Choose(0));
    assert_eq!(
        tab.session.shown().offer(),
        Some(Offer::TakeBackRestart(15))
    );
    tab.session.take_offer(tab.device.now());
    assert_eq!((tab.digits(), tab.attempt().id), (digits, attempt));
    tab.win();
    assert_eq!((tab.game().stars(), tab.reports().len()), (Some(3), 1));
}
