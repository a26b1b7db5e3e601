//! Finds and reads the drawn pieces. Each is a level file, `FOLDER/RANK-NAME.json`.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::piece_list::FOLDERS;
use super::themes::Look;
use crate::core::Cell;
use crate::editing::Area;
use crate::formats::Reader;

/// A piece's file, which is read only when a level needs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PieceFile {
    pub(super) folder: &'static str,
    pub(super) name: &'static str,
    text: &'static str,
}

impl PieceFile {
    pub(super) fn all() -> impl Iterator<Item = PieceFile> {
        FOLDERS.iter().flat_map(|&(folder, files)| {
            files.iter().map(move |&(name, text)| PieceFile { folder, name, text })
        })
    }

    /// Those of a folder that are not landmarks.
    pub(super) fn scenes(
        folder: &str,
        ranks: RangeInclusive<u8>,
    ) -> impl Iterator<Item = PieceFile> {
        let files = PieceFile::all().filter(move |it| it.folder == folder);
        files.filter(move |it| !it.is_landmark() && ranks.contains(&it.rank()))
    }

    fn first_word(self) -> &'static str {
        self.name.split('-').nth(1).unwrap_or_default()
    }

    pub(super) fn is_landmark(self) -> bool {
        self.folder == "landmarks" || self.first_word() == "landmark"
    }

    /// A landmark that has no idea is for the one look that its name begins with.
    pub(super) fn suits(self, look: &Look) -> bool {
        self.folder != "landmarks" || self.first_word() == look.name
    }

    /// How hard it is, from 1 to 5.
    pub(super) fn rank(self) -> u8 {
        self.name.as_bytes()[0] - b'0'
    }

    pub(super) fn path(self) -> String {
        format!("{}/{}.json", self.folder, self.name)
    }

    pub(super) fn read(self) -> (Canvas, Area) {
        let document = Reader::new("piece.json").read_document(self.text.as_bytes());
        let document = document.expect("the pieces are valid");
        (Canvas::of(&document), document.bounds())
    }
}

/// A piece of a platform level, without its start and its goal.
pub(super) struct Piece {
    pub(super) canvas: Canvas,
    pub(super) area: Area,
    pub(super) entry: Cell,
    pub(super) exit: Cell,
}

impl Piece {
    pub(super) fn read(file: PieceFile) -> Piece {
        let (mut canvas, area) = file.read();
        let (entry, exit) = (canvas.cells_of("start")[0], canvas.cells_of("goal")[0]);
        canvas.objects.retain(|&cell, _| cell != entry && cell != exit);
        Piece { canvas, area, entry, exit }
    }

    /// The rows by which its goal is above its start.
    pub(super) fn rise(&self) -> i32 {
        self.entry.y - self.exit.y
    }
}

/// Each piece's path in `levels/pieces/1`, and its text.
pub fn piece_files() -> impl Iterator<Item = (String, &'static str)> {
    PieceFile::all().map(|file| (file.path(), file.text))
}
