//! What the fill knows of each cell, and what the entities that keep to a place or a path add to that.
//!
//! A body counts as in each cell that its feet are in.

use super::footholds::is_permanent_wall;
use crate::bots::platformer::grid::{Grid, SKY};
use crate::core::{Cell, EntityId, Kind, Point, Rect, Subpixels};
use crate::games::Entity;
use crate::games::platformer::traits::Carrier;
use crate::games::platformer::traits::powered::TALL;
use crate::games::platformer::traits::routine::{Script, Touch};
use crate::level::{Level, Spawn, TileMap};

/// Stands for no height at all.
const NOWHERE: Subpixels = Subpixels(i32::MAX);
/// The rows under the level in which a body can still be alive.
pub(super) const PIT_ROWS: i32 = 3;
/// Allows for a raft's speed as a rider leaves it, and for the rounding of its slanting path.
const SCRIPTED_DECK_MARGIN: Subpixels = Subpixels::from_pixels(6);

/// How a player's flight begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Launch {
    Jump,
    Bounce,
    Spring,
    Springboard,
    Fall,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The least `y` that a player's feet can have here.
    pub(super) highest: Subpixels,
    /// The least `y` from which an entity here offers a jump, a bounce and a spring's launch.
    origins: [Subpixels; 3],
    /// The latest flight to have entered it.
    pub(super) last_visit: Option<std::num::NonZeroU32>,
    /// Whether it is a solid cell that can be broken, made to crumble or opened.
    pub(super) is_opened: bool,
}

impl Place {
    pub(super) fn is_reached(self) -> bool {
        self.highest != NOWHERE
    }

    pub(super) fn origin(self, launch: Launch) -> Option<Subpixels> {
        self.origins.get(launch as usize).copied().filter(|&y| y != NOWHERE)
    }
}

/// The lowest line of a body.
pub(super) fn feet(body: Rect) -> Rect {
    Rect { top: body.bottom - Subpixels::ONE, ..body }
}

/// Limits a `y` to a cell's top. The grid's first row has none, since it stands for all the sky.
pub(super) fn highest_in(cell: Cell, y: Subpixels) -> Subpixels {
    if cell.y > -SKY { y.max(cell.corner().y) } else { y }
}

impl Grid<Place> {
    /// Returns the places with the launches that do not depend on where anything else can get to.
    pub(super) fn of(level: &Level, player_height: Subpixels) -> Grid<Place> {
        let empty =
            Place { highest: NOWHERE, origins: [NOWHERE; _], last_visit: None, is_opened: false };
        let mut places = Grid::with_rows_below(&level.map, PIT_ROWS, empty);
        for spawn in &level.spawns {
            let creature = Entity::spawned(EntityId::NOBODY, spawn);
            let (traits, body) = (creature.traits, creature.bounds());
            if traits.spring.is_some() {
                places.offer(Launch::Spring, Rect { bottom: body.bottom + player_height, ..body });
            }
            if let Some(script) = spawn.kind.script() {
                places.offer_scripted(spawn, script);
            } else if traits.carrier.is_some() {
                // Feet a little under the top are lifted onto it, and it may rise to meet them.
                let deck = Rect { bottom: body.top + Carrier::GRIP * 2, ..body };
                along_path(deck, spawn).for_each(|area| places.offer(Launch::Jump, area));
            } else if traits.path_follower.is_some() && spawn.kind.is_ever_stompable() {
                along_path(body, spawn).for_each(|area| places.offer(Launch::Bounce, area));
            }
            if let Some(script) = creature.boss_script() {
                places.offer(Launch::Bounce, script.range(spawn, &level.map));
            }
            if spawn.kind.shoots()
                && let Some(line) = line_of_fire(&creature, &level.map)
            {
                places.offer(Launch::Bounce, line);
            }
        }
        places
    }

    /// One that roams on the ground is left to the fill.
    fn offer_scripted(&mut self, spawn: &Spawn, script: &Script) {
        let body = spawn.bounds();
        if let Some(jet) = spawn.jet() {
            self.offer(Launch::Bounce, jet);
        } else if script.has_touch(Touch::Bouncy) {
            along_path(body, spawn).for_each(|area| self.offer(Launch::Spring, area));
        } else if script.flies() && spawn.kind.is_carrier() {
            let deck = Rect { bottom: body.top + Subpixels::TILE * script.stroke(), ..body };
            let deck = deck.expanded(SCRIPTED_DECK_MARGIN);
            along_path(deck, spawn).for_each(|area| self.offer(Launch::Jump, area));
        } else if script.flies() && spawn.kind.is_ever_stompable() {
            // It goes as far as the middle of a player who is only just in sight.
            let area = script.sight.area(body).expanded(TALL);
            self.offer(Launch::Bounce, area);
        }
    }

    /// Lets a player whose feet are on or in the area launch from there.
    fn offer(&mut self, launch: Launch, area: Rect) {
        let is_stood_on = launch == Launch::Jump;
        let top = if is_stood_on { area.top - Subpixels::ONE } else { area.top };
        for cell in (Rect { top, ..area }).cells() {
            self.offer_in(cell, launch, area.top);
        }
    }

    /// Like [`Grid::offer`], for one cell of an area with this top. Returns true if that is news.
    pub(super) fn offer_in(&mut self, cell: Cell, launch: Launch, top: Subpixels) -> bool {
        let origin = highest_in(cell, top);
        let best = &mut self.at_mut(cell).origins[launch as usize];
        std::mem::replace(best, origin.min(*best)) > origin
    }
}

/// Returns areas that together cover all that `area` passes over on a spawn's path.
fn along_path(area: Rect, spawn: &Spawn) -> impl Iterator<Item = Rect> {
    let (right, down) = if spawn.kind.follows_path() { spawn.path } else { (0, 0) };
    let cells = right.abs().max(down.abs()).max(1);
    // A slanting path's speed is rounded, so the entity falls short by up to a quarter pixel a cell.
    let drift = if right == 0 || down == 0 { 0 } else { cells * Subpixels::TILE.0 / 64 };
    (0..cells).map(move |step| {
        let extent = |length: i32| {
            let [from, to] = [step, step + 1].map(|it| Subpixels::TILE.0 * length * it / cells);
            let from = from - drift * length.signum();
            (Subpixels(from.min(to)), Subpixels(from.max(to)))
        };
        let ((left, right), (top, bottom)) = (extent(right), extent(down));
        Rect {
            left: area.left + left,
            top: area.top + top,
            right: area.right + right,
            bottom: area.bottom + bottom,
        }
    })
}

/// Returns all that a creature's shots pass over, if a player can bounce off them.
fn line_of_fire(creature: &Entity, map: &TileMap) -> Option<Rect> {
    let (own, sign) = (creature.bounds(), creature.facing().sign());
    let kind = Kind::named(creature.traits.shooter?.projectile)?;
    let Point { x, y } = own.middle();
    let corner = Point { x: x - kind.size().width.half(), y: y - kind.size().height.half() };
    let shot =
        Some(Entity::new(EntityId::NOBODY, kind, corner)).filter(|_| kind.is_ever_stompable())?;
    let (body, range) = (shot.bounds(), shot.traits.projectile?.range());
    let muzzle = if sign < 0 { own.left - Subpixels::ONE } else { own.right };
    let is_clear = |cells: &i32| {
        let left = muzzle + Subpixels::TILE * (cells * sign);
        let column = Rect { left, right: left + Subpixels::ONE, ..body };
        !column.cells().any(|cell| is_permanent_wall(map, cell))
    };
    let cells = (0..(range + kind.size().width).tile() + 2).take_while(is_clear).count() as i32;
    let length = Subpixels::TILE * cells;
    Some(match sign < 0 {
        true => Rect { left: own.left - length, ..body },
        false => Rect { right: own.right + length, ..body },
    })
}
