//! Strides: the few ways of holding keys for a moment that a search builds its routes from.

use crate::core::{Event, Input, Keys, Power, Speed, State, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::world::{World, WorldCommand};

/// How near a pipe's mouth or a creature must be to be worth a key of its own.
const NEAR: Subpixels = Subpixels::from_pixels(40);
/// Within this distance of a creature, the same place at another time is another state.
pub(super) const SIGHT: Subpixels = Subpixels::from_pixels(12 * 16);
const LONG_REST: u8 = 30;
/// Time to slide to a halt from a run, and to think of what to do next.
pub(super) const SAFE_REST: u8 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stride {
    pub(super) keys: Keys,
    pub(super) ticks: u8,
}

impl Stride {
    pub(super) fn is_wait(self) -> bool {
        self.keys == Keys::NONE && self.ticks == LONG_REST
    }

    /// Steps the world of a lone player. Landing, dying and finishing cut the stride short, and
    /// a pipe draws it out, so it gives itself as it was taken.
    pub(super) fn take(self, world: &mut World, level: &Level, events: &mut Vec<Event>) -> Stride {
        let mut ticks = 0;
        loop {
            let was_grounded = world.entities()[0].is_grounded();
            events.extend(step(world, level, self.keys));
            ticks += 1;
            let player = &world.entities()[0];
            let is_over = match player.state() {
                State::Pipe => ticks == u8::MAX,
                State::Dead | State::Finished => true,
                _ => ticks >= self.ticks || (player.is_grounded() && !was_grounded),
            };
            if is_over {
                return Stride { ticks, ..self };
            }
        }
    }
}

/// One tick of a world whose first player holds these keys.
pub(super) fn step(world: &mut World, level: &Level, keys: Keys) -> Vec<Event> {
    let mut input = Input::holding(world.entities()[0].keys());
    input.hold(keys);
    world.step(level, &[WorldCommand::Input(world.seats[0].id, input)])
}

/// Whether a lone player who lets go of the keys comes to stand or float, unharmed.
pub(super) fn can_rest(world: &World, level: &Level) -> bool {
    let mut world = world.clone();
    let is_spared = (0..SAFE_REST).all(|_| {
        step(&mut world, level, Keys::NONE);
        world.entities()[0].state() != State::Dead
    });
    is_spared && has_foothold(&world.entities()[0])
}

pub(super) fn has_foothold(player: &Entity) -> bool {
    player.is_grounded() || player.body.swimming
}

/// The strides that are worth trying next. `pace` is the run key or none.
pub(super) fn choices(world: &World, level: &Level, pace: Keys, ticks: u8) -> Vec<Stride> {
    let (player, creatures) = (&world.entities()[0], &world.entities()[1..]);
    let is_near = |x: Subpixels, y: Subpixels| {
        (x - player.position().x).abs() <= NEAR && (y - player.position().y).abs() <= NEAR
    };
    let is_by = |creature: &Entity| is_near(creature.position().x, creature.position().y);
    let is_at_pipe = level.passages.pipes.iter().any(|pipe| is_near(pipe.stand.x, pipe.stand.y));
    let (is_held, body) = (player.keys().contains(Keys::JUMP), &player.body);
    let can_push_off = body.swimming || player.traits.jump.is_some_and(|jump| jump.can_jump(body));
    // A held key lifts a jump that is rising, and a bounce off a creature.
    let is_jump_of_use = match can_push_off {
        true => !is_held || body.velocity.y < Speed::ZERO,
        false => (is_held && body.velocity.y < Speed::ZERO) || creatures.iter().any(is_by),
    };
    let is_under_roof = || level.is_solid(player.position().cell().offset(body.facing.sign(), 0));
    let is_duck_of_use = player.power() != Power::Small && body.grounded && is_under_roof();
    let verticals = [
        Some(Keys::NONE),
        is_jump_of_use.then_some(if is_at_pipe { Keys::JUMP | Keys::UP } else { Keys::JUMP }),
        (body.swimming || is_duck_of_use || is_at_pipe).then_some(Keys::DOWN),
    ];
    let mut strides = Vec::with_capacity(10);
    for heading in [Keys::RIGHT | pace, Keys::LEFT | pace, Keys::NONE] {
        strides
            .extend(verticals.iter().flatten().map(|&keys| Stride { keys: keys | heading, ticks }));
    }
    let is_worth_waiting_for = |creature: &Entity| {
        let is_in_view = creature.distance_to(player) <= SIGHT + creature.path_length(level);
        is_in_view && (body.velocity.x == Speed::ZERO || creature.traits.path_follower.is_some())
    };
    if body.grounded && creatures.iter().any(is_worth_waiting_for) {
        strides.push(Stride { keys: Keys::NONE, ticks: LONG_REST });
    }
    strides
}
