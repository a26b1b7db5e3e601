//! Works out which channels are on, and opens and shuts their doors.

use std::collections::BTreeMap;

use super::proximity::NearbyIndex;
use crate::core::{Countdown, Event, EventKind, Facing, Rect, Subpixels};
use crate::games::{Entity, GameState};
use crate::level::{Level, Spawn};

/// A channel is on while any of its plates is, or while an odd number of its switches are.
#[derive(Clone, Copy, Default)]
struct Channel {
    has_plate_on: bool,
    is_switched_on: bool,
}

pub(super) fn resolve(state: &mut GameState, level: &Level, events: &mut Vec<Event>) {
    let (players, creatures) = state.entities.split_mut();
    if !creatures.iter().any(|it| it.traits.trigger.is_some() || it.traits.sliding_door.is_some()) {
        return;
    }
    let index = NearbyIndex::new(players);
    let touching = |area: Rect| {
        index.near(area).map(|it| &players[it]).filter(move |it| it.bounds().overlaps(area))
    };
    let spawn_of = |it: &Entity| level.spawn_of(it.id);

    let mut channels = BTreeMap::<u16, Channel>::new();
    for device in creatures.iter_mut() {
        let (spawn, area) = (spawn_of(device), device.bounds());
        let (Some(trigger), Some(spawn)) = (&mut device.traits.trigger, spawn) else { continue };
        let touches = touching(area).filter(|it| trigger.is_switch || it.is_grounded()).count();
        if trigger.update(touches as u16) {
            events.push(Event::new(device.id, EventKind::Switched(trigger.is_on)));
        }
        let channel = channels.entry(spawn.group).or_default();
        channel.has_plate_on |= trigger.is_on && !trigger.is_switch;
        channel.is_switched_on ^= trigger.is_on && trigger.is_switch;
    }

    for number in 0..creatures.len() {
        let device = &creatures[number];
        let (Some(mut door), Some(&Spawn { group, way_out, position, kind, .. })) =
            (device.traits.sliding_door, spawn_of(device))
        else {
            continue;
        };
        let (area, was_open) = (Rect::new(position, kind.size()), door.is_open);
        let is_pushed = |out: Facing| {
            let is_pushing = |it: &Entity| {
                it.keys().contains(out.key()) && it.body.direction_to(&device.body) == out
            };
            touching(area.widened(Subpixels::ONE)).any(is_pushing)
        };
        let channel = channels.get(&group).copied().unwrap_or_default();
        let is_powered =
            channel.has_plate_on || channel.is_switched_on || way_out.is_some_and(is_pushed);
        let is_inside = |it: &Entity| {
            it.traits.solid.is_some() && !it.body.is_intangible() && it.bounds().overlaps(area)
        };
        if door.update(is_powered, was_open && players.iter().chain(&*creatures).any(is_inside)) {
            events.push(Event::new(device.id, EventKind::Switched(!door.is_open)));
        }
        for cell in
            area.cells().filter(|&it| door.is_open != was_open && level.map.index(it).is_some())
        {
            match door.is_open {
                true => _ = state.broken.add(cell, Countdown::STOPPED),
                false => state.broken.remove(cell),
            }
        }
        creatures[number].traits.sliding_door = Some(door);
    }
}
