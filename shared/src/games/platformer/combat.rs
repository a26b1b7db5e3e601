//! Resolves what rivals do to each other in a round with combat: stomps, shocks, acorns, traps, and
//! items that were aimed at them.

use super::contacts::is_falling;
use super::proximity::{NearbyIndex, broad_phase, living};
use super::strikes::shocks;
use crate::core::{EntityId, Event, EventKind, Keys, RaceItem, Rect, Seats, Speed, Subpixels};
use crate::games::Entity;
use crate::games::platformer::traits::{Stomper, Striker};
use crate::physics::Life;

// The ticks of stun. An attack that comes without warning is the mildest.
const STOMP_STUN: u16 = 20;
const ACORN_STUN: u16 = 30;
const SHOCK_STUN: u16 = 30;
const TRAP_STUN: u16 = 60;
const STORM_STUN: u16 = 90;
const HORNET_STUN: u16 = 120;

/// A rival's head counts as this much wider on each side, since lag shows them in the wrong place.
const STOMP_MARGIN: Subpixels = Subpixels::from_pixels(8);
/// Feet that were already this far below a rival's head still count as coming from above.
const STOMP_TOLERANCE: Subpixels = Subpixels::from_pixels(4);
/// No player rises further than this in a tick.
const MAX_RISE: Subpixels = Subpixels::from_pixels(10);

pub(super) fn resolve(
    players: &mut [Entity],
    creatures: &mut [Entity],
    seats: &Seats,
    events: &mut Vec<Event>,
) {
    for (upper, lower) in stomps(players, seats) {
        let (attacker, victim) = (players[upper].id, players[lower].id);
        Stomper::bounce(&mut players[upper]);
        events.push(Event::new(attacker, EventKind::StompedRival(victim)));
        stun(&mut players[lower], attacker, STOMP_STUN, events);
    }
    for shock in shocks(players, events) {
        let is_hit = |it: &&mut Entity| shock.hits(it) && !seats.are_allies(shock.attacker, it.id);
        for victim in players.iter_mut().filter(is_hit) {
            stun(victim, shock.attacker, SHOCK_STUN, events);
        }
    }
    hit_with_acorns_and_traps(players, creatures, seats, events);
    for player in players {
        hit_with_aimed_item(player, events);
    }
}

/// Returns false if it had no effect.
fn stun(victim: &mut Entity, by: EntityId, ticks: u16, events: &mut Vec<Event>) -> bool {
    victim.stun(by, ticks).map(|kind| events.push(Event::new(victim.id, kind))).is_some()
}

/// The players who have just landed on a rival, each with that rival. One in the air counts only if
/// the stomp does something to them, so that a crowd cannot bounce off itself for ever.
fn stomps(players: &[Entity], seats: &Seats) -> Vec<(usize, usize)> {
    if players.len() < 2 || !players.iter().any(is_falling) {
        return Vec::new();
    }
    let is_target = |it: &Entity| it.is_grounded() || it.can_be_stunned() || it.is_carrying();
    let heads = broad_phase(living(players).filter(|(_, it)| is_target(it)));
    let stomp = |(index, upper): (usize, &Entity)| {
        let feet = upper.bounds().widened(STOMP_MARGIN);
        let is_hit = |lower: &Entity| {
            feet.overlaps(lower.bounds())
                && upper.velocity().y > lower.velocity().y
                && upper.body.clearance_last_tick(&lower.body) >= -STOMP_TOLERANCE
                && !seats.are_allies(upper.id, lower.id)
        };
        let reach = Stomper::heads_in_reach(&upper.body).widened(STOMP_MARGIN);
        let mut near = heads.near(Rect { top: reach.top - STOMP_TOLERANCE - MAX_RISE, ..reach });
        Some((index, near.find(|&lower| is_hit(&players[lower]))?))
    };
    players.iter().enumerate().filter(|(_, it)| is_falling(it)).filter_map(stomp).collect()
}

/// Each is used up by the first rival that it affects, and passes through one who is immune.
fn hit_with_acorns_and_traps(
    players: &mut [Entity],
    creatures: &mut [Entity],
    seats: &Seats,
    events: &mut Vec<Event>,
) {
    let mut index = None;
    for weapon in creatures.iter_mut().filter(|it| it.body.is_alive()) {
        let (owner, ticks) = match weapon.traits.trap {
            Some(trap) => (weapon.id.thrower().filter(|_| trap.is_armed()), TRAP_STUN),
            None => (weapon.traits.projectile.and(Striker::attacker(weapon)), ACORN_STUN),
        };
        let Some(owner) = owner else { continue };
        let area = weapon.bounds();
        let is_used_up =
            index.get_or_insert_with(|| NearbyIndex::new(players)).near(area).any(|it| {
                let victim = &mut players[it];
                victim.bounds().overlaps(area)
                    && !seats.are_allies(owner, victim.id)
                    && stun(victim, owner, ticks, events)
            });
        if is_used_up {
            weapon.body.life = Life::Gone;
        }
    }
}

/// A player who stands still and holds down avoids it.
fn hit_with_aimed_item(player: &mut Entity, events: &mut Vec<Event>) {
    let Some(threat) = player.traits.target.as_mut().and_then(|target| target.tick()) else {
        return;
    };
    let is_ducking = player.keys().contains(Keys::DOWN)
        && (player.is_grounded() || player.body.swimming)
        && player.velocity().x == Speed::ZERO;
    if is_ducking {
        events.push(Event::new(player.id, EventKind::Blocked));
    } else {
        let ticks = if threat.item == RaceItem::Hornet { HORNET_STUN } else { STORM_STUN };
        stun(player, threat.by, ticks, events);
    }
}
