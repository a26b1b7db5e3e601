//! A building round's queries, and its changes of stage that set the course up afresh.

use super::World;
use crate::core::{Phase, SeatId};
use crate::games::SpawnAt;
use crate::level::Level;
use crate::modes::build::{Build, Preview, Run, Site, Stage, Task};
use crate::modes::{Activity, ModeState};

#[doc(hidden)]
impl World {
    /// In a building round, its state.
    pub fn build(&self) -> Option<Build> {
        if let ModeState::Build(build) = self.round.state { Some(build) } else { None }
    }

    /// In a building round, its contestants and its pieces.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// While a seat places a piece, where that would go.
    pub fn build_preview(&self, level: &Level, seat: SeatId) -> Option<Preview> {
        let build = self.build().filter(|it| it.stage == Stage::Place)?;
        let holder = self.site.contestant(seat).filter(|it| it.task == Task::Placing)?;
        Some(self.site.preview(level, holder, build.offer.card(holder.card)?))
    }

    /// The building round that follows this round, at its first turn. `seed` decides its offers.
    #[must_use]
    pub fn at_course(&self, course: &Level, seed: u32) -> World {
        let mut next = self.start_round(course, Activity::Build, |_| course.start());
        next.round.state = ModeState::Build(Build::new(seed));
        next.begin_turn(course);
        next
    }

    /// Ends the check, and starts the countdown on `level`. That has the
    /// [checked](Site::checked) pieces.
    #[must_use]
    pub fn built(&self, level: &Level, is_kept: impl Fn(usize) -> bool) -> World {
        let mut next = self.clone();
        if let ModeState::Build(build) = &mut next.round.state {
            build.begin_countdown(&mut next.round.progress);
            next.site.pieces = Site::checked(&self.site.pieces, is_kept);
            next.reset_course(level);
        }
        next
    }
}

impl World {
    pub(super) fn begin_turn_if_due(&mut self, level: &Level) {
        if self.build().is_some_and(|build| build.is_turn_over(&self.round.progress)) {
            self.begin_turn(level);
        }
    }

    /// Whether the stage of a building round needs this seat's keys. `None` in any other round.
    pub(super) fn is_building_or_racing(&self, seat: SeatId) -> Option<bool> {
        let (stage, contestant) = (self.build()?.stage, self.site.contestant(seat));
        Some(contestant.is_some_and(|it| match stage {
            Stage::Pick => it.task == Task::Picking,
            Stage::Place => it.task == Task::Placing,
            Stage::Race => it.run == Run::Running && self.phase() == Phase::Playing,
            _ => false,
        }))
    }

    fn begin_turn(&mut self, level: &Level) {
        if let ModeState::Build(build) = &mut self.round.state {
            build.begin_turn(&mut self.round.progress, &mut self.site);
            self.reset_course(level);
        }
    }

    /// Puts every player at the start, and every creature and coin in its place.
    fn reset_course(&mut self, level: &Level) {
        let (before, ctx) = (std::mem::take(&mut self.game), self.context(level));
        for seat in self.seats.iter_mut() {
            (seat.time, seat.is_equipped) = (None, false);
            let at = SpawnAt::Checkpoint(0);
            let player = level.kind.game().spawn_player(seat.id, at, &self.game, &ctx);
            if let Some(mut player) = player.filter(|_| !seat.is_sitting_out) {
                if let Some(previous) = before.entities.find(player.id) {
                    player.continue_from(previous);
                }
                self.game.entities.insert(player);
            }
        }
        self.game.spawn_creatures(&ctx);
    }
}
