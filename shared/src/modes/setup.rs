//! Combines a round's mode with the house rules.

use super::{Activity, Combat, Round, Rules, Teams};
use crate::core::{ItemSet, Team, Tick};

/// The default of the `afk` rule in a room with a lobby.
const IDLE_SECONDS: u16 = 30;

/// What the mode and the house rules together make of a round.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    /// Whether the round is one of a party's.
    pub(crate) is_party: bool,
    /// Whether the game ends on a podium.
    pub(super) has_podium: bool,
    pub(crate) has_combat: bool,
    /// 0, or at least 2.
    pub(crate) teams: u8,
    /// Whether the points for the places are paid as the round ends, and not by the mode.
    pub(crate) pays_at_end: bool,
    /// Whether nothing but a place earns points.
    pub(crate) pays_by_place_only: bool,
    /// The rules whose points for each place are paid.
    pub(super) points: &'static Rules,
    /// The rounds that win a match.
    pub(crate) wins: u32,
    pub(super) items: ItemSet,
}

impl Round {
    pub(crate) fn setup(&self) -> Setup {
        let (rules, house_rules) = (self.rules(), &self.house_rules);
        // The lobby shows the teams of the game to come.
        let upcoming = self.mode.activity().filter(|_| self.activity() == Activity::Lobby);
        let teams = match upcoming.map_or(rules, Activity::rules).teams {
            Teams::AlwaysTwo => 2,
            Teams::Never => 0,
            _ if house_rules.teams() < 2 => 0,
            _ => house_rules.teams().min(Team::MAX),
        };
        let is_interlude = self.activity().is_interlude();
        // Those who are still running at the `time` rule's limit have places too.
        let can_time_out = self.progress.time_limit.is_running() && !rules.is_cooperative;
        let has_uniform_points = self.has_lobby && self.is_party();
        let pays_by_place_only = rules.pays_by_place_only || has_uniform_points;
        Setup {
            is_party: self.is_party(),
            has_podium: self.has_lobby || self.rounds_in_game().is_some(),
            has_combat: self.has_combat(),
            teams,
            pays_at_end: !is_interlude && (pays_by_place_only || teams > 0 || can_time_out),
            pays_by_place_only,
            points: if has_uniform_points { &Rules::DEFAULTS } else { rules },
            wins: house_rules.length.wins.into(),
            items: house_rules.items,
        }
    }

    pub(crate) fn has_combat(&self) -> bool {
        let combat = self.rules().combat;
        combat == Combat::Always || (combat == Combat::Optional && self.house_rules.has_combat())
    }

    /// The ticks without a key after which a player is idle. `None` is never.
    pub(crate) fn idle_after(&self) -> Option<u32> {
        // One who has left the keys must not hold up the others' restarts in a time trial.
        let has_default = self.has_lobby || self.activity() == Activity::Trial;
        let seconds = self.house_rules.idle_seconds.or(has_default.then_some(IDLE_SECONDS))?;
        (seconds > 0).then(|| u32::from(seconds) * Tick::PER_SECOND)
    }
}
