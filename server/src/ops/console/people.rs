//! The console's commands about people: listing, chat, kicks, mutes and bans.

use std::net::IpAddr;
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::{Chat, Listing};

use super::rooms::{in_every_room, in_room};
use super::target::{Guest, Target};
use super::{Answer, duration, first_word, pluralize, usage};
use crate::access::Ban;
use crate::ip_network::Network;
use crate::notices::{ServerText, check_length};
use crate::room::{BanTarget, describe_guests, guest_names};
use crate::room_manager::{BanRequest, RoomManager};

pub(super) fn list(manager: &RoomManager) -> String {
    // Every room is asked before any answer is awaited, so that the whole list takes one tick.
    let mut rooms = Vec::new();
    for (code, stats) in manager.room_stats() {
        let Listing { mode, level, players, max_players, locked, .. } = stats.listing(&code);
        let lock = if locked { ", locked" } else { "" };
        let summary = format!("{code}: {mode} on {level}, {players} of {max_players} seats{lock}");
        rooms
            .push((summary, manager.call(&code.clone(), move |room| describe_guests(room, &code))));
    }
    let rooms = rooms.into_iter();
    let rooms =
        rooms.map(|(summary, guests)| summary + &guests.blocking_recv().unwrap_or_default());
    lines(rooms, "nobody is here")
}

pub(super) fn say(manager: &RoomManager, text: &str) -> Answer {
    check_length(text, Chat::MAX_LEN, |max| ServerText::ChatTooLong { max })
        .map_err(|refusal| refusal.reason.to_string())?;
    let text = ServerText::Verbatim(text.into());
    let rooms = in_every_room(manager, move |room| room.members.announce(&text));
    Ok(format!("said in {}", pluralize(rooms.len(), "room")))
}

pub(super) fn kick(manager: &RoomManager, words: &str) -> Answer {
    let Target { room, who, rest } = Target::find(words, &everyone(manager))?;
    let reason = match rest {
        "" => ServerText::KickedByHost,
        _ => ServerText::KickedByHostWithReason { reason: rest.into() },
    };
    let kicked = in_room(manager, &room, move |room| room.kick(who, reason))?;
    Ok(format!("kicked {:?}", kicked.map_err(|error| error.to_string())?))
}

pub(super) fn mute(manager: &RoomManager, words: &str, is_muted: bool) -> Answer {
    let command = if is_muted { "mute" } else { "unmute" };
    let Target { room, who, rest: "" } = Target::find(words, &everyone(manager))? else {
        return Err(usage(command));
    };
    let name =
        in_room(manager, &room, move |room| room.chat.set_muted(&mut room.members, who, is_muted))?;
    Ok(format!("{command}d {:?}", name.ok_or(format!("no person has the number {who}"))?))
}

/// A ban by ID kicks only that person, and not others behind the same router.
pub(super) fn ban(manager: &RoomManager, words: &str, duration: Option<Duration>) -> Answer {
    let new_ban = |address, name, reason: &str| {
        let reason = (!reason.is_empty()).then(|| printable(reason, Chat::MAX_LEN));
        Ban::new(address, name, reason).lasting(duration)
    };
    let unsaved = |error| format!("{error}; the ban holds until the server ends");
    let (first, reason) = first_word(words);
    let not_an_address = match parse_network(first) {
        Ok(address) => {
            let ban = new_ban(address, None, reason);
            let (saved, described) = (manager.access.bans.add([ban.clone()]), describe(&ban));
            let closed = in_every_room(manager, move |room| ban.enforce(room, None));
            let closed = pluralize(closed.iter().map(|it| it.1).sum(), "connection");
            return saved
                .map(|()| format!("banned {described}, and closed {closed}"))
                .map_err(unsaved);
        }
        Err(error) => error,
    };
    let looks_like_address = first.contains(['.', ':'])
        && first.chars().all(|it| it.is_ascii_hexdigit() || ".:/".contains(it));
    let Target { room, who, rest } = Target::find(words, &everyone(manager))
        .map_err(|error| if looks_like_address { not_an_address } else { error })?;
    let BanTarget { addresses, name, token } =
        in_room(manager, &room, move |room| room.members.ban_target(who))?
            .ok_or(format!("nobody who is connected has the number {who}"))?;
    let bans = addresses.into_iter().map(|address| new_ban(address, Some(name.clone()), rest));
    let bans = Vec::from_iter(bans);
    let described = Vec::from_iter(bans.iter().map(describe)).join(" and ");
    let saved = manager.access.bans.add(bans.clone());
    for ban in bans {
        manager.apply_ban(BanRequest { ban, room: room.clone(), target: token });
    }
    saved.map(|()| format!("banned {described}")).map_err(unsaved)
}

pub(super) fn bans(manager: &RoomManager) -> String {
    lines(manager.access.bans.all().iter().map(describe), "there are no bans")
}

pub(super) fn unban(manager: &RoomManager, text: &str) -> Answer {
    let address = parse_network(text)?;
    match manager.access.bans.remove(address)? {
        0 => Err(format!("there is no ban of exactly {address}; see bans")),
        count => Ok(format!("lifted {}", pluralize(count, "ban"))),
    }
}

fn everyone(manager: &RoomManager) -> Vec<Guest> {
    let rooms = in_every_room(manager, |room| guest_names(room)).into_iter();
    let guests = rooms.flat_map(|(room, names)| {
        names.into_iter().map(move |(who, name)| Guest { room: room.clone(), who, name })
    });
    guests.collect()
}

/// A single IPv6 address stands for its subscriber's whole range, as it does in a ban by ID.
fn parse_network(text: &str) -> Result<Network, String> {
    text.parse().map(|address: IpAddr| Network::of_subscriber(address)).or_else(|_| text.parse())
}

fn describe(ban: &Ban) -> String {
    // An owner's ban always lasts a day.
    let time_left = ban.time_left().filter(|_| ban.room.is_none());
    let facts = [
        Some(ban.address.to_string()),
        ban.name.as_ref().map(|name| format!("{name:?}")),
        ban.room.as_ref().map(|room| format!("in the room {}", printable(room, 32))),
        ban.reason.as_ref().map(|reason| format!("for {reason:?}")),
        time_left.map(|left| format!("({} left)", duration::describe(left))),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(" ")
}

fn lines(lines: impl Iterator<Item = String>, if_none: &str) -> String {
    lines.reduce(|all, line| all + "\n" + &line).unwrap_or(if_none.into())
}
