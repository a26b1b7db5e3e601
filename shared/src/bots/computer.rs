//! A computer player: it follows its plan, and every few ticks has a thought about it.

use std::iter::repeat_n;
use std::sync::{Arc, OnceLock};

use super::arena::Bomber;
use super::attempt::Attempt;
use super::chart::{ACROSS, footing};
use super::plan::Plan;
use super::search::{Grain, Manner};
use super::thought::{Conclusion, PlanJob, Question};
use super::{Guide, Skill};
use crate::core::{Cell, Keys, Phase, SeatId, Subpixels, Tick};
use crate::games::Entity;
use crate::modes::BotGoal;
use crate::world::World;

/// A person who has held no key for this many ticks is not waited for.
const MAX_IDLING: i64 = 10 * Tick::PER_SECOND as i64;
/// The most ticks that are allowed for a thought's wait for its turn.
const MAX_DELAY: u32 = 2 * Tick::PER_SECOND;
/// The rest after it was lost. Each further time doubles that, and the length of its legs.
const SULK: u32 = 2 * Tick::PER_SECOND;
const MAX_DOUBLINGS: u32 = 5;
/// No body goes further than a cell in this many ticks.
const TICKS_PER_CELL: u32 = 5;
/// No client hands out keys this many ticks ahead of the world that it has.
const MAX_LEAD: i64 = 4 * Tick::PER_SECOND as i64;

/// Chooses a computer player's keys. On a platform level it does no work itself, but hands out
/// [`PlanJob`]s, which may be thought on any thread. While one is out, it goes on with the plan
/// that it has.
///
/// ```
/// use stompede_shared::bots::{Guide, Pilot, Skill};
/// use stompede_shared::{Input, Level, Mode, WorldCommand, SeatId, World};
///
/// let level = std::sync::Arc::new(Level::from_rows(&["S..........G", "###....#####"])?);
/// let (guide, seat) = (Guide::new(level.clone(), Mode::Coop), SeatId::new(1).unwrap());
/// let (mut world, mut pilot) = (World::new(&level), Pilot::new(Skill::Hard, 0));
/// let mut input = Input::default();
/// world.step(&level, &[WorldCommand::Join(seat, "Pip".into())]);
/// for _ in 0..180 {
///     if let Some(thought) = pilot.observe(&world, seat, &guide) {
///         thought.finish();
///     }
///     input.hold(pilot.keys(world.tick().after(1)));
///     world.step(&level, &[WorldCommand::Input(seat, input.take())]);
/// }
/// assert!(world.seats()[0].time().is_some());
/// # Ok::<(), stompede_shared::level::Problem>(())
/// ```
pub struct Pilot {
    skill: Skill,
    chance: fastrand::Rng,
    /// The last tick whose keys were handed out.
    decided: Tick,
    /// The ticks that it allows for a thought's wait for its turn.
    delay: u32,
    run: Run,
}

/// What holds for one level.
#[derive(Default)]
struct Run {
    guide: Option<Guide>,
    plan: Plan,
    pending: Option<Arc<OnceLock<Conclusion>>>,
    next_glance: Tick,
    attempt: Attempt,
    times_lost: u32,
    /// When a person last held a key.
    stirred: Option<Tick>,
    bomber: Bomber,
}

impl Pilot {
    /// Pilots with different seeds take different lines at different times.
    pub fn new(skill: Skill, seed: u64) -> Pilot {
        let chance = fastrand::Rng::with_seed(seed);
        Pilot { skill, chance, decided: Tick(0), delay: 0, run: Run::default() }
    }

    /// Looks at the newest world. Call it once a tick, and have any thought that it gives thought.
    #[must_use]
    pub fn observe(&mut self, world: &World, seat: SeatId, guide: &Guide) -> Option<PlanJob> {
        let (now, habits) = (world.tick, self.skill.habits());
        // Plans reach from the world's tick to the last one decided, however far a server sets it back.
        let is_set_back = now < self.run.plan.since || self.decided.since(now) > MAX_LEAD;
        if is_set_back {
            self.decided = now;
        }
        if is_set_back
            || world.phase() == Phase::Countdown
            || !self.run.guide.as_ref().is_some_and(|g| g.is(guide))
        {
            let next_glance = now.after(self.chance.u32(..=3 * habits.glance));
            self.run = Run { guide: Some(guide.clone()), next_glance, ..Run::default() };
        }
        if world.is_paused() {
            (self.run.plan.since, self.run.pending) = (now, None);
            return None;
        }
        self.run.plan.forget_up_to(now);
        match world.round.rules().bot_goal {
            BotGoal::ReachGoal => return self.run_on(world, seat, guide),
            _ if self.decided < self.run.plan.end().max(self.run.next_glance) => {}
            BotGoal::Survive => {
                let (Run { bomber, plan, .. }, tactics) = (&mut self.run, self.skill.tactics());
                let (place, keys) = ((world, &*guide.level, seat), (&*plan, self.decided.max(now)));
                bomber
                    .plan_on(place, keys, &tactics, &mut self.chance)
                    .into_iter()
                    .for_each(|it| plan.amend(it));
            }
            goal @ (BotGoal::Wander | BotGoal::Cheer) => self.mill_about(goal),
        }
        None
    }

    /// Between a party's rounds it strolls and hops, and on the podium only hops.
    fn mill_about(&mut self, goal: BotGoal) {
        let ways = [Keys::NONE, Keys::NONE, Keys::LEFT, Keys::RIGHT];
        let way = self.chance.choice(ways).filter(|_| goal == BotGoal::Wander).unwrap_or_default();
        let (hop, stroll) = (self.chance.usize(..12).saturating_sub(6), self.chance.usize(20..60));
        let keys = repeat_n(way | Keys::JUMP, hop).chain(repeat_n(way, stroll)).collect();
        self.run.plan.amend(Plan { since: self.decided, keys, promise: None });
    }

    fn run_on(&mut self, world: &World, seat: SeatId, guide: &Guide) -> Option<PlanJob> {
        let (now, habits) = (world.tick, self.skill.habits());
        self.take_conclusion();
        if self.run.pending.is_some() || now < self.run.next_glance {
            return None;
        }
        self.run.next_glance = now.after(habits.glance);
        let player = world.entity(seat.entity()).filter(|player| player.body.is_alive())?;
        // A search counts on both, and a server can leave out either.
        world.seat(seat).filter(|_| guide.level.kind.has_goal())?;
        let question = self.question(world, player, guide);
        Some(PlanJob::new(question, self.run.pending.insert(Arc::default())))
    }

    /// The keys to hold in a tick. Once they are handed out, it plans on from them.
    pub fn keys(&mut self, tick: Tick) -> Keys {
        self.take_conclusion();
        self.decided = tick;
        self.run.plan.at(tick)
    }

    fn take_conclusion(&mut self) {
        let run = &mut self.run;
        let Some(pending) = run.pending.take_if(|pending| pending.get().is_some()) else { return };
        match pending.get().cloned() {
            Some(Conclusion::Amend(sequel)) if sequel.since < self.decided => {
                self.delay = (2 * self.delay + 2).min(MAX_DELAY);
            }
            Some(Conclusion::Amend(sequel)) => {
                run.plan.amend(sequel);
                self.delay -= self.delay.div_ceil(8);
                if std::mem::take(&mut run.attempt) == Attempt::Desperate {
                    self.sulk();
                }
            }
            Some(Conclusion::NoWay) => {
                run.attempt = run.attempt.harder();
                if run.attempt == Attempt::Casual {
                    self.sulk();
                }
            }
            Some(Conclusion::CarryOn) | None => {}
        }
    }

    /// On a level that cannot be finished, this keeps it from thinking all the time.
    fn sulk(&mut self) {
        let run = &mut self.run;
        run.next_glance = run.plan.end().after(SULK << run.times_lost);
        run.times_lost = (run.times_lost + 1).min(MAX_DOUBLINGS);
    }

    fn question(&mut self, world: &World, player: &Entity, guide: &Guide) -> Question {
        let company = self.company(world);
        let Pilot { chance, run: Run { plan, attempt, times_lost, .. }, .. } = self;
        let habits = self.skill.habits();
        let leg = chance.u32(habits.leg) << *times_lost;
        let runs = *attempt != Attempt::Casual || chance.u32(..100) < habits.runs;
        let hesitates = chance.u32(..100) < habits.hesitates;
        let hesitation = if hesitates { chance.u32(habits.hesitation) } else { 0 };
        let sight = plan.keys.len() as u32 / TICKS_PER_CELL + leg + attempt.range();
        Question {
            guide: guide.clone(),
            world: super::sub_world::around(
                world,
                player,
                Subpixels::TILE * sight as i32,
                &guide.level,
            ),
            plan: plan.clone(),
            fixed_until: self.decided.max(world.tick).after(habits.reaction + self.delay),
            pause: hesitation.max(attempt.thinking_time()),
            leg: leg * ACROSS,
            manner: Manner {
                grain: attempt.grain(Grain::COARSE.lasting(chance.u8(5..=7))),
                pace: if runs { Keys::RUN } else { Keys::NONE },
            },
            attempt: *attempt,
            company,
        }
    }

    /// Where the people are whom it waits for: those of its team, while any of them is playing.
    fn company(&mut self, world: &World) -> Vec<Cell> {
        if !world.round.rules().is_cooperative {
            return Vec::new();
        }
        let people = || world.people().filter_map(|seat| world.entity(seat.id.entity()));
        if people().any(|person| person.keys() != Keys::NONE) {
            self.run.stirred = Some(world.tick);
        }
        let are_playing = self.run.stirred.is_some_and(|tick| world.tick.since(tick) < MAX_IDLING);
        people().filter(|_| are_playing).map(footing).collect()
    }
}
