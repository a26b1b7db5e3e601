//! Co-op: everyone heads for the goal, and the first player to reach it finishes the level for the
//! whole team.

use super::{GameMode, ModeContext, Rules, finishes};
use crate::core::{Countdown, EventKind, Fields, Guess, Phase, SeatId};
use crate::games::{Entity, RoundInfo, SpawnAt};
use crate::level::Level;

const TIME_TO_FINISH: Countdown = Countdown(8 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coop {
    /// The furthest checkpoint that anyone has reached. Everyone respawns there.
    pub(super) shared_checkpoint: u16,
    /// Whether a boss is alive, which keeps the goal shut.
    pub(super) is_goal_guarded: bool,
    /// The door by which the first player to finish left.
    pub(super) door: Option<u16>,
    pub(crate) tally: CoopTally,
}

/// What a co-op team has done in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoopTally {
    /// The coins that its players took.
    pub coins: u16,
    /// The gems that it found.
    pub gems: u16,
    /// The enemies that it defeated.
    pub enemies: u16,
    /// Its players' deaths.
    pub deaths: u16,
    /// The times that a player floated to a friend, or was sprung up by one.
    pub assists: u16,
}

impl CoopTally {
    fn count(&mut self, event: EventKind) {
        let counter = match event {
            EventKind::TookCoin(_) => &mut self.coins,
            EventKind::TookGem(_) => &mut self.gems,
            EventKind::Stomped(_) | EventKind::Defeated(_) => &mut self.enemies,
            EventKind::Rescued(_) => &mut self.assists,
            EventKind::Sprang(spring) if spring.seat().is_some() => &mut self.assists,
            _ if event.is_death() => &mut self.deaths,
            _ => return,
        };
        *counter = counter.saturating_add(1);
    }
}

impl GameMode for Coop {
    fn rules() -> &'static Rules {
        &Rules {
            name: "coop",
            summary: "Everyone heads for the goal together",
            first_phase: Phase::Playing,
            countdown: Countdown::STOPPED,
            results_time: Countdown(3 * 60),
            points_by_place: &[500],
            respawn_delay: Countdown::STOPPED,
            has_doors: true,
            has_finish_times: true,
            is_cooperative: true,
            ..Rules::DEFAULTS
        }
    }

    fn update(&mut self, ctx: &mut ModeContext) {
        let is_ending = (1..=TIME_TO_FINISH.0).contains(&ctx.progress.timer.0);
        let is_undecided = ctx.progress.phase == Phase::Playing && !is_ending;
        for event in ctx.events.iter() {
            if ctx.progress.phase == Phase::Playing && event.who.seat().is_some() {
                self.tally.count(event.deed);
            }
            match event.deed {
                EventKind::ReachedCheckpoint(index) => {
                    self.shared_checkpoint = self.shared_checkpoint.max(index)
                }
                EventKind::TookDoor(door) if is_undecided => self.door = self.door.or(Some(door)),
                _ => {}
            }
        }
        let is_boss = |it: &Entity| it.traits.boss.is_some() && it.body.is_alive();
        self.is_goal_guarded = ctx.entities.creatures().iter().any(is_boss);
        let rules = Coop::rules();
        if finishes::update(ctx, rules, TIME_TO_FINISH) {
            ctx.progress.end(if self.door.is_some() {
                Countdown::STOPPED
            } else {
                rules.results_time
            });
        }
    }

    fn inform(&self, info: &mut RoundInfo) {
        info.shared_checkpoint = self.shared_checkpoint;
        info.is_goal_guarded = self.is_goal_guarded;
    }

    fn spawn_point(&self, _seat: SeatId) -> SpawnAt {
        SpawnAt::Checkpoint(self.shared_checkpoint.into())
    }

    fn exit_door(&self) -> Option<usize> {
        self.door.map(usize::from)
    }

    fn on_level_edited(&mut self, level: &Level) {
        self.shared_checkpoint = self.shared_checkpoint.min(level.checkpoints().len() as u16 - 1);
        self.door = None;
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        let CoopTally { coins, gems, enemies, deaths, assists } = &mut self.tally;
        fields.field("coins", Guess::Unchanged, coins);
        fields.field("gems", Guess::Unchanged, gems);
        fields.field("enemies", Guess::Unchanged, enemies);
        fields.field("deaths", Guess::Unchanged, deaths);
        fields.field("assists", Guess::Unchanged, assists);
    }
}
