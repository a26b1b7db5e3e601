//! Where a client's input comes from: calls to `Session::set_keys`, or a computer player.

use std::sync::Arc;

use stompede_shared::bots::{Guide, Pilot, PlanJob, Skill};
use stompede_shared::protocol::Chair;
use stompede_shared::{Input, Keys, Level, SeatId, Tick, World};

use super::prediction::MAX_EFFORT;

/// One tick's input for each of the up to four local players, indexed by chair.
pub(crate) type CouchInput = [Input; Chair::ALL.len()];

#[derive(Default)]
pub(crate) struct InputSource {
    keys: CouchInput,
    /// A computer player, which controls the first chair.
    pilot: Option<Box<Pilot>>,
    guide: Option<Guide>,
    plan_job: Option<PlanJob>,
}

impl InputSource {
    pub(crate) fn new(pilot: Option<(Skill, u64)>) -> InputSource {
        let pilot = pilot.map(|(skill, seed)| Box::new(Pilot::new(skill, seed)));
        InputSource { pilot, ..InputSource::default() }
    }

    pub(crate) fn change_pilot(&mut self, pilot: Option<(Skill, u64)>) {
        *self = InputSource { keys: self.keys, ..InputSource::new(pilot) };
    }

    pub(crate) fn hold(&mut self, chair: Chair, keys: Keys) {
        self.keys[chair.index()].hold(keys);
    }

    pub(crate) fn input_for(&mut self, tick: Tick) -> CouchInput {
        if let Some(pilot) = &mut self.pilot {
            self.keys[0].hold(pilot.keys(tick));
        }
        self.keys.each_mut().map(Input::take)
    }

    pub(crate) fn forget_level(&mut self) {
        self.guide = None;
    }

    /// Shows the computer player the newest world. If no other thread has taken its last planning
    /// job, that runs here first.
    pub(crate) fn observe(&mut self, world: &World, level: &Arc<Level>, seat: SeatId) {
        let Some(pilot) = &mut self.pilot else { return };
        if let Some(job) = self.plan_job.take() {
            job.finish();
        }
        if world.effort(level) > MAX_EFFORT {
            return;
        }
        let guide = self.guide.get_or_insert_with(|| Guide::new(level.clone(), world.mode()));
        self.plan_job = pilot.observe(world, seat, guide);
    }

    pub(crate) fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    pub(crate) fn poll_plan_job(&mut self) -> Option<PlanJob> {
        self.plan_job.take()
    }
}
