//! Finds and reads the drawn pieces. Each is a level file, `FOLDER/RANK-NAME.json`.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::piece_list::FOLDERS;
use super::random::Random;
use crate::editing::Area;
use crate::formats::Reader;

/// A piece's file, which is read only when a level needs it.
#[derive(Clone, Copy)]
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

    /// Picks a piece of one of these ranks that is not among `used`.
    pub(super) fn pick(
        folder: &str,
        ranks: RangeInclusive<u8>,
        used: &[PieceFile],
        random: &mut Random,
    ) -> PieceFile {
        let is_new = |file: &PieceFile| !used.iter().any(|it| it.path() == file.path());
        let files = PieceFile::all().filter(|it| it.folder == folder && ranks.contains(&it.rank()));
        random.pick(&Vec::from_iter(files.filter(is_new)))
    }

    /// How hard it is, from 1 to 5.
    fn rank(self) -> u8 {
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

/// Each piece's path in `levels/pieces/1`, and its text.
pub fn piece_files() -> impl Iterator<Item = (String, &'static str)> {
    PieceFile::all().map(|file| (file.path(), file.text))
}
