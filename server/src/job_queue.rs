//! Runs slow work a slice at a time on one thread, the most urgent first.

use std::collections::{BTreeMap, VecDeque};

use stompede_shared::bots::PlanJob;

use crate::hosted_room::Room;
use crate::room::{Job, Priority};

/// Plans that have had this many slices are finished one at a time, which bounds their memory.
const MAX_COUNTED_SLICES: u32 = 50;

/// Computer players' plans. The one that has had the fewest slices goes first, so that planning a jump
/// never waits behind a long search.
#[derive(Default)]
pub(crate) struct PlanQueue {
    /// The keys are (slices so far, order of arrival).
    jobs: BTreeMap<(u32, u64), PlanJob>,
    arrivals: u64,
}

impl PlanQueue {
    pub(crate) fn push(&mut self, job: PlanJob) {
        self.arrivals += 1;
        self.jobs.insert((0, self.arrivals), job);
    }

    /// Runs one slice. Returns false if there was none to run.
    pub(crate) fn advance(&mut self) -> bool {
        let Some(((slices, arrival), job)) = self.jobs.pop_first() else { return false };
        if let Some(unfinished) = job.advance() {
            self.jobs.insert((MAX_COUNTED_SLICES.min(slices + 1), arrival), unfinished);
        }
        true
    }
}

/// All of one room's slow work, for a caller that has no other thread to give it to.
#[derive(Default)]
pub struct JobQueue {
    plans: PlanQueue,
    jobs: VecDeque<Job>,
    /// Plans and the other jobs take turns.
    is_plans_turn: bool,
}

impl JobQueue {
    /// Call it after each tick, since the next would run the room's jobs to their end.
    pub fn take_from(&mut self, room: &mut Room) {
        while let Some(job) = room.poll_plan_job() {
            self.plans.push(job);
        }
        self.jobs.extend(std::iter::from_fn(|| room.core.jobs.poll()));
    }

    /// Whether there is work besides plans, which is work that a player waits for.
    pub fn is_awaited(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Runs one slice, of a few milliseconds. Returns false if there was none to run.
    pub fn advance(&mut self) -> bool {
        self.is_plans_turn ^= true;
        (self.is_plans_turn && self.plans.advance()) || self.advance_job() || self.plans.advance()
    }

    fn advance_job(&mut self) -> bool {
        let prompt = self.jobs.iter().position(|job| job.priority == Priority::Prompt);
        let Some(job) = self.jobs.remove(prompt.unwrap_or(0)) else { return false };
        self.jobs.extend(job.advance());
        true
    }
}
