//! The trait that every mode implements.

use super::build::Site;
use super::{Progress, Setup};
use crate::core::{Countdown, EntityId, Event, Fields, Input, Kind, Phase, SeatId, Seats};
use crate::games::{Collected, Entities, RoundInfo, SpawnAt};
use crate::level::{Level, LevelKind};

/// A mode's rules and scoring. The value is the mode's state for one round, and starts as `default`.
pub(super) trait GameMode {
    fn rules() -> &'static Rules
    where
        Self: Sized;

    /// Scores a tick, and ends the round if that decides it. Called after the tick's contacts.
    fn update(&mut self, ctx: &mut ModeContext);

    /// Returns the inputs that move the players in place of their own, if the mode steers them.
    fn steer(&self, _seats: &Seats, _entities: &Entities, _inputs: &[Input]) -> Option<Vec<Input>> {
        None
    }

    /// Called after entities have moved, and before their contacts.
    fn before_contacts(&mut self, _progress: &Progress, _level: &Level) {}

    /// Sets whatever the game needs to know of the mode's state.
    fn inform(&self, _info: &mut RoundInfo) {}

    /// Where a player who joins during the round appears.
    fn spawn_point(&self, _seat: SeatId) -> SpawnAt {
        SpawnAt::Checkpoint(0)
    }

    /// The player who has won the round, for a mode that has one winner.
    fn winner(&self) -> Option<EntityId> {
        None
    }

    /// The door by which the players left the level. Such a round shows no results.
    fn exit_door(&self) -> Option<usize> {
        None
    }

    /// The level was edited during the round.
    fn on_level_edited(&mut self, _level: &Level) {}

    /// Visits all of the mode's state, which is then sent in a snapshot row of its own. The names
    /// are on the wire, and must never change.
    fn fields(&mut self, _fields: &mut impl Fields)
    where
        Self: Sized,
    {
    }
}

/// What a mode can read and change as a tick ends.
pub(crate) struct ModeContext<'a> {
    pub(crate) level: &'a Level,
    pub(crate) progress: &'a mut Progress,
    pub(crate) rules: &'static Rules,
    pub(crate) setup: Setup,
    pub(crate) seats: &'a mut Seats,
    pub(crate) entities: &'a mut Entities,
    pub(crate) collected: &'a mut Collected,
    pub(crate) site: &'a mut Site,
    /// One for each player.
    pub(crate) inputs: &'a [Input],
    /// This tick's.
    pub(crate) events: &'a mut Vec<Event>,
}

impl ModeContext<'_> {
    /// Adds one to a player's round score, and ends the round if their side has reached `target`.
    pub(super) fn score_towards(&mut self, player: EntityId, target: u32, rules: &Rules) {
        if let Some(seat) = self.seats.of_player(player).filter(|seat| !seat.is_idle) {
            seat.round_score = seat.round_score.saturating_add(1);
        }
        let side = self.seats.iter().filter(|it| self.seats.are_allies(player, it.id.entity()));
        if side.map(|seat| u64::from(seat.round_score)).sum::<u64>() >= target.into() {
            self.progress.end(rules.results_time);
        }
    }
}

/// The constants of a mode.
pub(crate) struct Rules {
    /// Its name on the command line and in the JSON protocol.
    pub(super) name: &'static str,
    /// One line of English for `--help`.
    pub(super) summary: &'static str,
    pub(super) level_kind: LevelKind,
    /// The first [`RULES_VERSION`](crate::protocol::RULES_VERSION) that had it.
    pub(super) rules_version: u32,
    pub(crate) bot_goal: BotGoal,
    pub(super) first_phase: Phase,
    /// The countdown that starts once two players are waiting. If it is stopped, none does.
    pub(super) countdown: Countdown,
    /// The longest that play lasts. If it is stopped, there is no limit.
    pub(super) time_limit: Countdown,
    pub(super) results_time: Countdown,
    pub(super) combat: Combat,
    pub(super) teams: Teams,
    /// The crown or the flags, if it is played for them.
    pub(super) objective: Option<Kind>,
    /// Whether its only points are those for the places, paid as it ends.
    pub(super) pays_by_place_only: bool,
    /// The points for each place. The last is also for all later places.
    pub(super) points_by_place: &'static [u32],
    /// The time until enemies and bricks respawn. If it is stopped, they never do.
    pub(super) respawn_delay: Countdown,
    /// Whether pipes and triggers lead to other levels.
    pub(crate) has_doors: bool,
    /// See [`Activity::has_finish_times`].
    pub(super) has_finish_times: bool,
    /// Whether players keep their power between levels, and computer players wait for people.
    pub(crate) is_cooperative: bool,
    /// Whether the leaderboard ranks by rounds won before points.
    pub(super) ranks_by_wins: bool,
    /// Whether a round ranks by round score alone, and not by finish time or progress.
    pub(super) ranks_by_score_only: bool,
    /// See [`Activity::has_own_levels`].
    pub(super) has_own_levels: bool,
    /// Whether scores start again after it.
    pub(super) ends_game: bool,
}

impl Rules {
    /// For `..Rules::DEFAULTS`: a contest on a platform level, which starts with a countdown.
    pub(super) const DEFAULTS: Rules = Rules {
        name: "",
        summary: "",
        level_kind: LevelKind::Platform,
        rules_version: 1,
        bot_goal: BotGoal::ReachGoal,
        first_phase: Phase::Waiting,
        countdown: Countdown(3 * 60),
        time_limit: Countdown::STOPPED,
        results_time: Countdown(7 * 60),
        combat: Combat::Never,
        teams: Teams::Never,
        objective: None,
        pays_by_place_only: false,
        points_by_place: &[1_000, 700, 500, 400, 300],
        respawn_delay: Countdown(3 * 60),
        // One player could otherwise end the round for everyone.
        has_doors: false,
        has_finish_times: false,
        is_cooperative: false,
        ranks_by_wins: false,
        ranks_by_score_only: false,
        has_own_levels: false,
        ends_game: false,
    };

    /// For `..Rules::VERSUS`: a contest with combat. Its countdown is long enough to read its rules.
    pub(super) const VERSUS: Rules = Rules {
        rules_version: 3,
        countdown: Countdown(5 * 60),
        combat: Combat::Always,
        pays_by_place_only: true,
        ..Rules::DEFAULTS
    };

    /// The points for a player who has this many players ahead of them.
    pub(super) fn points(&self, ahead: usize) -> u32 {
        self.points_by_place[ahead.min(self.points_by_place.len() - 1)]
    }
}

/// Whether rivals can stun each other and are handed items.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Combat {
    Never,
    /// If the house rules say so.
    Optional,
    Always,
}

/// Whether a mode has teams, and how it ranks them. Those named `By…` have as many as the house rules
/// say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Teams {
    Never,
    /// By the mean of the points for their players' places.
    ByMeanPlace,
    /// By the highest round score in each.
    ByBestScore,
    /// By the sum of their round scores.
    ByTotalScore,
    /// Two teams whatever the house rules, ranked by the sum of their round scores.
    AlwaysTwo,
}

/// What computer players try to do in a mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BotGoal {
    /// Find a route to the level's goal.
    ReachGoal,
    /// Bomb the others and stay alive.
    Survive,
    /// Take the crown, and keep away from the others with it.
    HoldCrown,
    /// Bring the other team's flag home, and defend their own.
    CaptureFlag,
    /// Pick and place a piece, and then find a route to the goal.
    Build,
    /// Walk and jump at random.
    Wander,
    /// Jump on the spot.
    Cheer,
}
