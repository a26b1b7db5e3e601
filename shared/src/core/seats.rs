//! The seats of a room.

use std::ops::{Deref, DerefMut};

use super::{EntityId, Seat, SeatId, Tally, Team};

/// Sorted by id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(Vec<Seat>);

impl Seats {
    pub(crate) fn find(&self, id: SeatId) -> Option<&Seat> {
        self.search(id).ok().map(|index| &self.0[index])
    }

    pub(crate) fn find_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.search(id).ok().map(|index| &mut self.0[index])
    }

    /// The seat that controls an entity.
    pub(crate) fn of_player(&mut self, player: EntityId) -> Option<&mut Seat> {
        self.find_mut(player.seat()?)
    }

    /// The seats that are not computer players.
    pub(crate) fn people(&self) -> impl Iterator<Item = &Seat> {
        self.0.iter().filter(|seat| !seat.is_bot)
    }

    pub(crate) fn is_idle(&self, player: EntityId) -> bool {
        player.seat().and_then(|id| self.find(id)).is_some_and(Seat::is_idle)
    }

    /// The first colour that nobody wears.
    pub(crate) fn free_colour(&self) -> u8 {
        let is_free = |colour: &u8| self.0.iter().all(|seat| seat.colour != *colour);
        (0..=u8::MAX).find(is_free).unwrap_or_default()
    }

    /// Returns false, and changes nothing, if the id is taken.
    pub(crate) fn insert(&mut self, seat: Seat) -> bool {
        self.search(seat.id).err().map(|index| self.0.insert(index, seat)).is_some()
    }

    pub(crate) fn remove(&mut self, id: SeatId) {
        self.0.retain(|seat| seat.id != id);
    }

    /// Clears what belongs to one round, and with `is_new_game` the scores too.
    pub(crate) fn reset(&mut self, is_new_game: bool) {
        for seat in &mut self.0 {
            (seat.time, seat.vote, seat.is_ready, seat.round_score) = (None, None, false, 0);
            (seat.round_points, seat.is_equipped, seat.was_helped) = (0, false, false);
            if is_new_game {
                (seat.score, seat.coins, seat.wins, seat.tally) = (0, 0, 0, Tally::default());
            }
        }
    }

    pub(crate) fn team_of(&self, player: EntityId) -> Option<Team> {
        self.find(player.seat()?)?.team
    }

    /// Whether two players are the same, or are in the same team.
    pub(crate) fn are_allies(&self, one: EntityId, other: EntityId) -> bool {
        one == other || self.team_of(one).is_some_and(|team| self.team_of(other) == Some(team))
    }

    /// Deals the people out among this many teams, and then the computer players. If that leaves
    /// those who are active in uneven teams, they are dealt first.
    pub(crate) fn assign_teams(&mut self, count: u8) {
        self.deal(count, |seat| (false, seat.is_bot));
        let active_in =
            |team| self.iter().filter(|it| it.is_active() && it.team == Some(team)).count();
        let sizes = Vec::from_iter(Team::first(count).map(active_in));
        if sizes.iter().any(|&large| sizes.iter().any(|&small| large > small + 1)) {
            self.deal(count, |seat| (!seat.is_active(), seat.is_bot));
        }
    }

    fn deal(&mut self, count: u8, order: impl Fn(&Seat) -> (bool, bool)) {
        let (mut teams, mut seats) = (Team::first(count).cycle(), Vec::from_iter(&mut self.0));
        seats.sort_by_key(|seat| order(seat));
        seats.into_iter().for_each(|seat| seat.team = teams.next());
    }

    /// The team with the fewest seats, out of this many.
    pub(crate) fn smallest_team(&self, count: u8) -> Option<Team> {
        Team::first(count)
            .min_by_key(|&team| self.iter().filter(|it| it.team == Some(team)).count())
    }

    fn search(&self, id: SeatId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |seat| seat.id)
    }
}

/// The seats must already be sorted by id.
impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Seats {
        Seats(seats)
    }
}

impl Deref for Seats {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.0
    }
}

impl DerefMut for Seats {
    fn deref_mut(&mut self) -> &mut [Seat] {
        &mut self.0
    }
}
