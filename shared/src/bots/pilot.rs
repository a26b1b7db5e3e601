//! A computer player: it follows an input plan, and has its game's planner extend that plan.

use std::iter::repeat_n;

use super::input_plan::InputPlan;
use super::plan_job::Work;
use super::{Guide, PlanJob, Skill, arena, build, platformer, versus};
use crate::core::{Keys, Phase, SeatId, Tick};
use crate::modes::BotGoal;
use crate::world::World;

/// No client asks for keys more than this many ticks ahead of its newest world.
const MAX_LEAD: i64 = 4 * Tick::PER_SECOND as i64;

/// Chooses a computer player's keys. On a platform level it does not search by itself, but returns
/// [`PlanJob`]s, which can run on any thread. It follows its current plan while a job is running.
///
/// ```
/// use stompede_shared::bots::{Guide, Pilot, Skill};
/// use stompede_shared::{Input, Level, Mode, WorldCommand, SeatId, World};
///
/// let level = std::sync::Arc::new(Level::from_rows(&["S..........G", "###....#####"])?);
/// let (guide, seat) = (Guide::new(level.clone(), Mode::default()), SeatId::new(1).unwrap());
/// let (mut world, mut pilot) = (World::new(&level), Pilot::new(Skill::Hard, 0));
/// let mut input = Input::default();
/// world.step(&level, &[WorldCommand::Join(seat, "Pip".into())]);
/// for _ in 0..180 {
///     if let Some(job) = pilot.observe(&world, seat, &guide) {
///         job.finish();
///     }
///     input.hold(pilot.keys(world.tick().after(1)));
///     world.step(&level, &[WorldCommand::Input(seat, input.take())]);
/// }
/// assert!(world.seats()[0].time().is_some());
/// # Ok::<(), stompede_shared::formats::Problem>(())
/// ```
pub struct Pilot {
    bot: Bot,
    /// The guide for the level that the plan was made on.
    guide: Option<Guide>,
    platformer: platformer::Planner,
    arena: arena::Planner,
    versus: versus::Planner,
    /// It outlasts the level, which changes in every turn of a building round.
    build: build::Planner,
}

/// The part of a pilot that every planner uses.
pub(super) struct Bot {
    pub(super) skill: Skill,
    pub(super) rng: fastrand::Rng,
    pub(super) plan: InputPlan,
    /// The last tick whose keys were returned. The plan cannot change up to that tick.
    pub(super) committed: Tick,
    /// No planning is done before this tick.
    pub(super) next_check: Tick,
}

impl Pilot {
    /// Creates a pilot. Pilots with different seeds differ in their routes and their timing.
    pub fn new(skill: Skill, seed: u64) -> Pilot {
        let (rng, plan) = (fastrand::Rng::with_seed(seed), InputPlan::default());
        Pilot {
            bot: Bot { skill, rng, plan, committed: Tick(0), next_check: Tick(0) },
            guide: None,
            platformer: platformer::Planner::default(),
            arena: arena::Planner::default(),
            versus: versus::Planner::default(),
            build: build::Planner::default(),
        }
    }

    /// Updates the plan from the newest world. Call it once a tick, and run any job that it returns.
    #[must_use]
    pub fn observe(&mut self, world: &World, seat: SeatId, guide: &Guide) -> Option<PlanJob> {
        let now = world.tick;
        // A plan covers every tick up to `committed`, so it would grow without bound if a server
        // could set the clock far back.
        let is_rewound = now < self.bot.plan.since || self.bot.committed.since(now) > MAX_LEAD;
        if is_rewound {
            self.bot.committed = now;
        }
        let is_same_level = self.guide.as_ref().is_some_and(|current| current.ptr_eq(guide));
        if is_rewound || !is_same_level || world.phase() == Phase::Countdown {
            self.reset(now, guide);
        }
        let bot = &mut self.bot;
        if world.is_paused() {
            bot.plan.since = now;
            self.platformer.cancel_job();
            return None;
        }
        bot.plan.discard_up_to(now);
        match world.round.rules().bot_goal {
            BotGoal::Build if !self.build.update(bot, world, seat, &guide.level) => {
                self.platformer.cancel_job()
            }
            BotGoal::ReachGoal | BotGoal::Build => {
                let job = self.platformer.update(bot, world, seat, guide)?;
                return Some(PlanJob(Work::Segment(job)));
            }
            BotGoal::HoldCrown | BotGoal::CaptureFlag => {
                let survey = self.versus.update(bot, world, seat, guide)?;
                return Some(PlanJob(Work::Survey(survey.into())));
            }
            _ if bot.committed < bot.plan.end().max(bot.next_check) => {}
            BotGoal::Survive => self.arena.update(bot, world, seat, &guide.level),
            goal => bot.plan_random_moves(goal),
        }
        None
    }

    /// Returns the keys to hold in a tick. Later plans take them as given.
    pub fn keys(&mut self, tick: Tick) -> Keys {
        self.platformer.poll_job(&mut self.bot);
        self.bot.committed = tick;
        self.bot.plan.at(tick)
    }

    /// Drops the plan. The next one starts after a random delay, so that bots do not move in step.
    fn reset(&mut self, now: Tick, guide: &Guide) {
        let max_delay = 3 * self.bot.skill.platformer_params().check_interval;
        self.bot.next_check = now.after(self.bot.rng.u32(..=max_delay));
        self.bot.plan = InputPlan::default();
        self.guide = Some(guide.clone());
        self.platformer.reset();
        self.arena = arena::Planner::default();
        self.versus = versus::Planner::default();
    }
}

impl Bot {
    /// Plans a random jump, and for [`BotGoal::Wander`] a random walk too.
    fn plan_random_moves(&mut self, goal: BotGoal) {
        let direction = self.rng.choice([Keys::NONE, Keys::NONE, Keys::LEFT, Keys::RIGHT]);
        let direction = direction.filter(|_| goal == BotGoal::Wander).unwrap_or_default();
        let jump = repeat_n(direction | Keys::JUMP, self.rng.usize(..12).saturating_sub(6));
        let keys = jump.chain(repeat_n(direction, self.rng.usize(20..60)));
        self.plan.replace_after(self.committed, keys);
    }
}
