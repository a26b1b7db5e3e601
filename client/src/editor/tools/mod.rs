//! The tools: plain state that turns one person's presses, drags and releases into changes.

mod clip;
mod draft;
mod gesture;
pub(super) mod links;
pub(super) mod objects;
pub(super) mod palette;
pub(super) mod pipes;
mod reflection;
pub(super) mod shapes;
#[cfg(test)]
mod tests;

pub(super) use draft::{Draft, Mirror};
pub(super) use palette::Piece;
pub(super) use reflection::Axis;

use stompede_shared::editing::{Area, Document, Edit, Object, ObjectId};
use stompede_shared::level::Behavior;
use stompede_shared::{Cell, SeatId};

use clip::Clip;
use gesture::Gesture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    Join,
    Pan,
    DropIn,
}

impl Tool {
    pub(super) fn paints(self) -> bool {
        matches!(self, Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill)
    }
}

/// What can be done with a selection or the clipboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    SelectAll,
    Copy,
    Cut,
    Paste,
    Delete,
    Flip(Axis),
}

/// What a tool asks of the editor.
#[derive(Debug, PartialEq)]
pub(super) enum Outcome {
    Edit(Edit),
    /// Asks for the text of a sign. A new one has no id yet.
    EditSign(Option<ObjectId>, Object),
    DropIn(Cell),
    /// The shape has more than [`shapes::MAX_CELLS`].
    TooLarge,
}

/// The document as its author sees it.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) document: &'a Document,
    pub(super) seat: SeatId,
}

pub(super) struct Toolbox {
    pub(super) tool: Tool,
    pub(super) piece: Piece,
    pub(super) mirror: Mirror,
    /// The cell that is pointed at.
    pub(super) cell: Cell,
    selection: Option<Area>,
    clipboard: Option<Clip>,
    /// Whether the clipboard follows the pointer, until it is put down.
    is_pasting: bool,
    gesture: Option<Gesture>,
    /// The tool to go back to after one that is used once.
    last_tool: Tool,
}

impl Default for Toolbox {
    fn default() -> Toolbox {
        Toolbox {
            tool: Tool::Brush,
            piece: Piece::Tile(palette::tile("ground", Behavior::Ground)),
            mirror: Mirror::Off,
            cell: Cell::default(),
            selection: None,
            clipboard: None,
            is_pasting: false,
            gesture: None,
            last_tool: Tool::Brush,
        }
    }
}

impl Toolbox {
    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.cancel_all();
        if !matches!(self.tool, Tool::Picker | Tool::DropIn) {
            self.last_tool = self.tool;
        }
        self.tool = tool;
    }

    /// Only tiles make lines, rectangles and fills.
    pub(super) fn choose_piece(&mut self, piece: Piece) {
        let tool = if self.tool == Tool::Picker { self.last_tool } else { self.tool };
        let keeps_tool = tool.paints() && matches!(piece, Piece::Tile(_));
        self.choose_tool(if keeps_tool { tool } else { Tool::Brush });
        self.piece = piece;
    }

    /// Picks what is foremost in the cell that is pointed at, or the eraser if that is empty.
    pub(super) fn pick(&mut self, document: &Document) {
        let object = objects::at(document, self.cell).map(|(_, it)| match objects::name(it) {
            "pipe" => Piece::Pipe(pipes::way_in(it)),
            name => Piece::Object(name.into()),
        });
        let stack = document.stack(self.cell);
        let tile = stack.tiles().rfind(|it| it.behavior == stack.behavior());
        match object.or(tile.cloned().map(Piece::Tile)) {
            Some(piece) => self.choose_piece(piece),
            None => self.choose_tool(Tool::Eraser),
        }
    }

    /// Drops the gesture, or else the paste or the selection. Returns whether there was any.
    pub(super) fn cancel(&mut self) -> bool {
        self.gesture.take().is_some()
            || std::mem::take(&mut self.is_pasting)
            || self.selection.take().is_some()
    }

    pub(super) fn cancel_all(&mut self) {
        while self.cancel() {}
    }

    pub(super) fn cancel_gesture(&mut self) {
        self.gesture = None;
    }

    pub(super) fn is_pasting(&self) -> bool {
        self.is_pasting
    }

    pub(super) fn can(&self, operation: Operation) -> bool {
        match operation {
            Operation::SelectAll => true,
            Operation::Paste => self.clipboard.is_some(),
            Operation::Flip(_) => self.is_pasting || self.selection.is_some(),
            _ => self.selection.is_some(),
        }
    }

    pub(super) fn operate(&mut self, operation: Operation, context: Context) -> Option<Outcome> {
        let mut draft = Draft::new(context.document, context.seat, Mirror::Off);
        let selected = self.selection.map(|area| Clip::of(context.document, area));
        self.gesture = None;
        match operation {
            Operation::SelectAll => {
                self.choose_tool(Tool::Select);
                self.selection = Some(context.document.bounds());
            }
            Operation::Paste => {
                self.clipboard.as_ref()?;
                self.choose_tool(Tool::Select);
                self.is_pasting = true;
            }
            Operation::Flip(axis) if self.is_pasting => {
                self.clipboard = Some(self.clipboard.as_ref()?.flipped(axis))
            }
            Operation::Flip(axis) => {
                let clip = selected?;
                draft.replace(&clip, &clip.flipped(axis));
            }
            Operation::Copy => self.clipboard = Some(selected?),
            Operation::Cut | Operation::Delete => {
                draft.delete(selected.as_ref()?);
                self.selection = None;
                if operation == Operation::Cut {
                    self.clipboard = selected;
                }
            }
        }
        draft.into_outcome(false)
    }
}

impl Draft {
    pub(super) fn into_outcome(self, continues_step: bool) -> Option<Outcome> {
        let changes = self.changes;
        (!changes.is_empty()).then_some(Outcome::Edit(Edit::Apply { changes, continues_step }))
    }

    /// Gives a sign its text. One with none is removed.
    pub(super) fn write_sign(&mut self, id: Option<ObjectId>, mut sign: Object, text: &str) {
        objects::set_text(&mut sign, "text", text.trim());
        match (id, text.trim().is_empty()) {
            (Some(id), is_empty) => self.set(id, (!is_empty).then_some(sign)),
            (None, false) => self.add(sign),
            (None, true) => {}
        }
    }
}
