//! The herd, and the track that it runs along.
//!
//! The track has a leg from each checkpoint to the next, along the axis on which they are further
//! apart. The herd is a line across its leg, of any length, so it works on a level of any shape.

use crate::core::{Facing, Point, Speed, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::modes::course::waypoints;
use crate::physics::Life;

/// The herd begins this far behind the start.
const HEAD_START: Subpixels = Subpixels::from_pixels(12 * 16);
/// Half of a player's walking speed.
const SPEED: Speed = Speed::from_pixels_per_second(45);
/// Its speed while the last player is further ahead than `MAX_GAP`.
const CATCH_UP_SPEED: Speed = Speed::from_pixels_per_second(210);
const MAX_GAP: Subpixels = Subpixels::from_pixels(13 * 16);
/// It stays this far behind the leader, so that a field which has to wait for a lift survives.
const LEADER_GAP: Subpixels = Subpixels::from_pixels(5 * 16);

/// The front of a stampede's herd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Herd {
    /// The direction in which it runs.
    pub heading: Facing,
    /// Its `x` if it runs sideways, and otherwise its `y`.
    pub front: Subpixels,
}

struct Leg {
    heading: Facing,
    /// Its start, measured along its heading.
    origin: Subpixels,
    /// The lengths of the track up to its start and up to its end.
    begins: Subpixels,
    ends: Subpixels,
}

/// Where a player is on the track.
#[derive(Clone, Copy)]
pub(super) struct Location {
    /// The index of the leg, which is that of the last checkpoint passed.
    pub(super) leg: usize,
    pub(super) distance: Subpixels,
}

/// Distances on it are measured from where the herd begins.
pub(super) struct Track(Vec<Leg>);

impl Track {
    pub(super) fn of(level: &Level) -> Track {
        let mut ends = HEAD_START;
        let leg = |(from, to): (Point, Point)| {
            let heading =
                Facing::ALL.into_iter().rev().max_by_key(|&it| to.along(it) - from.along(it));
            let heading = heading.unwrap_or(Facing::Right);
            let (origin, begins) = (from.along(heading), ends);
            ends = Subpixels::bounded((begins + to.along(heading) - origin).0);
            Leg { heading, origin, begins, ends }
        };
        Track(waypoints(level).zip(waypoints(level).skip(1)).map(leg).collect())
    }

    /// `None` on a level with no goal.
    pub(super) fn herd(&self, distance: Subpixels) -> Option<Herd> {
        let Leg { heading, origin, begins, .. } = *self.leg_at(distance)?;
        let (right, down) = heading.step();
        Some(Herd { heading, front: (origin + distance - begins) * (right + down) })
    }

    /// A player who has gone past a checkpoint without touching it counts as on the next leg. One who
    /// has gone back behind their checkpoint is safe there until the herd runs the same way.
    pub(super) fn locate(&self, player: &Entity, herd: Subpixels) -> Location {
        let Some(last) = self.0.last().filter(|_| player.body.life != Life::Finished) else {
            return Location {
                leg: usize::MAX,
                distance: self.0.last().map_or(HEAD_START, |it| it.ends),
            };
        };
        let middle = player.bounds().middle();
        let distance_on = |leg: &Leg| leg.begins + middle.along(leg.heading) - leg.origin;
        let mut index = player.checkpoint().min(self.0.len() - 1);
        while let [leg, next, ..] = &self.0[index..]
            && leg.heading == next.heading
            && distance_on(leg) > leg.ends + Subpixels::TILE
        {
            index += 1;
        }
        let leg = &self.0[index];
        let is_exposed = self.leg_at(herd).unwrap_or(last).heading == leg.heading;
        let distance = if is_exposed { distance_on(leg) } else { distance_on(leg).max(leg.begins) };
        Location { leg: index, distance: distance.min(leg.ends) }
    }

    /// The herd's distance after one more tick, given the distances of those who are still in.
    pub(super) fn advance(
        herd: Subpixels,
        field: impl Iterator<Item = Subpixels> + Clone,
    ) -> Subpixels {
        let (Some(last), Some(leader)) = (field.clone().min(), field.max()) else { return herd };
        let speed = if last - herd > MAX_GAP { CATCH_UP_SPEED } else { SPEED };
        (herd + speed.per_tick()).min(leader - LEADER_GAP).max(herd)
    }

    fn leg_at(&self, distance: Subpixels) -> Option<&Leg> {
        self.0.iter().find(|leg| distance <= leg.ends).or(self.0.last())
    }
}
