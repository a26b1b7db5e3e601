//! The timeline of one key press in `docs/netcode.md`. If this changes, so must that page.

use stompede::harness::{Game, Keys, Lag, Player, State, World};

use crate::support::{level, plain};

#[test]
fn a_jump_reaches_the_server_and_the_other_player_on_the_documented_ticks() {
    let mut game = Game::new(level(&plain()));
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(Lag::millis(100))));
    game.run_until(5.0, |game| game.world().tick().0 == 200);
    let id = game.player(ann).id();
    let is_jumping = |world: &World| world.entity(id).unwrap().state() == State::Jump;
    let ticks = [game.scene(ann).confirmed, game.scene(ann).world].map(|it| it.tick().0);
    assert_eq!((ticks, game.session(ann).stats().margin), ([196, 204], 1));

    // For each of the four worlds, the server's tick and its own tick when it first shows the jump.
    let (mut firsts, mut heights) = ([None; 4], Vec::new());
    game.hold(ann, Keys::JUMP);
    for _ in 0..13 {
        game.run_ticks(1);
        let (own, other) = (game.scene(ann), game.scene(bob));
        for (first, world) in
            firsts.iter_mut().zip([own.world, game.world(), own.confirmed, other.world])
        {
            *first = first.or(is_jumping(world).then(|| (game.world().tick().0, world.tick().0)));
        }
        heights.push([ann, bob].map(|viewer| -game.drawn(viewer, ann).y().round() as i32));
    }
    assert_eq!(firsts, [(201, 205), (205, 205), (209, 205), (209, 213)].map(Some));
    assert_eq!([heights[7], heights[8], heights[12]], [[28, 0], [31, 6], [45, 38]]);
    assert_eq!(game.session(ann).stats().corrections, 0);
}
