//! A plan job: it checks a bot's plan against the current world, and searches for the next segment.

use std::sync::{Arc, OnceLock, Weak};

use super::action::{has_stun, step};
use super::attempt::Attempt;
use super::distance_field::{ACROSS, Distance};
use super::heuristic::Heuristic;
use super::safe_stop::{can_stop_safely, comes_to_rest_in};
use super::search::{
    AREA_RANGE, Search, SearchOptions, SearchResult, Target, estimate, has_lost_ground,
};
use crate::bots::Guide;
use crate::bots::input_plan::InputPlan;
use crate::core::{Cell, Keys, Rect, State, Tick};
use crate::games::Entity;
use crate::world::World;

/// The budget of one call of [`SegmentJob::advance`], in entity-ticks.
const EFFORT_PER_CALL: u64 = 20_000;
/// The search for the next segment starts once the plan has at most this many ticks left.
const REPLAN_TICKS: i64 = 45;
/// A plan is replaced if it would end this much further from the goal than expected.
const MAX_DRIFT: Distance = 3 * ACROSS;
/// A bot waits while it is this far ahead of all its teammates.
const MAX_AHEAD: Distance = 6 * ACROSS;
/// Before a door that it cannot open, a bot's estimate stays this much above its teammate's cell's.
const FOLLOWING_GAP: Distance = 6 * ACROSS;
/// A bot waits at such a door while a teammate who could open it from beyond is this near.
const MAX_DOOR_WAIT_CELLS: u32 = 32;

pub(super) struct PlanRequest {
    pub(super) guide: Guide,
    /// A sub-world in which the bot is the only player.
    pub(super) world: World,
    pub(super) plan: InputPlan,
    /// The last tick whose keys can no longer change.
    pub(super) fixed_until: Tick,
    /// The ticks to stand still before the next segment, if that is safe.
    pub(super) pause: u32,
    /// How much nearer to the goal the next segment should end.
    pub(super) segment: Distance,
    pub(super) options: SearchOptions,
    pub(super) attempt: Attempt,
    /// The cells of the people that the bot waits for.
    pub(super) teammates: Vec<Cell>,
    /// Whether to replace the plan after `fixed_until` even if it is safe and on course.
    pub(super) must_replan: bool,
    pub(super) detour: Option<Arc<Detour>>,
}

/// A place for the bot to go and stand in, instead of heading for the goal.
pub(super) struct Detour {
    pub(super) spot: Rect,
    /// Computed by the first job that needs it.
    pub(super) heuristic: OnceLock<Heuristic>,
}

#[derive(Clone)]
pub(super) enum PlanResult {
    /// The current plan needs no change.
    Keep,
    Splice(InputPlan),
    NotFound,
}

/// The job itself delivers its result.
pub(in crate::bots) struct SegmentJob {
    request: Box<PlanRequest>,
    /// The search in progress, and the tick that it starts from.
    search: Option<Box<(Search, Tick)>>,
    result_slot: Weak<OnceLock<PlanResult>>,
}

impl SegmentJob {
    pub(super) fn new(request: PlanRequest, result_slot: &Arc<OnceLock<PlanResult>>) -> SegmentJob {
        SegmentJob {
            request: request.into(),
            search: None,
            result_slot: Arc::downgrade(result_slot),
        }
    }

    /// Works for about a millisecond, and returns the job if it is not finished.
    #[must_use]
    pub(in crate::bots) fn advance(mut self) -> Option<SegmentJob> {
        let result_slot = self.result_slot.upgrade()?;
        let Some(result) = self.run_slice() else { return Some(self) };
        result_slot.get_or_init(|| result);
        None
    }

    fn run_slice(&mut self) -> Option<PlanResult> {
        let PlanRequest { guide, options, attempt, .. } = &*self.request;
        let heuristic = self.request.heuristic();
        if self.search.is_none() {
            let Some((world, target)) = self.request.next_segment() else {
                return Some(PlanResult::Keep);
            };
            let since = world.tick;
            self.search =
                Some((Search::new(world.into(), heuristic, *options, target), since).into());
        }
        let (search, since) = self.search.as_deref_mut()?;
        match search.advance(&guide.level, heuristic, EFFORT_PER_CALL) {
            Some(SearchResult::Found { keys, distance }) => {
                let plan = InputPlan {
                    since: *since,
                    keys: keys.into(),
                    expected_distance: Some(distance),
                };
                Some(PlanResult::Splice(plan))
            }
            None if search.effort() < attempt.max_effort() => None,
            _ => Some(PlanResult::NotFound),
        }
    }
}

impl PlanRequest {
    fn heuristic(&self) -> &Heuristic {
        let Some(Detour { spot, heuristic }) = self.detour.as_deref() else {
            return self.guide.heuristic();
        };
        heuristic.get_or_init(|| {
            Heuristic::towards(&self.guide.level, [spot.middle().cell()].into_iter())
        })
    }

    /// Returns the start state and the target of the next search, or `None` if none is needed yet.
    fn next_segment(&self) -> Option<(World, Target)> {
        let (level, heuristic) = (&*self.guide.level, self.heuristic());
        let fixed = self.simulate_plan(self.world.clone(), self.fixed_until).ok()?;
        let is_on_course = |end: &World| {
            self.plan.expected_distance.is_none_or(|expected| {
                estimate(end, heuristic) <= expected.saturating_add(MAX_DRIFT)
            })
        };
        let start = match self.simulate_plan(fixed.clone(), self.plan.end()) {
            Err(State::Finished) => return None,
            Ok(end) if !self.must_replan && is_on_course(&end) && can_stop_safely(&end, level) => {
                end
            }
            _ if !must_duck(fixed.first_player()) && can_stop_safely(&fixed, level) => fixed,
            _ => return Some((fixed, Target::SafeSpot(Distance::MAX))),
        };
        let own = heuristic.of(&start, start.first_player());
        let nearest = self.teammates.iter().map(|&cell| heuristic.at(&start, cell)).min();
        let is_far_ahead = nearest.is_some_and(|nearest| own.saturating_add(MAX_AHEAD) < nearest);
        let is_plan_long = start.tick.since(self.fixed_until) > REPLAN_TICKS;
        if start.tick >= self.plan.end() && (is_far_ahead || is_plan_long) {
            return None;
        }
        let mut rest = estimate(&start, heuristic).saturating_sub(self.segment);
        if heuristic.needs_help_at(own)
            && let Some(nearest) = nearest
        {
            // A search through the door would fail, so the bot only keeps up with its teammates.
            rest = rest.max(nearest.saturating_add(FOLLOWING_GAP));
            let is_near =
                |&cell: &Cell| cell.steps_to(start.first_player().cell()) <= MAX_DOOR_WAIT_CELLS;
            let waits = match heuristic.needs_help_at(nearest) {
                true => own <= rest.saturating_add(ACROSS),
                false => self.teammates.iter().any(is_near),
            };
            if waits && start.tick >= self.plan.end() {
                return None;
            }
        }
        let target = match self.detour.as_deref() {
            Some(detour)
                if start.tick >= self.plan.end()
                    && comes_to_rest_in(detour.spot, &start, level) =>
            {
                return None;
            }
            Some(detour) if rest < AREA_RANGE => Target::Area(detour.spot),
            None if self.attempt == Attempt::Respawn => Target::Death,
            _ => Target::SafeSpot(rest),
        };
        Some((self.simulate_pause(start), target))
    }

    /// Follows the plan up to a tick. If the player dies, finishes or is stunned first, returns that
    /// state.
    fn simulate_plan(&self, mut world: World, until: Tick) -> Result<World, State> {
        while world.tick < until {
            let keys = self.plan.at(world.tick.after(1));
            if has_stun(&step(&mut world, &self.guide.level, keys)) {
                return Err(State::Stunned);
            }
            if let end @ (State::Dead | State::Finished) = world.first_player().state() {
                return Err(end);
            }
        }
        Ok(world)
    }

    /// Returns the world after as much of the pause as is safe.
    fn simulate_pause(&self, mut world: World) -> World {
        const STEP_TICKS: u32 = 30;
        let (level, heuristic) = (&*self.guide.level, self.heuristic());
        let distance = estimate(&world, heuristic);
        for waited in (0..self.pause).step_by(STEP_TICKS as usize) {
            let mut later = world.clone();
            for _ in 0..STEP_TICKS.min(self.pause - waited) {
                step(&mut later, level, Keys::NONE);
            }
            if !can_stop_safely(&later, level)
                || has_lost_ground(&later, level, heuristic, distance)
            {
                break;
            }
            world = later;
        }
        world
    }
}

/// A search for a whole segment would first try every way of running on until the hit.
fn must_duck(player: &Entity) -> bool {
    player.threat().is_some() && player.can_be_stunned() && player.item_shield_ticks() == 0
}
