//! What a bot on a platform level does about other players, whom its route search leaves out.
//!
//! A tactic edits the plan directly, or gives [`Advice`] to the search. The next plan job checks an
//! edited plan like any other.

mod attacks;
mod hazards;
mod herd;
mod teamwork;

use super::pilot::Bot;
use crate::core::{Rect, Seat, Subpixels, Tick};
use crate::games::Entity;
use crate::level::Level;
use crate::modes::build::Run;
use crate::world::World;

/// What a bot knows at one of its checks.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) level: &'a Level,
    pub(super) player: &'a Entity,
    /// The first tick in which the bot can react.
    pub(super) reaction: Tick,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Advice {
    /// The plan after the reaction should be replaced, even if it is safe.
    pub(super) must_replan: bool,
    /// The bot should run, and not pause.
    pub(super) is_hurried: bool,
    /// Where to go and stand, in place of the goal.
    pub(super) spot: Option<Rect>,
}

#[derive(Default)]
pub(super) struct Tactics {
    attacks: attacks::Attacks,
    hazards: hazards::Hazards,
    teamwork: teamwork::Teamwork,
}

impl Tactics {
    /// Returns `None` if the player is out of play, and so needs no route.
    pub(super) fn update(&mut self, bot: &mut Bot, now: Situation) -> Option<Advice> {
        if now.player.is_out() {
            herd::fly_and_drop_traps(bot, now);
        }
        if now.player.is_floating() {
            bot.plan.end_at(bot.committed);
        }
        if !now.player.body.is_alive() {
            return None;
        }
        let mut advice = Advice::default();
        if now.world.has_combat() {
            advice.is_hurried = now.player.boost_ticks() > 0 || herd::is_close(now);
            self.hazards.update(bot, now, &mut advice);
            self.attacks.update(bot, now, &mut advice);
        }
        advice.is_hurried |= is_holding_up_a_turn(now.world);
        if now.world.round.rules().is_cooperative {
            self.teamwork.update(bot, now, &mut advice);
        }
        Some(advice)
    }

    /// Removes from a sub-world the hazards that the bot overlooks, or all of them unless `is_alert`.
    pub(super) fn hide_hazards(&self, sub_world: &mut World, now: Situation, is_alert: bool) {
        if now.world.has_combat() {
            self.hazards.hide(sub_world, now, is_alert);
        }
    }

    /// Tells the bot that it cannot get to the spot that it was advised to go to.
    pub(super) fn give_up_spot(&mut self) {
        self.teamwork.give_up();
    }
}

impl<'a> Situation<'a> {
    /// The nearby players of another side who can be stunned.
    fn rivals(self) -> impl Iterator<Item = &'a Entity> {
        let is_near = move |it: &&Entity| it.distance_to(self.player) <= cells(12);
        let near = self.world.players().iter().filter(is_near);
        near.filter(move |it| {
            it.can_be_stunned() && !self.world.seats.are_allies(self.player.id, it.id)
        })
    }
}

/// Whether a building round's race has a finisher, or only bots left in it. People are then waiting.
fn is_holding_up_a_turn(world: &World) -> bool {
    let run_of = |seat: &Seat| world.site.contestant(seat.id).map(|it| it.run);
    world.build().is_some()
        && (world.seats.iter().any(|seat| run_of(seat) == Some(Run::Finished))
            || world.people().all(|seat| run_of(seat) != Some(Run::Running)))
}

const fn cells(count: i32) -> Subpixels {
    Subpixels::from_pixels(16 * count)
}
