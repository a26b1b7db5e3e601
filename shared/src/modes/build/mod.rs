//! Build: in each turn the players pick a piece, place it on the course, and then all race.
//!
//! The world runs every stage but [`Stage::Check`], which the room ends by
//! [rebuilding the level](crate::World::built).

mod builders;
mod offer;
mod piece;
mod placement;
mod race;
mod scoring;
mod site;

pub use offer::Offer;
pub use piece::{Form, Part, Piece, Role};
pub(crate) use placement::clamped;
pub use placement::{Obstacle, Preview, reserved_areas};
pub use scoring::{Outcome, TurnPoints};
pub use site::{Contestant, PlacedPiece, Run, Site, Status, Task};

use super::{BotGoal, GameMode, ModeContext, Progress, Rules, Teams};
use crate::core::{Countdown, EventKind, Fields, Guess, Phase, field_enum};
use crate::games::RoundInfo;
use crate::level::{Level, LevelKind};

/// The first turn is longer, so that there is time to read how the round works.
const FIRST_PICK_TIME: Countdown = Countdown(20 * 60);
const PICK_TIME: Countdown = Countdown(10 * 60);
const PLACE_TIME: Countdown = Countdown(20 * 60);
/// The longest wait for the room's search for a route.
const CHECK_TIME: Countdown = Countdown(20 * 60);
/// It outlasts the shield that a player appears with.
const READY_TIME: Countdown = Countdown(3 * 60);
const RACE_TIME: Countdown = Countdown(35 * 60);
const SCORE_TIME: Countdown = Countdown(5 * 60);

/// A part of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// No turn has begun, and players run as they would in a turn's race. Routes are searched in this.
    #[default]
    Trial,
    /// Each builder takes a card from the offer.
    Pick,
    /// Each builder places their piece.
    Place,
    /// The room searches for a route past the new pieces.
    Check,
    /// The countdown to the race.
    Ready,
    /// Everyone has one life to reach the goal with.
    Race,
    /// The turn's points are shown.
    Score,
}

field_enum!(Stage { Trial = 0, Pick = 1, Place = 2, Check = 3, Ready = 4, Race = 5, Score = 6 });

impl Stage {
    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Stage::Trial => "trial",
            Stage::Pick => "pick",
            Stage::Place => "place",
            Stage::Check => "check",
            Stage::Ready => "ready",
            Stage::Race => "race",
            Stage::Score => "score",
        }
    }
}

/// The state of the round, apart from its [`Site`]. A seat's round score is its points so far, and the
/// round's timer is that of the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Build {
    /// Where the turn has got to.
    pub stage: Stage,
    /// The turn's number, from 1.
    pub turn: u8,
    /// The turn's cards.
    pub offer: Offer,
    /// How the last race ended.
    pub outcome: Option<Outcome>,
    /// Decides the offers.
    seed: u32,
    /// The ticks since the first turn began.
    elapsed: u32,
    /// Whether any turn has been more than a lone player's practice.
    is_contested: bool,
}

impl GameMode for Build {
    fn rules() -> &'static Rules {
        &Rules {
            name: "build",
            summary: "Everyone adds a piece to the course and then races on it, turn after turn",
            rules_version: 3,
            bot_goal: BotGoal::Build,
            first_phase: Phase::Playing,
            countdown: Countdown::STOPPED,
            teams: Teams::ByMeanPlace,
            pays_by_place_only: true,
            ranks_by_score_only: true,
            has_own_levels: true,
            ..Rules::DEFAULTS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        if ctx.progress.phase == Phase::Results {
            return;
        }
        if self.stage == Stage::Trial {
            return trial(ctx);
        }
        ctx.site.update_contestants(ctx.seats, ctx.entities);
        self.elapsed = self.elapsed.saturating_add(1);
        // A timer that ran out would end the round, so each stage ends one tick before that.
        let is_time_up = ctx.progress.timer.0 <= 1;
        match self.stage {
            Stage::Pick if ctx.seats.is_empty() => self.restart_pick(ctx.progress),
            Stage::Pick => self.pick(ctx, is_time_up),
            Stage::Place => {
                if builders::place(ctx, &self.offer, is_time_up) {
                    self.enter(Stage::Check, CHECK_TIME, ctx.progress);
                }
            }
            Stage::Ready if ctx.progress.phase == Phase::Playing => {
                race::begin(ctx);
                self.enter(Stage::Race, RACE_TIME, ctx.progress);
            }
            Stage::Race => {
                if race::update(ctx) || is_time_up {
                    self.score(ctx);
                }
            }
            Stage::Score => {
                race::eliminate_respawned(ctx);
                if is_time_up && self.is_last_turn(ctx) {
                    ctx.progress.end(Build::rules().results_time);
                }
            }
            Stage::Trial | Stage::Check | Stage::Ready => {}
        }
    }

    /// Between races, creatures stand still and keys move no player, as in a countdown.
    fn inform(&self, info: &mut RoundInfo) {
        if info.phase == Phase::Playing
            && matches!(self.stage, Stage::Pick | Stage::Place | Stage::Check | Stage::Score)
        {
            info.phase = Phase::Countdown;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("stage", Guess::Unchanged, &mut self.stage);
        fields.field("turn", Guess::Unchanged, &mut self.turn);
        fields.field("outcome", Guess::Unchanged, &mut self.outcome);
        fields.field("seed", Guess::Unchanged, &mut self.seed);
        fields.field("elapsed", Guess::Trends { up_to: 1 }, &mut self.elapsed);
        fields.field("contested", Guess::Unchanged, &mut self.is_contested);
        self.offer.fields(fields);
    }
}

impl Build {
    /// The points that end the round.
    pub const POINTS_TO_WIN: u32 = 12;
    /// The most turns in a round.
    pub const MAX_TURNS: u8 = 8;
    /// The width and the height of the largest course, in cells.
    pub const MAX_COURSE_SIZE: (i32, i32) = (48, 27);

    /// Whether a level can be built on: it has a goal, and is small enough to be seen whole.
    pub fn is_course(level: &Level) -> bool {
        level.kind() == LevelKind::Platform
            && level.goal().is_some()
            && level.width() <= Build::MAX_COURSE_SIZE.0
            && level.height() <= Build::MAX_COURSE_SIZE.1
    }

    pub(crate) fn new(seed: u32) -> Build {
        Build { seed, ..Build::default() }
    }

    /// Whether the points have been shown, so that the next turn should begin.
    pub(crate) fn is_turn_over(&self, progress: &Progress) -> bool {
        self.stage == Stage::Score && progress.phase == Phase::Playing && progress.timer.0 <= 1
    }

    pub(crate) fn begin_turn(&mut self, progress: &mut Progress, site: &mut Site) {
        site.begin_turn();
        self.turn = self.turn.saturating_add(1);
        self.offer = Offer::default();
        self.restart_pick(progress);
    }

    pub(crate) fn begin_countdown(&mut self, progress: &mut Progress) {
        (progress.phase, progress.clock) = (Phase::Countdown, 0);
        self.enter(Stage::Ready, READY_TIME, progress);
    }

    fn enter(&mut self, stage: Stage, time: Countdown, progress: &mut Progress) {
        (self.stage, progress.timer) = (stage, time);
    }

    fn restart_pick(&mut self, progress: &mut Progress) {
        let time = if self.turn == 1 { FIRST_PICK_TIME } else { PICK_TIME };
        self.enter(Stage::Pick, time, progress);
    }

    fn pick(&mut self, ctx: &mut ModeContext, is_time_up: bool) {
        let builders = builders::assign(ctx);
        let seed = u64::from(self.seed) << 32 | u64::from(self.elapsed);
        self.offer.fill(builders, self.outcome, !ctx.site.pieces.is_empty(), seed);
        if builders::pick(ctx, &self.offer, is_time_up) {
            self.enter(Stage::Place, PLACE_TIME, ctx.progress);
        } else if is_time_up {
            // Nobody who is here can build.
            ctx.progress.end(Build::rules().results_time);
        }
    }

    fn score(&mut self, ctx: &mut ModeContext) {
        let outcome = scoring::score(ctx);
        // The turns that a player spent alone do not shorten the round for those who join them.
        if outcome != Outcome::Practice && !std::mem::replace(&mut self.is_contested, true) {
            self.elapsed /= u32::from(self.turn.max(1));
            self.turn = 1;
        }
        self.outcome = Some(outcome);
        self.enter(Stage::Score, SCORE_TIME, ctx.progress);
    }

    fn is_last_turn(&self, ctx: &ModeContext) -> bool {
        let limit = ctx.progress.time_limit;
        self.turn >= Build::MAX_TURNS
            || (limit.is_running() && self.elapsed >= limit.0.into())
            || ctx.seats.iter().any(|seat| seat.round_score >= Build::POINTS_TO_WIN)
    }
}

/// A race starts once the shields have run out, so a route must not rely on one.
fn trial(ctx: &mut ModeContext) {
    for respawn in ctx.entities.iter_mut().filter_map(|it| it.traits.respawn.as_mut()) {
        respawn.drop_shield();
    }
    if ctx.events.iter().any(|event| event.deed == EventKind::Finished) {
        ctx.progress.end(Build::rules().results_time);
    }
}
