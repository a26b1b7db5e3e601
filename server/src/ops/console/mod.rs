//! The host's console: executes one command line, and returns the reply.

mod duration;
mod game;
mod people;
mod rooms;
mod target;

use stompede_shared::printable;

use crate::config::Settings;
use crate::notices::mode_names;
use crate::room::Actor;
use crate::room_manager::RoomManager;

/// [`help`] appends the names of the modes.
const HELP: &str = "\
list                     the rooms, and everyone in them with their ID
say TEXT                 a line of chat to every room
kick ID [REASON]         an ID is 3 in the room main, den/3 in the room den, or a name
mute ID                  nobody sees their chat
unmute ID
ban ID|ADDRESS [REASON]  from the whole server; an address may be a range, as 10.0.0.0/8
tempban DURATION ID|ADDRESS [REASON]  the same for a time, such as 90s, 10m, 2h or 7d
bans                     the bans in force
unban ADDRESS
unlock ROOM              takes off the password that its owner set
start [in ROOM]          ends the wait in the lobby; with no room, in all of them
skip [in ROOM]           ends the round, or a vote, the results or the podium
pause [in ROOM]          for three minutes
resume [in ROOM]
bots COUNT [in ROOM]     the computer players; with no room, for all, also those yet to open
level LEVEL [in ROOM]    a built-in level or a file
rules [in ROOM]          the house rules
rule RULE... [in ROOM]   sets them, each as KEY=VALUE: rule combat=on teams=2
mode MODE [in ROOM]      ";

type Answer = Result<String, String>;

pub(crate) fn execute(
    manager: &RoomManager,
    line: &str,
    load: impl FnOnce(&str) -> Result<Settings, String>,
) -> Answer {
    let (typed, words) = first_word(line);
    let command = &*typed.to_lowercase();
    match command {
        "help" | "?" => Ok(help()),
        _ if words.is_empty() && needs_words(command) => Err(usage(command)),
        "list" => Ok(people::list(manager)),
        "say" => people::say(manager, words),
        "kick" => people::kick(manager, words),
        "mute" | "unmute" => people::mute(manager, words, command == "mute"),
        "ban" => people::ban(manager, words, None),
        "tempban" => match first_word(words) {
            (_, "") => Err(usage(command)),
            (time, target) => people::ban(manager, target, Some(duration::parse(time)?)),
        },
        "bans" => Ok(people::bans(manager)),
        "unban" => people::unban(manager, words),
        "unlock" => rooms::in_room(manager, &words.parse()?, |room| room.unlock(&Actor::Host)),
        "start" => game::control(manager, command, words, |room| room.start(&Actor::Host)),
        "skip" => game::control(manager, command, words, |room| room.skip(&Actor::Host)),
        "pause" | "resume" => {
            let is_paused = command == "pause";
            game::control(manager, command, words, move |room| {
                room.set_paused(&Actor::Host, None, is_paused)
            })
        }
        "bots" => game::bots(manager, words),
        "level" => game::level(manager, words, load),
        "mode" => game::mode(manager, words),
        "rule" | "rules" => game::rules(manager, words),
        _ => Err(format!("there is no command {:?}; try help", printable(typed, 32))),
    }
}

fn help() -> String {
    let (others, last) = mode_names();
    format!("{HELP}{others} or {last}")
}

/// The start of a command's line in the help, such as `kick ID [REASON]`.
fn syntax(command: &str) -> &'static str {
    let line = HELP.lines().find(|line| first_word(line).0 == command);
    line.and_then(|line| line.split("  ").next()).unwrap_or_default()
}

fn needs_words(command: &str) -> bool {
    first_word(syntax(command)).1.starts_with(char::is_uppercase)
}

fn usage(command: &str) -> String {
    format!("use it as: {}", syntax(command))
}

fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first, rest.trim_start())
}

fn pluralize(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
