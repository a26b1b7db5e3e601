//! Resolves what each entity meets in its cell: a flame, a closing wall, a monster or a power-up.

use super::traits::Fuse;
use super::{Board, Square};
use crate::core::{EntityId, Event, EventKind, Phase, Seats, Subpixels};
use crate::games::{Entity, GameState, Hit, TickContext};
use crate::physics::Life;

/// A monster catches a player whose corner is nearer than this to its own.
const MONSTER_REACH: Subpixels = Subpixels::from_pixels(10);

/// Finds every outcome before applying any. Two players who are hit together both die, and two who
/// reach a power-up together both get it.
pub(super) fn resolve(
    state: &mut GameState,
    seats: &Seats,
    ctx: &TickContext,
    events: &mut Vec<Event>,
) {
    let is_in_reach = |it: &Entity| it.body.is_alive() && !it.is_airborne();
    let living = state.entities.iter().enumerate().filter(|(_, it)| is_in_reach(it));
    let monsters = Vec::from_iter(living.clone().map(|(_, it)| it).filter(|it| it.is_harmful()));
    let outcomes =
        living.filter_map(|(index, it)| Some((index, outcome(it, &monsters, state, ctx)?)));
    for (index, outcome) in Vec::from_iter(outcomes) {
        let entity = &mut state.entities[index];
        let (id, cell) = (entity.id, entity.cell());
        match outcome {
            EventKind::TookItem(_) => {
                events.push(Event::new(id, outcome));
                if let Some(pickup) = state.entities.find_mut(EntityId::of_pickup(cell)) {
                    pickup.body.life = Life::Gone;
                }
            }
            EventKind::BlastedBy(_) | EventKind::KilledBy(_)
                if let Some(life) = &mut entity.traits.arena_life
                    && life.has_spare_shield =>
            {
                life.absorb_hit();
                events.push(Event::new(id, EventKind::Blocked));
            }
            _ if entity.kind.is_player() => {
                events.extend(entity.die(outcome).map(|death| Event::new(id, death)));
                let rival =
                    outcome.killer().filter(|&it| it.seat().is_some() && !seats.are_allies(it, id));
                events.extend(rival.map(|rival| Event::new(rival, EventKind::Defeated(id))));
            }
            _ if entity.traits.killable.is_some() => {
                let kind = entity.take_hit(Hit::Strike);
                events.extend(outcome.killer().zip(kind).map(|(by, kind)| Event::new(by, kind)));
            }
            EventKind::BlastedBy(_) if let Some(fuse) = &mut entity.traits.fuse => {
                fuse.shorten_to(Fuse::CHAIN_DELAY)
            }
            _ => entity.body.life = Life::Gone,
        }
    }
}

/// No player dies once the round is decided.
fn outcome(
    entity: &Entity,
    monsters: &[&Entity],
    state: &GameState,
    ctx: &TickContext,
) -> Option<EventKind> {
    let cell = entity.cell();
    let crushed =
        (Board::of(state, ctx).square(cell) == Square::Closed).then_some(EventKind::Crushed);
    let flame = state.entities.flame_in(cell).filter(|_| entity.traits.flame_cell.is_none());
    let blasted = flame.map(|flame| EventKind::BlastedBy(flame.owner));
    if !entity.kind.is_player() {
        return crushed.or(blasted);
    }
    let monster = monsters.iter().find(|monster| monster.distance_to(entity) < MONSTER_REACH);
    let caught = monster.map(|monster| EventKind::KilledBy(monster.id));
    let death = crushed.or(blasted.or(caught).filter(|_| !entity.is_shielded()));
    let item = state.entities.find(EntityId::of_pickup(cell)).and_then(Entity::pickup);
    death.filter(|_| ctx.round.phase != Phase::Results).or(item.map(EventKind::TookItem))
}
