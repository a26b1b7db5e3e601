//! Reads a level file from top to bottom.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{At, Document};
use super::draft::{HEADING, Thing};
use super::files::Files;
use super::form::Form;
use super::limits::LONGEST_WORD;
use super::objects::Objects;
use super::plan::Plan;
use super::problem::{Warnings, quoted};
use super::{
    Level, LevelKind, OwnSheet, Problem, Spiral, arena, landmarks, paint, passages, sheets, spawns,
    tiled,
};
use crate::printable;

#[rustfmt::skip]
const LEVEL_KEYS: [&str; 17] = [
    "version", "title", "kind", "spriteSheet", "musicSheet", "patternSheet", "patterns", "layers",
    "backgrounds", "tiles", "rows", "legend", "checkpoints", "entities", "triggers", "$schema",
    "look",
];

/// Reads a level from its bytes.
pub struct Reader<'a> {
    files: Files<'a>,
}

/// A level that was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// What was not understood. The level plays all the same.
    pub warnings: Vec<Problem>,
    pub(super) heading: Vec<(&'static str, String)>,
    pub(super) things: Vec<Thing>,
}

impl<'a> Reader<'a> {
    /// A reader for the file at this path, which names the level and is quoted in messages.
    /// One that ends in `.tmx` is a map of the Tiled editor.
    pub fn new(file: impl Into<PathBuf>) -> Reader<'a> {
        let open = Box::new(|_: &Path| Err(io::ErrorKind::NotFound.into()));
        Reader { files: Files { level: file.into(), open } }
    }

    /// Gives the reader a way to fetch the other files that a level names, such as a pattern sheet.
    /// Without one, none is found. It is for `open` to refuse a path that leads too far.
    #[must_use]
    pub fn files(self, open: impl FnMut(&Path) -> io::Result<Vec<u8>> + 'a) -> Reader<'a> {
        Reader { files: Files { open: Box::new(open), ..self.files } }
    }

    /// Reads the level, or says what is wrong with it.
    pub fn read(mut self, bytes: &[u8]) -> Result<Reading, Problem> {
        if !self.files.level.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tmx")) {
            return self.read_json(bytes);
        }
        let import = tiled::import(bytes, &mut self.files)?;
        let reading = self.read_json(import.to_json().as_bytes());
        import.complete(reading)
    }

    fn read_json(&mut self, bytes: &[u8]) -> Result<Reading, Problem> {
        let (files, mut warnings) = (&mut self.files, Warnings::default());
        let document = Document::parse(&files.level.to_string_lossy(), bytes)?;
        let root = document.root();
        if let Some(at) = root.get("tiledversion") {
            return Err(at.error("this is Tiled's own JSON; save the map as a .tmx file"));
        }
        if document.garbled {
            warnings.add(
                root,
                "some characters are lost, since the file is not UTF-8; save it as UTF-8",
            );
        }
        warnings.check_keys(root, &LEVEL_KEYS)?;
        let form = Form::of(root)?;
        let sheet = root.get("patternSheet").map(|name| files.pattern_sheet(name)).transpose()?;
        let plan = Plan::read(root, sheet.as_ref().map(Document::root), form, &mut warnings)?;
        let paint::Painting { mut map, layers, marks } = paint::paint(&plan, form, root)?;

        let kind = kind(root, &mut warnings)?;
        let objects = Objects::read(root, kind, marks, &mut warnings)?;
        let checkpoints = match kind {
            LevelKind::Platform => landmarks::checkpoints(&map, &objects, &mut warnings),
            LevelKind::Arena => {
                arena::flatten(&mut map, root, &mut warnings)?;
                arena::starts(&map, &objects, &mut warnings)
            }
        };
        let checkpoints = checkpoints
            .ok_or_else(|| root.error("every cell is solid, so there is no room for a player"))?;
        let start = checkpoints[0].position;
        let goal = match kind {
            LevelKind::Platform => {
                landmarks::goal(&map, (&layers, &plan.tiles), &objects, start, &mut warnings)
            }
            LevelKind::Arena => None,
        };
        let spawns = spawns::read(&map, &objects, &mut warnings)?;
        let passages = passages::read(
            &map,
            &objects,
            start,
            &mut |name| files.has_level(name),
            &mut warnings,
        )?;

        let name =
            printable(&files.level.file_stem().unwrap_or_default().to_string_lossy(), LONGEST_WORD);
        let title = printable(root.get("title").map_or(Ok(&*name), At::word)?, LONGEST_WORD);
        let look = root.get_any(&["look", "spriteSheet"]).map_or(Ok(""), At::word)?.into();
        let own_sheets = own_sheets(root, files, &mut warnings)?;
        let word = |key| Some((key, root.get(key)?.word().ok()?.into()));
        let heading = HEADING.into_iter().filter_map(word).collect();
        let (tiles, signs) = (plan.tiles, objects.signs);
        let level = Level {
            name,
            title,
            look,
            own_sheets,
            kind,
            ballots: Vec::new(),
            spiral: Spiral::of(&map, kind),
            map,
            tiles,
            layers,
            checkpoints,
            goal,
            spawns,
            passages,
            signs,
        };
        Ok(Reading { level, warnings: warnings.list, heading, things: objects.things })
    }
}

/// A sheet that cannot be used costs a warning, since the level plays as well in our art.
fn own_sheets(
    level: At,
    files: &mut Files,
    warnings: &mut Warnings,
) -> Result<Vec<OwnSheet>, Problem> {
    let Some(at) = level.get("spriteSheet") else { return Ok(Vec::new()) };
    let name = at.word()?;
    Ok(sheets::named(name, files).unwrap_or_else(|cause| {
        warnings.add(at, format!("the sprite sheet {} is left out: {cause}", quoted(name)));
        Vec::new()
    }))
}

fn kind(level: At, warnings: &mut Warnings) -> Result<LevelKind, Problem> {
    let Some(at) = level.get("kind") else { return Ok(LevelKind::Platform) };
    let word = at.word()?;
    Ok(LevelKind::named(word).unwrap_or_else(|| {
        warnings.unknown(
            at,
            "kind",
            word,
            "is taken as \"platform\", and not as \"arena\"",
            ["platform", "arena"],
        );
        LevelKind::Platform
    }))
}
