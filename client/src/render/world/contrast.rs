//! What high contrast does to each tile and figure: which outline it gets, or how dim it is.

use stompede_shared::level::{Behavior, Tile};
use stompede_shared::{Cell, Square, State};

use super::{PaneContext, are_allies};
use crate::netcode::Figure;
use crate::render::gfx::Outline;
use crate::session::Scene;

pub(crate) const FLOOR_BRIGHTNESS: f32 = 0.33;
const SCENERY_BRIGHTNESS: f32 = 0.35;

/// Water is scenery to a level file, but changes how a player moves.
pub(super) fn scenery_brightness(tile: &Tile) -> f32 {
    if tile.style == "water" || tile.style == "waves" { 0.8 } else { SCENERY_BRIGHTNESS }
}

/// Ground that is buried on all sides is left out, since its outline would be hidden.
pub(super) fn of_tile(scene: &Scene, behavior: Behavior, cell: Cell) -> Option<Outline> {
    let Scene { level, world, .. } = *scene;
    let is_lasting = |(right, down)| {
        let behavior = level.behavior(cell.offset(right, down));
        behavior.is_solid()
            && !(behavior.is_breakable() || behavior.crumbles())
            && behavior != Behavior::ClosedDoor
    };
    match behavior {
        _ if level.kind().is_grid() => {
            (world.square(level, cell) != Square::Open).then_some(Outline::Ground)
        }
        Behavior::Spikes | Behavior::Lava => Some(Outline::Danger),
        _ if behavior.is_coin() => Some(Outline::Item),
        _ if behavior.is_ladder() => None,
        _ if [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().all(is_lasting) => None,
        _ => Some(Outline::Ground),
    }
}

/// A kind that is not named here counts as a danger, so a new creature needs no line.
pub(crate) fn of_figure(pane: &PaneContext, figure: &Figure) -> Option<Outline> {
    if !pane.canvas().high_contrast {
        return None;
    }
    let (world, entity) = (pane.scene.world, figure.entity());
    let is_harmless_shot = || {
        let thrower = entity.id().thrower().and_then(|id| world.seat(id.seat()?));
        let mut watchers = pane.collectors().filter_map(|seat| world.seat(seat));
        thrower.is_some_and(|it| !world.has_combat() || watchers.all(|seat| are_allies(seat, it)))
    };
    Some(match entity.kind().name() {
        _ if pane.is_featured(figure) => Outline::Own,
        _ if entity.id().seat().is_some() => Outline::Player,
        _ if figure.state() == State::Dead || entity.is_tumbling() => return None,
        _ if let Some(pickup) = entity.pickup() => {
            if pickup.name() == "curse" {
                Outline::Danger
            } else {
                Outline::Item
            }
        }
        "gem" => Outline::Item,
        "lift" | "raft" | "spring" | "tortoise" | "cannon" => Outline::Ground,
        _ if !pane.scene.level.kind().is_grid() && is_harmless_shot() => Outline::Player,
        _ => Outline::Danger,
    })
}
