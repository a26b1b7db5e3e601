//! Reloading a level while it is being played, as `--watch` does.

use stompede::harness::{Game, Keys, Mode, Settings, State};
use stompede::shared::Phase;

use crate::support::{ann_in, find, level, level_with_pipes, position};

#[test]
fn a_reload_leaves_players_in_place_if_it_is_free_and_sends_the_rest_to_a_checkpoint() {
    let (mut game, ann) = ann_in(&[".", "S..C.......G", "############"]);
    let (bob, cy) = (game.join("Bob"), game.join("Cy"));
    game.place(bob, 49, 16);
    game.run_ticks(5);
    for (client, x) in [(ann, 20), (bob, 100), (cy, 160)] {
        game.place(client, x, 16);
    }
    game.run_ticks(5);
    let shorter = level(&[".", "S..C..##wG", "##########"]);
    game.revise_levels(&Settings::new(shorter.clone()));
    game.run_ticks(3);
    assert_eq!(
        [ann, bob, cy].map(|it| position(&game, it)),
        [(20.0, 16.0), (49.0, 16.0), (49.0, 16.0)]
    );
    assert!(find(&game, "walker").is_some());
    game.agree().unwrap();
    assert_eq!(game.session(cy).level(), Some(&shorter));
}

#[test]
fn a_race_goes_on_and_a_save_that_changes_nothing_does_nothing() {
    let course = |row: &str| Settings::new(level(&[row, "##########"])).mode(Mode::Race);
    let mut game = Game::with(course("So......#G"), 0);
    let (ann, _) = (game.join("Ann"), game.join("Bob"));
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(5.0);
    let before = game.world().clone();
    game.revise_levels(&course("So......#G"));
    assert_eq!(*game.world(), before);

    game.revise_levels(&course("So.......G"));
    game.run_until(1.0, |game| game.player(ann).state() == State::Finished);
    assert!(game.world().phase() == Phase::Playing && game.seat(ann).time() > Some(before.clock()));
}

#[test]
fn a_player_inside_a_pipe_that_is_removed_does_not_finish() {
    let mut game = Game::new(level_with_pipes(&["SU..V...G", "#########"]));
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT | Keys::DOWN);
    game.run_until(2.0, |game| game.player(ann).state() == State::Pipe);
    game.hold(ann, Keys::NONE);
    game.revise_levels(&Settings::new(level(&["S.......G", "#########"])));
    game.run_seconds(2.0);
    assert_eq!((game.player(ann).state(), game.seat(ann).time()), (State::Idle, None));
}
