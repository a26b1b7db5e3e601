//! Computer players in a building round.

use stompede::content;
use stompede::shared::Phase;
use stompede::shared::build::{Outcome, Task};

use super::*;

#[test]
fn computer_players_build_catch_each_other_and_play_a_round_to_a_winner() {
    let long = content::level("clover-run").unwrap().level;
    let mut game = Game::with(Settings::new(long).mode(Mode::Build).bots(3), 2);
    let ann = game.join("Ann");
    game.session_mut(ann).sit_out(Default::default(), true);
    let (mut scored, mut caught) = (0, 0);
    while game.world().phase() != Phase::Results {
        assert!(run_to(&mut game, Stage::Ready) < 15 * 60, "they ran out of time");
        assert!(game.world().site().contestants().iter().map(|it| it.task).eq([Task::Done; 3]));
        run_to(&mut game, Stage::Score);
        caught += game.world().site().contestants().iter().filter_map(|it| it.caught_by).count();
        scored += u32::from(build(&game).outcome == Some(Outcome::Scored));
        game.run_seconds(5.1);
    }
    assert!(scored >= 2 && caught >= 2, "{scored} turns scored, and {caught} were caught");
    assert!(game.world().seats().iter().any(|seat| seat.is_bot() && seat.score() == 1_000));
}

#[test]
fn a_computer_player_lets_a_person_pick_first_but_not_for_ever() {
    let (mut game, [_]) = offering(settings().bots(1), &[]);
    let has_picked = |game: &Game| (0..12).any(|it| game.world().site().holder_of(it).is_some());
    assert!((14 * 60..19 * 60).contains(&game.run_until(20.0, has_picked)));
}
