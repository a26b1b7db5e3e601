//! The state of an editor apart from its document: who edits, and whether the level is saved.

use crate::core::{Seat, SeatId, printable};
use crate::protocol::messages::MAX_REASON_LEN;
use crate::protocol::wire::{Malformed, Parts, put_part, seat_from_wire};

// The tags of its parts, which follow those of the other updates.
const FLAGS: u8 = 8;
const AUTHORS: u8 = 9;
const ERROR: u8 = 10;
const WARNINGS: u8 = 11;

const MAX_AUTHORS: usize = 1_024;

/// Identifies a person in an editor, also after they have left. It is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AuthorId(pub u32);

/// A person who is in an editor, or who has left work in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Author {
    /// What the owner's commands call them.
    pub id: AuthorId,
    /// Their name.
    pub name: String,
    /// `None` once they have left.
    pub seat: Option<SeatId>,
    /// Whether their edits are accepted.
    pub may_edit: bool,
    /// Whether they have a step to undo.
    pub can_undo: bool,
    /// Whether they have an undo to take back.
    pub can_redo: bool,
}

/// Whether a document's file is up to date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SaveState {
    /// It has changes that are about to be written.
    Saving,
    /// It has every change.
    #[default]
    Saved,
    /// Another program changed the file, so the document is in the file of this name instead.
    SavedAs(String),
    /// It could not be written, for this reason.
    Failed(String),
}

/// What every client of an editor is told, on joining and after each change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorState {
    /// In the order in which they came.
    pub authors: Vec<Author>,
    /// Whether a newcomer may edit.
    pub is_open_to_all: bool,
    /// Whether the file is up to date.
    pub save: SaveState,
    /// Why the level cannot be played as it is, in English.
    pub error: Option<String>,
    /// What the level reader warns of, in English.
    pub warnings: Vec<String>,
}

impl EditorState {
    /// The most warnings that are sent.
    pub const MAX_WARNINGS: usize = 8;

    /// The person on a seat.
    pub fn author_on(&self, seat: SeatId) -> Option<&Author> {
        self.authors.iter().find(|author| author.seat == Some(seat))
    }

    pub(super) fn put(&self, frame: &mut Vec<u8>) {
        let save = match &self.save {
            SaveState::Saving => (0u8, ""),
            SaveState::Saved => (1, ""),
            SaveState::SavedAs(name) => (2, &**name),
            SaveState::Failed(cause) => (3, &**cause),
        };
        let authors = self.authors.iter().map(|it| {
            (
                it.id.0,
                &it.name,
                it.seat.map(SeatId::number),
                [it.may_edit, it.can_undo, it.can_redo],
            )
        });
        put_part(frame, FLAGS, &[(self.is_open_to_all, save)]);
        put_part(frame, AUTHORS, &Vec::from_iter(authors));
        put_part(frame, ERROR, self.error.as_slice());
        put_part(frame, WARNINGS, &self.warnings);
    }

    pub(super) fn read(parts: &Parts) -> Result<Option<EditorState>, Malformed> {
        let Some((is_open_to_all, (save, detail))) = parts.value(FLAGS)? else {
            return Ok(None);
        };
        let text = |text: &str| printable(text, MAX_REASON_LEN);
        let author =
            |(id, name, seat, [may_edit, can_undo, can_redo]): (_, _, Option<u16>, [bool; 3])| {
                let (name, seat) = (printable(name, Seat::MAX_NAME_LEN), seat.map(seat_from_wire));
                Ok(Author {
                    id: AuthorId(id),
                    name,
                    seat: seat.transpose()?,
                    may_edit,
                    can_undo,
                    can_redo,
                })
            };
        let authors =
            parts.bounded_list::<MAX_AUTHORS, (u32, &str, Option<u16>, [bool; 3])>(AUTHORS)?;
        let warnings = parts.bounded_list::<{ EditorState::MAX_WARNINGS }, &str>(WARNINGS)?;
        Ok(Some(EditorState {
            authors: authors.into_iter().map(author).collect::<Result<_, _>>()?,
            is_open_to_all,
            save: match save {
                0u8 => SaveState::Saving,
                1 => SaveState::Saved,
                2 => SaveState::SavedAs(text(detail)),
                _ => SaveState::Failed(text(detail)),
            },
            error: parts.value(ERROR)?.map(text),
            warnings: warnings.into_iter().map(text).collect(),
        }))
    }
}
