//! Runs a console command in one room or in all, and waits for the results.

use stompede_shared::protocol::RoomCode;

use crate::room::RoomCore;
use crate::room_manager::RoomManager;

pub(super) fn in_room<T: Send + 'static>(
    manager: &RoomManager,
    code: &RoomCode,
    act: impl FnOnce(&mut RoomCore) -> T + Send + 'static,
) -> Result<T, String> {
    manager.call(code, act).blocking_recv().map_err(|_| format!("the room {code} is not open"))
}

/// Every room is asked before any answer is awaited, so that it all takes one tick.
pub(super) fn in_every_room<T: Send + 'static>(
    manager: &RoomManager,
    act: impl FnOnce(&mut RoomCore) -> T + Clone + Send + 'static,
) -> Vec<(RoomCode, T)> {
    let ask = |code| (manager.call(&code, act.clone()), code);
    let answers = Vec::from_iter(manager.codes().into_iter().map(ask)).into_iter();
    answers.filter_map(|(answer, code)| Some((code, answer.blocking_recv().ok()?))).collect()
}

/// Splits `WORDS in ROOM` into the words, which may be none, and the room, which is optional.
pub(super) fn split_room(words: &str) -> Result<(&str, Option<RoomCode>), String> {
    let split = words.rsplit_once(" in ").or(words.strip_prefix("in ").map(|code| ("", code)));
    match split.filter(|(_, code)| !code.contains('.')) {
        Some((what, code)) => Ok((what.trim(), Some(code.trim().parse()?))),
        None => Ok((words, None)),
    }
}
