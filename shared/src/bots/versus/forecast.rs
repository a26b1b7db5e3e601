//! Predicts a bot's target and its nearest rivals, on the assumption that they keep their keys held.

use super::goal::{Goal, Situation};
use crate::bots::sub_world;
use crate::core::{Subpixels, Tick};
use crate::games::Entity;
use crate::games::platformer::{Shock, shocks};

/// The ticks that are predicted, from the first that the bot can change.
const HORIZON: u32 = 40;
/// Whatever is further away is taken to stay where it is.
const RANGE: Subpixels = Subpixels::from_pixels(9 * 16);
const MAX_PURSUERS: usize = 2;

/// One entity in each predicted tick.
pub(super) struct Track(Vec<Entity>);

impl Track {
    /// The entity this many ticks after the start. Past the horizon it stays where it is.
    pub(super) fn at(&self, ticks: usize) -> &Entity {
        &self.0[ticks.min(self.0.len() - 1)]
    }
}

pub(super) struct Forecast {
    pub(super) target: Option<Track>,
    /// The rivals to keep clear of.
    pub(super) threats: Vec<Track>,
    /// The shocks of rivals' pounds, each with its tick.
    pub(super) shocks: Vec<(Tick, Shock)>,
}

impl Forecast {
    /// A bot that is not alert foresees no harm.
    pub(super) fn new(situation: &Situation, goal: Goal, start: Tick, is_alert: bool) -> Forecast {
        let Situation { world, level, me, .. } = *situation;
        let target = match goal {
            Goal::Touch(entity) | Goal::Attack(entity) => Some(entity),
            Goal::Approach(_) | Goal::GoTo(_) => None,
        };
        let is_near = |it: &&Entity| it.distance_to(me) < RANGE;
        let near = || situation.rivals.iter().copied().take_while(is_near).filter(|_| is_alert);
        let pursuers = Vec::from_iter(near().take(if me.is_carrying() { MAX_PURSUERS } else { 0 }));
        let pounder = near().find(|it| it.wind_up_ticks().is_some());

        let mut moving = Vec::from_iter(pursuers.iter().copied().chain(pounder).copied());
        moving.extend(target.filter(|it| is_near(it) && !it.is_at_home()));
        let is_held = |it: &&Entity| moving.iter().any(|player| it.holder() == Some(player.id));
        moving.extend(Vec::from_iter(situation.objectives().filter(is_held)));
        moving.sort_by_key(Entity::id);
        moving.dedup_by_key(|it| it.id);

        let watched = Vec::from_iter(pursuers.iter().copied().chain(target));
        let mut tracks = Vec::from_iter(watched.iter().map(|it| Track(vec![**it])));
        let (mut future, mut found) = (sub_world::with_only(world, moving), Vec::new());
        while future.tick < start.after(HORIZON) && !future.entities().is_empty() {
            let events = future.step(level, &[]);
            found.extend(shocks(future.players(), &events).iter().map(|&it| (future.tick, it)));
            for (Track(states), entity) in tracks.iter_mut().zip(&watched) {
                let Some(entity) = future.entity(entity.id) else { continue };
                if future.tick <= start {
                    states.clear();
                }
                states.push(*entity);
            }
        }
        Forecast { target: target.and_then(|_| tracks.pop()), threats: tracks, shocks: found }
    }
}
