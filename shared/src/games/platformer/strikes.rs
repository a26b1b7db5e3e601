//! Resolves indirect attacks on enemies: by a shell, by an acorn, or by hitting the block under
//! them.

use super::contacts::CreatureIndex;
use crate::core::{EntityId, Event, EventKind, Rect, Subpixels};
use crate::games::platformer::traits::Striker;
use crate::games::{Entity, Hit};
use crate::physics::Life;

pub(super) fn resolve(creatures: &mut [Entity], events: &mut Vec<Event>) {
    let block_hits = events.iter().filter_map(|event| match event.deed {
        EventKind::Bumped(cell) | EventKind::Broke(cell) if event.who.seat().is_some() => {
            let block = cell.bounds();
            Some((
                event.who,
                Rect { top: block.top - Subpixels::ONE, bottom: block.top, ..block },
                None,
            ))
        }
        _ => None,
    });
    let strikers = creatures.iter().enumerate();
    let strikers =
        strikers.filter_map(|(index, c)| Some((Striker::attacker(c)?, c.bounds(), Some(index))));
    let attacks: Vec<(EntityId, Rect, Option<usize>)> = block_hits.chain(strikers).collect();
    if attacks.is_empty() {
        return;
    }
    let grid = CreatureIndex::new(creatures);
    for (attacker, area, striker) in attacks {
        for index in grid.near(area).filter(|&index| Some(index) != striker) {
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
