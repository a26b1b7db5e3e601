//! Issues a bot's plan jobs, one at a time, and applies their results to its input plan.

use std::sync::{Arc, OnceLock};

use super::attempt::Attempt;
use super::distance_field::ACROSS;
use super::heuristic::feet_cell;
use super::plan_job::{Detour, PlanRequest, PlanResult, SegmentJob};
use super::search::{Resolution, SearchOptions};
use crate::bots::pilot::Bot;
use crate::bots::tactics::{Advice, Situation, Tactics};
use crate::bots::{Guide, sub_world};
use crate::core::{Cell, Keys, SeatId, Subpixels, Tick};
use crate::world::World;

/// A bot stops waiting for people once none has held a key for this many ticks.
const MAX_IDLE_TICKS: i64 = 10 * Tick::PER_SECOND as i64;
const MAX_JOB_LATENCY: u32 = 2 * Tick::PER_SECOND;
/// The pause after a bot finds no route. Each repeat doubles the pause and the segment's length.
const BACKOFF_TICKS: u32 = 2 * Tick::PER_SECOND;
const MAX_BACKOFF_EXPONENT: u32 = 5;
/// No body takes fewer ticks than this to cross a cell.
const MIN_TICKS_PER_CELL: u32 = 5;

#[derive(Default)]
pub(in crate::bots) struct Planner {
    /// Where the running job puts its result. Dropping this cancels the job.
    pending: Option<Arc<OnceLock<PlanResult>>>,
    /// The ticks that a job is expected to wait in its queue. New keys start that much later.
    job_latency: u32,
    attempt: Attempt,
    backoff_exponent: u32,
    /// The last tick in which a person held a key.
    last_human_input: Option<Tick>,
    tactics: Tactics,
    detour: Option<Arc<Detour>>,
}

impl Planner {
    /// Forgets everything but the job latency, which does not depend on the level.
    pub(in crate::bots) fn reset(&mut self) {
        *self = Planner { job_latency: self.job_latency, ..Planner::default() };
    }

    pub(in crate::bots) fn cancel_job(&mut self) {
        self.pending = None;
    }

    /// Returns a new job, if a check is due and no job is running.
    pub(in crate::bots) fn update(
        &mut self,
        bot: &mut Bot,
        world: &World,
        seat: SeatId,
        guide: &Guide,
    ) -> Option<SegmentJob> {
        self.poll_job(bot);
        if self.pending.is_some() || world.tick < bot.next_check {
            return None;
        }
        let params = bot.skill.platformer_params();
        bot.next_check = world.tick.after(params.check_interval);
        let player = world.entity(seat.entity())?;
        // A search needs a seat and a level with a goal. An untrusted server can omit either.
        if world.seat(seat).is_none() || !guide.level.kind.has_goal() {
            return None;
        }
        let reaction = bot.committed.max(world.tick).after(params.reaction_time + self.job_latency);
        let now = Situation { world, level: &guide.level, player, reaction };
        let mut advice = self.tactics.update(bot, now)?;
        if advice.spot != self.detour.as_ref().map(|it| it.spot) {
            self.detour =
                advice.spot.map(|spot| Detour { spot, heuristic: OnceLock::new() }.into());
            (self.attempt, self.backoff_exponent) = (Attempt::Quick, 0);
            bot.plan.expected_distance = None;
            advice.must_replan = true;
        }
        let request = self.request(bot, now, advice, guide);
        Some(SegmentJob::new(request, self.pending.insert(Arc::default())))
    }

    /// Applies the running job's result, if it has one.
    pub(in crate::bots) fn poll_job(&mut self, bot: &mut Bot) {
        let Some(pending) = self.pending.take_if(|pending| pending.get().is_some()) else { return };
        match pending.get().cloned() {
            // The result is too late, since other keys have been sent for its first ticks.
            Some(PlanResult::Splice(segment)) if segment.since < bot.committed => {
                self.job_latency = (2 * self.job_latency + 2).min(MAX_JOB_LATENCY);
            }
            Some(PlanResult::Splice(segment)) => {
                bot.plan.splice(segment);
                self.job_latency -= self.job_latency.div_ceil(8);
                if std::mem::take(&mut self.attempt) == Attempt::Respawn {
                    self.back_off(bot);
                }
            }
            Some(PlanResult::NotFound) => {
                self.attempt = self.attempt.next();
                if self.detour.is_some() && self.attempt == Attempt::Wide {
                    self.tactics.give_up_spot();
                }
                if self.attempt == Attempt::Quick {
                    self.back_off(bot);
                }
            }
            Some(PlanResult::Keep) | None => {}
        }
    }

    /// Keeps a bot from searching all the time on a level that cannot be finished.
    fn back_off(&mut self, bot: &mut Bot) {
        bot.next_check = bot.plan.end().after(BACKOFF_TICKS << self.backoff_exponent);
        self.backoff_exponent = (self.backoff_exponent + 1).min(MAX_BACKOFF_EXPONENT);
    }

    fn request(
        &mut self,
        bot: &mut Bot,
        now: Situation,
        advice: Advice,
        guide: &Guide,
    ) -> PlanRequest {
        let (params, attempt, rng) = (bot.skill.platformer_params(), self.attempt, &mut bot.rng);
        let segment_cells = rng.u32(params.segment_cells) << self.backoff_exponent;
        let runs =
            advice.is_hurried || attempt != Attempt::Quick || rng.u32(..100) < params.run_percent;
        let pauses = !advice.is_hurried && rng.u32(..100) < params.pause_percent;
        let pause = if pauses { rng.u32(params.pause_ticks) } else { 0 };
        let planned_cells = bot.plan.keys.len() as u32 / MIN_TICKS_PER_CELL;
        let radius =
            Subpixels::TILE * (planned_cells + segment_cells + attempt.extra_cells()) as i32;
        let mut world = sub_world::around(now.world, now.player, radius, now.level);
        // A search can fail because a hit cannot be dodged, so only the first attempt tries to.
        self.tactics.hide_hazards(&mut world, now, attempt == Attempt::Quick);
        PlanRequest {
            guide: guide.clone(),
            world,
            plan: bot.plan.clone(),
            fixed_until: now.reaction,
            pause: pause.max(attempt.search_ticks()),
            segment: segment_cells * ACROSS,
            options: SearchOptions {
                resolution: attempt.resolution(Resolution::COARSE.with_ticks(rng.u8(5..=7))),
                run_key: if runs { Keys::RUN } else { Keys::NONE },
            },
            attempt,
            teammates: if self.detour.is_some() { Vec::new() } else { self.teammates(now.world) },
            must_replan: advice.must_replan,
            detour: self.detour.clone(),
        }
    }

    /// Returns the cells of the people to wait for. A bot waits only in a cooperative mode, and
    /// only while someone is playing.
    fn teammates(&mut self, world: &World) -> Vec<Cell> {
        if !world.round.rules().is_cooperative {
            return Vec::new();
        }
        let people = || world.people().filter_map(|seat| world.entity(seat.id.entity()));
        if people().any(|person| person.keys() != Keys::NONE) {
            self.last_human_input = Some(world.tick);
        }
        let is_active =
            self.last_human_input.is_some_and(|tick| world.tick.since(tick) < MAX_IDLE_TICKS);
        if is_active { people().map(feet_cell).collect() } else { Vec::new() }
    }
}
