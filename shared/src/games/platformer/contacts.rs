//! Resolves the contacts of players with creatures, harmful tiles and each other.

use std::ops::ControlFlow;

use crate::core::{Event, EventKind, Point, Rect, Speed, Subpixels};
use crate::games::platformer::traits::{Carrier, Stomper};
use crate::games::{Contact, Entity, Hit, MAX_SIZE};
use crate::level::Damage;
use crate::physics::{BroadPhase, Terrain};

/// A harmful tile hurts only feet that are at least this far inside it.
const HAZARD_INSET: Subpixels = Subpixels::from_pixels(4);

/// Classifies every contact before applying any, so that a low seat number is no advantage. Two
/// players who land on one enemy in the same tick both bounce.
pub(super) fn resolve(
    players: &mut [Entity],
    creatures: &mut [Entity],
    terrain: Terrain,
    events: &mut Vec<Event>,
) {
    let pairs = touching_pairs(players, creatures);
    let landings = head_landings(players);
    for of_one_player in pairs.chunk_by(|a, b| a.player == b.player) {
        let player = &mut players[of_one_player[0].player];
        // A player who stomps one of two overlapping enemies is not hurt by the other.
        let stomps = of_one_player.iter().any(|pair| pair.touch == Touch::Stomp);
        for pair in of_one_player.iter().filter(|m| !(stomps && m.touch == Touch::Harm)) {
            let kind = apply(player, &mut creatures[pair.creature], pair.touch, terrain);
            events.extend(kind.map(|kind| Event::new(player.id, kind)));
        }
        if stomps {
            Stomper::bounce(player);
        }
    }
    for index in landings {
        let player = &mut players[index];
        if is_falling(player) {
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
    /// By an invincible player.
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

fn classify(player: &Entity, creature: &Entity) -> Option<Touch> {
    let (own, other) = (player.bounds(), creature.bounds());
    if creature.traits.carrier.is_some() {
        let is_over = Rect { bottom: own.bottom + Carrier::GRIP, ..own }.overlaps(other);
        return (is_over && Carrier::holds(&creature.body, &player.body)).then_some(Touch::Ride);
    }
    let can_be_stomped = creature.traits.harmful.is_some_and(|harmful| harmful.can_be_stomped);
    (own.overlaps(other) && creature.is_touchable()).then(|| match () {
        _ if player.star_ticks() > 0 && creature.traits.killable.is_some() => Touch::Strike,
        _ if can_be_stomped && Stomper::is_above_enemy(&player.body, &creature.body) => {
            Touch::Stomp
        }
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

/// A broad-phase index of the living creatures.
pub(super) struct CreatureIndex(BroadPhase);

impl CreatureIndex {
    pub(super) fn new(creatures: &[Entity]) -> CreatureIndex {
        CreatureIndex(grid(living(creatures)))
    }

    /// The index of every creature that overlaps `area`, and of some that are only near it.
    pub(super) fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.0.near(Rect {
            left: area.left - MAX_SIZE.width,
            top: area.top - MAX_SIZE.height,
            ..area
        })
    }
}

/// The players who touch creatures, in order of player.
fn touching_pairs(players: &[Entity], creatures: &[Entity]) -> Vec<Pair> {
    let (mut pairs, grid) = (Vec::new(), CreatureIndex::new(creatures));
    for (player, entity) in living(players) {
        let bounds = entity.bounds();
        grid.near(Rect { bottom: bounds.bottom + Carrier::GRIP, ..bounds }).for_each(|creature| {
            let touch = classify(entity, &creatures[creature]);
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

/// The players who have just landed on another's head.
///
/// Only a standing player can be bounced on. A player in the air is the hardest to predict, and a
/// crowd that bounced off itself in the air would never land.
fn head_landings(players: &[Entity]) -> Vec<usize> {
    if players.len() < 2 || !players.iter().any(is_falling) {
        return Vec::new();
    }
    let grid = grid(living(players).filter(|(_, player)| player.is_grounded()));
    let has_landed = |upper: &Entity| {
        let mut heads = grid.near(Stomper::heads_in_reach(&upper.body));
        heads.any(|lower| Stomper::lands_on_player(&upper.body, &players[lower].body))
    };
    (0..players.len()).filter(|&i| is_falling(&players[i]) && has_landed(&players[i])).collect()
}

fn is_falling(player: &Entity) -> bool {
    player.traits.stomper.is_some() && player.body.is_alive() && player.velocity().y > Speed::ZERO
}

fn living(entities: &[Entity]) -> impl Iterator<Item = (usize, &Entity)> {
    entities.iter().enumerate().filter(|(_, entity)| entity.body.is_alive())
}

fn grid<'a>(entities: impl Iterator<Item = (usize, &'a Entity)>) -> BroadPhase {
    BroadPhase::new(entities.map(|(index, entity)| (index, entity.position())))
}
