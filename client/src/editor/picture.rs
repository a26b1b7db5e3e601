//! The part of the level that the editor draws in one frame.

use stompede_shared::editing::{Area, Document};
use stompede_shared::{Cell, Level};

use crate::assets::Art;
use crate::render::world::Tiles;

pub(super) struct Picture {
    /// The document with whatever is being dragged or typed.
    pub(super) document: Document,
    /// The part of the document that `level` holds.
    pub(super) area: Area,
    pub(super) level: Level,
    pub(super) tiles: Tiles,
}

impl Picture {
    /// It reuses the sprites of `old`, since they are slow to look up.
    pub(super) fn new(
        document: Document,
        visible: Area,
        old: Option<Picture>,
        art: &Art,
    ) -> Picture {
        // A ground tile's sprite depends on its neighbours, so the area has a margin of one cell.
        let Area { first, end } = document.bounds();
        let clamped = |cell: Cell| Cell {
            x: cell.x.clamp(first.x, end.x - 1),
            y: cell.y.clamp(first.y, end.y - 1),
        };
        let area = Area::spanning(clamped(visible.first.offset(-1, -1)), clamped(visible.end));
        let level = document.preview(area);
        let tiles = old.map(|it| it.tiles).filter(|it| it.is_for(&level));
        Picture { tiles: tiles.unwrap_or_else(|| Tiles::new(&level, art)), document, area, level }
    }
}
