//! The room's part in a building round: it gives the round a course, and rebuilds that after each
//! placing with the pieces that leave a way to the goal.

mod check;

use stompede_shared::build::{PlacedPiece, Stage, Status};
use stompede_shared::{Activity, Phase, Tick, WorldCommand};

use super::RoomCore;
use super::jobs::{Pending, Priority};
use crate::notices::ServerText;
use check::Checked;

/// A check is abandoned when the stage has this many ticks left, since the round ends if they run out.
const GIVE_UP_TICKS: u32 = Tick::PER_SECOND;

/// The check that is under way.
#[derive(Default)]
pub(super) struct CourseCheck(Option<Pending<Option<Checked>>>);

impl RoomCore {
    /// Call it before each step, after any change of level.
    pub(super) fn update_build(&mut self) {
        let world = self.game.world();
        let stage = world.build().filter(|_| world.phase() != Phase::Results).map(|it| it.stage);
        if stage != Some(Stage::Check) {
            self.course_check = CourseCheck::default();
        }
        match stage {
            None if world.activity() != Activity::Trial => return,
            Some(Stage::Trial) => {
                self.game.change_level(|rotation, world, seed| rotation.begin_build(world, seed))
            }
            Some(Stage::Check) if !world.is_paused() => self.check_course(),
            _ => {}
        }
        self.mark_outdated_seats();
    }

    fn check_course(&mut self) {
        let world = self.game.world();
        let pending = self.course_check.0.get_or_insert_with(|| {
            let (course, pieces) = (self.game.unbuilt_level(), world.site().pieces().to_vec());
            self.jobs.spawn_sliced(Priority::Search, |stop| async move {
                check::check(&course, &pieces, &stop).await
            })
        });
        let is_late = world.ticks_left().is_none_or(|ticks| ticks <= GIVE_UP_TICKS);
        let Some(result) = pending.poll().or(is_late.then_some(None)) else { return };
        let Checked { level, kept } = result.unwrap_or_else(|| {
            self.members.announce(&ServerText::PiecesNotChecked);
            Checked { level: (*self.game.level().level).clone(), kept: Vec::new() }
        });
        let is_refused =
            |(it, is_kept): &(&PlacedPiece, &bool)| it.status == Status::New && !**is_kept;
        for (piece, _) in world.site().pieces().iter().zip(&kept).filter(is_refused) {
            if let Some(owner) = piece.owner.and_then(|it| world.seat(it.seat()?)) {
                self.members.announce(&ServerText::PieceTakenBack { name: owner.name().into() });
            }
        }
        self.game.change_level(|rotation, world, _| {
            let built = world.built(&level, |index| kept.get(index) == Some(&true));
            rotation.enter_built(level);
            built
        });
    }

    fn mark_outdated_seats(&mut self) {
        let members = self.members.connections.members().filter(|(_, it)| it.is_connected());
        for (_, member) in members {
            let seats = member.couch.seats().filter_map(|id| self.game.world().seat(id));
            for seat in seats.filter(|seat| seat.is_outdated() != member.is_outdated()) {
                self.members.seats.queue(WorldCommand::Outdated(seat.id(), member.is_outdated()));
            }
        }
    }
}
