//! Decides when a bot uses its item, throws an acorn or pounds the ground.

use std::iter::repeat_n;

use super::{Advice, Situation, cells};
use crate::bots::pilot::Bot;
use crate::core::{Keys, Power, RaceItem, Speed, State, Subpixels, Tick};
use crate::games::Entity;

/// An item is used after this long at any rate, since a player who holds one gets no other.
const MAX_HOLD_TICKS: i64 = 5 * Tick::PER_SECOND as i64;
/// A boost is used where the plan keeps the bot moving for this long.
const CLEAR_TICKS: u32 = 24;
/// How long jump is held to get high enough for a pound.
const POUND_JUMP_TICKS: usize = 12;
/// The ticks from that jump to the shock.
const POUND_TICKS: u32 = 42;

#[derive(Default)]
pub(super) struct Attacks {
    /// The tick since which the bot has had an item to use.
    held_since: Option<Tick>,
    /// No attack is planned before this tick.
    next: Tick,
}

impl Attacks {
    pub(super) fn update(&mut self, bot: &mut Bot, now: Situation, advice: &mut Advice) {
        let (params, player, tick) = (bot.skill.combat_params(), now.player, now.world.tick);
        let item = player.race_item().filter(|_| player.roulette_ticks() == 0);
        self.held_since = item.map(|_| self.held_since.unwrap_or(tick));
        if tick < self.next || player.state() == State::Stunned {
            return;
        }
        let held = self.held_since.map_or(0, |since| tick.since(since));
        let is_due = |item| {
            held > MAX_HOLD_TICKS
                || (held >= params.item_delay.into() && is_good_moment(item, bot, now))
        };
        match item {
            Some(item) if is_due(item) => {
                bot.plan.add(now.reaction, [Keys::ACTION]);
                self.next = now.reaction.after(1);
                let is_boost = matches!(item, RaceItem::Boost | RaceItem::Comet);
                advice.must_replan |= is_boost;
                advice.is_hurried |= is_boost;
            }
            None if player.race_item().is_none()
                && player.power() == Power::Thrower
                && has_shot(now) =>
            {
                bot.plan.add(now.reaction, [Keys::ACTION]);
                self.next = now.reaction.after(params.attack_interval);
            }
            _ if is_pound_free(bot, now) && now.rivals().any(|it| will_be_in_shock(it, now)) => {
                let jump = repeat_n(Keys::JUMP, POUND_JUMP_TICKS);
                bot.plan.add(now.reaction, jump.chain([Keys::NONE, Keys::DOWN | Keys::JUMP]));
                self.next = now.reaction.after(POUND_TICKS + params.attack_interval);
            }
            _ => {}
        }
    }
}

fn is_good_moment(item: RaceItem, bot: &Bot, now: Situation) -> bool {
    let Situation { world, level, player, reaction } = now;
    match item {
        RaceItem::Acorn => has_shot(now),
        RaceItem::Trap => {
            player.is_grounded() && now.rivals().any(|it| ahead_of(player, it) < -cells(4))
        }
        RaceItem::Shield => player.threat().is_some() || now.rivals().next().is_some(),
        RaceItem::Boost | RaceItem::Comet => {
            let is_moving = |keys: Keys| keys.contains(Keys::LEFT) || keys.contains(Keys::RIGHT);
            player.boost_ticks() == 0
                && player.threat().is_none()
                && player.is_grounded()
                && (0..CLEAR_TICKS).all(|it| is_moving(bot.plan.at(reaction.after(it))))
        }
        RaceItem::Hornet | RaceItem::Storm => {
            let standings = world.standings(level);
            let racing = standings.iter().filter(|it| it.time.is_none()).map(|it| it.seat.entity());
            let mut ahead = racing.take_while(|&id| id != player.id);
            let target = ahead.find(|&id| !world.seats.are_allies(player.id, id));
            target.and_then(|id| world.entity(id)).is_some_and(|it| it.threat().is_none())
        }
    }
}

/// How far `other` is in front of `player`.
fn ahead_of(player: &Entity, other: &Entity) -> Subpixels {
    (other.position().x - player.position().x) * player.facing().sign()
}

/// Whether an acorn would catch up with a rival. It gains little on one who runs away.
fn has_shot(now: Situation) -> bool {
    now.rivals().any(|rival| {
        let flees =
            rival.velocity().x * now.player.facing().sign() > Speed::from_pixels_per_second(120);
        let range = Subpixels::ZERO..cells(if flees { 5 } else { 10 });
        range.contains(&ahead_of(now.player, rival))
            && (rival.bounds().bottom - now.player.bounds().bottom).abs() <= cells(1)
    })
}

/// A pound costs more time than it takes from a rival, so a bot makes one only during a pause.
fn is_pound_free(bot: &Bot, now: Situation) -> bool {
    let (player, end) = (now.player, now.reaction.after(POUND_TICKS + 10));
    player.is_grounded()
        && player.velocity().x == Speed::ZERO
        && bot.plan.end() > end
        && bot.plan.keys.iter().take(end.since(bot.plan.since) as usize).all(|&it| it == Keys::NONE)
}

fn will_be_in_shock(rival: &Entity, now: Situation) -> bool {
    let ticks = now.reaction.after(POUND_TICKS).since(now.world.tick) as i32;
    let x = rival.position().x + rival.velocity().x.per_tick() * ticks;
    (x - now.player.position().x).abs() <= cells(3)
        && (rival.bounds().bottom - now.player.bounds().bottom).abs() <= cells(1)
}
