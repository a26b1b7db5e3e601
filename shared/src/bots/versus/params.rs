//! The parameters of each skill on a versus map.

use crate::bots::Skill;

pub(super) struct Params {
    /// The ticks between checks of the plan against the world.
    pub(super) check_interval: u32,
    /// The ticks from a check to the first key that it can change.
    pub(super) reaction_time: u32,
    /// The chance that the bot runs for the next second or two.
    pub(super) run_percent: u32,
    /// The chance that for the same time it avoids stomps, shocks and aimed items.
    pub(super) alert_percent: u32,
    /// The chance that it begins that time with a pause.
    pub(super) pause_percent: u32,
}

impl Params {
    pub(super) fn of(skill: Skill) -> Params {
        let (check_interval, reaction_time, run_percent, alert_percent, pause_percent) = match skill
        {
            Skill::Easy => (24, 20, 40, 15, 50),
            Skill::Normal => (14, 13, 80, 55, 20),
            Skill::Hard => (8, 8, 100, 90, 0),
        };
        Params { check_interval, reaction_time, run_percent, alert_percent, pause_percent }
    }
}
