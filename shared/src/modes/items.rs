//! Hands out race items by each player's place, and applies those that are used.

use super::standings::standings;
use super::{ModeContext, Standing};
use crate::core::{Countdown, EntityId, Event, EventKind, Item, RaceItem, Tick};
use crate::games::Entity;
use crate::games::platformer::traits::Target;

/// What a player can get: as the leader, in the front half of the field, and in the back half.
/// A player with a handicap draws from the next table.
const TABLES: [&[RaceItem]; 3] = {
    use RaceItem::*;
    [
        &[Trap, Trap, Trap, Acorn, Shield],
        &[Hornet, Hornet, Hornet, Boost, Boost, Boost, Acorn, Shield],
        &[Hornet, Storm, Storm, Boost, Comet, Comet],
    ]
};
const BOOST_TIME: Countdown = Countdown(4 * 60);
const COMET_TIME: Countdown = Countdown(8 * 60);
/// A storm strikes only this many of the nearest rivals ahead, so that a crowd does not strike the
/// leader all the time.
const MAX_STORM_TARGETS: usize = 8;
/// On a versus map, where players pass the same blocks again, the blocks refill this often.
const REFILL_INTERVAL: u32 = 12 * Tick::PER_SECOND;

pub(super) fn update(ctx: &mut ModeContext) {
    if !ctx.level.kind.has_goal() && ctx.progress.clock.is_multiple_of(REFILL_INTERVAL) {
        ctx.collected.restock_prizes(ctx.level);
    }
    let mut field = None;
    for index in 0..ctx.events.len() {
        let Event { who, deed } = ctx.events[index];
        let used = match deed {
            EventKind::UsedRaceItem(item) => Some(item),
            EventKind::ReachedCheckpoint(_) => None,
            EventKind::Bumped(cell) if ctx.level.behavior(cell).is_prize() => None,
            _ => continue,
        };
        let field = field.get_or_insert_with(|| contenders(ctx));
        match used {
            Some(item) => apply(item, who, field, ctx),
            None => hand_out(who, field, ctx),
        };
    }
}

/// The players who are still competing, the leader first. Whoever carries a crown or a flag leads.
fn contenders(ctx: &ModeContext) -> Vec<Standing> {
    let player = |it: &Standing| ctx.entities.find(it.seat.entity());
    let mut field = standings(ctx.entities.players(), ctx.seats, ctx.level, ctx.rules);
    field.retain(|it| {
        it.time.is_none()
            && !player(it).is_some_and(Entity::is_out)
            && !ctx.seats.is_idle(it.seat.entity())
    });
    field.sort_by_key(|it| !player(it).is_some_and(Entity::is_carrying));
    field
}

fn hand_out(who: EntityId, field: &[Standing], ctx: &mut ModeContext) -> Option<()> {
    let own = field.iter().find(|it| it.seat.entity() == who)?;
    let rank = match field.iter().filter(|other| other.place < own.place).count() {
        0 => 0,
        ahead if 2 * ahead < field.len() => 1,
        _ => 2,
    };
    let rank = rank + usize::from(ctx.seats.find(own.seat)?.has_handicap);
    let allowed = |table: &[RaceItem]| {
        let items = table.iter().copied().filter(|it| ctx.setup.items.contains(it.name()));
        Some(Vec::from_iter(items)).filter(|it| !it.is_empty())
    };
    let table = allowed(TABLES[rank.min(TABLES.len() - 1)]).or_else(|| allowed(RaceItem::ALL))?;
    let player = ctx.entities.find_mut(who)?;
    let roll = hash([ctx.progress.clock, who.0, player.position().x.0 as u32]);
    let item = table[roll as usize % table.len()];
    player.traits.inventory.as_mut().filter(|it| it.item.is_none())?.give(item);
    ctx.events.push(Event::new(who, EventKind::GotRaceItem(item)));
    Some(())
}

fn apply(item: RaceItem, who: EntityId, field: &[Standing], ctx: &mut ModeContext) -> Option<()> {
    let traits = &mut ctx.entities.find_mut(who)?.traits;
    match item {
        RaceItem::Shield => traits.stun.as_mut()?.raise_shield(),
        RaceItem::Boost => traits.inventory.as_mut()?.boost = BOOST_TIME,
        RaceItem::Comet => {
            traits.inventory.as_mut()?.boost = COMET_TIME;
            traits.on_item(Item::Star);
        }
        RaceItem::Hornet | RaceItem::Storm => {
            for id in targets(item, who, field, ctx) {
                ctx.entities.find_mut(id)?.traits.target = Some(Target::of(item, who));
                ctx.events.push(Event::new(id, EventKind::Targeted(who)));
            }
        }
        // The player's own traits launch these.
        RaceItem::Acorn | RaceItem::Trap => {}
    }
    Some(())
}

/// Skips a rival who is a target already. With nobody ahead, both items go for the best rival.
fn targets(item: RaceItem, who: EntityId, field: &[Standing], ctx: &ModeContext) -> Vec<EntityId> {
    let ids = field.iter().map(|it| it.seat.entity());
    let is_rival = |id: &EntityId| {
        !ctx.seats.are_allies(who, *id)
            && ctx.entities.find(*id).is_some_and(|it| it.threat().is_none())
    };
    let ahead = Vec::from_iter(ids.clone().take_while(|&id| id != who).filter(is_rival));
    match item {
        RaceItem::Storm if !ahead.is_empty() => {
            ahead.into_iter().rev().take(MAX_STORM_TARGETS).collect()
        }
        _ => ids.filter(is_rival).take(1).collect(),
    }
}

/// A multiplicative hash. It is written out because a client must predict the same item, whatever
/// the version of any library.
fn hash(words: [u32; 3]) -> u32 {
    words
        .into_iter()
        .fold(0, |hash: u32, word| (hash.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1))
        >> 16
}
