//! What high contrast does to each tile and figure: which outline it gets, or how dim it is.

use stompede_shared::level::{Behavior, Tile};
use stompede_shared::{Cell, Level, Square, State, World};

use super::{PaneContext, are_allies};
use crate::netcode::Figure;
use crate::render::gfx::Outline;

pub(crate) const FLOOR_BRIGHTNESS: f32 = 0.33;
pub(super) const GROUND_BRIGHTNESS: f32 = 0.62;
const SCENERY_BRIGHTNESS: f32 = 0.35;
const WATER_BRIGHTNESS: f32 = 0.8;

/// Plain ground is dimmed so that its outline shows. A tile that does something keeps its colours.
pub(super) fn brightness(level: &Level, tile: &Tile) -> f32 {
    match tile.behavior {
        // Water is scenery to a level file, but changes how a player moves.
        Behavior::Scenery if tile.style == "water" || tile.style == "waves" => WATER_BRIGHTNESS,
        Behavior::Scenery => SCENERY_BRIGHTNESS,
        Behavior::Ground => GROUND_BRIGHTNESS,
        Behavior::Brick if level.kind().is_grid() => GROUND_BRIGHTNESS,
        behavior if behavior.is_sloped() || behavior.is_cover() => GROUND_BRIGHTNESS,
        _ => 1.0,
    }
}

/// Ground that is buried on all sides is left out, since its outline would be hidden.
pub(super) fn of_tile(
    level: &Level,
    world: &World,
    behavior: Behavior,
    cell: Cell,
) -> Option<Outline> {
    let is_lasting = |(right, down)| {
        let behavior = level.behavior(cell.offset(right, down));
        behavior.is_solid()
            && !(behavior.is_breakable() || behavior.crumbles())
            && behavior != Behavior::ClosedDoor
    };
    match behavior {
        Behavior::Scenery => None,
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
        let thrower = pane.thrower_of(entity);
        let mut viewers = pane.viewers().filter_map(|seat| world.seat(seat));
        thrower.is_some_and(|it| !world.has_combat() || viewers.all(|seat| are_allies(seat, it)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hazards_coins_and_ground_that_can_be_reached_have_outlines_and_buried_ground_has_none() {
        let level = Level::from_rows(&["S.o^.G", "####B#", "######", "######"]).unwrap();
        let world = World::in_mode(&level, stompede_shared::Mode::Coop);
        let outline = |x, y| of_tile(&level, &world, level.behavior(Cell { x, y }), Cell { x, y });
        assert_eq!([outline(2, 0), outline(3, 0)], [Outline::Item, Outline::Danger].map(Some));
        assert_eq!([outline(1, 1), outline(4, 2)], [Some(Outline::Ground); 2]);
        assert_eq!([outline(1, 0), outline(2, 2)], [None; 2]);
    }
}
