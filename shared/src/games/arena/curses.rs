//! Curses the players who take a curse from the floor, or who touch a cursed player.

use crate::core::{Event, EventKind, Item, Subpixels};
use crate::games::arena::traits::{Cursable, Curse};
use crate::games::{Entities, Entity, TickContext};

/// Two players touch when their corners are nearer than this.
const REACH: Subpixels = Subpixels::from_pixels(12);

pub(super) fn resolve(entities: &mut Entities, ctx: &TickContext, events: &mut Vec<Event>) {
    let players = entities.split_mut().0;
    let contagious = |it: &Entity| Some((*it, it.traits.cursable?.passed_on()?));
    let carriers =
        Vec::from_iter(players.iter().filter(|it| it.body.is_alive()).filter_map(contagious));
    for player in players.iter_mut().filter(|it| it.body.is_alive()) {
        if events.contains(&Event::new(player.id, EventKind::TookItem(Item::Curse))) {
            player.traits.cursable = Some(Cursable::with(kind_of_pickup(player, ctx)));
        } else if let Some((carrier, caught)) =
            carriers.iter().find(|(carrier, _)| carrier.distance_to(player) < REACH)
            && player.curse().is_none()
        {
            player.traits.cursable = Some(*caught);
            events.push(Event::new(player.id, EventKind::CursedBy(carrier.id)));
        }
    }
}

/// It depends on the round's clock, so that the taker's client predicts it and nobody can plan it.
fn kind_of_pickup(taker: &Entity, ctx: &TickContext) -> Curse {
    let seed = u64::from(ctx.round.clock) << 32 | u64::from(taker.id.0);
    Curse::ALL[usize::from(fastrand::Rng::with_seed(seed).u8(..Curse::ALL.len() as u8))]
}
