//! Ghosts: a runner's position and appearance, sampled from the start of a race to their finish.

use crate::core::{Facing, Power, Seat, State, Tick, printable};
use crate::games::Entity;
use crate::protocol::pose::Pose;
use crate::protocol::wire::{Malformed, ensure, message, put, take, to_client};

/// The ticks between two samples.
const SAMPLE_INTERVAL: u32 = 2;
/// Positions are stored in quarter pixels, so the movement between samples fits in one byte.
const STEPS_PER_PIXEL: f64 = 4.0;
/// A longer move between samples, in pixels, was a pipe or a respawn, and is not interpolated.
const MAX_INTERPOLATED_DISTANCE: f64 = 40.0;
pub(super) const MAX_BYTES: usize = 1 << 18;

/// Records a run, to make a [`Ghost`] of it.
#[derive(Clone, Debug, Default)]
pub struct GhostRecorder {
    samples: Vec<u8>,
    count: u32,
    last: [i32; 2],
}

impl GhostRecorder {
    /// A run that takes more ticks than this has no ghost.
    pub const MAX_TICKS: u32 = 5 * 60 * Tick::PER_SECOND;

    /// Samples the player. Call it on each tick with the round's clock. A player who joined late is
    /// recorded as standing still until then.
    pub fn follow(&mut self, player: &Entity, clock: u32) {
        let has_finished = player.state() == State::Finished;
        // The finish always gets a sample, even if it falls between two.
        let lookahead = if has_finished { SAMPLE_INTERVAL } else { 1 };
        let end = clock.min(GhostRecorder::MAX_TICKS) + lookahead;
        while self.count * SAMPLE_INTERVAL < end {
            let bounds = player.bounds();
            self.push(GhostFrame {
                feet: ((bounds.left + bounds.right).pixels() / 2.0, bounds.bottom.pixels()),
                state: player.state(),
                facing: player.facing(),
                power: player.power(),
            });
        }
    }

    fn push(&mut self, GhostFrame { feet, state, facing, power }: GhostFrame) {
        let feet_in_steps = [feet.0, feet.1].map(|pixels| (pixels * STEPS_PER_PIXEL) as i32);
        let [state, facing, power] = Pose { state, facing, power }.to_wire();
        let appearance = state | facing << 4 | power << 6;
        let (right, down) = (
            feet_in_steps[0].wrapping_sub(self.last[0]),
            feet_in_steps[1].wrapping_sub(self.last[1]),
        );
        put(&mut self.samples, &(right, down, appearance));
        (self.count, self.last) = (self.count + 1, feet_in_steps);
    }

    /// Returns the run as a ghost that has no name.
    pub(crate) fn to_ghost(&self) -> Option<Ghost> {
        Ghost::from_samples(&self.samples).ok()
    }

    /// Encodes the ghost of this seat's run as a binary frame.
    pub fn encode(&self, seat: &Seat) -> Vec<u8> {
        message(to_client::GHOST, &(seat.name(), seat.colour, &self.samples))
    }
}

/// The run of a level's record.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    name: String,
    colour: u8,
    samples: Vec<GhostFrame>,
}

/// A ghost at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GhostFrame {
    /// The middle of the bottom of its body, in pixels.
    pub feet: (f64, f64),
    /// What it is doing.
    pub state: State,
    /// Which way it faces.
    pub facing: Facing,
    /// Its power-up.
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

    /// Returns the ghost at this time on the round's clock, in ticks. After its finish it stays at
    /// the goal.
    pub fn at(&self, clock: f64) -> Option<GhostFrame> {
        let position = clock.max(0.0) / f64::from(SAMPLE_INTERVAL);
        let sample = |index: f64| self.samples.get(index as usize).or(self.samples.last());
        let (from, to) = (*sample(position)?, sample(position + 1.0)?.feet);
        let (right, down) = (to.0 - from.feet.0, to.1 - from.feet.1);
        let fraction =
            if right.hypot(down) > MAX_INTERPOLATED_DISTANCE { 0.0 } else { position.fract() };
        Some(GhostFrame {
            feet: (from.feet.0 + right * fraction, from.feet.1 + down * fraction),
            ..from
        })
    }

    /// Decodes a frame of [`GhostRecorder::encode`] that was stored.
    #[doc(hidden)]
    pub fn decode(frame: &[u8]) -> Option<Ghost> {
        Ghost::read(&mut frame.strip_prefix(&[to_client::GHOST])?).ok()
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<Ghost, Malformed> {
        let (name, colour, samples): (&str, u8, &[u8]) = take(head)?;
        let name = printable(name, Seat::MAX_NAME_LEN);
        Ok(Ghost { name, colour, ..Ghost::from_samples(samples)? })
    }

    pub(super) fn to_samples(&self) -> Vec<u8> {
        let mut recorder = GhostRecorder::default();
        self.samples.iter().for_each(|&frame| recorder.push(frame));
        recorder.samples
    }

    pub(super) fn from_samples(mut bytes: &[u8]) -> Result<Ghost, Malformed> {
        ensure(bytes.len() <= MAX_BYTES, "the ghost is too long")?;
        let (mut samples, mut feet) = (Vec::new(), (0.0, 0.0));
        while !bytes.is_empty() {
            let (right, down, appearance): (i32, i32, u8) = take(&mut bytes)?;
            feet.0 += f64::from(right) / STEPS_PER_PIXEL;
            feet.1 += f64::from(down) / STEPS_PER_PIXEL;
            let pose = [appearance & 15, appearance >> 4 & 3, appearance >> 6];
            let Pose { state, facing, power } = Pose::from_wire(pose);
            samples.push(GhostFrame { feet, state, facing, power });
        }
        Ok(Ghost { name: String::new(), colour: 0, samples })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ghost_climbs_clings_slides_and_pounds_as_its_runner_did() {
        for state in [State::Climb, State::Cling, State::Slide, State::Pound, State::Walk] {
            let (facing, power) = (Facing::Left, Power::Big);
            let frame = GhostFrame { feet: (8.0, 16.0), state, facing, power };
            let mut recorder = GhostRecorder::default();
            recorder.push(frame);
            assert_eq!(recorder.to_ghost().unwrap().at(0.0), Some(frame));
        }
    }
}
