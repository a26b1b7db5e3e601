//! Prediction of a lone player on slopes, special tiles and devices, at 250 ms.

use stompede::harness::{Game, Keys, Lag, Player, State};
use stompede::shared::{EventKind, Tick};

use crate::support::{level, mispredicted_ticks, record};

/// Changes keys four times a second, at random.
fn random_keys(tick: u64) -> Keys {
    let mut rng = fastrand::Rng::with_seed(tick / 15);
    let mut pick = |choices: &[Keys]| choices[rng.usize(..choices.len())];
    pick(&[Keys::LEFT, Keys::RIGHT, Keys::RIGHT, Keys::LEFT, Keys::NONE])
        | pick(&[Keys::UP, Keys::DOWN, Keys::NONE])
        | pick(&[Keys::JUMP, Keys::NONE])
        | pick(&[Keys::RUN, Keys::NONE])
}

#[test]
fn an_undisturbed_player_is_never_corrected() {
    let state = |wanted| move |states: &[State], _: &[EventKind]| states.contains(&wanted);
    type WasUsed<'a> = &'a dyn Fn(&[State], &[EventKind]) -> bool;
    let pens: [([&str; 3], WasUsed); 6] = [
        ([r"#\......../#", r"##Dd.S..uU##", "############"], &state(State::Slide)),
        (["#..........#", "#....S.....#", "#III>>><<<I#"], &state(State::Pound)),
        (["#.HH.H..HH.#", "#.HH.HS.HH.#", "############"], &state(State::Climb)),
        (["|..|...|...|", "|..|.S.|...|", "############"], &state(State::Cling)),
        (["#&&&.S..&&&#", "#::::::::::#", "#..........#"], &|_, events| {
            events.iter().any(|it| matches!(it, EventKind::Crumbled(_)))
        }),
        (["#..........#", "#$E._S.k.E$#", "############"], &|_, events| {
            events.iter().any(|it| matches!(it, EventKind::Switched(_)))
        }),
    ];
    for (pen, was_used) in pens {
        let walls = format!("{0}..........{0}", &pen[0][..1]);
        let rows = [&[&*walls; 8][..], &pen, &["############G"]].concat();
        let mut game = Game::new(level(&rows));
        let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
        game.run_seconds(2.0);
        game.steer(ann, |session| random_keys(session.ticks_played()));
        let states = record(&mut game, ann, |session| Some(session.scene()?.me()?.state()));
        assert_eq!(mispredicted_ticks(&mut game, ann, 30.0), [Tick(0); 0], "{pen:?}");
        let events = Vec::from_iter(game.events(ann).iter().map(|event| event.deed));
        assert!(was_used(&states.take(), &events), "{pen:?}");
    }
}

#[test]
fn a_door_that_a_friend_opens_and_shuts_never_corrects_one_who_pushes_against_it() {
    let mut game =
        Game::new(level(&["##############", "..............", "_.S..E.......G", "##############"]));
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| game.join(Player::named(name).lag(Lag::millis(250))));
    game.run_seconds(2.0);
    game.hold(ann, Keys::RIGHT);
    game.run_seconds(1.0);
    game.place(bob, 0, 32);
    assert_eq!(mispredicted_ticks(&mut game, ann, 1.0), []);
    assert!(game.player(ann).position().x.pixels() > 96.0);
}
