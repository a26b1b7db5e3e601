//! Decides which seats play an arena's round, from which starts, and with what.

use std::collections::BTreeMap;

use crate::core::{Cell, Event, EventKind, Facing, Kind, Phase, Seat, SeatId, Seats};
use crate::games::{Entities, Entity, TickContext};
use crate::level::Level;

/// The seats in the order in which they get a start: those who are waiting before those who play,
/// people before computer players, and newcomers last.
fn queue(entities: &Entities, seats: &Seats) -> Vec<SeatId> {
    let mut seats = Vec::from_iter(seats.iter());
    seats.sort_by_key(|it| {
        (entities.find(it.id.entity()).is_some(), it.is_bot, it.queue.unwrap_or(u16::MAX))
    });
    seats.into_iter().map(|seat| seat.id).collect()
}

/// Moves those who played this round to the back of the queue.
pub(crate) fn rotate_queue(entities: &Entities, seats: &mut Seats) {
    for (position, id) in (0..).zip(queue(entities, seats)) {
        if let Some(seat) = seats.find_mut(id) {
            seat.queue = Some(position);
        }
    }
}

/// Gives the free starts to the first active seats in the queue, until the round begins.
pub(super) fn fill(entities: &mut Entities, seats: &Seats, ctx: &TickContext) {
    let starts = ctx.level.starts().len().min(seats.len());
    if starts == 0 || !matches!(ctx.round.phase, Phase::Waiting | Phase::Countdown) {
        return;
    }
    entities.retain(|entity| !seats.is_idle(entity.id));
    remove_surplus_bots(entities, seats, starts);
    let active = seats.iter().filter(|seat| seat.is_active()).count();
    let free = starts.min(active).saturating_sub(entities.players().len());
    if free == 0 {
        return;
    }
    let mut entrants = queue(entities, seats);
    entrants.retain(|&id| seats.find(id).is_some_and(Seat::is_active));
    // A full arena takes equally many from each team.
    alternate_teams(&mut entrants, seats, |it| {
        (entities.find(it.id.entity()).is_some(), it.is_bot)
    });
    entrants.truncate(free);
    // The same players get different starts in each round.
    entrants.sort();
    // Starts are given in opposite pairs, so each player faces a rival and not a teammate.
    alternate_teams(&mut entrants, seats, |_| ());
    let rotation = usize::from(ctx.round.number).checked_rem(entrants.len());
    entrants.rotate_left(rotation.unwrap_or(0));
    let mut starts = FreeStarts::of(ctx.level);
    for player in entities.players() {
        starts.take(player.cell());
    }
    for seat in entrants {
        let Some(start) = starts.best_start() else { return };
        let mut player = Entity::new(seat.entity(), Kind::BOMBER, start.corner());
        player.body.facing = Facing::Down;
        equip(&mut player, ctx.level);
        entities.spawn(player, ctx.tick);
        starts.take(start);
    }
}

/// Sorts the seats by `priority`, and within that takes one from each team in turn. Seats with no
/// team keep their order.
fn alternate_teams<P: Ord + Copy>(
    ids: &mut Vec<SeatId>,
    seats: &Seats,
    priority: impl Fn(&Seat) -> P,
) {
    let mut counts = BTreeMap::new();
    let mut turns = Vec::from_iter(ids.iter().filter_map(|&id| seats.find(id)).map(|seat| {
        let count = counts.entry((priority(seat), seat.team)).or_insert(0);
        *count += 1;
        (priority(seat), *count, seat.team, seat.id)
    }));
    turns.sort();
    *ids = turns.into_iter().map(|(.., id)| id).collect();
}

/// Gives a player who practises alone the arena's power-ups again, after a death.
pub(super) fn equip_respawned(entities: &mut Entities, level: &Level, events: &[Event]) {
    for event in events.iter().filter(|it| it.deed == EventKind::Respawned) {
        if let Some(player) = entities.find_mut(event.who) {
            equip(player, level);
        }
    }
}

fn equip(player: &mut Entity, level: &Level) {
    for &item in &level.start_items {
        player.traits.on_item(item);
    }
}

/// Takes computer players off the starts that people need.
fn remove_surplus_bots(entities: &mut Entities, seats: &Seats, starts: usize) {
    let bots = seats.iter().filter(|seat| seat.is_bot).map(|seat| seat.id.entity());
    let playing = bots.filter(|&bot| entities.find(bot).is_some());
    let people = seats.people().filter(|seat| seat.is_active()).count();
    let surplus = Vec::from_iter(playing.skip(starts.saturating_sub(people)));
    entities.retain(|entity| !surplus.contains(&entity.id));
}

struct FreeStarts<'a> {
    level: &'a Level,
    starts: Vec<FreeStart>,
}

struct FreeStart {
    cell: Cell,
    is_opposite_a_player: bool,
    steps_to_nearest_player: u32,
}

impl FreeStarts<'_> {
    fn of(level: &Level) -> FreeStarts<'_> {
        let free = |cell| FreeStart {
            cell,
            is_opposite_a_player: false,
            steps_to_nearest_player: u32::MAX,
        };
        FreeStarts { level, starts: level.starts().map(free).collect() }
    }

    fn take(&mut self, taken: Cell) {
        let opposite =
            Cell { x: self.level.width() - 1 - taken.x, y: self.level.height() - 1 - taken.y };
        self.starts.retain_mut(|it| {
            it.is_opposite_a_player |= it.cell == opposite;
            it.steps_to_nearest_player = it.steps_to_nearest_player.min(taken.steps_to(it.cell));
            it.cell != taken
        });
    }

    /// A start opposite a player, or else the one furthest from all of them. In a symmetric arena,
    /// an even number of players then starts symmetrically.
    fn best_start(&self) -> Option<Cell> {
        let merit = |it: &&FreeStart| (it.is_opposite_a_player, it.steps_to_nearest_player);
        self.starts.iter().rev().max_by_key(merit).map(|it| it.cell)
    }
}
