//! Property tests over random levels, inputs and bytes.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stompede::client::{Options, Session};
use stompede::harness::Settings;
use stompede::server::Room;
use stompede::shared::formats::Reader;
use stompede::shared::level::Behavior;
use stompede::shared::protocol::{Decoder, Encoder, Received, ToServer, Welcome};
use stompede::shared::{
    Entity, HiddenLoot, Input, Keys, Level, Mode, Rect, SeatId, State, Tick, World, WorldCommand,
};

use crate::support;

/// A random level that may have any tile or entity, and a mode to play it in.
fn any_level() -> impl Strategy<Value = (Level, Mode)> {
    prop_oneof![2 => any_course(), 2 => any_special_course(), 1 => any_arena()]
}

fn any_arena() -> impl Strategy<Value = (Level, Mode)> {
    vec("S[.][.S][.B#]([.][.BB#mM]){2}", 2..6)
        .prop_map(|rows| (support::arena(&rows), Mode::Bomber))
}

fn any_course() -> impl Strategy<Value = (Level, Mode)> {
    let rows = vec("([.]{1,4}[#ow#CBB=^%~?!!*sfpcFKjLUV]){6}", 3..8);
    (rows, prop::sample::select(&[Mode::Coop, Mode::Race][..])).prop_map(|(mut rows, mode)| {
        rows.push("#######..#########".into());
        (support::level_with_pipes(&rows), mode)
    })
}

/// Slopes, doors and lifts in any arrangement, among the other tiles of version 2.
fn any_special_course() -> impl Strategy<Value = (Level, Mode)> {
    let rows = vec(r"([.]{1,2}[/\\/\\uUDd#][/\\uUDdI<>H|:E_kLL=Bws$!C.]){5}", 3..8);
    (rows, prop::sample::select(&[Mode::Coop, Mode::Stampede][..])).prop_map(|(mut rows, mode)| {
        rows.push("#######..###########".into());
        (support::level(&rows), mode)
    })
}

/// Whether any part of a box is below the surface of a slope, worked out apart from the collider.
fn is_inside_a_slope(area: Rect, level: &Level) -> bool {
    area.cells().any(|cell| {
        let (left, right) = match level.behavior(cell) {
            Behavior::SlopeUp => (0.0, 16.0),
            Behavior::SlopeDown => (16.0, 0.0),
            Behavior::SlopeUp1 => (0.0, 8.0),
            Behavior::SlopeUp2 => (8.0, 16.0),
            Behavior::SlopeDown1 => (16.0, 8.0),
            Behavior::SlopeDown2 => (8.0, 0.0),
            _ => return false,
        };
        let tile = cell.bounds();
        [area.left.max(tile.left), area.right.min(tile.right)].into_iter().any(|x| {
            let height = left + (right - left) * (x - tile.left).pixels() / 16.0;
            // The collider rounds a height to a subpixel.
            (area.bottom - tile.bottom).pixels() + height > 1.0 / 256.0
        })
    })
}

/// A random list of world commands for each tick.
fn any_script() -> impl Strategy<Value = Vec<Vec<WorldCommand>>> {
    let command = (1..5u16, 0..24u8, 0..128usize).prop_map(|(seat, what, bits)| {
        let (seat, mut input) = (SeatId::new(seat * 64).unwrap(), Input::default());
        let keys =
            [Keys::LEFT, Keys::RIGHT, Keys::JUMP, Keys::RUN, Keys::DOWN, Keys::ACTION, Keys::UP]
                .into_iter()
                .enumerate();
        input.hold(
            keys.filter(|(bit, _)| bits >> bit & 1 == 1)
                .fold(Keys::NONE, |all, (_, key)| all | key),
        );
        match what {
            0 => WorldCommand::Leave(seat),
            1..6 => WorldCommand::Join(seat, format!("Player {bits}")),
            _ => WorldCommand::Input(seat, input),
        }
    });
    vec(prop_oneof![5 => Just(vec![]), 1 => vec(command, 1..4)], 100..700).prop_map(|mut script| {
        for commands in &mut script {
            commands.push(WorldCommand::Reveal(HiddenLoot::new(1)));
        }
        script
    })
}

/// Returns the frames that a client would get if it joined on the first tick.
fn stream(level: &Level, mode: Mode, script: &[Vec<WorldCommand>]) -> Vec<Vec<u8>> {
    let (mut world, mut encoder) = (World::in_mode(level, mode), Encoder::default());
    let mut frames = vec![Welcome::new(vec![SeatId::new(64).unwrap()]).encode(), level.encode()];
    for commands in script {
        let events = world.step(level, commands);
        let delta = encoder.advance(&world, &events);
        frames.push(if frames.len() == 2 { encoder.full() } else { delta }.frame(world.tick()));
    }
    frames
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7660), failure_persistence: None, ..ProptestConfig::with_cases(288) })]

    #[test]
    fn no_entity_that_collides_with_walls_is_ever_inside_one((level, mode) in any_level(), script in any_script()) {
        let mut world = World::in_mode(&level, mode);
        for commands in &script {
            world.step(&level, commands);
            let is_stopped = |entity: &&Entity| !["flyer", "lift", "plant", "cannon", "spring", "flame", "door", "plate", "switch", "gem"].contains(&entity.kind().name());
            for entity in world.entities().iter().filter(is_stopped).filter(|entity| entity.state() != State::Dead) {
                let is_wall = |cell| level.is_solid(cell) && !world.is_broken(cell);
                prop_assert!(!entity.bounds().cells().any(is_wall), "{entity:?}");
                prop_assert!(!is_inside_a_slope(entity.bounds(), &level), "{entity:?}");
            }
        }
    }

    #[test]
    fn decoding_gives_back_the_world_and_its_events_whenever_a_client_joins(
        (level, mode) in any_level(), script in any_script(), joins_at in 0..100usize,
    ) {
        let (mut world, mut encoder, mut decoder) = (World::in_mode(&level, mode), Encoder::default(), Decoder::default());
        decoder.read(&Welcome::new(vec![]).encode())?;
        for (index, commands) in script.iter().enumerate() {
            let expected_events = world.step(&level, commands);
            let delta = encoder.advance(&world, &expected_events);
            if index >= joins_at {
                let frame = if index == joins_at { encoder.full() } else { delta }.frame(Tick(50));
                let Some(Received::Snapshot { events, newest_input, .. }) = decoder.read(&frame)? else { panic!() };
                prop_assert_eq!((decoder.world(), events, newest_input), (Some(&world), expected_events, Tick(50)));
            }
        }
    }

    /// The resimulation starts from a decoded world and a decoded level, so it fails if any state
    /// that matters is missing from the wire.
    #[test]
    fn resimulating_from_any_tick_gives_the_same_world((level, mode) in any_level(), script in any_script(), from in 1..100usize) {
        let (mut decoder, mut levels) = (Decoder::default(), Vec::new());
        for frame in stream(&level, mode, &script[..from]) {
            if let Some(Received::Level(level)) = decoder.read(&frame)? {
                levels.push(level);
            }
        }
        let (mut world, mut replayed) = (World::in_mode(&level, mode), decoder.world().unwrap().clone());
        for commands in &script {
            world.step(&level, commands);
        }
        for commands in &script[from..] {
            replayed.step(&levels[0], commands);
        }
        prop_assert_eq!(replayed, world);
    }

    /// Random bytes rarely get past a tag, so this damages real frames instead.
    #[test]
    fn no_damage_to_the_servers_frames_makes_a_client_panic(
        (level, mode) in any_level(), script in any_script(), damage in vec((0..12usize, any::<usize>(), vec(any::<u8>(), 1..6)), 1..4),
    ) {
        let mut frames = stream(&level, mode, &script);
        for (frame, at, bytes) in damage {
            let (frame, length) = (&mut frames[frame], bytes.len());
            let at = at % frame.len();
            frame.splice(at..frame.len().min(at + length % 2), bytes);
        }
        let mut session = Session::new(Options::player("Ann"), Duration::ZERO);
        for (tick, frame) in (0..).zip(&frames) {
            session.handle_frame(frame, Tick::PERIOD * tick);
            session.update(Tick::PERIOD * tick);
        }
        prop_assert!(session.status().has_ended() || session.stats().bytes_down == frames.concat().len() as u64);
    }

    #[test]
    fn no_bytes_make_a_room_panic_or_lose_a_bystander(frames in vec((0..9u8, vec(prop_oneof![0..4u8, any::<u8>()], 0..12)), 1..20)) {
        let mut room = Room::new(Settings::new(support::level(&support::plain())), 0);
        let bystander = room.connect(0);
        room.handle_text(bystander, r#"{"hello": {"name": "Ann"}}"#);
        for (tag, bytes) in frames {
            let (pending, member, writer) = (room.connect(1), room.connect(2), room.connect(3));
            room.handle_binary(member, &ToServer::Hello(Default::default()).encode());
            for id in [pending, member] {
                room.handle_binary(id, &[&[tag], &bytes[..]].concat());
            }
            room.handle_text(writer, &String::from_utf8_lossy(&bytes));
            room.tick();
        }
        prop_assert_eq!(room.world().seats()[0].name(), "Ann");
    }

    #[test]
    fn no_damage_to_a_level_file_makes_the_reader_panic(
        file in prop::sample::select(&[include_str!("../fixtures/levels/version-1.json"), include_str!("../fixtures/levels/patterns.json")][..]),
        at in any::<usize>(), cut in 0..3usize, patch in r#"[-0-9\[\]{},"e.#S]{0,3}"#,
    ) {
        let (mut bytes, at) = (file.as_bytes().to_vec(), at % (file.len() - 3));
        bytes.splice(at..at + cut, patch.bytes());
        if let Err(error) = Reader::new("x.json").read(&bytes) {
            prop_assert!(error.to_string().starts_with("x.json:"));
        }
    }
}
