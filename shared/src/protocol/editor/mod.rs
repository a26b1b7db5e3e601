//! The messages of a room in which a level is edited. None has a head, so an older peer skips them.

mod changes;
mod cursor;
mod request;
mod state;
mod update;

pub use cursor::Cursor;
pub use request::EditorRequest;
pub use state::{Author, AuthorId, EditorState, SaveState};
pub use update::EditorUpdate;
