//! What a server sends to the clients that have an editor.

use super::changes::{put_changes, read_changes};
use super::{Cursor, EditorState};
use crate::core::{Cell, SeatId, printable};
use crate::editing::{Change, Depth, Document, Header, RoleDepths};
use crate::level::{LevelKind, MAX_OBJECTS, MAX_WORD_LEN};
use crate::protocol::LevelCheck;
use crate::protocol::messages::level::{put_sheets, read_sheets};
use crate::protocol::wire::{BoundedVec, Malformed, Parts, put_part, seat_from_wire, to_client};

// The tags of the parts. A message has those of one kind of update.
const HEADER: u8 = 0;
const SHEETS: u8 = 1;
const CHANGES: u8 = 2;
const HANDLED: u8 = 3;
const CHECK: u8 = 4;
const CURSORS: u8 = 5;

/// The name, the kind, the sprite sheet, the linked levels and the depth of each role.
type WireHeader<'a> =
    (&'a str, &'a str, &'a str, BoundedVec<{ 2 * MAX_OBJECTS }, &'a str>, [u16; 5]);

/// A message about the level that a room edits.
///
/// `handled` counts the edits that the server has applied or refused for the client's seats, over
/// all its connections. It tells the client which of its edits are still on their way.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorUpdate {
    /// The whole document, which a client is sent once on each connection.
    #[allow(missing_docs, reason = "described above")]
    Document { document: Document, handled: u32 },
    /// What has changed in one tick. Only a client whose count has changed is sent that.
    #[allow(missing_docs, reason = "described above")]
    Changes { changes: Vec<Change>, handled: Option<u32> },
    /// Who edits, and whether the level is saved.
    State(EditorState),
    /// A check of the document as it is now, and the document's cell that is the check's (0, 0).
    Check(LevelCheck, Cell),
    /// The cursors that have moved.
    Cursors(Vec<(SeatId, Cursor)>),
}

impl EditorUpdate {
    /// Encodes the message as a binary frame.
    pub fn encode(&self) -> Vec<u8> {
        let mut frame = vec![to_client::EDITOR];
        match self {
            EditorUpdate::Document { document, handled } => {
                put_header(&mut frame, document.header());
                put_changes(&mut frame, CHANGES, &document.as_changes());
                EditorUpdate::append_handled(&mut frame, *handled);
            }
            EditorUpdate::Changes { changes, handled } => {
                put_changes(&mut frame, CHANGES, changes);
                put_part(&mut frame, HANDLED, handled.as_slice());
            }
            EditorUpdate::State(state) => state.put(&mut frame),
            EditorUpdate::Check(check, origin) => {
                put_part(&mut frame, CHECK, &[(origin.x, origin.y, check.to_bytes())]);
            }
            EditorUpdate::Cursors(cursors) => {
                let cursors = cursors.iter().map(|(seat, it)| (seat.number(), it.to_wire()));
                put_part(&mut frame, CURSORS, &Vec::from_iter(cursors));
            }
        }
        frame
    }

    /// Sets `handled` in an encoded document or changes, so that those are encoded once for everyone.
    pub fn append_handled(frame: &mut Vec<u8>, handled: u32) {
        put_part(frame, HANDLED, &[handled]);
    }

    pub(in crate::protocol) fn read(parts: &Parts) -> Result<Option<EditorUpdate>, Malformed> {
        let (changes, handled) = (read_changes(parts, CHANGES)?, parts.value(HANDLED)?);
        let cursors = parts.bounded_list::<{ SeatId::MAX as usize }, _>(CURSORS)?;
        Ok(Some(if let Some(header) = read_header(parts)? {
            let mut document = Document::empty(header);
            document.replay(&changes).map_err(|_| Malformed("the level is past the limits"))?;
            EditorUpdate::Document { document, handled: handled.unwrap_or(0) }
        } else if !changes.is_empty() || handled.is_some() {
            EditorUpdate::Changes { changes, handled }
        } else if let Some((x, y, bytes)) = parts.value::<(i16, i16, &[u8])>(CHECK)? {
            EditorUpdate::Check(LevelCheck::from_bytes(bytes)?, Cell { x: x.into(), y: y.into() })
        } else if !cursors.is_empty() {
            let cursor = |(seat, wire)| Ok((seat_from_wire(seat)?, Cursor::from_wire(wire)));
            EditorUpdate::Cursors(cursors.into_iter().map(cursor).collect::<Result<_, _>>()?)
        } else {
            return Ok(EditorState::read(parts)?.map(EditorUpdate::State));
        }))
    }
}

fn put_header(frame: &mut Vec<u8>, header: &Header) {
    let linked = header.linked_levels.iter().map(String::as_str).collect();
    let depths = header.depths.0.map(|depth| depth.0);
    let wire: WireHeader = (&header.name, header.kind.name(), &header.sprite_sheet, linked, depths);
    put_part(frame, HEADER, &[wire]);
    put_sheets(frame, SHEETS, &header.own_sheets);
}

fn read_header(parts: &Parts) -> Result<Option<Header>, Malformed> {
    let wire = parts.bounded_list::<1, WireHeader>(HEADER)?.pop();
    let Some((name, kind, sprite_sheet, linked, depths)) = wire else { return Ok(None) };
    let word = |text: &str| printable(text, MAX_WORD_LEN);
    Ok(Some(Header {
        name: word(name),
        kind: LevelKind::named(kind).ok_or(Malformed("there is no such kind of level"))?,
        sprite_sheet: word(sprite_sheet),
        own_sheets: read_sheets(parts, SHEETS)?,
        linked_levels: linked.iter().map(|name| word(name)).collect(),
        depths: RoleDepths(depths.map(Depth)),
    }))
}
