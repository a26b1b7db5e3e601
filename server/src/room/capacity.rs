//! Who gives up their seat when a room is full.

use super::Room;
use super::connection::Member;
use crate::refusal::Cause;

impl Room {
    /// Frees that many seats, or none if it cannot. The room's own computer players make way for
    /// anyone. After them, for people only, come computer players that joined over a socket, and
    /// then the seats that have been kept longest for a dropped link.
    pub(super) fn make_room(&mut self, seats: usize, is_for_bots: bool) -> bool {
        let now = self.world.tick();
        let gives_way = |it: &Member| it.spectator.is_none() && (it.is_bot || it.gives_way(now));
        let mut members =
            Vec::from_iter(self.connections.members().filter(|it| !is_for_bots && gives_way(it.1)));
        members.sort_by_key(|(_, member)| (member.is_bot, member.downtime(now)));
        let theirs: usize = members.iter().map(|(_, member)| member.seats.seats().count()).sum();
        let mut members = Vec::from_iter(members.into_iter().map(|(id, _)| id));
        let Some(most) = self.settings.max_players.checked_sub(seats) else { return false };
        if self.seating.count() - theirs - self.bots.count() > most {
            return false;
        }
        while self.seating.count() > most {
            if let Some(seat) = self.bots.unseat_one() {
                self.vacate(seat);
            } else if let Some(id) = members.pop() {
                // Only a computer player is still connected to hear this.
                let reason = "this computer player has given its seat to a person";
                self.refuse(id, &Cause::Replaced.because(reason));
            }
        }
        true
    }
}
