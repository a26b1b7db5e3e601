//! The console's commands that change what rooms play.

use stompede_shared::protocol::RoomCode;
use stompede_shared::{Mode, SeatId, printable};

use super::rooms::{in_every_room, in_room, split_room};
use super::{Answer, pluralize, usage};
use crate::config::Settings;
use crate::notices::{ServerText, mode_names};
use crate::room::{Actor, RoomCore};
use crate::room_manager::RoomManager;

type Outcome = Result<String, ServerText>;

/// Runs a command that takes only a room. With none, it fails only if it applies to no room.
pub(super) fn control(
    manager: &RoomManager,
    command: &str,
    words: &str,
    act: impl FnOnce(&mut RoomCore) -> Outcome + Clone + Send + 'static,
) -> Answer {
    let outcomes = match split_room(words)? {
        ("", Some(code)) => vec![(code.clone(), in_room(manager, &code, act)?)],
        ("", None) => in_every_room(manager, act),
        _ => return Err(usage(command)),
    };
    let mut done = outcomes.iter().filter_map(|(code, it)| Some((code, it.as_ref().ok()?)));
    match (done.next(), done.count(), outcomes.first()) {
        (Some((code, action)), 0, _) => Ok(format!("{action} in {code}")),
        (Some(_), others, _) => Ok(format!("done in {}", pluralize(others + 1, "room"))),
        (None, _, Some((_, Err(reason)))) => Err(reason.to_string()),
        (None, ..) => Err("no room is open".into()),
    }
}

pub(super) fn bots(manager: &RoomManager, words: &str) -> Answer {
    let (count, code) = split_room(words)?;
    let max = usize::from(SeatId::MAX) - 1;
    let count = count.parse().ok().filter(|&count: &usize| count <= max).ok_or_else(|| {
        format!("{:?} is not a number of computer players, from 0 to {max}", printable(count, 64))
    })?;
    let set = move |room: &mut RoomCore| room.set_bots(count);
    let describe = |count| pluralize(count, "computer player");
    if let Some(code) = code {
        return Ok(format!("set {} in {code}", describe(in_room(manager, &code, set)?)));
    }
    // As in a room, one seat is left for a person.
    let count = count.min(manager.settings().room.max_players - 1);
    manager.settings().room.bots = count;
    let rooms = pluralize(in_every_room(manager, set).len(), "room");
    Ok(format!("set {} in {rooms}, and for those yet to open", describe(count)))
}

pub(super) fn level(
    manager: &RoomManager,
    words: &str,
    load: impl FnOnce(&str) -> Result<Settings, String>,
) -> Answer {
    let (name, code) = split_room(words)?;
    play(manager, code, None, Some(load(name)?))
}

pub(super) fn mode(manager: &RoomManager, words: &str) -> Answer {
    let (name, code) = split_room(words)?;
    let mode = Mode::named(name).ok_or_else(|| {
        let (others, last) = mode_names();
        format!("the modes are {others} and {last}")
    })?;
    play(manager, code, Some(mode), None)
}

fn play(
    manager: &RoomManager,
    code: Option<RoomCode>,
    mode: Option<Mode>,
    level: Option<Settings>,
) -> Answer {
    let entry = level.map(|mut settings| settings.room.playlist.entries.swap_remove(0));
    let name = entry.as_ref().map(|entry| entry.main.level.name().to_string());
    if code.is_none() {
        let playlist = &mut manager.settings().room.playlist;
        if let Some(entry) = &entry {
            playlist.insert(entry.clone());
        }
        playlist.switch_to(mode, name.as_deref()).map_err(|error| error.to_string())?;
    }
    let act = move |room: &mut RoomCore| {
        if let Some(entry) = entry {
            room.game.playlist_mut().insert(entry);
        }
        room.play(&Actor::Host, mode, name.as_deref())
    };
    match code {
        Some(code) => in_room(manager, &code, act)?.map_err(|error| error.to_string()),
        None => {
            let rooms = count_done(in_every_room(manager, act));
            Ok(format!("begun in {rooms}, and set for those yet to open"))
        }
    }
}

/// Sets the house rules that `words` give, or lists them all if they give none.
pub(super) fn rules(manager: &RoomManager, words: &str) -> Answer {
    let (words, code) = split_room(words)?;
    let pairs = parse_rules(words)?;
    match code {
        None if pairs.is_empty() => Ok(manager.settings().room.playlist.describe_rules(|_| true)),
        Some(code) if pairs.is_empty() => {
            in_room(manager, &code, |room| room.game.playlist().describe_rules(|_| true))
        }
        Some(code) => in_room(manager, &code, move |room| room.set_rules(&Actor::Host, &pairs))?
            .map_err(|error| error.to_string()),
        None => {
            let rules = manager.settings().room.playlist.set_rules(&pairs);
            let rules = rules.map_err(|error| error.to_string())?;
            let rooms = in_every_room(manager, move |room| room.set_rules(&Actor::Host, &pairs));
            Ok(format!("set {rules} in {}, and for those yet to open", count_done(rooms)))
        }
    }
}

/// A word with no `=` continues a `handicap`, since names can have spaces.
fn parse_rules(words: &str) -> Result<Vec<(String, String)>, String> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in words.split_whitespace() {
        match (word.split_once('='), pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key.into(), value.into())),
            (None, Some((key, value))) if key == "handicap" => value.extend([" ", word]),
            (None, _) => {
                return Err(format!("{:?} is not KEY=VALUE, as combat=on is", printable(word, 64)));
            }
        }
    }
    Ok(pairs)
}

fn count_done(outcomes: Vec<(RoomCode, Outcome)>) -> String {
    pluralize(outcomes.iter().filter(|(_, outcome)| outcome.is_ok()).count(), "room")
}
