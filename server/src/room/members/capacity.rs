//! Decides who gives up their seat when a room is full.

use super::Members;
use super::bots::Bots;
use crate::notices::{Cause, ServerText};

/// Makes sure that `count` seats are free. If it cannot, it evicts nobody and returns false.
///
/// The room's own computer players give way to anyone. After them, and only for people, go computer
/// players that joined over a socket, and then the members that have been disconnected for longest.
pub(super) fn free_seats(
    members: &mut Members,
    bots: &mut Bots,
    count: usize,
    is_for_bots: bool,
) -> bool {
    let now = members.now;
    let mut evictable = Vec::from_iter(members.connections.members());
    evictable.retain(|(_, member)| !is_for_bots && member.is_evictable(now));
    evictable.sort_by_key(|(_, member)| (member.is_bot, member.downtime(now)));
    let evictable_seats: usize = evictable.iter().map(|(_, it)| it.couch.seats().count()).sum();
    let mut evictable = Vec::from_iter(evictable.into_iter().map(|(id, _)| id));

    let Some(max_occupied) = members.seats.capacity().checked_sub(count) else { return false };
    if members.seats.count() - evictable_seats - bots.count() > max_occupied {
        return false;
    }
    while members.seats.count() > max_occupied {
        if let Some(seat) = bots.evict_last() {
            members.seats.vacate(seat);
        } else if let Some(id) = evictable.pop() {
            // The others are disconnected, so only a computer player receives this reason.
            members.refuse(id, &Cause::Replaced.because(ServerText::BotReplaced));
        }
    }
    true
}
