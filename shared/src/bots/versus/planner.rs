//! Decides a bot's next maneuver, and puts its keys into the input plan.

use std::ops::RangeInclusive;

use super::forecast::Forecast;
use super::goal::Situation;
use super::graph::{Graph, NodeId};
use super::maneuver::{Maneuver, has_footing, stopping_point};
use super::score::{Outcome, Scorer};
use super::{Survey, candidates, items};
use crate::bots::input_plan::InputPlan;
use crate::bots::pilot::Bot;
use crate::bots::platformer::step;
use crate::bots::{Guide, sub_world};
use crate::core::{Keys, Phase, SeatId, Subpixels, Tick};
use crate::games::Entity;
use crate::level::{Level, LevelKind};
use crate::world::World;

/// A bot simulates at most this many creatures, of those that are this near.
const MAX_CREATURES: usize = 4;
const CREATURE_RANGE: Subpixels = Subpixels::from_pixels(6 * 16);
/// With each further this many players, a bot checks its plan half, a third, … as often.
const PLAYERS_AT_FULL_RATE: usize = 24;
/// How long a bot keeps to its random choices of running and of being alert.
const REDRAW_TICKS: RangeInclusive<u32> = 60..=120;
const PAUSE_TICKS: RangeInclusive<u32> = 15..=40;
/// A bot stops and ducks this many ticks before an aimed item hits it.
const DUCK_TICKS: u32 = 36;
/// A plan is kept unless another is this much better, so that a bot does not waver.
const HYSTERESIS: i32 = 2;
/// Up to this much is added to a score, so that ties do not favour one direction.
const NOISE: i32 = 2;

#[derive(Default)]
pub(in crate::bots) struct Planner {
    refuge: NodeId,
    /// When `runs` and `is_alert` are drawn again.
    next_redraw: Tick,
    runs: bool,
    is_alert: bool,
}

impl Planner {
    /// Extends or replaces the plan if that is due. Returns the survey of the map if it has no graph
    /// yet, and no other bot has asked for one.
    pub(in crate::bots) fn update(
        &mut self,
        bot: &mut Bot,
        world: &World,
        seat: SeatId,
        guide: &Guide,
    ) -> Option<Survey> {
        // An untrusted server can send any level with any mode, and a player with no seat.
        world.seat(seat).filter(|_| guide.level.kind == LevelKind::Versus)?;
        let Some(graph) = guide.versus.graph.get() else {
            return Survey::begin(&guide.versus, &guide.level);
        };
        let params = bot.skill.versus_params();
        let since = bot.committed.max(world.tick.after(params.reaction_time));
        let is_due = world.tick >= bot.next_check || bot.plan.end() <= since;
        if !is_due || !matches!(world.phase(), Phase::Waiting | Phase::Playing) {
            return None;
        }
        let player = world.entity(seat.entity()).filter(|it| it.body.is_alive())?;
        let mut start = own_world(world, player, &guide.level);
        while start.tick < since {
            let keys = bot.plan.at(start.tick.after(1));
            step(&mut start, &guide.level, keys);
        }
        let crowding = world.players().len().div_ceil(PLAYERS_AT_FULL_RATE) as u32;
        bot.next_check = world.tick.after(params.check_interval * crowding);
        let keys = self.decide(bot, world, &start, &guide.level, graph);
        bot.plan.replace_after(since, keys);
        None
    }

    /// Returns the keys that follow `start`, which is the bot's own world at the end of the keys that
    /// can no longer change.
    fn decide(
        &mut self,
        bot: &mut Bot,
        world: &World,
        start: &World,
        level: &Level,
        graph: &Graph,
    ) -> Vec<Keys> {
        let me = start.first_player();
        if !me.body.is_alive() {
            return vec![Keys::NONE; *PAUSE_TICKS.start() as usize];
        }
        let pause = self.redraw_if_due(bot, world.tick);
        let situation = Situation::new(world, level, graph, me);
        let goal = situation.goal(&mut self.refuge, &mut bot.rng);
        let forecast = Forecast::new(&situation, goal, start.tick, self.is_alert);
        let scorer = Scorer::new(&situation, goal, forecast);
        let attempt = |maneuver: Maneuver| {
            let (mut end, mut outcome) = (start.clone(), Outcome::default());
            let survives = maneuver.simulate(&mut end, level, |world, keys, events| {
                scorer.watch(&mut outcome, world, keys, events)
            });
            (scorer.score(&outcome, survives.then(|| end.first_player())), outcome.keys, survives)
        };

        if let Some(stop) = self.stop(me, pause)
            && let (_, keys, true) = attempt(stop)
        {
            bot.next_check = bot.next_check.max(world.tick.after(keys.len() as u32));
            return keys;
        }
        let unused = if self.runs { Keys::NONE } else { Keys::RUN };
        let paced = |it: Maneuver| Maneuver { held: it.held.without(unused), ..it };
        let attempts = candidates::list(&scorer, &mut bot.rng).into_iter().map(paced).map(attempt);
        let attempts = attempts.map(|(score, keys, _)| (score + bot.rng.i32(0..=NOISE), keys));
        let best = rest_of_plan(&bot.plan, start, &scorer).into_iter().chain(attempts);
        let mut keys = best.min_by_key(|(score, _)| *score).map(|it| it.1).unwrap_or_default();
        if let Some(first) = keys.first_mut().filter(|_| items::is_due(&situation, goal)) {
            *first |= Keys::ACTION;
        }
        keys
    }

    /// Draws `runs` and `is_alert` again if that is due. Returns the ticks of a pause, if it draws one.
    fn redraw_if_due(&mut self, bot: &mut Bot, now: Tick) -> Option<u32> {
        if now < self.next_redraw {
            return None;
        }
        let (params, rng) = (bot.skill.versus_params(), &mut bot.rng);
        self.next_redraw = now.after(rng.u32(REDRAW_TICKS));
        self.runs = rng.u32(..100) < params.run_percent;
        self.is_alert = rng.u32(..100) < params.alert_percent;
        (rng.u32(..100) < params.pause_percent).then(|| rng.u32(PAUSE_TICKS))
    }

    /// Ducks under an aimed item, or pauses.
    fn stop(&self, me: &Entity, pause: Option<u32>) -> Option<Maneuver> {
        let threat = me.threat().filter(|it| self.is_alert && it.ticks_left <= DUCK_TICKS);
        let (held, min_ticks) = match threat {
            Some(threat) => (Keys::DOWN, threat.ticks_left + 1),
            None => (Keys::NONE, pause?),
        };
        Some(Maneuver { aim: stopping_point(me), held, min_ticks, ..Maneuver::default() })
    }
}

/// The world with only this player, what they carry, and the creatures and traps near them.
fn own_world(world: &World, player: &Entity, level: &Level) -> World {
    let creatures = world.game.entities.creatures().iter();
    let carried = creatures.clone().filter(|it| it.holder() == Some(player.id));
    let is_near = |it: &&Entity| {
        !it.kind.is_objective() && it.distance_to(player) < CREATURE_RANGE + it.path_length(level)
    };
    let mut near = Vec::from_iter(creatures.filter(is_near));
    near.sort_by_key(|it| it.distance_to(player));
    let entities = near.into_iter().take(MAX_CREATURES).chain(carried).chain([player]);
    let mut entities = Vec::from_iter(entities.copied());
    entities.sort_by_key(Entity::id);
    sub_world::with_only(world, entities)
}

/// The score and the keys of what is left of the plan, if that still ends on a footing.
fn rest_of_plan(plan: &InputPlan, start: &World, scorer: &Scorer) -> Option<(i32, Vec<Keys>)> {
    let (mut end, mut outcome) = (start.clone(), Outcome::default());
    while end.tick < plan.end() {
        let keys = plan.at(end.tick.after(1));
        let events = step(&mut end, scorer.situation.level, keys);
        scorer.watch(&mut outcome, &end, keys, &events);
    }
    let player = Some(end.first_player()).filter(|it| has_footing(it) && end.tick > start.tick)?;
    Some((scorer.score(&outcome, Some(player)) - HYSTERESIS, outcome.keys))
}
