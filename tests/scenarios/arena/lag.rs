//! An arena over a slow link.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use stompede::harness::{ClientId, EventKind, Game, Keys, Lag, Player, State, World};
use stompede::shared::{Cell, Phase, Tick};

use crate::support::{arena, position, walk};

/// Starts a round between Ann and Bob, each with a 250 ms round trip, and waits out their shields.
fn lagged_duel(rows: &[&str]) -> (Game, ClientId, ClientId) {
    let mut game = Game::new(arena(rows));
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(Lag::millis(250))));
    game.run_until(7.0, |game| {
        game.world().phase() == Phase::Playing && game.world().clock() == 120
    });
    (game, ann, bob)
}

/// Records the first tick in which each cell had a flame.
fn record_flames(world: &World, first: &mut BTreeMap<Cell, Tick>) {
    for flame in world.entities().iter().filter(|entity| entity.flame().is_some()) {
        first.entry(flame.cell()).or_insert(world.tick());
    }
}

#[test]
fn at_250_ms_chained_explosions_happen_on_the_predicted_tick_and_are_heard_once() {
    let (mut game, ann, bob) = lagged_duel(&["S.S.B...", "........", "........"]);
    let predicted = [ann, bob].map(|client| {
        let first = Rc::new(RefCell::new(BTreeMap::new()));
        let noted = first.clone();
        game.observe(client, move |it| {
            record_flames(it.scene().unwrap().world, &mut noted.borrow_mut())
        });
        first
    });
    walk(&mut game, ann, &[Keys::ACTION, Keys::DOWN, Keys::RIGHT]);
    walk(&mut game, bob, &[Keys::ACTION, Keys::DOWN, Keys::RIGHT]);
    let explosions = |game: &Game| {
        game.events(ann).iter().filter(|it| matches!(it.deed, EventKind::Exploded(_))).count()
    };
    let mut real = BTreeMap::new();
    game.run_until(3.0, |game| {
        record_flames(game.world(), &mut real);
        real.len() == 9
    });
    assert_eq!(explosions(&game), 2, "they are heard when they are seen");
    game.run_seconds(2.0);
    assert_eq!((explosions(&game), game.session(ann).stats().corrections), (2, 0));
    assert!(predicted.iter().all(|it| *it.borrow() == real), "{predicted:?} {real:?}");
}

#[test]
fn a_bomb_that_a_client_learns_of_late_does_not_trap_its_player() {
    let mut outcomes = Vec::new();
    for head_start in 0..40 {
        let (mut game, ann, bob) = lagged_duel(&["S..S.....", "#########"]);
        game.hold(ann, Keys::RIGHT);
        game.run_ticks(16 + head_start);
        game.tap(bob, Keys::ACTION | Keys::RIGHT);
        game.hold(bob, Keys::RIGHT);
        let mut was_shown_inside = false;
        for _ in 0..90 {
            game.run_ticks(1);
            was_shown_inside |= game.drawn(ann, ann).x() > 34.0;
        }
        let is_past = position(&game, ann).0 > 48.0;
        assert!(
            is_past || position(&game, ann).0 == 32.0,
            "{head_start}: {:?}",
            position(&game, ann)
        );
        assert!(is_past || game.drawn(ann, ann).x() == 32.0, "{head_start}");
        game.hold(ann, if is_past { Keys::RIGHT } else { Keys::LEFT });
        game.run_seconds(2.0);
        assert_eq!(game.player(ann).state(), State::Idle, "{head_start}");
        outcomes.push((is_past, was_shown_inside));
    }
    assert!(outcomes.contains(&(true, true)) && outcomes.contains(&(false, true)), "{outcomes:?}");
}
