//! The skill levels of computer players, and their parameters.

use std::ops::RangeInclusive;

/// How well a computer player plays. Bots of every skill can finish a level, and differ in how long
/// they take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Walks, and stops every few steps to look around. In an arena it is slow to notice a bomb.
    Easy,
    /// Runs more often than not, and sometimes hesitates. In an arena it sets traps.
    #[default]
    Normal,
    /// Runs, and hardly stops. In an arena it also avoids rivals' traps.
    Hard,
}

/// The parameters of a skill on a platform level.
pub(super) struct PlatformerParams {
    /// The ticks between checks of the plan against the world.
    pub(super) check_interval: u32,
    /// The ticks from a check to the first key that it can change.
    pub(super) reaction_time: u32,
    /// The cells that one search advances toward the goal.
    pub(super) segment_cells: RangeInclusive<u32>,
    /// The chance that a segment is run and not walked.
    pub(super) run_percent: u32,
    /// The chance of a pause before a segment.
    pub(super) pause_percent: u32,
    pub(super) pause_ticks: RangeInclusive<u32>,
}

/// The parameters of a skill on a platform level with combat.
pub(super) struct CombatParams {
    /// The chance that the bot notices a trap, an acorn, a pound or an aimed item, and tries to dodge.
    pub(super) dodge_percent: u32,
    /// The ticks from getting an item until the bot thinks of using it.
    pub(super) item_delay: u32,
    /// The least ticks between attacks that need no item.
    pub(super) attack_interval: u32,
}

/// The parameters of a skill in an arena.
pub(super) struct ArenaParams {
    /// The ticks between decisions while the bot stands still.
    pub(super) check_interval: u32,
    /// The ticks before the bot sees a rival's new bomb as a danger.
    pub(super) reaction_time: u32,
    /// The chance that the bot skips a move that is not urgent.
    pub(super) idle_percent: u32,
    pub(super) sets_traps: bool,
    /// Whether the bot avoids the bombs that rivals could lay.
    pub(super) predicts_rivals: bool,
}

/// The parameters of a skill on a versus map.
pub(super) struct VersusParams {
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

/// The parameters of a skill in a building round.
pub(super) struct BuildParams {
    /// The allowed places for a piece, of which the bot takes the best.
    pub(super) places_compared: usize,
    /// The chance that the bot overlooks a rival's trap. For its own it is half of that.
    pub(super) slip_percent: u32,
}

impl Skill {
    pub(super) fn build_params(self) -> BuildParams {
        let (places_compared, slip_percent) = match self {
            Skill::Easy => (4, 40),
            Skill::Normal => (15, 25),
            Skill::Hard => (60, 12),
        };
        BuildParams { places_compared, slip_percent }
    }

    pub(super) fn arena_params(self) -> ArenaParams {
        let (check_interval, reaction_time, idle_percent, sets_traps, predicts_rivals) = match self
        {
            Skill::Easy => (24, 110, 45, false, false),
            Skill::Normal => (10, 30, 20, true, false),
            Skill::Hard => (4, 0, 5, true, true),
        };
        ArenaParams { check_interval, reaction_time, idle_percent, sets_traps, predicts_rivals }
    }

    pub(super) fn versus_params(self) -> VersusParams {
        let (check_interval, reaction_time, run_percent, alert_percent, pause_percent) = match self
        {
            Skill::Easy => (24, 20, 40, 15, 50),
            Skill::Normal => (14, 13, 80, 55, 20),
            Skill::Hard => (8, 8, 100, 90, 0),
        };
        VersusParams { check_interval, reaction_time, run_percent, alert_percent, pause_percent }
    }

    pub(super) fn combat_params(self) -> CombatParams {
        let (dodge_percent, item_delay, attack_interval) = match self {
            Skill::Easy => (15, 60, 300),
            Skill::Normal => (40, 20, 150),
            Skill::Hard => (65, 0, 60),
        };
        CombatParams { dodge_percent, item_delay, attack_interval }
    }

    pub(super) fn platformer_params(self) -> PlatformerParams {
        let (check_interval, reaction_time, segment_cells, run_percent, pause_percent, pause_ticks) =
            match self {
                Skill::Easy => (15, 12, 5..=9, 0, 100, 30..=90),
                Skill::Normal => (10, 6, 8..=14, 70, 50, 15..=50),
                Skill::Hard => (6, 3, 14..=22, 100, 30, 2..=12),
            };
        PlatformerParams {
            check_interval,
            reaction_time,
            segment_cells,
            run_percent,
            pause_percent,
            pause_ticks,
        }
    }
}
