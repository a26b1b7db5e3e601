//! Where things are drawn: between two ticks, and with each correction faded in.

use std::time::Duration;

use stompede_shared::protocol::{Couch, Ghost, Glimpse, Record};
use stompede_shared::{Entity, EntityId, Facing, Level, SeatId, State, Tick, World};

/// The time in which a correction falls to 1/e, and so to a tenth in about 100 ms.
const FADE_SECONDS: f64 = 0.045;
/// A large correction glides at this many pixels a second, lest it look like a jump.
const FASTEST_FADE: f64 = 360.0;

/// A moment between two ticks.
#[derive(Clone, Copy)]
pub(super) struct Blend<'a> {
    pub(super) before: &'a World,
    pub(super) after: &'a World,
    /// From 0 at `before` to 1 at `after`.
    pub(super) share: f64,
}

impl<'a> Blend<'a> {
    fn places(self) -> impl Iterator<Item = (&'a Entity, [f64; 2])> {
        let pixels =
            |entity: &Entity| [entity.bounds().left.pixels(), entity.bounds().bottom.pixels()];
        let mut earlier = self.before.entities().iter().peekable();
        self.after.entities().iter().map(move |entity| {
            while earlier.next_if(|e| e.id() < entity.id()).is_some() {}
            let same = earlier.next_if(|e| e.id() == entity.id() && !entity.has_warped_since(e));
            let (from, to) = (pixels(same.unwrap_or(entity)), pixels(entity));
            (entity, [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * self.share))
        })
    }

    /// The round's, in ticks.
    pub(super) fn clock(self) -> f64 {
        let step = self.after.clock().saturating_sub(self.before.clock()).min(1);
        f64::from(self.after.clock()) - f64::from(step) * (1.0 - self.share)
    }

    pub(super) fn seconds(self) -> f64 {
        (f64::from(self.after.tick().0) - 1.0 + self.share).max(0.0) / f64::from(Tick::PER_SECOND)
    }
}

/// An entity as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    entity: Entity,
    state: State,
    /// Its bottom left corner, which stays put when it grows or ducks.
    place: [f64; 2],
    /// What is left of past corrections.
    error: [f64; 2],
    travelled: f64,
    pose: Pose,
}

/// What a figure is doing and which way, and for how long it has been.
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
        self.place[0] + self.error[0]
    }

    /// The top of its body, in pixels.
    pub fn y(&self) -> f64 {
        let bounds = self.entity.bounds();
        self.feet().1 - (bounds.bottom - bounds.top).pixels()
    }

    /// The middle of the bottom of its body, in pixels.
    pub fn feet(&self) -> (f64, f64) {
        let bounds = self.entity.bounds();
        (self.x() + (bounds.right - bounds.left).pixels() / 2.0, self.place[1] + self.error[1])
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
}

/// What to draw at this moment.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The level.
    pub level: &'a Level,
    /// The world that the figures are taken from. For a player it is a predicted one.
    pub world: &'a World,
    /// The newest world that the server has sent.
    pub confirmed: &'a World,
    /// Everything that moves, in order of id.
    pub figures: &'a [Figure],
    /// The first own seat, unless this is a spectator.
    pub seat: Option<SeatId>,
    /// All own seats.
    pub couch: Couch,
    /// The room's time, which paces the animations of tiles.
    pub seconds: f64,
    /// The level's best times, the best first.
    pub records: &'a [Record],
    /// In a race, the run of the record, and where that has come to.
    pub ghost: Option<(&'a Ghost, Glimpse)>,
}

impl<'a> Scene<'a> {
    /// The figure of one entity.
    pub fn figure(&self, id: EntityId) -> Option<&'a Figure> {
        let index = self.figures.binary_search_by_key(&id, |figure| figure.entity.id()).ok()?;
        Some(&self.figures[index])
    }

    /// The figure of the own player.
    pub fn me(&self) -> Option<&'a Figure> {
        self.figure(self.seat?.entity())
    }
}

/// Why figures are somewhere else now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// Time has passed, and they are drawn at the new place.
    Movement,
    /// They were guessed wrong, and ease over to the new place.
    Correction,
}

#[derive(Default)]
pub(super) struct Stage {
    figures: Vec<Figure>,
    /// Kept for its memory only.
    spare: Vec<Figure>,
}

impl Stage {
    pub(super) fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub(super) fn shift(&mut self, blend: Blend, cause: Cause) {
        std::mem::swap(&mut self.figures, &mut self.spare);
        let mut old = self.spare.drain(..).peekable();
        self.figures.extend(blend.places().map(|(&entity, place)| {
            while old.next_if(|figure| figure.entity.id() < entity.id()).is_some() {}
            let state = entity.state();
            let pose = Pose { shown: (state, entity.facing()), seconds: 0.0, pixels: 0.0 };
            let mut figure = Figure { entity, state, place, error: [0.0; 2], travelled: 0.0, pose };
            if let Some(was) =
                old.next_if(|f| f.entity.id() == entity.id() && !entity.has_warped_since(&f.entity))
            {
                (figure.error, figure.travelled, figure.pose) =
                    (was.error, was.travelled, was.pose);
                match cause {
                    Cause::Movement => {
                        let [across, down] =
                            [0, 1].map(|axis| (place[axis] - was.place[axis]).abs());
                        figure.travelled += across;
                        figure.pose.pixels += across + down;
                    }
                    Cause::Correction => {
                        figure.error = [was.x() - place[0], was.feet().1 - place[1]]
                    }
                }
            }
            figure
        }));
    }

    /// Closes a frame. A pose is only compared here, once no correction can take a change back.
    pub(super) fn age(&mut self, elapsed: Duration) {
        for Figure { entity, state, pose, .. } in &mut self.figures {
            let shown = (*state, entity.facing());
            pose.seconds += elapsed.as_secs_f64();
            if pose.shown != shown {
                *pose = Pose { shown, seconds: 0.0, pixels: 0.0 };
            }
        }
        self.fade(elapsed);
    }

    fn fade(&mut self, elapsed: Duration) {
        let share = 1.0 - (-elapsed.as_secs_f64() / FADE_SECONDS).exp();
        let furthest = FASTEST_FADE * elapsed.as_secs_f64();
        for figure in self.figures.iter_mut().filter(|figure| figure.error != [0.0; 2]) {
            let size = (figure.error[0].powi(2) + figure.error[1].powi(2)).sqrt();
            let left = if size < 0.01 { 0.0 } else { 1.0 - share.min(furthest / size) };
            figure.error = figure.error.map(|error| error * left);
        }
    }

    /// Another player who is guessed to run into an enemy has most likely jumped in time.
    pub(super) fn doubt_fates(&mut self, confirmed: &World, couch: Couch) {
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
