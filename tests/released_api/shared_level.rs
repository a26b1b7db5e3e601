//! `stompede::shared::level`, as released.

use std::fmt::{Debug, Display};
use std::path::{Path, PathBuf};

use stompede::shared::{Cell, Point, Rect};
use stompede::shared::level::{Ballot, Behavior, Checkpoint, Flaw, Flip, LARGEST_IMAGE, Level, LevelKind, MOST_FILE_BYTES, OwnSheet, Problem, Reader, Reading, Sign, Tile, Tmx};
use stompede::shared::protocol::Offer;

const _: u32 = LARGEST_IMAGE;
const _: usize = MOST_FILE_BYTES;

// Ballot
const _: () = {
    fn _traits(it: Ballot) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_title(it: &Ballot) -> &String { &it.title }
    fn _field_area(it: &Ballot) -> &Rect { &it.area }
};

// Behavior
const _: () = {
    fn _traits(it: Behavior) -> impl Copy + Debug + Ord + Send + Sync { it }
    const _: &[Behavior] = &[Behavior::Scenery, Behavior::Coin, Behavior::Spikes, Behavior::Lava];
    const _: &[Behavior] = &[Behavior::Platform, Behavior::Brick, Behavior::Ground, Behavior::Prize];
    const _: &[Behavior] = &[Behavior::PowerPrize, Behavior::StarPrize];
    fn _glob_import(it: Behavior) -> bool { use Behavior::*; matches!(it, Scenery) }
    fn _is_solid(it: Behavior) -> bool { Behavior::is_solid(it) }
    fn _is_prize(it: Behavior) -> bool { Behavior::is_prize(it) }
};

// Checkpoint
const _: () = {
    fn _traits(it: Checkpoint) -> impl Copy + Debug + Eq + Send + Sync { it }
    fn _field_position(it: &Checkpoint) -> &Point { &it.position }
    fn _field_area(it: &Checkpoint) -> &Rect { &it.area }
};

// Flaw
const _: () = {
    fn _traits(it: Flaw) -> impl Copy + Debug + Display + Eq + Send + Sync { it }
    fn _variant_no_escape(a0: Cell) -> Flaw { Flaw::NoEscape(a0) }
    fn _variant_cramped(a0: Cell) -> Flaw { Flaw::Cramped(a0) }
    fn _variant_cut_off(a0: Cell, a1: Cell) -> Flaw { Flaw::CutOff(a0, a1) }
    const _: &[Flaw] = &[Flaw::LoneStart];
    fn _glob_import(it: Flaw) -> bool { use Flaw::*; matches!(it, LoneStart) }
    fn _is_fatal(it: Flaw) -> bool { Flaw::is_fatal(it) }
};

// Flip
const _: () = {
    fn _traits(it: Flip) -> impl Copy + Debug + Default + Ord + Send + Sync { it }
    fn _literal(horizontal: bool, vertical: bool, diagonal: bool) -> Flip { Flip { horizontal, vertical, diagonal } }
    fn _field_horizontal(it: &Flip) -> &bool { &it.horizontal }
    fn _field_vertical(it: &Flip) -> &bool { &it.vertical }
    fn _field_diagonal(it: &Flip) -> &bool { &it.diagonal }
};

// Level
const _: () = {
    fn _traits(it: Level) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _flaws(it: &Level) -> Vec<Flaw> { Level::flaws(it) }
    fn _starts(it: &Level) -> impl ExactSizeIterator<Item = Cell> + Clone { Level::starts(it) }
    fn _from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> { Level::from_rows(rows) }
    fn _arena_from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> { Level::arena_from_rows(rows) }
    fn _name(it: &Level) -> &str { Level::name(it) }
    fn _title(it: &Level) -> &str { Level::title(it) }
    fn _own_sheets(it: &Level) -> &[OwnSheet] { Level::own_sheets(it) }
    fn _look(it: &Level) -> &str { Level::look(it) }
    fn _kind(it: &Level) -> LevelKind { Level::kind(it) }
    fn _width(it: &Level) -> i32 { Level::width(it) }
    fn _height(it: &Level) -> i32 { Level::height(it) }
    fn _is_solid(it: &Level, cell: Cell) -> bool { Level::is_solid(it, cell) }
    fn _behavior(it: &Level, cell: Cell) -> Behavior { Level::behavior(it, cell) }
    fn _map_rows(it: &Level) -> impl Iterator<Item = String> { Level::map_rows(it) }
    fn _tiles(it: &Level) -> &[Tile] { Level::tiles(it) }
    fn _layer_count(it: &Level) -> usize { Level::layer_count(it) }
    fn _is_foreground(it: &Level, layer: usize) -> bool { Level::is_foreground(it, layer) }
    fn _tile_at(it: &Level, layer: usize, cell: Cell) -> Option<usize> { Level::tile_at(it, layer, cell) }
    fn _start(it: &Level) -> Point { Level::start(it) }
    fn _checkpoints(it: &Level) -> &[Checkpoint] { Level::checkpoints(it) }
    fn _goal(it: &Level) -> Option<Rect> { Level::goal(it) }
    fn _signs(it: &Level) -> &[Sign] { Level::signs(it) }
    fn _ballots(it: &Level) -> &[Ballot] { Level::ballots(it) }
    fn _doors(it: &Level) -> impl Iterator<Item = &str> { Level::doors(it) }
    fn _encode(it: &Level) -> Vec<u8> { Level::encode(it) }
    fn _essence(it: &Level) -> Vec<u8> { Level::essence(it) }
    fn _26(it: Offer) -> impl From<&'static Level> { it }
};

// LevelKind
const _: () = {
    fn _traits(it: LevelKind) -> impl Copy + Debug + Default + Eq + Send + Sync { it }
    const _: &[LevelKind] = &[LevelKind::Platform, LevelKind::Arena];
    fn _glob_import(it: LevelKind) -> bool { use LevelKind::*; matches!(it, Platform) }
    fn _name(it: LevelKind) -> &'static str { LevelKind::name(it) }
};

// OwnSheet
const _: () = {
    fn _traits(it: OwnSheet) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_description(it: &OwnSheet) -> &String { &it.description }
    fn _field_image(it: &OwnSheet) -> &Vec<u8> { &it.image }
};

// Problem
const _: () = {
    fn _traits(it: Problem) -> impl Clone + Eq + Send + Sync + std::error::Error { it }
    fn _of_file(file: &str, message: impl Into<String>) -> Problem { Problem::of_file(file, message) }
    fn _file(it: &Problem) -> &str { Problem::file(it) }
    fn _position(it: &Problem) -> Option<(usize, usize)> { Problem::position(it) }
    fn _path(it: &Problem) -> Option<&str> { Problem::path(it) }
    fn _message(it: &Problem) -> &str { Problem::message(it) }
};

// Reader
const _: () = {
    fn _new<'a>(file: impl Into<PathBuf>) -> Reader<'a> { Reader::new(file) }
    fn _files<'a>(it: Reader<'a>, open: impl FnMut(&Path) -> std::io::Result<Vec<u8>> + 'a) -> Reader<'a> { Reader::files(it, open) }
    fn _read<'a>(it: Reader<'a>, bytes: &[u8]) -> Result<Reading, Problem> { Reader::read(it, bytes) }
};

// Reading
const _: () = {
    fn _traits(it: Reading) -> impl Debug + Send + Sync { it }
    fn _field_level(it: &Reading) -> &Level { &it.level }
    fn _field_warnings(it: &Reading) -> &Vec<Problem> { &it.warnings }
    fn _to_json(it: &Reading) -> String { Reading::to_json(it) }
    fn _to_tmx(it: &Reading, tileset: &str, tsx: &[u8], image: &str) -> Result<Tmx, Problem> { Reading::to_tmx(it, tileset, tsx, image) }
};

// Sign
const _: () = {
    fn _traits(it: Sign) -> impl Clone + Debug + Eq + Send + Sync { it }
    fn _field_cell(it: &Sign) -> &Cell { &it.cell }
    fn _field_text(it: &Sign) -> &String { &it.text }
};

// Tile
const _: () = {
    fn _traits(it: Tile) -> impl Clone + Debug + Ord + Send + Sync { it }
    fn _field_style(it: &Tile) -> &String { &it.style }
    fn _field_behavior(it: &Tile) -> &Behavior { &it.behavior }
    fn _field_flip(it: &Tile) -> &Flip { &it.flip }
    fn _is_pole(it: &Tile) -> bool { Tile::is_pole(it) }
};

// Tmx
const _: () = {
    fn _traits(it: Tmx) -> impl Debug + Send + Sync { it }
    fn _field_text(it: &Tmx) -> &String { &it.text }
    fn _field_extras(it: &Tmx) -> &Vec<Tile> { &it.extras }
};
