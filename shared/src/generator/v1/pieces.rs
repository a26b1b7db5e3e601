//! Finds and reads the drawn pieces. Each is a level file, `FOLDER/RANK-NAME.json`.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::piece_list::FOLDERS;
use super::random::Random;
use super::themes::{Look, Roof};
use super::{coins, outline};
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

/// Which way a short piece leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Along,
    Up,
    Down,
}

impl PieceFile {
    pub(super) fn all() -> impl Iterator<Item = PieceFile> {
        FOLDERS.iter().flat_map(|&(folder, files)| {
            files.iter().map(move |&(name, text)| PieceFile { folder, name, text })
        })
    }

    /// Those of a folder that have no other role.
    pub(super) fn scenes(
        folder: &str,
        ranks: RangeInclusive<u8>,
    ) -> impl Iterator<Item = PieceFile> {
        let files = PieceFile::all().filter(move |it| it.folder == folder);
        files.filter(move |it| {
            let has_role = it.is_landmark() || it.is_roads() || it.link().is_some();
            !has_role && ranks.contains(&it.rank())
        })
    }

    fn first_word(self) -> &'static str {
        self.name.split('-').nth(1).unwrap_or_default()
    }

    pub(super) fn is_landmark(self) -> bool {
        self.folder == "landmarks" || self.first_word() == "landmark"
    }

    /// Whether it has a high road and a low one.
    pub(super) fn is_roads(self) -> bool {
        self.first_word() == "roads"
    }

    pub(super) fn link(self) -> Option<Link> {
        match self.first_word() {
            "along" => Some(Link::Along),
            "up" => Some(Link::Up),
            "down" => Some(Link::Down),
            _ => None,
        }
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

    /// Reads a piece, and adds what differs from level to level.
    pub(super) fn varied(file: PieceFile, look: &Look, random: &mut Random) -> Piece {
        let mut piece = Piece::read(file);
        if !file.is_landmark() {
            coins::thin(&mut piece, random);
            coins::trace(&mut piece, random);
            return piece;
        }
        if piece.canvas.cells_of("gem").is_empty() {
            coins::turn_one_into_gem(&mut piece.canvas);
        }
        if look.roof != Roof::Solid {
            outline::vary(&mut piece, look, random);
        }
        piece
    }

    /// Whether a row is near that of its start or its goal, and so is on the way.
    pub(super) fn is_near_an_end(&self, row: i32) -> bool {
        [self.entry, self.exit].iter().any(|it| (it.y - row).abs() <= 2)
    }

    /// The rows by which its goal is above its start.
    pub(super) fn rise(&self) -> i32 {
        self.entry.y - self.exit.y
    }
}

/// Each piece's path in `shared/pieces/1`, and its text.
pub fn piece_files() -> impl Iterator<Item = (String, &'static str)> {
    PieceFile::all().map(|file| (file.path(), file.text))
}
