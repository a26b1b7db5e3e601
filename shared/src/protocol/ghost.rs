//! A ghost: where a runner was and how they looked, from the start of a race to their finish.

use super::messages::down;
use super::wire::{Malformed, ensure, message, put, take};
use crate::core::{Facing, Field, Power, Seat, State, Tick, printable};
use crate::games::Entity;

/// The ticks from one footprint to the next.
const STRIDE: u32 = 2;
/// Places are kept in quarters of a pixel, which makes a stride one byte.
const STEPS_IN_A_PIXEL: f64 = 4.0;
/// A longer stride, in pixels, was a pipe or a respawn, and is not glided over.
const MAX_STRIDE: f64 = 40.0;
/// By their numbers on the wire, which are for good.
const POSES: [State; 10] = {
    use State::*;
    [Idle, Run, Skid, Jump, Fall, Swim, Crouch, Pipe, Dead, Finished]
};

/// A run as far as it has come, to make a [`Ghost`] of.
#[derive(Clone, Debug, Default)]
pub struct GhostRecorder {
    footprints: Vec<u8>,
    count: u32,
    last: [i32; 2],
}

impl GhostRecorder {
    /// The ticks of the longest run that leaves a ghost.
    pub const MAX_TICKS: u32 = 5 * 60 * Tick::PER_SECOND;

    /// Call it on each tick, with the round's clock. One who came late is taken to have waited.
    pub fn follow(&mut self, player: &Entity, clock: u32) {
        let is_last = player.state() == State::Finished;
        while self.count * STRIDE
            < clock.min(GhostRecorder::MAX_TICKS) + if is_last { STRIDE } else { 1 }
        {
            let bounds = player.bounds();
            let feet = [(bounds.left + bounds.right).pixels() / 2.0, bounds.bottom.pixels()];
            let place = feet.map(|pixels| (pixels * STEPS_IN_A_PIXEL) as i32);
            let pose = POSES.iter().position(|&pose| pose == player.state()).unwrap_or(0) as i32;
            let look = pose | player.facing().to_wire() << 4 | player.power().to_wire() << 6;
            put(
                &mut self.footprints,
                &(place[0] - self.last[0], place[1] - self.last[1], look as u8),
            );
            (self.count, self.last) = (self.count + 1, place);
        }
    }

    /// The ghost of this seat's run, as a binary frame.
    pub fn encode(&self, seat: &Seat) -> Vec<u8> {
        message(down::GHOST, &(seat.name(), seat.colour, &self.footprints))
    }
}

/// The run of a level's record.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    name: String,
    colour: u8,
    footprints: Vec<GhostFrame>,
}

/// A ghost at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GhostFrame {
    /// The middle of the bottom of its body, in pixels.
    pub feet: (f64, f64),
    /// What it is doing.
    pub state: State,
    /// Which way it looks.
    pub facing: Facing,
    /// How far it has grown.
    pub power: Power,
}

impl Ghost {
    /// Whose run it is.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The colour that they wore.
    pub fn colour(&self) -> usize {
        self.colour.into()
    }

    /// As it was when the round's clock showed this many ticks. It stays at the goal.
    pub fn at(&self, clock: f64) -> Option<GhostFrame> {
        let strides = clock.max(0.0) / f64::from(STRIDE);
        let footprint = |index: f64| self.footprints.get(index as usize).or(self.footprints.last());
        let (from, to) = (*footprint(strides)?, footprint(strides + 1.0)?.feet);
        let (right, down) = (to.0 - from.feet.0, to.1 - from.feet.1);
        let share = if right.hypot(down) > MAX_STRIDE { 0.0 } else { strides.fract() };
        Some(GhostFrame { feet: (from.feet.0 + right * share, from.feet.1 + down * share), ..from })
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<Ghost, Malformed> {
        let (name, colour, mut bytes): (&str, u8, &[u8]) = take(head)?;
        ensure(bytes.len() <= 1 << 18, "the ghost is too long")?;
        let (mut footprints, mut feet) = (Vec::new(), (0.0, 0.0));
        while !bytes.is_empty() {
            let (right, down, look): (i32, i32, u8) = take(&mut bytes)?;
            feet.0 += f64::from(right) / STEPS_IN_A_PIXEL;
            feet.1 += f64::from(down) / STEPS_IN_A_PIXEL;
            footprints.push(GhostFrame {
                feet,
                state: POSES.get(usize::from(look & 15)).copied().unwrap_or(State::Idle),
                facing: Field::from_wire((look >> 4 & 3).into()),
                power: Field::from_wire((look >> 6).into()),
            });
        }
        Ok(Ghost { name: printable(name, Seat::MAX_NAME_LEN), colour, footprints })
    }
}
