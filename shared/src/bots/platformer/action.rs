//! The search's actions. An action holds some keys for a few ticks.

use super::distance_field::{ACROSS, Distance};
use super::heuristic::{Heuristic, feet_cell};
use super::local_world::LocalWorld;
use crate::core::{Cell, Event, EventKind, Input, Keys, Power, Rect, Speed, State, Subpixels};
use crate::games::Entity;
use crate::level::{Behavior, Level};
use crate::world::{World, WorldCommand};

/// Keys for entering a pipe or bouncing off a creature are tried only within this distance of it.
const NEAR: Subpixels = Subpixels::from_pixels(40);
/// Within this distance of a creature, the time is part of the state key.
pub(super) const CREATURE_RANGE: Subpixels = Subpixels::from_pixels(12 * 16);
const WAIT_TICKS: u8 = 30;
/// Long enough to stop from a boosted run, and so to duck under an aimed item.
const DUCK_TICKS: u32 = 42;
/// A ground pound is tried only this many cells or less above bricks.
const POUND_CELLS: i32 = 5;
/// A ground pound is tried only if breaking the bricks gains this much.
const MIN_POUND_GAIN: Distance = 8 * ACROSS;
/// A wall jump is tried within this distance of a grip wall, since the press is buffered.
const GRIP_RANGE: Subpixels = Subpixels::from_pixels(12);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Action {
    pub(super) keys: Keys,
    pub(super) ticks: u8,
}

impl Action {
    pub(super) fn is_wait(self) -> bool {
        self.keys == Keys::NONE && self.ticks == WAIT_TICKS
    }

    /// Steps a one-player world through the action, and returns the action with its actual
    /// duration. Landing, dying and finishing end it early, and a pipe, a pound or a stun extends it.
    pub(super) fn apply(
        self,
        world: &mut LocalWorld,
        level: &Level,
        events: &mut Vec<Event>,
    ) -> Action {
        let mut ticks = 0;
        loop {
            let was_grounded = world.first_player().is_grounded();
            events.extend(world.step(level, self.keys));
            ticks += 1;
            let player = world.first_player();
            let is_over = match player.state() {
                State::Pipe | State::Pound | State::Stunned => ticks == u8::MAX,
                State::Dead | State::Finished => true,
                _ => ticks >= self.ticks || (player.is_grounded() && !was_grounded),
            };
            if is_over {
                return Action { ticks, ..self };
            }
        }
    }
}

/// Steps a world by one tick, with its first player holding `keys`.
pub(in crate::bots) fn step(world: &mut World, level: &Level, keys: Keys) -> Vec<Event> {
    let mut input = Input::holding(world.first_player().keys());
    input.hold(keys);
    world.step(level, &[WorldCommand::Input(world.seats[0].id, input)])
}

pub(super) fn has_stun(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event.deed, EventKind::Stunned(_)))
}

/// Returns the actions that are worth trying from this state.
pub(super) fn candidate_actions(
    world: &World,
    level: &Level,
    heuristic: &Heuristic,
    run_key: Keys,
    ticks: u8,
) -> Vec<Action> {
    let (player, creatures) = (world.first_player(), &world.entities()[1..]);
    let is_near = |x: Subpixels, y: Subpixels| {
        (x - player.position().x).abs() <= NEAR && (y - player.position().y).abs() <= NEAR
    };
    let is_creature_near =
        |creature: &Entity| is_near(creature.position().x, creature.position().y);
    let is_at_pipe = level.passages.pipes.iter().any(|pipe| is_near(pipe.stand.x, pipe.stand.y));
    let (is_jump_held, body) = (player.keys().contains(Keys::JUMP), &player.body);
    let touches = |area: Rect, is_wanted: fn(Behavior) -> bool| {
        level.map.has_special_tiles && area.cells().any(|cell| is_wanted(level.behavior(cell)))
    };
    let (own, floor) = (player.bounds(), player.bounds().below(Subpixels::ONE));
    let is_at_ladder = touches(Rect { bottom: floor.bottom, ..own }, Behavior::is_ladder);
    let is_at_grip = touches(own.widened(GRIP_RANGE), Behavior::has_grip);
    let can_slide = player.state() == State::Slide || level.map.slope_in(floor).is_some();
    let can_jump = body.swimming
        || is_at_grip
        || player.state() == State::Climb
        || player.traits.jump.is_some_and(|jump| jump.can_jump(body));
    // Holding jump adds height to a rising jump, and to a bounce off a creature.
    let is_jump_useful = if can_jump {
        !is_jump_held || body.velocity.y < Speed::ZERO
    } else {
        (is_jump_held && body.velocity.y < Speed::ZERO) || creatures.iter().any(is_creature_near)
    };
    let is_under_roof = || level.is_solid(player.position().cell().offset(body.facing.sign(), 0));
    let is_duck_useful = player.power() != Power::Small && body.grounded && is_under_roof();
    let verticals = [
        Some(Keys::NONE),
        is_jump_useful.then_some(if is_at_pipe { Keys::JUMP | Keys::UP } else { Keys::JUMP }),
        (body.swimming || is_duck_useful || is_at_pipe || is_at_ladder || can_slide)
            .then_some(Keys::DOWN),
        is_at_ladder.then_some(Keys::UP),
    ];
    let mut actions = Vec::with_capacity(10);
    for horizontal in [Keys::RIGHT | run_key, Keys::LEFT | run_key, Keys::NONE] {
        actions.extend(
            verticals.iter().flatten().map(|&keys| Action { keys: keys | horizontal, ticks }),
        );
    }
    if !can_jump && !is_jump_held && is_pound_useful(world, level, heuristic) {
        actions.push(Action { keys: Keys::DOWN | Keys::JUMP, ticks: 1 });
    }
    if let Some(threat) = player.threat().filter(|it| it.ticks_left <= DUCK_TICKS) {
        actions.push(Action { keys: Keys::DOWN, ticks: threat.ticks_left as u8 });
    }
    let is_worth_waiting_for = |creature: &Entity| {
        let is_in_range =
            creature.distance_to(player) <= CREATURE_RANGE + creature.path_length(level);
        is_in_range
            && !creature.kind.is_inert()
            && (body.velocity.x == Speed::ZERO
                || creature.kind.follows_path()
                || creature.kind.is_moving_carrier())
    };
    let is_at_crumbling = || touches(floor.widened(NEAR), Behavior::crumbles);
    if body.grounded && (creatures.iter().any(is_worth_waiting_for) || is_at_crumbling()) {
        actions.push(Action { keys: Keys::NONE, ticks: WAIT_TICKS });
    }
    actions
}

/// Whether a big player is above bricks that are in the way to the goal.
fn is_pound_useful(world: &World, level: &Level, heuristic: &Heuristic) -> bool {
    let player = world.first_player();
    let is_in_the_way = |cell: Cell| {
        level.behavior(cell).is_breakable()
            && heuristic.at(world, cell).saturating_add(MIN_POUND_GAIN)
                < heuristic.at(world, cell.offset(0, -1))
    };
    let mut below = (1..=POUND_CELLS).map(|down| feet_cell(player).offset(0, down));
    player.power() != Power::Small
        && below.find(|&it| level.is_solid(it) && !world.is_broken(it)).is_some_and(is_in_the_way)
}
