//! The host's console: a line in, an answer out.

use std::net::IpAddr;

use stompede_shared::protocol::{Chat, GuestId, RoomCode};
use stompede_shared::{Mode, printable};

use super::ban_queue::BanRequest;
use super::lobby::Lobby;
use crate::gate::Ban;
use crate::refusal::check_length;
use crate::{Network, Room, Settings};

const HELP: &str = "\
list                     the rooms, and everyone in them with their ID
say TEXT                 a line of chat to every room
kick ID [REASON]         an ID is 3 in the room main, and den/3 in the room den
ban ID|ADDRESS [REASON]  from the whole server; an address may be a range, as 10.0.0.0/8
bans                     the bans in force
unban ADDRESS
unlock ROOM              takes off the password that its owner set
level LEVEL [in ROOM]    a built-in level or a file; with no room, for all, also those yet to open
mode MODE [in ROOM]      coop, race, bomber or party";

type Answer = Result<String, String>;

pub(super) fn obey(
    lobby: &Lobby,
    line: &str,
    load: impl FnOnce(&str) -> Result<Settings, String>,
) -> Answer {
    let (command, rest) = first_word(line);
    match (command.to_lowercase().as_str(), rest) {
        ("help" | "?", _) => Ok(HELP.into()),
        ("list", _) => Ok(list(lobby)),
        ("bans", _) => Ok(lines(lobby.gate.bans.all().iter().map(describe), "there are no bans")),
        (command @ ("say" | "kick" | "ban" | "unban" | "unlock" | "level" | "mode"), "") => {
            let usage = HELP.lines().find(|line| first_word(line).0 == command).unwrap_or_default();
            Err(format!("use it as: {}", usage.split("  ").next().unwrap_or_default()))
        }
        ("say", text) => {
            check_length("a line of chat", text, Chat::MAX_LEN).map_err(|it| it.reason)?;
            let text = text.to_string();
            let rooms = in_every_room(lobby, move |room| room.announce(&text));
            Ok(format!("said in {}", counted(rooms.len(), "room")))
        }
        ("kick", words) => {
            let (id, reason) = first_word(words);
            let (code, who) = guest(id)?;
            let told =
                ["the host has kicked you", reason].join(if reason.is_empty() { "" } else { ": " });
            Ok(format!("kicked {:?}", in_room(lobby, &code, move |room| room.kick(who, &told))?))
        }
        ("ban", words) => ban(lobby, first_word(words)),
        ("unban", text) => match lobby.gate.bans.lift(network(text)?)? {
            0 => Err(format!("there is no ban of exactly {}; see bans", network(text)?)),
            count => Ok(format!("lifted {}", counted(count, "ban"))),
        },
        ("unlock", code) => in_room(lobby, &code.parse()?, |room| {
            let deed = room.unlock();
            Ok(announced(room, deed))
        }),
        ("level", words) => {
            let (name, code) = place(words)?;
            play(lobby, code, None, Some(load(name)?))
        }
        ("mode", words) => {
            let (name, code) = place(words)?;
            let mode = Mode::named(name).ok_or("the modes are coop, race, bomber and party")?;
            play(lobby, code, Some(mode), None)
        }
        _ => Err(format!("there is no command {:?}; try help", printable(command, 32))),
    }
}

fn list(lobby: &Lobby) -> String {
    let rooms = lobby.censuses().into_iter().map(|(code, census)| {
        let (it, own_code) = (census.listing(&code), code.clone());
        let lock = if it.locked { ", locked" } else { "" };
        let guests = lobby.ask(&code, move |room| room.roll_call(&own_code));
        (
            format!(
                "{code}: {} on {}, {} of {} seats{lock}",
                it.mode, it.level, it.players, it.max_players
            ),
            guests,
        )
    });
    let rooms = Vec::from_iter(rooms).into_iter();
    lines(
        rooms.map(|(heading, guests)| heading + &guests.blocking_recv().unwrap_or_default()),
        "nobody is here",
    )
}

/// A ban by ID sends away only that one, and not the others behind the same router.
fn ban(lobby: &Lobby, (target, reason): (&str, &str)) -> Answer {
    let reason = (!reason.is_empty()).then(|| printable(reason, Chat::MAX_LEN));
    let unsaved = |error| format!("{error}; the ban holds until the server ends");
    if !target.contains(['.', ':']) {
        let (code, who) = guest(target)?;
        let (ban, target) = in_room(lobby, &code, move |room| room.ban_of(who, reason))?;
        let saved = lobby.gate.bans.add([ban.clone()]);
        lobby.apply_ban(BanRequest { ban: ban.clone(), room: code, target });
        return saved.map(|()| format!("banned {}", describe(&ban))).map_err(unsaved);
    }
    let ban = Ban::of(network(target)?, None, reason);
    let (saved, applied) = (lobby.gate.bans.add([ban.clone()]), ban.clone());
    let closed = in_every_room(lobby, move |room| room.apply_ban(&applied, None)).into_iter().sum();
    saved.map_err(unsaved)?;
    Ok(format!("banned {}, and closed {}", describe(&ban), counted(closed, "connection")))
}

fn play(
    lobby: &Lobby,
    code: Option<RoomCode>,
    mode: Option<Mode>,
    level: Option<Settings>,
) -> Answer {
    let entry = level.map(|mut settings| settings.playlist.entries.swap_remove(0));
    let name = entry.as_ref().map(|entry| entry[0].level.name().to_string());
    if code.is_none() {
        let mut settings = lobby.settings();
        entry.iter().for_each(|entry| settings.playlist.take_in(entry.clone()));
        settings.switch_to(mode, name.as_deref())?;
    }
    let act = move |room: &mut Room| {
        entry.iter().for_each(|entry| room.take_in(entry.clone()));
        let deed = room.play(mode, name.as_deref())?;
        Ok(announced(room, deed))
    };
    match code {
        Some(code) => in_room(lobby, &code, act),
        None => {
            let begun = in_every_room(lobby, act).into_iter().flatten().count();
            Ok(format!("begun in {}, and set for those yet to open", counted(begun, "room")))
        }
    }
}

fn announced(room: &mut Room, deed: String) -> String {
    room.announce(&format!("The host has {deed}"));
    deed
}

fn in_room<T: Send + 'static>(
    lobby: &Lobby,
    code: &RoomCode,
    act: impl FnOnce(&mut Room) -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    lobby.ask(code, act).blocking_recv().map_err(|_| format!("the room {code} is not open"))?
}

fn in_every_room<T: Send + 'static>(
    lobby: &Lobby,
    act: impl FnOnce(&mut Room) -> T + Clone + Send + 'static,
) -> Vec<T> {
    let answers = Vec::from_iter(lobby.codes().iter().map(|code| lobby.ask(code, act.clone())));
    answers.into_iter().filter_map(|answer| answer.blocking_recv().ok()).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first, rest.trim_start())
}

/// What is asked for, and the room if one is named.
fn place(words: &str) -> Result<(&str, Option<RoomCode>), String> {
    match words.rsplit_once(" in ").filter(|(_, code)| !code.contains('.')) {
        Some((what, code)) => Ok((what.trim(), Some(code.trim().parse()?))),
        None => Ok((words, None)),
    }
}

/// Names are no use here, since anyone can take one that looks like another's.
fn guest(id: &str) -> Result<(RoomCode, GuestId), String> {
    let (code, number) = id.split_once('/').unwrap_or(("main", id));
    let number =
        number.parse().map_err(|_| format!("{:?} is not an ID; see list", printable(id, 64)))?;
    Ok((code.parse()?, GuestId(number)))
}

/// One IPv6 address stands for its subscriber's, as it does in a ban by ID.
fn network(text: &str) -> Result<Network, String> {
    text.parse().map(|address: IpAddr| Network::around(address)).or_else(|_| text.parse())
}

fn describe(ban: &Ban) -> String {
    let facts = [
        Some(ban.address.to_string()),
        ban.name.as_ref().map(|name| format!("{name:?}")),
        ban.room.as_ref().map(|room| format!("in the room {}", printable(room, 32))),
        ban.reason.as_ref().map(|reason| format!("for {reason:?}")),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(" ")
}

fn lines(lines: impl Iterator<Item = String>, if_none: &str) -> String {
    lines.reduce(|all, line| all + "\n" + &line).unwrap_or(if_none.into())
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
