//! The host's console: executes one command line, and returns the reply.

use std::net::IpAddr;

use stompede_shared::protocol::{Chat, GuestId, Listing, RoomCode};
use stompede_shared::{Mode, printable};

use crate::access::Ban;
use crate::config::Settings;
use crate::ip_network::Network;
use crate::lobby::{BanRequest, Lobby};
use crate::notices::{ServerText, check_length, mode_names};
use crate::room::{Actor, BanTarget, RoomCore, describe_guests};

/// [`help`] appends the names of the modes.
const HELP: &str = "\
list                     the rooms, and everyone in them with their ID
say TEXT                 a line of chat to every room
kick ID [REASON]         an ID is 3 in the room main, and den/3 in the room den
ban ID|ADDRESS [REASON]  from the whole server; an address may be a range, as 10.0.0.0/8
bans                     the bans in force
unban ADDRESS
unlock ROOM              takes off the password that its owner set
level LEVEL [in ROOM]    a built-in level or a file; with no room, for all, also those yet to open
rules [in ROOM]          the house rules
rule RULE... [in ROOM]   sets them, each as KEY=VALUE: rule combat=on teams=2
mode MODE [in ROOM]      ";

type Answer = Result<String, String>;

pub(crate) fn execute(
    lobby: &Lobby,
    line: &str,
    load: impl FnOnce(&str) -> Result<Settings, String>,
) -> Answer {
    let (command, rest) = first_word(line);
    match (command.to_lowercase().as_str(), rest) {
        ("help" | "?", _) => Ok(help()),
        ("list", _) => Ok(list(lobby)),
        ("bans", _) => Ok(lines(lobby.access.bans.all().iter().map(describe), "there are no bans")),
        (
            command @ ("say" | "kick" | "ban" | "unban" | "unlock" | "level" | "mode" | "rule"),
            "",
        ) => {
            let usage = HELP.lines().find(|line| first_word(line).0 == command).unwrap_or_default();
            Err(format!("use it as: {}", usage.split("  ").next().unwrap_or_default()))
        }
        ("say", text) => {
            check_length(text, Chat::MAX_LEN, |max| ServerText::ChatTooLong { max })
                .map_err(|refusal| refusal.reason.to_string())?;
            let text = ServerText::Verbatim(text.into());
            let rooms = in_every_room(lobby, move |room| room.members.announce(&text));
            Ok(format!("said in {}", pluralize(rooms.len(), "room")))
        }
        ("kick", words) => {
            let (id, reason) = first_word(words);
            let (code, who) = parse_guest(id)?;
            let reason = match reason {
                "" => ServerText::KickedByHost,
                _ => ServerText::KickedByHostWithReason { reason: reason.into() },
            };
            let kicked = in_room(lobby, &code, move |room| room.kick(who, reason))?;
            Ok(format!("kicked {:?}", kicked.map_err(|error| error.to_string())?))
        }
        ("ban", words) => ban(lobby, words),
        ("unban", text) => match lobby.access.bans.remove(parse_network(text)?)? {
            0 => Err(format!("there is no ban of exactly {}; see bans", parse_network(text)?)),
            count => Ok(format!("lifted {}", pluralize(count, "ban"))),
        },
        ("unlock", code) => in_room(lobby, &code.parse()?, |room| room.unlock(&Actor::Host)),
        ("level", words) => {
            let (name, code) = split_room(words)?;
            play(lobby, code, None, Some(load(name)?))
        }
        ("mode", words) => {
            let (name, code) = split_room(words)?;
            let mode = Mode::named(name).ok_or_else(|| {
                let (others, last) = mode_names();
                format!("the modes are {others} and {last}")
            })?;
            play(lobby, code, Some(mode), None)
        }
        ("rule" | "rules", words) => rules(lobby, words),
        _ => Err(format!("there is no command {:?}; try help", printable(command, 32))),
    }
}

fn help() -> String {
    let (others, last) = mode_names();
    format!("{HELP}{others} or {last}")
}

fn list(lobby: &Lobby) -> String {
    // Every room is asked before any answer is awaited, so that the whole list takes one tick.
    let mut rooms = Vec::new();
    for (code, stats) in lobby.room_stats() {
        let Listing { mode, level, players, max_players, locked, .. } = stats.listing(&code);
        let lock = if locked { ", locked" } else { "" };
        let summary = format!("{code}: {mode} on {level}, {players} of {max_players} seats{lock}");
        rooms.push((summary, lobby.call(&code.clone(), move |room| describe_guests(room, &code))));
    }
    let rooms = rooms.into_iter();
    let rooms =
        rooms.map(|(summary, guests)| summary + &guests.blocking_recv().unwrap_or_default());
    lines(rooms, "nobody is here")
}

/// A ban by ID kicks only that person, and not others behind the same router.
fn ban(lobby: &Lobby, words: &str) -> Answer {
    let (target, reason) = first_word(words);
    let reason = (!reason.is_empty()).then(|| printable(reason, Chat::MAX_LEN));
    let unsaved = |error| format!("{error}; the ban holds until the server ends");
    if !target.contains(['.', ':']) {
        let (code, who) = parse_guest(target)?;
        let BanTarget { addresses, name, token } =
            in_room(lobby, &code, move |room| room.members.ban_target(who))?
                .ok_or(format!("nobody who is connected has the number {who}"))?;
        let ban = |address| Ban::new(address, Some(name.clone()), reason.clone());
        let bans = Vec::from_iter(addresses.into_iter().map(ban));
        let saved = lobby.access.bans.add(bans.clone());
        let described = Vec::from_iter(bans.iter().map(describe)).join(" and ");
        for ban in bans {
            lobby.apply_ban(BanRequest { ban, room: code.clone(), target: token });
        }
        return saved.map(|()| format!("banned {described}")).map_err(unsaved);
    }
    let ban = Ban::new(parse_network(target)?, None, reason);
    let (saved, applied) = (lobby.access.bans.add([ban.clone()]), ban.clone());
    let closed = in_every_room(lobby, move |room| applied.enforce(room, None)).into_iter().sum();
    saved.map_err(unsaved)?;
    Ok(format!("banned {}, and closed {}", describe(&ban), pluralize(closed, "connection")))
}

fn play(
    lobby: &Lobby,
    code: Option<RoomCode>,
    mode: Option<Mode>,
    level: Option<Settings>,
) -> Answer {
    let entry = level.map(|mut settings| settings.room.playlist.entries.swap_remove(0));
    let name = entry.as_ref().map(|entry| entry[0].level.name().to_string());
    if code.is_none() {
        let playlist = &mut lobby.settings().room.playlist;
        if let Some(entry) = &entry {
            playlist.insert(entry.clone());
        }
        playlist.switch_to(mode, name.as_deref()).map_err(|error| error.to_string())?;
    }
    let act = move |room: &mut RoomCore| {
        if let Some(entry) = entry {
            room.game.add_level(entry);
        }
        room.play(&Actor::Host, mode, name.as_deref())
    };
    match code {
        Some(code) => in_room(lobby, &code, act)?.map_err(|error| error.to_string()),
        None => {
            let started = in_every_room(lobby, act).into_iter().flatten().count();
            Ok(format!("begun in {}, and set for those yet to open", pluralize(started, "room")))
        }
    }
}

/// Sets the house rules that `words` give, or lists them all if they give none.
fn rules(lobby: &Lobby, words: &str) -> Answer {
    let words = format!(" {words}");
    let (words, code) = split_room(&words)?;
    let pair = |word: &str| match word.split_once('=') {
        Some((key, value)) => Ok((key.to_string(), value.to_string())),
        None => Err(format!("{:?} is not KEY=VALUE, as combat=on is", printable(word, 64))),
    };
    let pairs: Vec<_> = words.split_whitespace().map(pair).collect::<Result<_, _>>()?;
    match code {
        None if pairs.is_empty() => Ok(lobby.settings().room.playlist.describe_rules(|_| true)),
        Some(code) if pairs.is_empty() => {
            in_room(lobby, &code, |room| room.game.playlist().describe_rules(|_| true))
        }
        Some(code) => in_room(lobby, &code, move |room| room.set_rules(&Actor::Host, &pairs))?
            .map_err(|error| error.to_string()),
        None => {
            let rules = lobby.settings().room.playlist.set_rules(&pairs);
            let rules = rules.map_err(|error| error.to_string())?;
            let rooms = in_every_room(lobby, move |room| room.set_rules(&Actor::Host, &pairs));
            let rooms = pluralize(rooms.into_iter().flatten().count(), "room");
            Ok(format!("set {rules} in {rooms}, and for those yet to open"))
        }
    }
}

fn in_room<T: Send + 'static>(
    lobby: &Lobby,
    code: &RoomCode,
    act: impl FnOnce(&mut RoomCore) -> T + Send + 'static,
) -> Result<T, String> {
    lobby.call(code, act).blocking_recv().map_err(|_| format!("the room {code} is not open"))
}

fn in_every_room<T: Send + 'static>(
    lobby: &Lobby,
    act: impl FnOnce(&mut RoomCore) -> T + Clone + Send + 'static,
) -> Vec<T> {
    let answers = Vec::from_iter(lobby.codes().iter().map(|code| lobby.call(code, act.clone())));
    answers.into_iter().filter_map(|answer| answer.blocking_recv().ok()).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first, rest.trim_start())
}

/// Splits `NAME in ROOM` into the name and the room, which is optional.
fn split_room(words: &str) -> Result<(&str, Option<RoomCode>), String> {
    match words.rsplit_once(" in ").filter(|(_, code)| !code.contains('.')) {
        Some((what, code)) => Ok((what.trim(), Some(code.trim().parse()?))),
        None => Ok((words, None)),
    }
}

/// Parses an ID such as `3` or `den/3`. Names are not accepted, since anyone can imitate one.
fn parse_guest(id: &str) -> Result<(RoomCode, GuestId), String> {
    let (code, number) = id.split_once('/').unwrap_or(("main", id));
    let number =
        number.parse().map_err(|_| format!("{:?} is not an ID; see list", printable(id, 64)))?;
    Ok((code.parse()?, GuestId(number)))
}

/// A single IPv6 address stands for its subscriber's whole range, as it does in a ban by ID.
fn parse_network(text: &str) -> Result<Network, String> {
    text.parse().map(|address: IpAddr| Network::of_subscriber(address)).or_else(|_| text.parse())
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

fn pluralize(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
