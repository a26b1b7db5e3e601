//! One look ahead by a computer player: whether its plan still holds, and what comes after it.

use std::sync::{Arc, OnceLock, Weak};

use super::Guide;
use super::attempt::Attempt;
use super::chart::{ACROSS, Distance};
use super::plan::Plan;
use super::search::{Aim, Finding, Manner, Search, remaining};
use super::stride::{can_rest, step};
use crate::core::{Cell, Keys, State, Tick};
use crate::world::World;

/// The work of one call of [`PlanJob::advance`], in ticks of one entity.
const SLICE: u64 = 20_000;
/// The next leg is looked for once the plan has no more than this many ticks left.
const FORESIGHT: i64 = 45;
/// A plan that ends further than this from where it was meant to has gone wrong.
const SLACK: Distance = 3 * ACROSS;
/// It goes no further while it is this far ahead of all its company.
const LEASH: Distance = 6 * ACROSS;

pub(super) struct Question {
    pub(super) guide: Guide,
    /// The player is alone in it.
    pub(super) world: World,
    pub(super) plan: Plan,
    /// The last tick whose keys can no longer change.
    pub(super) fixed_until: Tick,
    /// The ticks to stand before the next leg, if that is safe.
    pub(super) pause: u32,
    pub(super) leg: Distance,
    pub(super) manner: Manner,
    pub(super) attempt: Attempt,
    pub(super) company: Vec<Cell>,
}

#[derive(Clone)]
pub(super) enum Conclusion {
    CarryOn,
    Amend(Plan),
    NoWay,
}

/// Work that a [`Pilot`](super::Pilot) wants done. The result finds its own way back.
pub struct PlanJob {
    question: Box<Question>,
    /// With the tick that it starts from.
    search: Option<Box<(Search, Tick)>>,
    answer: Weak<OnceLock<Conclusion>>,
}

impl PlanJob {
    pub(super) fn new(question: Question, answer: &Arc<OnceLock<Conclusion>>) -> PlanJob {
        PlanJob { question: question.into(), search: None, answer: Arc::downgrade(answer) }
    }

    /// Thinks for about a millisecond, and gives itself back if there is more to do.
    #[must_use]
    pub fn advance(mut self) -> Option<PlanJob> {
        let answer = self.answer.upgrade()?;
        let Some(conclusion) = self.conclude() else { return Some(self) };
        answer.get_or_init(|| conclusion);
        None
    }

    /// Thinks it to its end, which can take seconds.
    pub fn finish(self) {
        let mut rest = Some(self);
        while let Some(thought) = rest {
            rest = thought.advance();
        }
    }

    fn conclude(&mut self) -> Option<Conclusion> {
        let Question { guide, manner, attempt, .. } = &*self.question;
        if self.search.is_none() {
            let Some((world, aim)) = self.question.next_leg() else {
                return Some(Conclusion::CarryOn);
            };
            let since = world.tick;
            self.search = Some((Search::new(world, guide.chart(), *manner, aim), since).into());
        }
        let (search, since) = self.search.as_deref_mut()?;
        match search.advance(&guide.level, guide.chart(), SLICE) {
            Some(Finding::Way { keys, ends_at }) => {
                let plan = Plan { since: *since, keys: keys.into(), promise: Some(ends_at) };
                Some(Conclusion::Amend(plan))
            }
            None if search.effort() < attempt.effort() => None,
            _ => Some(Conclusion::NoWay),
        }
    }
}

impl Question {
    /// Where the next leg starts and what it is for, unless none is needed yet.
    fn next_leg(&self) -> Option<(World, Aim)> {
        let (level, chart) = (&*self.guide.level, self.guide.chart());
        let fixed = self.played(self.world.clone(), self.fixed_until).ok()?;
        let is_as_promised = |end: &World| {
            self.plan.promise.is_none_or(|near| remaining(end, chart) <= near.saturating_add(SLACK))
        };
        let start = match self.played(fixed.clone(), self.plan.end()) {
            Err(State::Finished) => return None,
            Ok(end) if is_as_promised(&end) && can_rest(&end, level) => end,
            _ if can_rest(&fixed, level) => fixed,
            _ => return Some((fixed, Aim::Haven(Distance::MAX))),
        };
        let own = chart.of(&start.entities()[0]);
        let nearest = self.company.iter().map(|&cell| chart.at(cell)).min();
        let is_far_ahead = nearest.is_some_and(|company| own.saturating_add(LEASH) < company);
        if start.tick >= self.plan.end()
            && (is_far_ahead || start.tick.since(self.fixed_until) > FORESIGHT)
        {
            return None;
        }
        let aim = match self.attempt {
            Attempt::Desperate => Aim::Death,
            _ => Aim::Haven(remaining(&start, chart).saturating_sub(self.leg)),
        };
        Some((self.paused(start), aim))
    }

    /// The world once the plan has been followed up to a tick, or how the player ends before that.
    fn played(&self, mut world: World, until: Tick) -> Result<World, State> {
        while world.tick < until {
            let keys = self.plan.at(world.tick.after(1));
            step(&mut world, &self.guide.level, keys);
            if let end @ (State::Dead | State::Finished) = world.entities()[0].state() {
                return Err(end);
            }
        }
        Ok(world)
    }

    /// The world after as much of the pause as leaves the player out of danger.
    fn paused(&self, mut world: World) -> World {
        const PART: u32 = 30;
        for stood in (0..self.pause).step_by(PART as usize) {
            let mut later = world.clone();
            for _ in 0..PART.min(self.pause - stood) {
                step(&mut later, &self.guide.level, Keys::NONE);
            }
            if !can_rest(&later, &self.guide.level) {
                break;
            }
            world = later;
        }
        world
    }
}
