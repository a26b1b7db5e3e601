//! Who plays an arena's round, and from which start.

use super::World;
use crate::{Cell, Entity, Facing, Kind, Level, Phase, SeatId};

impl World {
    /// Those who wait and then those who play, each with people before computer players and
    /// newcomers last.
    fn queue(&self) -> Vec<SeatId> {
        let mut seats = Vec::from_iter(&self.seats);
        seats.sort_by_key(|it| {
            (self.entity(it.id.entity()).is_some(), it.is_bot, it.queue.unwrap_or(u16::MAX))
        });
        seats.into_iter().map(|seat| seat.id).collect()
    }

    pub(crate) fn send_the_players_to_the_back(&mut self) {
        for (place, seat) in (0..).zip(self.queue()) {
            self.change_seat(seat, |seat| seat.queue = Some(place));
        }
    }

    /// Until the round is on, the first in the queue take the starts that are free.
    pub(super) fn fill_the_starts(&mut self, level: &Level) {
        let starts = level.starts().len().min(self.seats.len());
        if starts == 0 || !matches!(self.round.phase, Phase::Waiting | Phase::Countdown) {
            return;
        }
        self.make_way_for_people(starts);
        let free = starts.saturating_sub(self.players().len());
        if free == 0 {
            return;
        }
        let mut entrants = self.queue();
        entrants.truncate(free);
        // Starts go round among the same players.
        entrants.sort();
        let turns = usize::from(self.round.number).checked_rem(entrants.len());
        entrants.rotate_left(turns.unwrap_or(0));
        let mut starts = FreeStarts::of(level);
        self.players().iter().for_each(|player| starts.take(player.cell()));
        for seat in entrants {
            let Some(start) = starts.fairest() else { return };
            let mut player = Entity::new(seat.entity(), Kind::BOMBER, start.corner());
            player.body.facing = Facing::Down;
            self.introduce(player);
            starts.take(start);
        }
    }

    /// Takes the computer players off the starts that people need.
    fn make_way_for_people(&mut self, starts: usize) {
        let bots = self.seats.iter().filter(|seat| seat.is_bot).map(|seat| seat.id.entity());
        let playing = bots.filter(|&bot| self.entity(bot).is_some());
        let surplus = Vec::from_iter(playing.skip(starts.saturating_sub(self.people().count())));
        self.entities.retain(|entity| !surplus.contains(&entity.id));
    }
}

/// Each with whether a player is opposite it, and the steps to the nearest.
struct FreeStarts<'a>(&'a Level, Vec<(Cell, (bool, u32))>);

impl FreeStarts<'_> {
    fn of(level: &Level) -> FreeStarts<'_> {
        FreeStarts(level, level.starts().map(|start| (start, (false, u32::MAX))).collect())
    }

    fn take(&mut self, taken: Cell) {
        let opposite = Cell { x: self.0.width() - 1 - taken.x, y: self.0.height() - 1 - taken.y };
        self.1.retain_mut(|(start, (is_opposite, room))| {
            (*is_opposite, *room) =
                (*is_opposite || *start == opposite, taken.steps_to(*start).min(*room));
            *start != taken
        });
    }

    /// One opposite a player, or else the furthest from everyone. In an arena that is symmetric,
    /// any even number of players is then too.
    fn fairest(&self) -> Option<Cell> {
        self.1.iter().rev().max_by_key(|(_, merit)| merit).map(|&(start, _)| start)
    }
}
