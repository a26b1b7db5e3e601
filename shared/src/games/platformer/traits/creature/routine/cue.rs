//! Cues: what ends a step of a script before its time is up.

use super::motion::{is_at_ledge, is_undermined};
use super::sight::players_in;
use super::{Actor, Place};
use crate::core::{Facing, Rect, Side, Speed, Subpixels};
use crate::games::EntityContext;
use crate::games::platformer::traits::Carrier;
use crate::physics::{Body, Terrain, leading_cells};

/// How far above a creature a player is still over it.
const OVERHEAD: Subpixels = Subpixels::from_pixels(2 * 16);
/// A player has passed a creature once they are this many cells beyond it.
const HEAD_START: i32 = 3;
/// A chase ends when no player is within so many cells behind or ahead.
const CHASE_RANGE: [i32; 2] = [12, 24];

#[derive(Clone, Copy)]
pub(crate) enum Cue {
    /// A player is in sight.
    Sees,
    /// A player is right above it.
    Underfoot,
    /// A player in sight has passed it, in the direction that it faces.
    Passed,
    /// It has no player left to chase.
    Alone,
    Ridden,
    Empty,
    Reached(Place),
    Landed,
    /// It is in a pit, or in a tile that kills.
    Lost,
    /// The floor right under it has broken, crumbled or opened.
    Undermined,
    /// The opposite of `Undermined`, so it is also given in mid-air.
    FloorIntact,
    /// The ground ends just ahead.
    Ledge,
    /// It has run into something other than bricks.
    Wall,
}

impl Cue {
    pub(super) fn is_given(self, actor: Actor, body: &Body, ctx: &EntityContext) -> bool {
        let own = body.bounds();
        let has_player = |area: Rect| players_in(area, ctx).next().is_some();
        match self {
            Cue::Sees => actor.nearest_in_sight(body, ctx).is_some(),
            Cue::Underfoot => {
                let x = own.middle().x;
                has_player(Rect {
                    left: x,
                    right: x + Subpixels::ONE,
                    top: own.top - OVERHEAD,
                    ..own
                })
            }
            Cue::Passed => {
                let (area, gap) = (actor.sight.area(own), Subpixels::TILE * HEAD_START);
                has_player(match body.facing {
                    Facing::Left => Rect { right: own.left - gap, ..area },
                    _ => Rect { left: own.right + gap, ..area },
                })
            }
            Cue::Alone => {
                let [behind, ahead] = CHASE_RANGE.map(|cells| Subpixels::TILE * cells);
                let area = own.expanded(ahead);
                !has_player(match body.facing {
                    Facing::Left => Rect { right: own.right + behind, ..area },
                    _ => Rect { left: own.left - behind, ..area },
                })
            }
            Cue::Ridden => {
                let deck = Rect { top: own.top - Carrier::GRIP, bottom: own.top, ..own };
                players_in(deck, ctx).any(|player| {
                    player.velocity().y >= Speed::ZERO
                        && player.bounds().bottom <= own.top + Carrier::GRIP
                })
            }
            Cue::Empty => !Cue::Ridden.is_given(actor, body, ctx),
            Cue::Reached(place) => body.position == place.position(actor, body, ctx),
            Cue::Landed => body.grounded,
            Cue::Lost => {
                own.top.tile() > ctx.level.map.height
                    || ctx.level.behavior(own.middle().cell()).is_deadly()
            }
            Cue::Undermined => is_undermined(own, ctx.terrain()),
            Cue::FloorIntact => !is_undermined(own, ctx.terrain()),
            Cue::Ledge => is_at_ledge(body, ctx.terrain()),
            // The collider gives it.
            Cue::Wall => false,
        }
    }
}

/// Whether only bricks have stopped a body, which it is about to break.
pub(super) fn are_bricks_ahead(body: &Body, side: Side, terrain: Terrain) -> bool {
    let solids = leading_cells(body.bounds(), side).filter(|&cell| terrain.is_solid(cell));
    solids.map(|cell| terrain.map.behavior(cell).is_breakable()).min() == Some(true)
}
