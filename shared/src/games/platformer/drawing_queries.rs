//! Queries that only a client's drawing needs, and that depend on the platformer's rules.

use super::strikes::shock_area;
use crate::core::{Point, Rect, Side, Subpixels};
use crate::games::{Entity, GameState};
use crate::level::{Behavior, Level};
use crate::physics::sweep;

/// A ground pound is followed this far down, which is further than any view shows.
const MAX_DROP: Subpixels = Subpixels::from_pixels(40 * 16);

impl GameState {
    /// See [`World::jet`](crate::World::jet).
    pub(crate) fn jet(&self, level: &Level, geyser: &Entity) -> Option<Rect> {
        geyser.blowing_jet(level, self.terrain(level))
    }

    /// See [`World::shock_points`](crate::World::shock_points).
    pub(crate) fn shock_points(&self, level: &Level, body: Rect, count: i32) -> Vec<Point> {
        let terrain = self.terrain(level);
        let floor_below = |body: Rect, reach: Subpixels| {
            let drop = sweep(terrain, body, Side::Bottom, reach);
            (drop < reach).then_some(body.bottom + drop)
        };
        let Some(landing) = floor_below(body, MAX_DROP) else { return Vec::new() };
        let area = shock_area(Rect { bottom: landing, ..body });
        let point = |index: i32| {
            let x = area.left + Subpixels((area.right - area.left).0 * (2 * index + 1) / count / 2);
            let floor_from = |y: Subpixels| {
                let (right, top) = (x + Subpixels::ONE, y - Subpixels::ONE);
                let probe = Rect { left: x, right, top, bottom: y };
                floor_below(probe, area.bottom - y).filter(|_| terrain.is_free(probe))
            };
            Some(Point { x, y: floor_from(landing).or_else(|| floor_from(area.top))? })
        };
        (0..count).filter_map(point).collect()
    }
}

#[doc(hidden)]
impl Entity {
    /// Its box where the level places it, if the level does.
    pub fn home(&self, level: &Level) -> Option<Rect> {
        Some(level.spawn_of(self.id)?.bounds())
    }

    /// The place that it is about to fly at, or is flying at.
    pub fn mark(&self, level: &Level) -> Option<Point> {
        let aim = self.traits.routine.filter(|_| self.body.is_alive())?.mark()?;
        let Point { x, y } = self.home(level)?.middle();
        Some(Point { x: x + aim.x, y: y + aim.y })
    }

    /// Whether it is a trap that a player has dropped.
    pub fn is_trap(&self) -> bool {
        self.traits.trap.is_some()
    }
}

#[doc(hidden)]
impl Rect {
    /// The same box, moved by a number of pixels that need not be whole.
    pub fn moved_by(self, right: f64, down: f64) -> Rect {
        let [x, y] = [right, down].map(|it| Subpixels::bounded((it * 256.0).round() as i32));
        Rect {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }
}

#[doc(hidden)]
impl Behavior {
    /// Whether it is a slope of any angle.
    pub fn is_sloped(self) -> bool {
        self.slope().is_some()
    }

    /// Whether a sprite of this name is that of a tile which the level format's first version lacks.
    pub fn is_later_style(style: &str) -> bool {
        Behavior::paintable().any(|it| it.version() > 1 && it.style() == style)
    }
}
