//! A level that is being edited: the document, the changes to it, and each person's undo history.
//!
//! A room puts everyone's changes in one order, and each client applies them to its own copy.

mod apply;
mod area;
mod brush;
mod change;
mod code;
mod document;
mod export;
mod file_name;
mod from_level;
mod grid;
mod history;
mod import;
mod limits;
mod object;
mod stack;
mod template;

pub use area::{Area, Run};
pub use brush::Brush;
pub use change::{Change, Diff, Edit, Setting};
pub use code::{CodeError, LevelCode};
pub use document::Document;
pub(crate) use document::Header;
pub use file_name::{name_for_title, numbered_names};
pub use history::History;
pub use limits::EditError;
pub use object::{Object, ObjectId, Place, Prop};
pub use stack::Stack;
pub(crate) use stack::{Depth, RoleDepths};
