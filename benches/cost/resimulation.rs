//! Times the resimulation that a client does for each snapshot, in a full room at 250 ms.

use std::hint::black_box;
use std::time::Instant;

use stompede::shared::{Input, Level, Point, SeatId, World, WorldCommand, bots};

pub(crate) const TICKS_RESIMULATED: usize = 18;

/// Returns the time of a resimulation from each tick of two patrol cycles.
///
/// Stacked players all press the same keys, and so stay on one spot, which is the worst case for
/// finding pairs. All 100 walkers are awake.
pub(crate) fn milliseconds(is_stacked: bool) -> Vec<f64> {
    let width = if is_stacked { 42 } else { 202 };
    let pens =
        format!("#{:.<1$}#", if is_stacked { "w" } else { "w......." }.repeat(25), width - 2);
    let [wall, start] = ["", "..S"].map(|begin| format!("{begin:.<0$}#G", width - 2));
    let floor = "#".repeat(width);
    let rows = [[&*pens, &floor].repeat(4), vec![&wall; 6], vec![&start, &floor]].concat();
    let level = Level::from_rows(&rows).expect("the level is sound");

    let seats: Vec<SeatId> = (1..=256).filter_map(SeatId::new).collect();
    let mut world = World::new(&level);
    world.step(
        &level,
        &seats.iter().map(|&seat| WorldCommand::Join(seat, "Bot".into())).collect::<Vec<_>>(),
    );
    if !is_stacked {
        let places = (0..).zip(&seats).map(|(index, &seat)| {
            WorldCommand::Place(seat, Point::from_pixels(index * 12, 14 * 16))
        });
        world.step(&level, &places.collect::<Vec<_>>());
    }

    let mut inputs = [Input::default(); 256];
    let times = (0..1_260).map(|tick| {
        let commands = seats.iter().zip(&mut inputs).enumerate().map(|(index, (&seat, input))| {
            input.hold(bots::patrol(if is_stacked { 0 } else { index }, tick));
            WorldCommand::Input(seat, input.take())
        });
        world.step(&level, &commands.collect::<Vec<_>>());
        let began = Instant::now();
        let mut predicted = world.clone();
        for _ in 0..TICKS_RESIMULATED {
            black_box(predicted.step(&level, &[WorldCommand::Input(seats[0], inputs[0])]));
        }
        began.elapsed().as_secs_f64() * 1e3
    });
    let times = times.collect();
    let walkers = &world.entities()[256..];
    assert!(
        walkers.len() == 100
            && walkers.iter().all(|walker| walker.velocity().x.pixels_per_second() != 0.0)
    );
    times
}
