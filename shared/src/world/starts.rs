//! Chooses where each player starts a side-view round.

use super::World;
use crate::core::{Kind, SeatId};
use crate::games::SpawnAt;
use crate::games::platformer::{StartLine, start_line};
use crate::level::{Level, LevelKind};

impl World {
    /// A seat's start, if the level is a versus map. In a round with flags it is one of those nearer
    /// to the team's own flag. The same seats get other starts in each round.
    pub(super) fn versus_start(&self, id: SeatId, level: &Level) -> Option<SpawnAt> {
        let seat = self.seat(id).filter(|_| level.kind == LevelKind::Versus)?;
        let flags = level.spawns.iter().filter(|it| it.kind == Kind::FLAG);
        let team = seat.team.filter(|_| self.round.info().objective == Some(Kind::FLAG));
        let is_on_own_side = |&start: &usize| {
            let cell = level.checkpoints[start].position.cell();
            let nearest = flags.clone().min_by_key(|flag| flag.position.cell().steps_to(cell));
            team.zip(nearest).is_none_or(|(team, flag)| flag.group == u16::from(team.number() - 1))
        };
        let mut starts = Vec::from_iter((0..level.checkpoints.len()).filter(is_on_own_side));
        // From the outside in, so that on a symmetric map rivals get mirrored starts.
        starts.sort_by_key(|&start| {
            let cell = level.checkpoints[start].position.cell();
            (cell.x.min(level.width() - 1 - cell.x), cell.y)
        });
        let earlier =
            self.seats.iter().filter(|it| it.id < id && (team.is_none() || it.team == team));
        let turn = earlier.count() + usize::from(self.round.progress.number);
        Some(SpawnAt::Checkpoint(turn.checked_rem(starts.len()).map_or(0, |index| starts[index])))
    }

    /// Spreads out the players, who all stand at one place. The game's leader is furthest back, and
    /// tied players take turns.
    pub(super) fn line_up(&mut self, level: &Level) {
        let Some(start) = self.players().first().map(|player| player.position()) else { return };
        let mut order = Vec::from_iter(self.players().iter().filter_map(|it| it.id.seat()));
        let turn = usize::from(self.round.progress.number) % order.len().max(1);
        order.rotate_left(turn);
        order.sort_by_key(|&id| self.seat(id).map(|seat| (seat.is_idle, seat.score)));
        let StartLine { places, ahead } =
            start_line(start, order.len(), level, self.game.terrain(level));
        for (rank, &id) in order.iter().enumerate() {
            let index = rank * places.len() / order.len();
            self.teleport(id.entity(), places[index], level);
            if let Some(seat) = self.seats.find_mut(id) {
                seat.was_helped = index < ahead;
            }
        }
    }
}
