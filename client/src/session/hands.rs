//! Who holds a session's keys: whoever calls `set_keys`, or a computer player.

use std::sync::Arc;

use stompede_shared::pilot::{Guide, Pilot, Skill, Thought};
use stompede_shared::protocol::Chair;
use stompede_shared::{Input, Keys, Level, SeatId, Tick, World};

use super::prediction::MOST_EFFORT;

/// One tick's keys, for each chair of the couch.
pub(super) type Handful = [Input; Chair::ALL.len()];

#[derive(Default)]
pub(super) struct Hands {
    keys: Handful,
    /// It holds those of the first chair.
    pilot: Option<Box<Pilot>>,
    guide: Option<Guide>,
    thought: Option<Thought>,
}

impl Hands {
    pub(super) fn new(pilot: Option<(Skill, u64)>) -> Hands {
        let pilot = pilot.map(|(skill, seed)| Box::new(Pilot::new(skill, seed)));
        Hands { pilot, ..Hands::default() }
    }

    pub(super) fn change_pilot(&mut self, pilot: Option<(Skill, u64)>) {
        *self = Hands { keys: self.keys, ..Hands::new(pilot) };
    }

    pub(super) fn hold(&mut self, chair: Chair, keys: Keys) {
        self.keys[chair.index()].hold(keys);
    }

    pub(super) fn input_for(&mut self, tick: Tick) -> Handful {
        if let Some(pilot) = &mut self.pilot {
            self.keys[0].hold(pilot.keys(tick));
        }
        self.keys.each_mut().map(Input::take)
    }

    pub(super) fn forget_the_level(&mut self) {
        self.guide = None;
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    /// A thought that nobody has taken since the last look is thought here.
    pub(super) fn observe(&mut self, world: &World, level: &Arc<Level>, seat: SeatId) {
        let Some(pilot) = &mut self.pilot else { return };
        self.thought.take().into_iter().for_each(Thought::finish);
        if world.effort(level) > MOST_EFFORT {
            return;
        }
        let guide = self.guide.get_or_insert_with(|| Guide::new(level.clone(), world.mode()));
        self.thought = pilot.observe(world, seat, guide);
    }

    pub(super) fn poll_thought(&mut self) -> Option<Thought> {
        self.thought.take()
    }
}
