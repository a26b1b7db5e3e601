//! An upper bound on where a player can get to.
//!
//! It is a flood fill over cells that follows the best jump that the game's constants allow, and
//! ignores timing, inertia and damage. So what it does not reach, no keys reach either, short of a
//! race item. It takes no account of the pause in a creature's fall while every player is far away.
//!
//! A new way to move a player must be added here, and to `tests/levels/routes/reach.rs`.

mod devices;
mod envelope;
mod fill;
mod flight;
mod footholds;
mod places;

use std::sync::atomic::AtomicBool;

use super::grid::Grid;
use super::heuristic::exits;
use super::local_world::initial_world;
use crate::core::{Cell, Kind, Point, Rect, Subpixels};
use crate::games::platformer::traits::powered::TALL;
use crate::level::Level;
use crate::modes::Mode;
use fill::Fill;
use places::{Launch, Place};

/// Who the bound is for.
#[derive(Clone, Copy)]
struct Abilities {
    can_be_big: bool,
    /// Whether another player can be their springboard.
    has_friend: bool,
}

impl Abilities {
    fn height(self) -> Subpixels {
        if self.can_be_big { TALL } else { Kind::PLAYER.size().height }
    }
}

/// Every place that a player might get to, and some that they cannot.
///
/// Each constructor returns `None` if it is cancelled, or if the level needs too much work.
pub struct Reach<'a> {
    level: &'a Level,
    abilities: Abilities,
    places: Grid<Place>,
}

impl<'a> Reach<'a> {
    /// The bound for the route finder's player, who starts small and alone, and never dies.
    pub fn of_lone_player(
        level: &'a Level,
        mode: Mode,
        is_cancelled: &AtomicBool,
    ) -> Option<Reach<'a>> {
        let can_be_big = level.map.cells.iter().any(|it| it.holds_item());
        let start = initial_world(level, mode).players().first()?.position();
        Reach::new(level, Abilities { can_be_big, has_friend: false }, [start], is_cancelled)
    }

    /// The bound for players who help each other, bring power-ups from an earlier level, and appear
    /// at any checkpoint or way back from another level.
    pub(super) fn of_team(level: &'a Level, is_cancelled: &AtomicBool) -> Option<Reach<'a>> {
        let start = initial_world(level, Mode::default_for(level.kind));
        let entrances = (start.players().iter().map(|it| it.position()))
            .chain(level.checkpoints.iter().map(|it| it.position))
            .chain(level.passages.doors.iter().filter_map(|door| door.back_at));
        Reach::new(level, Abilities { can_be_big: true, has_friend: true }, entrances, is_cancelled)
    }

    /// The bound for one player of a versus map.
    pub(super) fn from_start(
        level: &'a Level,
        start: Point,
        is_cancelled: &AtomicBool,
    ) -> Option<Reach<'a>> {
        Reach::new(level, Abilities { can_be_big: true, has_friend: false }, [start], is_cancelled)
    }

    fn new(
        level: &'a Level,
        abilities: Abilities,
        entrances: impl IntoIterator<Item = Point>,
        is_cancelled: &AtomicBool,
    ) -> Option<Reach<'a>> {
        let mut fill = Fill::new(level, abilities);
        entrances.into_iter().for_each(|position| fill.drop_player_at(position));
        Some(Reach { level, abilities, places: fill.run(is_cancelled)? })
    }

    /// Whether a player's body might be exactly there.
    pub fn contains(&self, body: Rect) -> bool {
        places::feet(body).cells().all(|cell| self.places.at(cell).highest <= body.bottom)
    }

    /// Whether a player might finish the level.
    pub fn has_exit(&self, mode: Mode) -> bool {
        exits(self.level, mode).any(|cell| self.touches(cell.bounds()))
    }

    /// Whether any part of a player might overlap the area.
    pub(super) fn touches(&self, area: Rect) -> bool {
        let height = self.abilities.height();
        footholds::feet_cells_touching(&self.level.map, area, height)
            .any(|cell| self.places.at(cell).highest < area.bottom + height)
    }

    /// The start, and the cells that a player might stand or swim in, even just over an edge.
    pub(super) fn resting_cells(&self) -> Vec<Cell> {
        let map = &self.level.map;
        let is_reached = |cell| self.places.contains(cell) && self.places.at(cell).is_reached();
        let has_floor = move |cell: Cell| {
            let (bounds, lift) = (cell.bounds(), self.places.at(cell).origin(Launch::Jump));
            let is_on_lift = lift.is_some_and(|y| bounds.middle().y <= y && y <= bounds.bottom);
            is_reached(cell) && (is_on_lift || map.is_standable(cell))
        };
        let cells = self.places.cells().filter(|&cell| {
            let is_harmless = |cell| map.behavior(cell).damage().is_none();
            let is_held_by = |x| has_floor(cell.offset(x, 0)) && is_harmless(cell.offset(x, 0));
            is_reached(cell)
                && is_harmless(cell)
                && (map.is_wet(cell)
                    || map.is_slope(cell)
                    || [0, -1, 1].into_iter().any(is_held_by))
        });
        let start = Kind::PLAYER.middle_cell(self.level.start());
        cells.chain([start]).collect()
    }
}
