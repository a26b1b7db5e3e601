//! Plays a stampede of 256 computer players, and measures its snapshots and its resimulation.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use stompede::content;
use stompede::shared::bots::{Guide, Pilot, Skill};
use stompede::shared::protocol::Encoder;
use stompede::shared::{Input, Mode, Phase, SeatId, World, WorldCommand};

use crate::resimulation::TICKS_RESIMULATED;

/// One entry for each tick of play.
#[derive(Default)]
pub(crate) struct Ticks {
    pub(crate) snapshot_bytes: Vec<f64>,
    pub(crate) resimulation_ms: Vec<f64>,
}

pub(crate) fn play(level: &str) -> Ticks {
    let level = Arc::new(content::level(level).expect("the level is built in").level);
    let (guide, mut world) =
        (Guide::new(level.clone(), Mode::Stampede), World::in_mode(&level, Mode::Stampede));
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard].into_iter().cycle();
    let seats = (1..=SeatId::MAX).filter_map(SeatId::new).zip(skills);
    let mut players =
        Vec::from_iter(seats.map(|(seat, skill)| {
            (seat, Pilot::new(skill, seat.number().into()), Input::default())
        }));
    world.step(
        &level,
        &Vec::from_iter(players.iter().map(|it| WorldCommand::Join(it.0, "Bot".into()))),
    );
    let (mut encoder, mut ticks) = (Encoder::default(), Ticks::default());
    while world.phase() != Phase::Results {
        let commands = Vec::from_iter(players.iter_mut().map(|(seat, pilot, input)| {
            if let Some(job) = pilot.observe(&world, *seat, &guide) {
                job.finish();
            }
            input.hold(pilot.keys(world.tick().after(1)));
            WorldCommand::Input(*seat, input.take())
        }));
        let events = world.step(&level, &commands);
        let frame = encoder.advance(&world, &events).frame(world.tick());
        if world.phase() == Phase::Playing {
            let began = Instant::now();
            let mut predicted = world.clone();
            for _ in 0..TICKS_RESIMULATED {
                black_box(predicted.step(&level, &commands[..1]));
            }
            ticks.resimulation_ms.push(began.elapsed().as_secs_f64() * 1e3);
            ticks.snapshot_bytes.push(frame.len() as f64);
        }
    }
    ticks
}
