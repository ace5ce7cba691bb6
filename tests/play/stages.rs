//! A run of stages, as the player has it.

use number_match::{
    game::Help,
    modes,
    play::{Input, Remark, Unavailable},
    puzzle::solve::Ask,
    saves::Best,
};

use crate::tab::{Tab, open};

const RUN: &str = "?mode=stages&seed=a";

fn clear_stage(tab: &mut Tab) {
    tab.win();
    tab.session.next_stage(tab.device.now());
}

fn best_score(tab: &Tab) -> u32 {
    tab.session.data().best(Best::Score(&modes::STAGES))
}

#[test]
fn a_row_goes_for_points_and_undo_brings_it_back() {
    let mut tab = open("?board=425000000000550000816000000&mode=stages");
    tab.play("12-13");
    assert_eq!(
        (tab.digits().as_str(), tab.game().score()),
        ("425000000816000000", Some(11))
    );
    let clearing = tab.session.shown().clearing().unwrap();
    assert_eq!(
        (&clearing.rows_gone[..], clearing.points),
        (&[1][..], Some(11))
    );
    tab.act(Input::Undo);
    assert_eq!((tab.digits().len(), tab.game().score()), (27, Some(0)));
}

#[test]
fn adds_are_counted_and_without_one_or_a_pair_the_game_is_lost() {
    let mut tab = open("?board=5512&mode=stages&adds=1");
    tab.act(Input::Add);
    tab.act(Input::Add);
    assert_eq!(
        tab.remark(),
        Some(Remark::Unavailable(Unavailable::NoAddsLeft))
    );
    assert!(!tab.game().is_lost());
    tab.play("0-1 4-5");
    tab.reload();
    assert!(tab.game().is_lost() && tab.game().can_undo());
}

#[test]
fn the_next_stage_carries_the_score_and_multiplies_what_is_added() {
    let mut tab = open(RUN);
    tab.session.next_stage(tab.device.now());
    assert_eq!(tab.game().run().stage, 1);
    clear_stage(&mut tab);
    tab.reload();
    let (banked, status) = (tab.game().score().unwrap(), tab.session.status());
    assert_eq!(
        (tab.session.tally().stage, status.adds_left, status.can_undo),
        (2, Some(5), false)
    );
    assert_eq!(best_score(&tab), banked);
    tab.play_any_pair();
    assert!([2, 8].contains(&(tab.game().score().unwrap() - banked)));
}

#[test]
fn undo_restart_or_the_solver_spoils_the_best_score_for_the_rest_of_the_run() {
    for (input, help) in [
        (Some(Input::Undo), Help::Undo),
        (Some(Input::Restart), Help::Restart),
        (None, Help::Solver),
    ] {
        let mut tab = open(RUN);
        clear_stage(&mut tab);
        let best = best_score(&tab);
        tab.follow_route(1);
        let costs = |tab: &Tab| match input {
            Some(input) => tab.session.costs_best_score(input),
            None => tab.session.solver_costs_best_score(),
        };
        assert!(costs(&tab), "{help:?}");
        match input {
            Some(input) => tab.act(input),
            None => tab.ask(Ask::Hint),
        }
        clear_stage(&mut tab);
        clear_stage(&mut tab);
        tab.follow_route(1);
        tab.reload();
        assert_eq!((best_score(&tab), tab.game().run().stage), (best, 4));
        assert_eq!((tab.game().help_taken(), costs(&tab)), (Some(help), false));

        tab.act(Input::PlayAgain);
        tab.reload();
        assert_eq!(tab.game().sets_best_score(), help != Help::Solver);
    }
}

#[test]
fn what_does_nothing_or_only_begins_the_run_again_costs_no_best_score() {
    let mut tab = open(RUN);
    let costs = |tab: &Tab, input| tab.session.costs_best_score(input);
    assert!(!costs(&tab, Input::Undo) && !costs(&tab, Input::Redo));
    tab.follow_route(2);
    assert!(!costs(&tab, Input::Restart) && !costs(&tab, Input::Add));
    tab.act(Input::Restart);
    assert!(costs(&tab, Input::Redo));
    tab.win();
    assert_eq!(Some(best_score(&tab)), tab.game().score());

    tab.go("?board=551928&mode=stages");
    tab.play("0-1");
    assert!(!costs(&tab, Input::Undo) && !tab.session.solver_costs_best_score());
}

#[test]
fn hints_win_a_stage_after_one_search() {
    let mut tab = open(RUN);
    tab.ask(Ask::Hint);
    while !tab.game().is_won() {
        assert_eq!(tab.session.request(Ask::Hint, tab.device.now()), None);
        tab.follow_hint();
    }
}

#[test]
fn the_check_counts_the_adds_that_are_left() {
    for (adds, remark) in [(0, Remark::OutOfAdds), (3, Remark::ClearableWith(1))] {
        let mut tab = open(&format!("?board=120000000&mode=stages&adds={adds}"));
        tab.ask(Ask::Check);
        assert_eq!(tab.remark(), Some(remark));
    }
}
