//! Error smoothing: a correction changes the simulation at once, but the figure on screen keeps the
//! difference as an offset, which decays to zero.

use std::time::Duration;

use stompede_shared::protocol::Couch;
use stompede_shared::{Entity, Facing, State, World};

use super::interpolation::Blend;

/// The time constant of the decay. An error falls to a tenth in about 100 ms.
const DECAY_SECONDS: f64 = 0.045;
/// A large error shrinks by at most this many pixels a second, so that it does not look like a jump.
const MAX_DECAY_SPEED: f64 = 360.0;

/// An entity as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    entity: Entity,
    state: State,
    /// The simulated position of its bottom left corner, which does not move when it grows or ducks.
    position: [f64; 2],
    /// The offset from `position` at which it is drawn: what remains of past corrections.
    error: [f64; 2],
    travelled: f64,
    pose: Pose,
}

/// A figure's state and facing, with the time and the distance since either changed.
#[derive(Clone, Copy, Debug)]
struct Pose {
    shown: (State, Facing),
    seconds: f64,
    pixels: f64,
}

impl Figure {
    /// The entity, as of the tick that the scene is moving towards.
    pub fn entity(&self) -> &Entity {
        &self.entity
    }

    /// The left side of its body, in pixels.
    pub fn x(&self) -> f64 {
        self.position[0] + self.error[0]
    }

    /// The top of its body, in pixels.
    pub fn y(&self) -> f64 {
        let bounds = self.entity.bounds();
        self.feet().1 - (bounds.bottom - bounds.top).pixels()
    }

    /// The middle of the bottom of its body, in pixels.
    pub fn feet(&self) -> (f64, f64) {
        let bounds = self.entity.bounds();
        (self.x() + (bounds.right - bounds.left).pixels() / 2.0, self.position[1] + self.error[1])
    }

    /// The pose to draw. Another player is shown dead or finished only once the server says so.
    pub fn state(&self) -> State {
        self.state
    }

    /// The pixels that it has moved sideways, which is what paces a running animation.
    pub fn travelled(&self) -> f64 {
        self.travelled
    }

    /// The seconds since its state or its facing last changed.
    pub fn seconds_in_pose(&self) -> f64 {
        self.pose.seconds
    }

    /// The pixels that it has moved since then, in any direction.
    pub fn pixels_in_pose(&self) -> f64 {
        self.pose.pixels
    }

    /// Draws it this many pixels to the right of where it is, and below.
    #[cfg(feature = "window")]
    pub(crate) fn draw_aside(&mut self, right: f64, down: f64) {
        self.error = [self.error[0] + right, self.error[1] + down];
    }
}

/// Why the simulated positions have changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    /// Time has passed. Figures are drawn at the new positions.
    Movement,
    /// A rollback, or a jump of the interpolation clock. Figures stay where they are drawn, and any
    /// difference decays.
    Correction,
}

#[derive(Default)]
pub(crate) struct Smoother {
    figures: Vec<Figure>,
    /// Empty between calls, and kept to reuse its allocation.
    previous_figures: Vec<Figure>,
}

impl Smoother {
    pub(crate) fn figures(&self) -> &[Figure] {
        &self.figures
    }

    /// Replaces the figures with the entities of `blend`. One that has teleported loses its error.
    pub(crate) fn move_to(&mut self, blend: Blend, change: Change) {
        std::mem::swap(&mut self.figures, &mut self.previous_figures);
        let mut old = self.previous_figures.drain(..).peekable();
        self.figures.extend(blend.positions().map(|(&entity, position)| {
            while old.next_if(|figure| figure.entity.id() < entity.id()).is_some() {}
            let state = entity.state();
            let pose = Pose { shown: (state, entity.facing()), seconds: 0.0, pixels: 0.0 };
            let mut figure =
                Figure { entity, state, position, error: [0.0; 2], travelled: 0.0, pose };
            if let Some(previous) =
                old.next_if(|f| f.entity.id() == entity.id() && !entity.has_warped_since(&f.entity))
            {
                (figure.error, figure.travelled, figure.pose) =
                    (previous.error, previous.travelled, previous.pose);
                match change {
                    Change::Movement => {
                        let [across, down] =
                            [0, 1].map(|axis| (position[axis] - previous.position[axis]).abs());
                        figure.travelled += across;
                        figure.pose.pixels += across + down;
                    }
                    Change::Correction => {
                        figure.error = [previous.x() - position[0], previous.feet().1 - position[1]]
                    }
                }
            }
            figure
        }));
    }

    /// Updates the poses and decays the errors. Poses are compared only here, after any correction
    /// of this frame, so that a change which is taken back does not restart an animation.
    pub(crate) fn end_frame(&mut self, elapsed: Duration) {
        for Figure { entity, state, pose, .. } in &mut self.figures {
            let shown = (*state, entity.facing());
            pose.seconds += elapsed.as_secs_f64();
            if pose.shown != shown {
                *pose = Pose { shown, seconds: 0.0, pixels: 0.0 };
            }
        }
        self.decay_errors(elapsed);
    }

    fn decay_errors(&mut self, elapsed: Duration) {
        let fraction = 1.0 - (-elapsed.as_secs_f64() / DECAY_SECONDS).exp();
        let max_step = MAX_DECAY_SPEED * elapsed.as_secs_f64();
        for figure in self.figures.iter_mut().filter(|figure| figure.error != [0.0; 2]) {
            let size = (figure.error[0].powi(2) + figure.error[1].powi(2)).sqrt();
            let left = if size < 0.01 { 0.0 } else { 1.0 - fraction.min(max_step / size) };
            figure.error = figure.error.map(|error| error * left);
        }
    }

    /// Shows a remote player as dead or finished only once the server confirms it. One who is
    /// predicted to run into an enemy has most likely jumped in time.
    pub(crate) fn hide_unconfirmed_outcomes(&mut self, confirmed: &World, couch: Couch) {
        for figure in &mut self.figures {
            let id = figure.entity.id();
            if matches!(figure.state, State::Dead | State::Finished)
                && id.seat().is_some()
                && couch.chair_of(id).is_none()
                && confirmed.entity(id).is_some_and(|entity| entity.state() != figure.state)
            {
                figure.state = figure.entity.motion();
            }
        }
    }
}
