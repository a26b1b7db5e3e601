//! Picking and placing, and the check that follows.

use stompede::harness::{Lag, Player};
use stompede::shared::build::{Obstacle, Part, Piece, Role, Task};
use stompede::shared::level::Behavior;

use super::*;

#[test]
fn a_card_goes_to_whoever_takes_it_first_and_one_who_waits_too_long_is_handed_one() {
    let (mut game, [ann, bob]) = offering(settings(), &["spikes"]);
    pick(&mut game, bob, "spikes");
    pick(&mut game, ann, "spikes");
    assert_eq!([ann, bob].map(|it| part(&game, it).task), [Task::Picking, Task::Placing]);
    run_to(&mut game, Stage::Place);
    assert_eq!(part(&game, ann).task, Task::Placing);
    assert_ne!(part(&game, ann).card, part(&game, bob).card);
}

#[test]
fn spikes_drop_onto_the_floor_but_go_neither_on_the_start_nor_the_goal_nor_another_piece() {
    let (mut game, [ann, bob]) = offering(settings(), &["spikes", "coin"]);
    pick(&mut game, ann, "spikes");
    pick(&mut game, bob, "coin");
    place(&mut game, bob, 10, 3);
    for (x, obstacle) in
        [(3, Obstacle::Reserved), (9, Obstacle::Occupied), (26, Obstacle::Reserved)]
    {
        place(&mut game, ann, x, 1);
        assert_eq!(preview(&game, ann).obstacle, Some(obstacle));
    }
    place(&mut game, ann, 20, 1);
    run_to(&mut game, Stage::Ready);
    let row = [10, 19, 20, 21].map(|x| game.level().behavior(Cell { x, y: 3 }));
    assert_eq!(row, [Behavior::Coin, Behavior::Scenery, Behavior::Spikes, Behavior::Spikes]);
}

#[test]
fn every_piece_becomes_what_its_preview_showed_in_each_of_its_forms() {
    let mut rows = vec![".".repeat(24); 9];
    rows.extend([format!(".S{:.<20}G.", ""), "#".repeat(24), "#".repeat(24)]);
    let settings = Settings::new(level(&rows)).mode(Mode::Build);
    for piece in Piece::all().filter(|it| it.role() != Role::Remover) {
        for turns in 0..piece.form_count() {
            let (mut game, [ann]) = offering(settings.clone(), &[piece.name()]);
            pick(&mut game, ann, piece.name());
            (0..turns).for_each(|_| tap(&mut game, ann, Keys::ACTION));
            point_at(&mut game, ann, 9, 4);
            let placed = preview(&game, ann).placed;
            tap(&mut game, ann, Keys::JUMP);
            run_to(&mut game, Stage::Ready);
            assert_eq!(pieces(&game), [(piece.name(), Status::Built)]);
            let parts = Vec::from_iter(placed.form().parts(placed.corner));
            assert!(!parts.is_empty() && placed.turns == turns);
            for (cell, part) in parts {
                match part {
                    Part::Tile(tile, _) => assert_eq!(game.level().behavior(cell), tile),
                    Part::Entity(kind) => {
                        let entity = crate::support::find(&game, kind.name()).unwrap();
                        let seen = (entity.position().cell(), entity.facing());
                        assert_eq!(seen, (cell, placed.form().facing), "{}", piece.name());
                    }
                }
            }
        }
    }
}

#[test]
fn a_piece_that_shuts_the_way_is_taken_back_and_everyone_is_told_whose() {
    let (mut game, [ann, bob, eve]) = offering(settings(), &["wall", "coin", "spikes"]);
    build_turn(&mut game, &[(ann, "coin", 8, 2), (bob, "wall", 12, 1), (eve, "spikes", 20, 3)]);
    let expected =
        [("coin", Status::Built), ("wall", Status::TakenBack), ("spikes", Status::Built)];
    assert_eq!(pieces(&game), expected);
    assert!(!game.level().is_solid(Cell { x: 12, y: 2 }));
    for client in [ann, bob, eve] {
        let last = &game.chat(client).last().unwrap().text;
        assert_eq!(last, "Bob's piece was taken back: it left no way to the goal");
    }
}

#[test]
fn a_route_may_not_count_on_the_shield_that_a_player_appears_with() {
    let wall = "#".repeat(16);
    let crawlway = level(&[&wall, &wall, ".S............G.", &wall]);
    let (mut game, [ann]) = offering(Settings::new(crawlway).mode(Mode::Build), &["spikes"]);
    build_turn(&mut game, &[(ann, "spikes", 5, 2)]);
    assert_eq!(pieces(&game), [("spikes", Status::TakenBack)]);
}

#[test]
fn nothing_is_taken_back_from_a_course_that_has_no_route_yet() {
    let (air, banks) = (".".repeat(40), format!("{:.<36}####", "####"));
    let chasm = level(&[&air, &air, &air, &format!("{:.<38}G.", ".S"), &banks]);
    let (mut game, [ann]) = offering(Settings::new(chasm).mode(Mode::Build), &["platform"]);
    build_turn(&mut game, &[(ann, "platform", 8, 4)]);
    assert_eq!(pieces(&game), [("platform", Status::Built)]);
}

#[test]
fn a_remover_takes_a_whole_piece_away_and_gives_back_the_ground_that_it_replaced() {
    let (mut game, [ann]) = offering(settings(), &["lava"]);
    build_turn(&mut game, &[(ann, "lava", 10, 2)]);
    assert_eq!(game.level().behavior(Cell { x: 11, y: 4 }), Behavior::Lava);
    game.session_mut(ann).respawn(Default::default());
    run_to(&mut game, Stage::Pick);
    pick(&mut game, ann, "remover");
    point_at(&mut game, ann, 12, 4);
    assert_eq!(preview(&game, ann).obstacle, Some(Obstacle::NoPiece));
    place(&mut game, ann, 11, 4);
    run_to(&mut game, Stage::Ready);
    assert_eq!(pieces(&game), []);
    assert!(game.level().map_rows().eq(tunnel().map_rows()));
}

#[test]
fn a_lagging_player_sees_their_cursor_move_at_once_and_ends_up_with_the_servers_world() {
    let (mut game, [bob]) = offering(settings(), &[]);
    let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
    game.run_seconds(2.0);
    [ann, bob].into_iter().for_each(|client| tap(&mut game, client, Keys::JUMP));
    run_to(&mut game, Stage::Place);
    game.run_seconds(1.0);
    let (seat, before) = (game.seat(ann).id(), part(&game, ann).cursor);
    game.tap(ann, Keys::RIGHT);
    game.run_ticks(2);
    let drawn = game.scene(ann).world.site().contestant(seat).unwrap().cursor;
    assert_eq!((drawn, part(&game, ann).cursor), (before.offset(1, 0), before));
    run_to(&mut game, Stage::Race);
    game.agree().unwrap();
}
