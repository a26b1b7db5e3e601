//! What a bot does where a herd chases the field: it flees, and once out it drops traps.

use std::iter::repeat_n;

use super::{Situation, cells};
use crate::bots::pilot::Bot;
use crate::core::{Keys, Point, Speed, Subpixels};
use crate::games::Entity;

/// A bot hurries while the herd is this near. The herd itself hurries beyond 13 cells.
const SAFE_GAP: Subpixels = cells(11);
/// A trap that is dropped this far ahead of a runner is armed when they get there.
const MIN_LEAD: Subpixels = cells(6);
/// Bots spread out over this many more cells.
const LEAD_SPREAD: u32 = 8;
const FLYING_HEIGHT: Subpixels = cells(2);
/// A trap is dropped only over a floor that is this many cells below or less.
const MAX_DROP_CELLS: i32 = 8;
/// A bot steers by where its speed takes it in this many ticks, so that it brakes in time.
const BRAKING_TICKS: i32 = 16;

pub(super) fn is_close(now: Situation) -> bool {
    now.world.herd(now.level).is_some_and(|herd| {
        let front = Point { x: herd.front, y: herd.front };
        now.player.position().along(herd.heading) - front.along(herd.heading) < SAFE_GAP
    })
}

/// Keeps a player who is out ahead of the leader, and drops a trap whenever one is ready.
pub(super) fn fly_and_drop_traps(bot: &mut Bot, now: Situation) {
    let Situation { world, level, player, .. } = now;
    bot.plan.end_at(bot.committed);
    let Some(heading) = world.herd(level).map(|herd| herd.heading) else { return };
    let progress = |it: &Entity| it.position().along(heading);
    let runners = world.players().iter().filter(|it| it.body.is_alive());
    let Some(leader) = runners.max_by_key(|it| progress(it)) else { return };

    let lead = MIN_LEAD + cells(4 + (player.id.0 % LEAD_SPREAD) as i32);
    let (right, down) = heading.step();
    let is_in_wall = !level.map.is_free(player.bounds());
    let target = Point {
        x: leader.position().x + lead * right,
        y: match down {
            0 if is_in_wall && player.position().y > cells(1) => player.position().y - cells(2),
            0 => leader.position().y - FLYING_HEIGHT,
            _ => leader.position().y + lead * down,
        },
    };
    let steer = |offset: Subpixels, speed: Speed, less: Keys, more: Keys| match offset
        - speed.per_tick() * BRAKING_TICKS
    {
        left if left > cells(1) => more,
        left if left < -cells(1) => less,
        _ => Keys::NONE,
    };
    let (position, velocity) = (player.position(), player.velocity());
    let keys = steer(target.x - position.x, velocity.x, Keys::LEFT, Keys::RIGHT)
        | steer(target.y - position.y, velocity.y, Keys::UP, Keys::DOWN);
    let (start, ticks) = (bot.committed.after(1), bot.skill.platformer_params().check_interval);
    bot.plan.add(start, repeat_n(keys, ticks as usize + 1));

    let cell = player.bounds().middle().cell();
    let is_over_floor =
        (0..MAX_DROP_CELLS).any(|down| level.map.is_standable(cell.offset(0, down)));
    let is_ahead = progress(player) - progress(leader) >= MIN_LEAD;
    if player.elimination_ticks() == 0 && is_ahead && is_over_floor && !is_in_wall {
        bot.plan.add(start, [Keys::ACTION]);
    }
}
