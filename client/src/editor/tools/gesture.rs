//! What happens between a press and its release. A stroke is sent as it goes. Anything else is only
//! shown until it is released, and so can be cancelled.

use std::collections::HashSet;

use stompede_shared::editing::{Area, Change, Document, Object, ObjectId};
use stompede_shared::{Cell, Facing};

use super::clip::Clip;
use super::{Context, Draft, Mirror, Outcome, Piece, Tool, Toolbox, links, objects, shapes};

pub(super) struct Gesture {
    from: Cell,
    has_moved: bool,
    kind: Kind,
}

enum Kind {
    /// The eraser takes one layer off each cell, so a stroke remembers where it has been.
    Stroke {
        erases: bool,
        visited: HashSet<Cell>,
        has_edited: bool,
    },
    Shape {
        erases: bool,
    },
    Place,
    Marquee,
    MoveSelection(Clip),
    Paste,
    /// Moves an entity. A click turns it round, changes its phase, or opens a sign's text.
    MoveObject(ObjectId),
    Path(ObjectId),
    /// After a click on its first end it goes on with no button held.
    Join {
        first: ObjectId,
        is_held: bool,
    },
    Resize(Facing),
    DropIn,
}

impl Toolbox {
    /// `erases` is for the second button.
    pub(in crate::editor) fn press(&mut self, erases: bool, context: Context) -> Option<Outcome> {
        let (document, cell) = (context.document, self.cell);
        if let Some(Gesture { kind: Kind::Join { first, .. }, .. }) = self.gesture.take() {
            let mut draft = self.draft(context);
            draft.join([first, join_target(document, first, cell).filter(|_| !erases)?]);
            return draft.into_outcome(false);
        }
        if erases && (std::mem::take(&mut self.is_pasting) || self.selection.take().is_some()) {
            return None;
        }
        let is_tile = matches!(self.piece, Piece::Tile(_));
        let stroke = |erases| Kind::Stroke { erases, visited: HashSet::new(), has_edited: false };
        let object = objects::at(document, cell);
        let linked =
            document.objects().find(|it| links::has_links(it.1) && objects::is_in(it.1, cell));
        let join = linked.map(|(first, _)| Kind::Join { first, is_held: true });
        let move_object =
            object.filter(|it| objects::name(it.1) != "pipe").map(|it| Kind::MoveObject(it.0));
        let grab =
            move_object.or(objects::path_ending_at(document, cell).map(|it| Kind::Path(it.0)));
        let kind = match self.tool {
            Tool::Line | Tool::Rectangle if erases || is_tile => Kind::Shape { erases },
            Tool::Fill if erases || is_tile => {
                let Some(cells) = shapes::flood(document, cell) else {
                    return Some(Outcome::TooLarge);
                };
                let mut draft = self.draft(context);
                self.paint(&mut draft, &cells, erases);
                return draft.into_outcome(false);
            }
            Tool::Eraser => stroke(true),
            _ if erases => stroke(true),
            Tool::Picker | Tool::Pan => return None,
            Tool::DropIn => Kind::DropIn,
            Tool::Join => join?,
            Tool::Select if self.is_pasting => Kind::Paste,
            Tool::Select => match self.selection.take().filter(|it| it.contains(cell)) {
                Some(area) => Kind::MoveSelection(Clip::of(document, area)),
                None => {
                    let resize = shapes::handle_at(document.bounds(), cell).map(Kind::Resize);
                    grab.or(resize).unwrap_or(Kind::Marquee)
                }
            },
            _ => match self.piece {
                Piece::Tile(_) => stroke(false),
                Piece::Object(_) => grab.unwrap_or(Kind::Place),
                Piece::Pipe(_) if linked.is_some_and(|it| objects::name(it.1) == "pipe") => join?,
                _ => Kind::Place,
            },
        };
        self.gesture = Some(Gesture { from: cell, has_moved: false, kind });
        self.point_at(cell, context)
    }

    /// Moves the pointer, whether or not a button is held.
    pub(in crate::editor) fn point_at(&mut self, cell: Cell, context: Context) -> Option<Outcome> {
        let last = std::mem::replace(&mut self.cell, cell);
        let gesture = self.gesture.as_mut()?;
        gesture.has_moved |= cell != gesture.from;
        let Kind::Stroke { erases, visited, has_edited } = &mut gesture.kind else { return None };
        let mut cells = shapes::line(last, cell);
        cells.retain(|&it| visited.insert(it));
        let mut draft = Draft::new(context.document, context.seat, self.mirror);
        match &self.piece {
            Piece::Tile(tile) if !*erases => draft.paint(tile, &cells),
            _ => cells.into_iter().for_each(|cell| draft.erase(cell)),
        }
        draft.into_outcome(*has_edited).inspect(|_| *has_edited = true)
    }

    pub(in crate::editor) fn release(&mut self, context: Context) -> Option<Outcome> {
        let (document, cell) = (context.document, self.cell);
        let (draft, outline) = (self.preview(context), self.outline(document));
        let gesture = self.gesture.take()?;
        let mut click = self.draft(context);
        match gesture.kind {
            Kind::Shape { .. } if draft.is_none() => return Some(Outcome::TooLarge),
            Kind::Marquee | Kind::MoveSelection(_) | Kind::Paste => {
                let is_click = matches!(gesture.kind, Kind::Marquee) && !gesture.has_moved;
                (self.selection, self.is_pasting) = (outline.filter(|_| !is_click), false);
            }
            Kind::Place if self.piece == Piece::Object("sign".into()) => {
                return Some(Outcome::EditSign(None, Object::new("sign", cell)));
            }
            Kind::MoveObject(id) if !gesture.has_moved => {
                let mut object = document.object(id)?.clone();
                if object.name == "sign" {
                    return Some(Outcome::EditSign(Some(id), object));
                }
                objects::next_setting(&mut object);
                click.set(id, Some(object));
            }
            Kind::Join { first, .. } => match join_target(document, first, cell) {
                Some(second) => click.join([first, second]),
                None if objects::is_in(document.object(first)?, cell) => {
                    let kind = Kind::Join { first, is_held: false };
                    self.gesture = Some(Gesture { kind, ..gesture });
                }
                None => click.unjoin(first),
            },
            Kind::DropIn => {
                self.tool = self.last_tool;
                return Some(Outcome::DropIn(cell));
            }
            _ => {}
        }
        click.into_outcome(false).or_else(|| draft?.into_outcome(false))
    }

    /// What a release would change now.
    pub(in crate::editor) fn preview(&self, context: Context) -> Option<Draft> {
        let (mut draft, cell) = (self.draft(context), self.cell);
        if self.is_pasting {
            draft.paste(&self.clipboard.as_ref()?.around(cell));
            return Some(draft);
        }
        let &Gesture { from, has_moved, ref kind } = self.gesture.as_ref()?;
        let (right, down) = (cell.x - from.x, cell.y - from.y);
        match *kind {
            Kind::Shape { erases } if self.tool == Tool::Line => {
                self.paint(&mut draft, &shapes::line(from, cell), erases)
            }
            Kind::Shape { erases } => {
                self.paint(&mut draft, &shapes::rectangle(from, cell)?, erases)
            }
            Kind::Place => {
                let mut object = Object::new(&self.piece.name(), from);
                if has_moved && objects::path(&object).is_some() {
                    objects::set_path(&mut object, (right, down));
                    draft.add_mirrored(&object);
                } else {
                    draft.place(&self.piece, cell);
                }
            }
            Kind::MoveSelection(ref clip) => draft.replace(clip, &clip.moved(right, down)),
            Kind::MoveObject(id) => {
                draft.set(id, Some(objects::moved(context.document.object(id)?, right, down)))
            }
            Kind::Path(id) => {
                let mut object = context.document.object(id)?.clone();
                let path = objects::path(&object)?;
                objects::set_path(&mut object, (path.0 + right, path.1 + down));
                draft.set(id, Some(object));
            }
            Kind::Resize(edge) => draft.push(vec![Change::Frame(shapes::resized(
                context.document.bounds(),
                edge,
                cell,
            ))]),
            _ => return None,
        }
        Some(draft)
    }

    /// What a click would add, while no button is held.
    pub(in crate::editor) fn hover(&self, context: Context) -> Option<Draft> {
        let is_taken = !matches!(self.piece, Piece::Tile(_) | Piece::Stamp(_))
            && objects::at(context.document, self.cell).is_some();
        (self.tool.paints() && self.gesture.is_none() && !is_taken).then(|| {
            let mut draft = self.draft(context);
            draft.place(&self.piece, self.cell);
            draft
        })
    }

    /// The selection, or the rectangle that is being dragged.
    pub(in crate::editor) fn outline(&self, document: &Document) -> Option<Area> {
        if self.is_pasting {
            return Some(self.clipboard.as_ref()?.around(self.cell).area);
        }
        let Some(&Gesture { from, ref kind, .. }) = self.gesture.as_ref() else {
            return self.selection;
        };
        match kind {
            Kind::Marquee => Some(Area::spanning(from, self.cell)),
            Kind::Shape { .. } if self.tool == Tool::Rectangle => {
                Some(Area::spanning(from, self.cell))
            }
            Kind::MoveSelection(clip) => {
                Some(shapes::shifted(clip.area, self.cell.x - from.x, self.cell.y - from.y))
            }
            &Kind::Resize(edge) => Some(shapes::resized(document.bounds(), edge, self.cell)),
            _ => None,
        }
    }

    /// The entity whose other end is being chosen.
    pub(in crate::editor) fn joining(&self) -> Option<ObjectId> {
        match self.gesture.as_ref()?.kind {
            Kind::Join { first, .. } => Some(first),
            _ => None,
        }
    }

    /// Whether a button is held on the level.
    pub(in crate::editor) fn is_dragging(&self) -> bool {
        self.gesture
            .as_ref()
            .is_some_and(|it| !matches!(it.kind, Kind::Join { is_held: false, .. }))
    }

    fn draft(&self, Context { document, seat }: Context) -> Draft {
        Draft::new(document, seat, if self.tool.paints() { self.mirror } else { Mirror::Off })
    }

    fn paint(&self, draft: &mut Draft, cells: &[Cell], erases: bool) {
        match &self.piece {
            Piece::Tile(tile) if !erases => draft.paint(tile, cells),
            _ => draft.clear(cells),
        }
    }
}

fn join_target(document: &Document, first: ObjectId, cell: Cell) -> Option<ObjectId> {
    let first = document.object(first)?;
    document
        .objects()
        .find(|it| objects::is_in(it.1, cell) && links::can_join(first, it.1))
        .map(|it| it.0)
}
