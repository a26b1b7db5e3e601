//! Resolves the contacts of players with creatures, harmful tiles and each other.

use std::ops::ControlFlow;

use super::proximity::{NearbyIndex, broad_phase, living};
use crate::core::{EntityId, Event, EventKind, Keys, Point, Rect, Speed, Subpixels};
use crate::games::platformer::traits::{Carrier, Stance, Stomper};
use crate::games::{Contact, Entity, Hit};
use crate::level::Damage;
use crate::physics::Terrain;

/// A harmful tile hurts only feet that are at least this far inside it.
const HAZARD_INSET: Subpixels = Subpixels::from_pixels(4);
/// A harmful carrier spares feet that are no further than this below its top.
const DECK_DEPTH: Subpixels = Subpixels::from_pixels(8);

/// Classifies every contact before applying any, so that a low seat number is no advantage. Two
/// players who land on one enemy in the same tick both bounce.
pub(super) fn resolve(
    players: &mut [Entity],
    creatures: &mut [Entity],
    terrain: Terrain,
    are_friends: impl Fn(EntityId, EntityId) -> bool,
    events: &mut Vec<Event>,
) {
    let pairs = touching_pairs(players, creatures, terrain);
    let landings = head_landings(players);
    for of_one_player in pairs.chunk_by(|a, b| a.player == b.player) {
        let player = &mut players[of_one_player[0].player];
        // A player who stomps one of two overlapping enemies is not hurt by the other.
        let stomps = of_one_player.iter().any(|pair| pair.touch == Touch::Stomp);
        for pair in of_one_player.iter().filter(|it| !(stomps && it.touch == Touch::Harm)) {
            let kind = apply(player, &mut creatures[pair.creature], pair.touch, terrain);
            events.extend(kind.map(|kind| Event::new(player.id, kind)));
        }
        if stomps {
            Stomper::bounce(player);
        }
    }
    for (upper, lower) in landings {
        let (lower, is_ducking) = (players[lower].id, players[lower].keys().contains(Keys::DOWN));
        let player = &mut players[upper];
        if is_falling(player) && is_ducking && are_friends(player.id, lower) {
            Stomper::spring(player);
            events.push(Event::new(player.id, EventKind::Sprang(lower)));
        } else if is_falling(player) {
            Stomper::bounce(player);
            events.push(Event::new(player.id, EventKind::Bounced));
        }
    }
    for player in players {
        let event = tile_damage(player, terrain).and_then(|cause| player.hurt(cause));
        events.extend(event.map(|kind| Event::new(player.id, kind)));
    }
}

/// How a player touches a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Touch {
    Ride,
    Stomp,
    /// By a player who is invincible, slides or pounds.
    Strike,
    Harm,
    /// A harmless touch from the side or from below.
    Other,
}

struct Pair {
    player: usize,
    creature: usize,
    touch: Touch,
}

fn classify(player: &Entity, creature: &Entity, terrain: Terrain) -> Option<Touch> {
    let (own, other) = (player.bounds(), creature.bounds());
    if creature.traits.carrier.is_some() {
        let is_over = Rect { bottom: own.bottom + Carrier::GRIP, ..own }.overlaps(other);
        if is_over && Carrier::holds(&creature.body, &player.body) {
            return Some(Touch::Ride);
        }
        if !creature.is_harmful() || own.bottom <= other.top + DECK_DEPTH {
            return None;
        }
    }
    let can_be_stomped = creature.can_be_stomped();
    let is_attacking = || {
        let attacks = |it: Stance| it.is_sliding() || (it.is_dropping() && can_be_stomped);
        player.star_ticks() > 0
            || (creature.traits.boss.is_none() && player.traits.stance.is_some_and(attacks))
    };
    // On a slope, a player who only walks into an enemy is higher than it is.
    let is_above = || {
        let is_on_slope = [own, other].into_iter().any(|it| terrain.slope_under(it).is_some());
        Stomper::is_above_enemy(&player.body, &creature.body)
            && !(player.is_grounded() && is_on_slope)
    };
    (own.overlaps(other) && creature.is_touchable()).then(|| match () {
        _ if creature.traits.killable.is_some() && is_attacking() => Touch::Strike,
        _ if can_be_stomped && is_above() => Touch::Stomp,
        _ if creature.is_harmful() => Touch::Harm,
        _ => Touch::Other,
    })
}

fn apply(
    player: &mut Entity,
    creature: &mut Entity,
    touch: Touch,
    terrain: Terrain,
) -> Option<EventKind> {
    match touch {
        Touch::Ride => {
            // Where two lifts cross, only one carries the player.
            if !player.body.grounded || player.bounds().bottom > creature.position().y {
                Carrier::carry(&creature.body, player, terrain);
            }
            None
        }
        Touch::Strike => creature.take_hit(Hit::Strike),
        Touch::Harm => player.hurt(EventKind::KilledBy(creature.id)),
        Touch::Stomp | Touch::Other => {
            let is_stomp = touch == Touch::Stomp;
            let mut contact = Contact { creature: creature.id, player, is_stomp };
            match creature.traits.on_contact(&mut creature.body, &mut contact) {
                ControlFlow::Break(event) => event,
                _ if is_stomp => creature.take_hit(Hit::Stomp).or(Some(EventKind::Bounced)),
                _ => None,
            }
        }
    }
}

/// The players who touch creatures, in order of player.
fn touching_pairs(players: &[Entity], creatures: &[Entity], terrain: Terrain) -> Vec<Pair> {
    let (mut pairs, index) = (Vec::new(), NearbyIndex::new(creatures));
    for (player, entity) in living(players) {
        let bounds = entity.bounds();
        index.near(Rect { bottom: bounds.bottom + Carrier::GRIP, ..bounds }).for_each(|creature| {
            let touch = classify(entity, &creatures[creature], terrain);
            pairs.extend(touch.map(|touch| Pair { player, creature, touch }));
        });
    }
    pairs
}

/// The damage of a harmful tile whose lower half the player's feet are in.
fn tile_damage(player: &Entity, terrain: Terrain) -> Option<EventKind> {
    let own = player.bounds();
    [own.left + HAZARD_INSET, own.right - HAZARD_INSET].into_iter().find_map(|x| {
        let cell = Point { x, y: own.bottom - Subpixels::ONE }.cell();
        match terrain.map.behavior(cell).damage()? {
            Damage::Hurts(cause) if own.bottom > cell.bounds().middle().y => Some(cause),
            _ => None,
        }
    })
}

/// The players who have just landed on another's head, each with that other.
///
/// Only a standing player can be bounced on. A player in the air is the hardest to predict, and a
/// crowd that bounced off itself in the air would never land.
fn head_landings(players: &[Entity]) -> Vec<(usize, usize)> {
    if players.len() < 2 || !players.iter().any(is_falling) {
        return Vec::new();
    }
    let standing = broad_phase(living(players).filter(|(_, player)| player.is_grounded()));
    let landing = |(index, upper): (usize, &Entity)| {
        let mut heads = standing.near(Stomper::heads_in_reach(&upper.body));
        Some((index, heads.find(|&it| Stomper::lands_on_player(&upper.body, &players[it].body))?))
    };
    players.iter().enumerate().filter(|(_, it)| is_falling(it)).filter_map(landing).collect()
}

/// Whether a player could land on a head. A ground pound goes straight through.
pub(super) fn is_falling(player: &Entity) -> bool {
    player.traits.stomper.is_some()
        && player.body.is_alive()
        && player.velocity().y > Speed::ZERO
        && !player.traits.stance.is_some_and(Stance::is_dropping)
}
