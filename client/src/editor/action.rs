//! What a button or a shortcut does, and what it is called.

use macroquad::input::KeyCode;

use super::tools::{Axis, Operation, Tool};
use crate::input::RawEvent;
use crate::messages::{Messages, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Tool(Tool),
    Operate(Operation),
    /// An index into the group that the palette shows.
    Piece(usize),
    Group(usize),
    NextGroup(isize),
    Undo,
    Redo,
    Mirror,
    /// By this many steps, around the middle of the view.
    Zoom(i32),
    ShowAll,
    /// Picks what is under the cursor.
    Pick,
    Level,
    People,
    Report,
    Chat,
    TestFromStart,
    TestFromCursor,
    Play,
    /// Drops whatever is under way, or else opens the menu.
    Cancel,
    Menu,
}

impl Action {
    /// For an action with an icon, its sprite and the id of its tooltip.
    pub(super) fn icon_and_tooltip(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Action::Tool(Tool::Brush) => ("tool-brush", "editor-brush"),
            Action::Tool(Tool::Line) => ("tool-line", "editor-line"),
            Action::Tool(Tool::Rectangle) => ("tool-rectangle", "editor-rectangle"),
            Action::Tool(Tool::Fill) => ("tool-fill", "editor-fill"),
            Action::Tool(Tool::Eraser) => ("tool-eraser", "editor-eraser"),
            Action::Tool(Tool::Picker) => ("tool-picker", "editor-picker"),
            Action::Tool(Tool::Select) => ("tool-select", "editor-select"),
            Action::Tool(Tool::Join) => ("tool-join", "editor-join"),
            Action::Tool(Tool::Pan) => ("tool-pan", "editor-pan"),
            Action::Tool(Tool::DropIn) => ("tool-drop", "editor-drop-in"),
            Action::Operate(Operation::Copy) => ("tool-copy", "editor-copy"),
            Action::Operate(Operation::Cut) => ("tool-cut", "editor-cut"),
            Action::Operate(Operation::Paste) => ("tool-paste", "editor-paste"),
            Action::Operate(Operation::Delete) => ("tool-delete", "editor-delete"),
            Action::Operate(Operation::Flip(Axis::Horizontal)) => ("tool-flip", "editor-flip"),
            Action::Operate(Operation::Flip(_)) => ("tool-flip-vertical", "editor-flip-vertical"),
            Action::Undo => ("tool-undo", "editor-undo"),
            Action::Redo => ("tool-redo", "editor-redo"),
            Action::Mirror => ("tool-mirror", "editor-mirror"),
            Action::Zoom(..0) => ("tool-zoom-out", "editor-zoom-out"),
            Action::Zoom(_) => ("tool-zoom-in", "editor-zoom-in"),
            Action::Level => ("tool-level", "editor-level"),
            Action::People => ("tool-people", "editor-people"),
            Action::Chat => ("tool-chat", "editor-chat"),
            Action::TestFromStart => ("tool-test", "editor-test"),
            Action::Play => ("tool-play", "editor-play"),
            Action::Menu => ("tool-menu", "editor-menu"),
            _ => return None,
        })
    }

    /// The name of its shortcut.
    pub(super) fn key_name(self, messages: &Messages) -> Option<String> {
        let own = match self {
            Action::Tool(Tool::DropIn) => Action::TestFromCursor,
            Action::Menu => Action::Cancel,
            Action::Zoom(steps) => return Some(if steps < 0 { "-" } else { "+" }.into()),
            other => other,
        };
        let name = |keys: &[(KeyCode, Action)]| {
            let (key, _) = keys.iter().find(|it| it.1 == own)?;
            Some(format!("{key:?}").trim_start_matches("Key").to_string())
        };
        name(KEYS).or_else(|| Some(tr!(messages, "prompt-with-control", key = name(SHORTCUTS)?)))
    }

    pub(super) fn of_key(event: RawEvent) -> Option<Action> {
        let find =
            |keys: &[(KeyCode, Action)], key| keys.iter().find(|it| it.0 == key).map(|it| it.1);
        match event {
            RawEvent::Shortcut { key: KeyCode::Z, has_shift: true } => Some(Action::Redo),
            RawEvent::Shortcut { key, .. } => find(SHORTCUTS, key),
            RawEvent::Key(key) => find(KEYS, key),
            // Punctuation is matched by the character, since its keys differ between layouts.
            RawEvent::Type('+' | '=') => Some(Action::Zoom(1)),
            RawEvent::Type('-') => Some(Action::Zoom(-1)),
            RawEvent::Type('[') => Some(Action::NextGroup(-1)),
            RawEvent::Type(']') => Some(Action::NextGroup(1)),
            _ => None,
        }
    }
}

/// W, A, S and D pan, and T opens the chat.
const KEYS: &[(KeyCode, Action)] = &[
    (KeyCode::B, Action::Tool(Tool::Brush)),
    (KeyCode::L, Action::Tool(Tool::Line)),
    (KeyCode::R, Action::Tool(Tool::Rectangle)),
    (KeyCode::F, Action::Tool(Tool::Fill)),
    (KeyCode::E, Action::Tool(Tool::Eraser)),
    (KeyCode::I, Action::Tool(Tool::Picker)),
    (KeyCode::V, Action::Tool(Tool::Select)),
    (KeyCode::J, Action::Tool(Tool::Join)),
    (KeyCode::H, Action::Tool(Tool::Pan)),
    (KeyCode::Q, Action::Pick),
    (KeyCode::M, Action::Mirror),
    (KeyCode::X, Action::Operate(Operation::Flip(Axis::Horizontal))),
    (KeyCode::Y, Action::Operate(Operation::Flip(Axis::Vertical))),
    (KeyCode::Delete, Action::Operate(Operation::Delete)),
    (KeyCode::Backspace, Action::Operate(Operation::Delete)),
    (KeyCode::Tab, Action::TestFromCursor),
    (KeyCode::P, Action::TestFromStart),
    (KeyCode::Escape, Action::Cancel),
    (KeyCode::Key0, Action::ShowAll),
    (KeyCode::Key1, Action::Piece(0)),
    (KeyCode::Key2, Action::Piece(1)),
    (KeyCode::Key3, Action::Piece(2)),
    (KeyCode::Key4, Action::Piece(3)),
    (KeyCode::Key5, Action::Piece(4)),
    (KeyCode::Key6, Action::Piece(5)),
    (KeyCode::Key7, Action::Piece(6)),
    (KeyCode::Key8, Action::Piece(7)),
    (KeyCode::Key9, Action::Piece(8)),
];

/// With Ctrl or Cmd.
const SHORTCUTS: &[(KeyCode, Action)] = &[
    (KeyCode::Z, Action::Undo),
    (KeyCode::Y, Action::Redo),
    (KeyCode::A, Action::Operate(Operation::SelectAll)),
    (KeyCode::C, Action::Operate(Operation::Copy)),
    (KeyCode::X, Action::Operate(Operation::Cut)),
    (KeyCode::V, Action::Operate(Operation::Paste)),
];
