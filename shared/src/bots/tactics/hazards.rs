//! Decides which attacks a bot notices, and reacts to shocks and stuns.
//!
//! The search avoids the traps, acorns and aimed items that are left in its sub-world.

use std::iter::repeat_n;

use super::{Advice, Situation, cells};
use crate::bots::pilot::Bot;
use crate::core::{EntityId, Keys, State};
use crate::games::Entity;
use crate::games::platformer::traits::Target;
use crate::world::World;

/// A jump that is held for this long outlasts the wind-up and the drop of a pound.
const DODGE_JUMP_TICKS: usize = 14;

#[derive(Default)]
pub(super) struct Hazards {
    perception: Option<Perception>,
    was_stunned: bool,
}

/// Decides which attacks one bot notices.
#[derive(Clone, Copy)]
struct Perception {
    seed: u64,
    percent: u32,
}

impl Hazards {
    pub(super) fn update(&mut self, bot: &mut Bot, now: Situation, advice: &mut Advice) {
        let percent = bot.skill.combat_params().dodge_percent;
        self.perception.get_or_insert_with(|| Perception { seed: bot.rng.u64(..), percent });
        let is_stunned = now.player.state() == State::Stunned;
        if !std::mem::replace(&mut self.was_stunned, is_stunned) && is_stunned {
            bot.plan.end_at(bot.committed);
        }
        advice.is_hurried |= self.notices_threat(now);
        let is_jump_held = now.player.keys().contains(Keys::JUMP);
        if now.player.is_grounded() && !is_jump_held && self.notices_shock(now) {
            bot.plan.add(now.reaction, repeat_n(Keys::JUMP, DODGE_JUMP_TICKS));
        }
    }

    pub(super) fn hide(&self, sub_world: &mut World, now: Situation, is_alert: bool) {
        let own = now.player.id;
        // An ally's trap would count as a rival's, since the sub-world lacks the ally's seat.
        sub_world.game.entities.retain(|it| {
            match it.id.thrower().filter(|it| it.seat().is_some()) {
                Some(owner) if owner != own => {
                    is_alert
                        && !now.world.seats.are_allies(own, owner)
                        && self.notices(it.id, it.body.warps.into())
                }
                _ => true,
            }
        });
        if !(is_alert && self.notices_threat(now))
            && let Some(player) = sub_world.game.entities.find_mut(own)
        {
            player.traits.target = Some(Target::NEW);
        }
    }

    /// The answer is the same at every check. `occasion` tells apart the attacks of one source.
    fn notices(&self, source: EntityId, occasion: u32) -> bool {
        self.perception.is_some_and(|Perception { seed, percent }| {
            let attack = u64::from(source.0) << 32 | u64::from(occasion);
            fastrand::Rng::with_seed(seed ^ attack).u32(..100) < percent
        })
    }

    fn notices_threat(&self, now: Situation) -> bool {
        let threat = now.player.threat();
        threat.is_some_and(|it| self.notices(it.by, now.world.tick.after(it.ticks_left).0))
    }

    /// Whether a rival winds up a pound above the place where the bot is going to be.
    fn notices_shock(&self, now: Situation) -> bool {
        let Situation { world, player, .. } = now;
        let is_danger = |rival: &Entity| {
            let Some(ticks) = rival.wind_up_ticks() else { return false };
            let x = player.position().x + player.velocity().x.per_tick() * ticks as i32;
            (rival.position().x - x).abs() <= cells(5)
                && (cells(0)..cells(10)).contains(&(player.position().y - rival.position().y))
                && !world.seats.are_allies(player.id, rival.id)
                && self.notices(rival.id, world.tick.after(ticks).0)
        };
        player.can_be_stunned() && world.players().iter().any(is_danger)
    }
}
