//! The JSON protocol, with which a program in any language can join a room.

mod build;
mod check;
mod entities;
mod events;
mod level;
mod request;
mod snapshot;

pub(super) use check::check;
pub(super) use level::level;
pub(super) use request::Request;
pub(super) use snapshot::snapshot_in_room;
pub use snapshot::{snapshot, snapshot_with_events};

use serde_json::{Map, Value, json};
use stompede_shared::protocol::{
    Chat, EditorState, Goodbye, Notice, NoticeArg, Record, SaveState, Token,
};
use stompede_shared::{SeatId, Tick};

/// A room in a page has no JSON clients.
pub(super) const IS_SERVED: bool = cfg!(not(target_family = "wasm"));

pub(super) fn welcome(seat: Option<SeatId>, token: Token) -> String {
    json!({"welcome": {"you": seat.map(SeatId::number), "token": token.to_string()}}).to_string()
}

pub(super) fn refused(goodbye: &Goodbye, notice: Option<&Notice>) -> String {
    let mut fields = json!({"reason": goodbye.reason});
    if goodbye.is_for_now {
        fields["retry"] = true.into();
    }
    add_notice(&mut fields, notice);
    json!({"refused": fields}).to_string()
}

pub(super) fn chat(line: &Chat, notice: Option<&Notice>) -> String {
    let mut fields = json!({"from": line.from.as_ref().map(|(who, _)| who.0), "text": line.text});
    // A client finds a player's name in the snapshot, but not a spectator's.
    if let Some((_, name)) = line.from.as_ref().filter(|(who, _)| who.seat().is_none()) {
        fields["name"] = name.as_str().into();
    }
    add_notice(&mut fields, notice);
    json!({"chat": fields}).to_string()
}

/// The notice for a reason that is sent as plain text, in an HTTP body or a close frame.
pub(crate) fn bare_notice(notice: &Notice) -> String {
    let mut message = json!({});
    add_notice(&mut message, Some(notice));
    message.to_string()
}

fn add_notice(fields: &mut Value, notice: Option<&Notice>) {
    let Some(notice) = notice else { return };
    let args = notice.args.iter().map(|(name, value)| match value {
        NoticeArg::Text(text) => (name.clone(), json!(text)),
        NoticeArg::Number(number) => (name.clone(), json!(number)),
        _ => (name.clone(), Value::Null),
    });
    fields["notice"] = json!({"code": notice.code, "args": Map::from_iter(args)});
}

pub(super) fn records(table: &[Record]) -> String {
    let row = |it: &Record| json!({"name": it.name, "time": seconds(it.time), "new": it.is_new});
    json!({"records": {"times": Vec::from_iter(table.iter().map(row))}}).to_string()
}

pub(super) fn editor_state(state: &EditorState) -> String {
    let authors = state.authors.iter().map(|it| {
        json!({
            "id": it.id.0, "name": it.name, "seat": it.seat.map(SeatId::number),
            "may_edit": it.may_edit, "can_undo": it.can_undo, "can_redo": it.can_redo,
        })
    });
    let is_saved = matches!(state.save, SaveState::Saved | SaveState::SavedAs(_));
    json!({"editor": {
        "authors": Vec::from_iter(authors), "open": state.is_open_to_all, "saved": is_saved,
        "error": state.error, "warnings": state.warnings,
    }})
    .to_string()
}

pub(super) fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(Tick::PER_SECOND)
}
