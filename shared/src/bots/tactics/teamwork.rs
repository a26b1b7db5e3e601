//! What a bot does for and with its friends: it holds a plate, ducks as a springboard, and floats.

use std::iter::repeat_n;

use super::{Advice, Situation, cells};
use crate::bots::pilot::Bot;
use crate::core::{EntityId, Facing, Keys, Rect, Speed, State, Subpixels, Tick};
use crate::games::Entity;

/// A person who stands at a door, or ducks, for this long is asking for help.
const ASKING_TICKS: i64 = 30;
/// A person this near to a door waits at it.
const WAITING_RANGE: Subpixels = cells(3);
/// A person this far from the door or the springboard has left.
const LEAVING_RANGE: Subpixels = cells(7);
/// A bot this near comes to a person who ducks.
const SPRINGBOARD_RANGE: Subpixels = cells(12);
/// A bot stays a springboard for this long after the person has stood up.
const SPRINGBOARD_TICKS: u32 = 4 * Tick::PER_SECOND;
/// A bot stops helping a person who has held no key for this long.
const MAX_IDLE_TICKS: u32 = 30 * Tick::PER_SECOND;
/// A bot floats only to a friend who is further away than this.
const MIN_FLOAT: Subpixels = cells(10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// `side` is the direction from the person to the door.
    HoldPlate {
        door: EntityId,
        side: Facing,
    },
    Springboard,
}

#[derive(Clone, Copy)]
struct Favor {
    task: Task,
    person: EntityId,
    /// Where the bot has to stand.
    spot: Rect,
    asked_at: Tick,
    /// The bot ignores the person from this tick on, until they stop asking or hold a key.
    expires_at: Tick,
    is_impossible: bool,
}

#[derive(Default)]
pub(super) struct Teamwork {
    favor: Option<Favor>,
}

impl Teamwork {
    pub(super) fn update(&mut self, bot: &mut Bot, now: Situation, advice: &mut Advice) {
        let Situation { world, player, .. } = now;
        if player.can_float(world.players()) && is_float_useful(now) {
            bot.plan.add(now.reaction, [Keys::ACTION]);
        }
        self.favor = self.favor.and_then(|it| it.renewed(now)).or_else(|| new_favor(now));
        let is_active = |it: &Favor| {
            world.tick.since(it.asked_at) >= ASKING_TICKS
                && world.tick < it.expires_at
                && !it.is_impossible
        };
        let Some(favor) = self.favor.filter(is_active) else { return };
        advice.spot = Some(favor.spot);
        advice.is_hurried = true;
        if favor.task == Task::Springboard
            && is_still(player)
            && player.bounds().overlaps(favor.spot)
        {
            let ticks = 2 * bot.skill.platformer_params().check_interval;
            bot.plan.add(now.reaction, repeat_n(Keys::DOWN, ticks as usize));
        }
    }

    pub(super) fn give_up(&mut self) {
        if let Some(favor) = &mut self.favor {
            favor.is_impossible = true;
        }
    }
}

impl Favor {
    /// Returns the favor if the person still needs it.
    fn renewed(mut self, now: Situation) -> Option<Favor> {
        let (world, tick) = (now.world, now.world.tick);
        let person = world.entity(self.person).filter(|it| it.body.is_alive())?;
        let is_agreed = tick.since(self.asked_at) >= ASKING_TICKS;
        let is_needed = match self.task {
            Task::HoldPlate { door, side } => {
                let door = world.entity(door)?;
                if person.keys() != Keys::NONE {
                    self.expires_at = tick.after(MAX_IDLE_TICKS);
                }
                let is_through = person.body.direction_to(&door.body) != side
                    && !person.bounds().overlaps(door.bounds());
                !is_through
                    && person.distance_to(door)
                        <= if is_agreed { LEAVING_RANGE } else { WAITING_RANGE }
            }
            Task::Springboard if is_ducking(person) => {
                self.expires_at = tick.after(SPRINGBOARD_TICKS);
                person.bounds().overlaps(self.spot.expanded(LEAVING_RANGE))
            }
            Task::Springboard => is_agreed && tick < self.expires_at,
        };
        is_needed.then_some(self)
    }
}

fn is_still(player: &Entity) -> bool {
    player.is_grounded() && player.velocity().x == Speed::ZERO
}

fn is_ducking(person: &Entity) -> bool {
    is_still(person) && person.keys().contains(Keys::DOWN)
}

/// Returns what a person asks for, if this bot is the one to do it.
fn new_favor(now: Situation) -> Option<Favor> {
    let Situation { world, player, .. } = now;
    let people = world.people().filter_map(|seat| world.entity(seat.id.entity()));
    people.filter(|it| it.id != player.id && it.body.is_alive() && is_still(it)).find_map(
        |person| {
            let springboard = || {
                let spot = person.bounds().widened(cells(1));
                let is_asked =
                    is_ducking(person) && person.distance_to(player) <= SPRINGBOARD_RANGE;
                (is_asked && is_first_bot(now, |it| it.distance_to(person)))
                    .then_some((Task::Springboard, spot))
            };
            let (task, spot) = plate_for(person, now).or_else(springboard)?;
            let (asked_at, expires_at) = (world.tick, world.tick.after(MAX_IDLE_TICKS));
            Some(Favor {
                task,
                person: person.id,
                spot,
                asked_at,
                expires_at,
                is_impossible: false,
            })
        },
    )
}

/// Returns the plate that this bot should hold for a person who waits at a shut door.
fn plate_for(person: &Entity, now: Situation) -> Option<(Task, Rect)> {
    let (Situation { level, player, .. }, creatures) = (now, now.world.game.entities.creatures());
    let is_in_the_way = |it: &&Entity| {
        it.openness() == Some(0.0)
            && it.distance_to(person) <= WAITING_RANGE
            && (it.bounds().bottom - person.bounds().bottom).abs() <= cells(1)
            && person.body.direction_to(&it.body) == person.facing()
    };
    let door = creatures.iter().find(is_in_the_way)?;
    let plates = creatures
        .iter()
        .filter(|it| it.kind.is_plate() && it.channel(level) == door.channel(level));
    // A plate on the bot's own side of the door comes first.
    let effort = |bot: &Entity, plate: &Entity| {
        (
            door.body.direction_to(&bot.body) != door.body.direction_to(&plate.body),
            bot.distance_to(plate),
        )
    };
    let plate = plates.clone().min_by_key(|plate| effort(player, plate))?;
    let is_needed =
        plates.clone().all(|it| it.state() != State::On || it.bounds().overlaps(player.bounds()));
    let task = Task::HoldPlate { door: door.id, side: person.facing() };
    (is_needed && is_first_bot(now, |bot| plates.clone().map(|plate| effort(bot, plate)).min()))
        .then_some((task, plate.bounds()))
}

/// Whether no other bot has a lower cost. All bots rank alike, so only one of them answers.
fn is_first_bot<Cost: Ord>(now: Situation, cost: impl Fn(&Entity) -> Cost) -> bool {
    let seats = now.world.seats().iter().filter(|seat| seat.is_bot);
    let bots = seats.filter_map(|seat| now.world.entity(seat.id.entity()));
    let own = (cost(now.player), now.player.id);
    bots.filter(|it| it.body.is_alive()).all(|it| (cost(it), it.id) >= own)
}

/// Whether the friend whom the bot would float to is well ahead of it.
fn is_float_useful(now: Situation) -> bool {
    let Situation { world, level, player, .. } = now;
    let friends = world.players().iter().filter(|it| it.id != player.id && it.body.is_alive());
    let nearest = friends.min_by_key(|it| it.distance_to(player));
    nearest.filter(|it| it.distance_to(player) > MIN_FLOAT).is_some_and(|friend| {
        let standings = world.standings(level);
        let progress =
            |id| standings.iter().find(|it| it.seat.entity() == id).map(|it| it.progress);
        progress(friend.id) > progress(player.id)
    })
}
