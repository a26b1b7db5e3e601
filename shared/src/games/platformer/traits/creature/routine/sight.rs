//! Which players a creature notices.

use super::Actor;
use crate::core::{Point, Rect, Subpixels};
use crate::games::{Entity, EntityContext};
use crate::physics::{Body, Terrain};

/// How far from its box a creature notices a player, in cells.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    across: i32,
    up: i32,
    down: i32,
    is_through_tiles: bool,
    is_from_home: bool,
}

impl Sight {
    pub(crate) const NONE: Sight = Sight::across(0);

    pub(crate) const fn across(across: i32) -> Sight {
        Sight { across, up: 0, down: 0, is_through_tiles: false, is_from_home: false }
    }

    pub(crate) const fn up(self, up: i32) -> Sight {
        Sight { up, ..self }
    }

    pub(crate) const fn down(self, down: i32) -> Sight {
        Sight { down, ..self }
    }

    pub(crate) const fn through_tiles(self) -> Sight {
        Sight { is_through_tiles: true, ..self }
    }

    /// It is measured from where the level put the creature, which so cannot be led away.
    pub(crate) const fn around_home(self) -> Sight {
        Sight { is_from_home: true, ..self }
    }

    pub(crate) fn area(self, own: Rect) -> Rect {
        let (top, bottom) = (Subpixels::TILE * self.up, Subpixels::TILE * self.down);
        Rect { top: own.top - top, bottom: own.bottom + bottom, ..own }
            .widened(Subpixels::TILE * self.across)
    }
}

impl Actor {
    /// The nearest player in sight.
    pub(super) fn nearest_in_sight<'a>(
        self,
        body: &Body,
        ctx: &EntityContext<'a>,
    ) -> Option<&'a Entity> {
        let corner = if self.sight.is_from_home { self.home.position } else { body.position };
        let eye = body.bounds().middle();
        let distance = |player: &&Entity| {
            let Point { x, y } = player.bounds().middle();
            (x - eye.x).abs() + (y - eye.y).abs()
        };
        // Only the nearest is looked for behind tiles, so that a crowd costs as little as one player.
        let nearest =
            players_in(self.sight.area(Rect::new(corner, body.size)), ctx).min_by_key(distance);
        nearest.filter(|player| {
            self.sight.is_through_tiles || is_clear(eye, player.bounds().middle(), ctx.terrain())
        })
    }
}

pub(super) fn players_in<'a>(
    area: Rect,
    ctx: &EntityContext<'a>,
) -> impl Iterator<Item = &'a Entity> + use<'a> {
    ctx.players.iter().filter(move |it| it.bounds().overlaps(area) && it.body.is_alive())
}

/// Tests a point for every half cell of the line.
fn is_clear(from: Point, to: Point, terrain: Terrain) -> bool {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let count = right.abs().max(down.abs()).0 / Subpixels::TILE.half().0 + 1;
    let (right, down) = (Subpixels(right.0 / count), Subpixels(down.0 / count));
    (1..count)
        .all(|n| !terrain.is_solid(Point { x: from.x + right * n, y: from.y + down * n }.cell()))
}
