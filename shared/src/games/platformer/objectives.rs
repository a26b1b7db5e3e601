//! Resolves who picks up, drops, returns and captures a crown or a flag.

use crate::core::{Event, EventKind, Kind, Point, Seats, State, Subpixels, Team};
use crate::games::platformer::traits::Objective;
use crate::games::{Entity, TickContext};
use crate::level::Level;
use crate::physics::Life;

/// A player this near to one touches it.
const REACH: Subpixels = Subpixels::from_pixels(2);

pub(super) fn resolve(
    players: &mut [Entity],
    creatures: &mut [Entity],
    seats: &Seats,
    ctx: &TickContext,
    events: &mut Vec<Event>,
) {
    let mut holders = Vec::new();
    for index in 0..creatures.len() {
        let mut entity = creatures[index];
        let Some(mut objective) = entity.traits.objective else { continue };
        if let Some(id) = objective.holder() {
            let holder = players.iter().find(|player| player.id == id);
            if let Some(holder) = holder {
                follow(&mut entity, holder);
            }
            match holder.filter(|holder| keeps_hold(holder, events)) {
                None => {
                    objective.drop(&mut entity.body);
                    events.push(Event::new(id, EventKind::Dropped(entity.id)));
                }
                Some(holder) if is_at_own_flag(holder, creatures, seats, ctx.level) => {
                    objective.send_home();
                    events.push(Event::new(id, EventKind::Captured(entity.id)));
                }
                Some(_) => {}
            }
        } else {
            let team = entity.flag_team(ctx.level);
            let is_own = |player: &Entity| team.is_some() && seats.team_of(player.id) == team;
            let can_take = |player: &&Entity| {
                touches(player, &entity)
                    && player.state() != State::Stunned
                    && objective.can_be_taken_by(player.id)
                    && !(is_own(player) && objective.is_at_home())
            };
            // The clock breaks a tie, so that a low seat number is no advantage.
            let priority = |it: &&Entity| (it.distance_to(&entity), it.id.0 ^ ctx.round.clock);
            match players.iter().filter(can_take).min_by_key(priority) {
                Some(player) if is_own(player) => objective.send_home(),
                Some(player) => {
                    objective.give_to(player.id);
                    events.push(Event::new(player.id, EventKind::PickedUp(entity.id)));
                }
                None => {}
            }
        }
        holders.extend(objective.holder());
        entity.traits.objective = Some(objective);
        creatures[index] = entity;
    }
    for player in players {
        if let Some(inventory) = &mut player.traits.inventory {
            inventory.is_carrying = holders.contains(&player.id);
        }
    }
}

/// It stays inside its holder's box. A client draws it above their head.
fn follow(objective: &mut Entity, holder: &Entity) {
    let body = &mut objective.body;
    body.position = Point { y: holder.bounds().bottom - body.size.height, ..holder.position() };
    (body.velocity, body.facing) = (holder.velocity(), holder.facing());
}

fn keeps_hold(holder: &Entity, events: &[Event]) -> bool {
    let is_hit = |event: &Event| match event.deed {
        EventKind::Stunned(_) => event.who == holder.id,
        EventKind::StompedRival(victim) => victim == holder.id,
        _ => false,
    };
    matches!(holder.body.life, Life::Alive | Life::InPipe) && !events.iter().any(is_hit)
}

/// A capture needs the team's own flag to be at home.
fn is_at_own_flag(player: &Entity, creatures: &[Entity], seats: &Seats, level: &Level) -> bool {
    creatures.iter().any(|flag| {
        flag.traits.objective.is_some_and(Objective::is_at_home)
            && flag.flag_team(level).is_some_and(|team| seats.team_of(player.id) == Some(team))
            && touches(player, flag)
    })
}

fn touches(player: &Entity, objective: &Entity) -> bool {
    player.body.is_alive() && player.bounds().overlaps(objective.bounds().expanded(REACH))
}

impl Entity {
    /// The team that it belongs to, if it is a flag.
    #[doc(hidden)]
    pub fn flag_team(&self, level: &Level) -> Option<Team> {
        let spawn = level.spawn_of(self.id).filter(|_| self.kind == Kind::FLAG)?;
        Team::first(Team::MAX).nth(spawn.group.into())
    }
}
