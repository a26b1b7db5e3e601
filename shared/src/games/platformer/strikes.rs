//! Resolves indirect attacks on enemies: by a shell, by an acorn, by the shock of a ground pound, or
//! by hitting the block under them.

use super::proximity::NearbyIndex;
use crate::core::{EntityId, Event, EventKind, Rect, Subpixels};
use crate::games::platformer::traits::Striker;
use crate::games::{Entity, Hit};
use crate::physics::Life;

/// How far a shock goes to each side of the player.
const SHOCK_RANGE: Subpixels = Subpixels::from_pixels(3 * 16);
/// How far a shock goes up or down, so that it follows a step or a slope.
const SHOCK_HEIGHT: Subpixels = Subpixels::from_pixels(24);

/// The shock of a ground pound that has just landed.
#[derive(Clone, Copy)]
pub(crate) struct Shock {
    pub(super) attacker: EntityId,
    area: Rect,
}

impl Shock {
    /// It hits only what stands on the ground, so a jump avoids it.
    pub(crate) fn hits(self, entity: &Entity) -> bool {
        entity.is_grounded() && entity.bounds().below(Subpixels::ONE).overlaps(self.area)
    }
}

/// An attack by a shell, an acorn or a block that was hit from below.
struct Strike {
    attacker: EntityId,
    area: Rect,
    /// The index of the shell or the acorn among the creatures.
    striker: Option<usize>,
}

/// The shocks of this tick.
pub(crate) fn shocks(players: &[Entity], events: &[Event]) -> Vec<Shock> {
    let shock = |event: &Event| {
        let own = players[players.binary_search_by_key(&event.who, Entity::id).ok()?].bounds();
        Some(Shock { attacker: event.who, area: shock_area(own) })
    };
    events.iter().filter(|it| matches!(it.deed, EventKind::Pounded(_))).filter_map(shock).collect()
}

pub(super) fn shock_area(landed: Rect) -> Rect {
    Rect { top: landed.bottom - SHOCK_HEIGHT, bottom: landed.bottom + SHOCK_HEIGHT, ..landed }
        .widened(SHOCK_RANGE)
}

pub(super) fn resolve(players: &[Entity], creatures: &mut [Entity], events: &mut Vec<Event>) {
    for shock in shocks(players, events) {
        let is_hit =
            |it: &&mut Entity| shock.hits(it) && it.is_touchable() && it.traits.boss.is_none();
        for target in creatures.iter_mut().filter(is_hit) {
            let Entity { id, body, traits, .. } = target;
            let kind = match traits.routine.as_mut().is_some_and(|it| it.take_shock(body)) {
                true => Some(EventKind::Kicked(*id)),
                false => target.take_hit(Hit::Strike),
            };
            events.extend(kind.map(|kind| Event::new(shock.attacker, kind)));
        }
    }
    let block_hits = events.iter().filter_map(|event| match event.deed {
        EventKind::Bumped(cell) | EventKind::Broke(cell) if event.who.seat().is_some() => {
            let block = cell.bounds();
            let area = Rect { top: block.top - Subpixels::ONE, bottom: block.top, ..block };
            Some(Strike { attacker: event.who, area, striker: None })
        }
        _ => None,
    });
    let strikers = creatures.iter().enumerate().filter_map(|(index, it)| {
        Some(Strike { attacker: Striker::attacker(it)?, area: it.bounds(), striker: Some(index) })
    });
    let strikes = Vec::from_iter(block_hits.chain(strikers));
    if strikes.is_empty() {
        return;
    }
    let nearby = NearbyIndex::new(creatures);
    for Strike { attacker, area, striker } in strikes {
        for index in nearby.near(area).filter(|&index| Some(index) != striker) {
            let target = &mut creatures[index];
            let is_in_reach = target.bounds().overlaps(area) && target.is_touchable();
            if is_in_reach && target.traits.killable.is_some() {
                events.extend(target.take_hit(Hit::Strike).map(|kind| Event::new(attacker, kind)));
                if let Some(projectile) =
                    striker.filter(|&s| creatures[s].traits.projectile.is_some())
                {
                    creatures[projectile].body.life = Life::Gone;
                    break;
                }
            }
        }
    }
}
