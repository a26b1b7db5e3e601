//! Floats fallen players to their nearest friend, and puts them back in play there.

use crate::core::{Event, EventKind, Point, Speed, Subpixels, Velocity};
use crate::games::{Collected, Entity};
use crate::level::Level;
use crate::physics::Life;

/// Faster than a friend can run away.
const MIN_SPEED: Speed = Speed::from_pixels_per_second(300);
const MAX_SPEED: Speed = Speed::from_pixels_per_second(3_000);
/// Between those speeds, it covers the distance divided by this in each tick.
const APPROACH_DIVISOR: i32 = 24;
const ARRIVAL_DISTANCE: Subpixels = Subpixels::from_pixels(8);

pub(super) fn resolve(
    players: &mut [Entity],
    collected: &mut Collected,
    level: &Level,
    events: &mut Vec<Event>,
) {
    for index in 0..players.len() {
        let rescue = players[index].traits.rescue.as_mut();
        let is_asked_for = rescue.is_some_and(|it| std::mem::take(&mut it.is_asked_for));
        if !is_asked_for && players[index].body.life != Life::Floating {
            continue;
        }
        let friend = nearest_friend(&players[index], players).copied();
        let player = &mut players[index];
        match (friend, player.id.seat()) {
            (Some(_), Some(seat)) if is_asked_for => {
                player.make_intangible(Life::Floating);
                collected.restock(level, seat);
                events.push(Event::new(player.id, EventKind::Floated));
            }
            (Some(friend), _) => events.extend(approach(player, &friend)),
            // With no friend left in play, the player falls and respawns at the checkpoint.
            (None, _) if !is_asked_for => _ = player.die(EventKind::GaveUp),
            (None, _) => {}
        }
    }
}

pub(super) fn nearest_friend<'a>(player: &Entity, players: &'a [Entity]) -> Option<&'a Entity> {
    let is_in_play = |it: &&Entity| matches!(it.body.life, Life::Alive | Life::InPipe);
    let friends = players.iter().filter(|it| it.id != player.id).filter(is_in_play);
    friends.min_by_key(|friend| friend.distance_to(player))
}

/// The player lands only where the friend stands or swims, which is known to be free.
fn approach(player: &mut Entity, friend: &Entity) -> Option<Event> {
    let body = &mut player.body;
    let place = Point { y: friend.bounds().bottom - body.size.height, ..friend.position() };
    let (right, down) = (place.x - body.position.x, place.y - body.position.y);
    let distance = right.abs().max(down.abs());
    let is_safe = friend.body.is_alive() && (friend.is_grounded() || friend.body.swimming);
    if distance <= ARRIVAL_DISTANCE && is_safe {
        (body.position, body.velocity, body.life) = (place, Velocity::default(), Life::Alive);
        player.traits.respawn.as_mut()?.shield();
        return Some(Event::new(player.id, EventKind::Rescued(friend.id)));
    }
    let speed = Speed(distance.0 / APPROACH_DIVISOR).clamp(MIN_SPEED, MAX_SPEED);
    let [x, y] = [right, down].map(|offset| Speed(offset.0).clamp(-speed, speed));
    body.velocity = Velocity { x, y };
    None
}
