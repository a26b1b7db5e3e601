//! Reads a level file from top to bottom.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{At, Document};
use super::draft::{HEADING, Thing};
use super::files::Files;
use super::form::Form;
use super::objects::Objects;
use super::plan::Plan;
use super::problem::quoted;
use super::warnings::Warnings;
use super::{
    Problem, SheetPacker, arena, coins, foreign, landmarks, paint, passages, sheets, spawns, tiled,
};
use crate::core::printable;
use crate::level::{Level, LevelKind, MAX_WORD_LEN, OwnSheet, Spiral};

#[rustfmt::skip]
const LEVEL_KEYS: [&str; 17] = [
    "version", "title", "kind", "spriteSheet", "musicSheet", "patternSheet", "patterns", "layers",
    "backgrounds", "tiles", "rows", "legend", "checkpoints", "entities", "triggers", "$schema",
    "look",
];

/// Reads a level from its bytes.
pub struct Reader<'a> {
    files: Files<'a>,
    packer: Option<SheetPacker>,
}

/// A level that was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// What was not understood. The level plays all the same.
    pub warnings: Vec<Problem>,
    /// A warning for a start or a goal that the file does not mark. `level check` prints these.
    #[doc(hidden)]
    pub guesses: Vec<Problem>,
    /// The names that must be built-in looks, since the level has no sheet of that name.
    #[doc(hidden)]
    pub look_names: Vec<String>,
    /// The sheets near the level, which one of `look_names` may be a misspelling of.
    #[doc(hidden)]
    pub nearby_sheets: Vec<String>,
    pub(super) heading: Vec<(&'static str, String)>,
    pub(super) things: Vec<Thing>,
}

impl<'a> Reader<'a> {
    /// A reader for the file at this path, which names the level and is quoted in messages.
    /// One that ends in `.tmx` is a map of the Tiled editor.
    pub fn new(file: impl Into<PathBuf>) -> Reader<'a> {
        Reader { files: Files::new(file.into()), packer: None }
    }

    /// Gives the reader a way to fetch the other files that a level names, such as a pattern sheet.
    /// Without one, none is found. It is for `open` to refuse a path that leads too far.
    #[must_use]
    pub fn files(self, open: impl FnMut(&Path) -> io::Result<Vec<u8>> + 'a) -> Reader<'a> {
        Reader { files: Files { open: Box::new(open), ..self.files }, ..self }
    }

    /// Gives the reader a way to list a folder, so that it can suggest a name for a missing file.
    #[doc(hidden)]
    #[must_use]
    pub fn listing(self, list: impl Fn(&Path) -> Vec<String> + 'a) -> Reader<'a> {
        Reader { files: Files { list: Box::new(list), ..self.files }, ..self }
    }

    /// Gives the reader a way to merge a map's tilesets if they are too many or too large to send.
    #[doc(hidden)]
    #[must_use]
    pub fn packer(self, packer: SheetPacker) -> Reader<'a> {
        Reader { packer: Some(packer), ..self }
    }

    /// Reads the level, or says what is wrong with it.
    pub fn read(mut self, bytes: &[u8]) -> Result<Reading, Problem> {
        let file = self.files.level.clone();
        let is_map = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tmx"));
        let problem = |message: &str| Problem::of_file(&file.to_string_lossy(), message);
        let mut reading = if is_map {
            tiled::read(bytes, &mut self.files, self.packer)?
        } else {
            read_json(bytes, &mut self.files, Warnings::default())
                .map_err(|error| foreign::advice(&file, bytes).map_or(error, problem))?
        };
        if !reading.level.map.has_floor() {
            let owner = if is_map { "a tile or its layer" } else { "a tile" };
            reading.warnings.push(problem(&format!(
                "no tile is solid; give {owner} the property \"behavior\", with the value \"ground\""
            )));
        }
        Ok(reading)
    }
}

pub(super) fn read_json(
    bytes: &[u8],
    files: &mut Files,
    mut warnings: Warnings,
) -> Result<Reading, Problem> {
    let document = Document::parse(&files.level.to_string_lossy(), bytes)?;
    let root = document.root();
    if let Some(at) = root.get("tiledversion") {
        return Err(at.error(foreign::TILED_JSON));
    }
    if document.garbled {
        warnings
            .add(root, "some characters are lost, since the file is not UTF-8; save it as UTF-8");
    }
    warnings.check_keys(root, &LEVEL_KEYS)?;
    let form = Form::of(root)?;
    let sheet = root.get("patternSheet").map(|name| files.pattern_sheet(name)).transpose()?;
    let mut plan = Plan::read(root, sheet.as_ref().map(Document::root), form, &mut warnings)
        .map_err(|error| warnings.explain(error))?;
    let paint::Painting { mut map, mut layers, marks } =
        paint::paint(&plan, form, root).map_err(|error| warnings.explain(error))?;

    let kind = kind(root, &mut warnings)?;
    let objects = Objects::read(root, kind, marks, &mut warnings)?;
    coins::paint(&objects.coins, &mut map, &mut layers, &mut plan.tiles, &mut warnings);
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
    let (marked_goal, goal) = match kind {
        LevelKind::Platform => {
            let painted = (&layers[..], &plan.tiles[..]);
            let marked = landmarks::marked_goal(&map, painted, &objects, start, &mut warnings);
            (marked, marked.or_else(|| landmarks::far_end(&map, start)))
        }
        LevelKind::Arena => (None, None),
    };
    let spawns = spawns::read(&map, &objects, &mut warnings)?;
    let passages = passages::read(&map, &objects, start, files, &mut warnings)?;

    let name =
        printable(&files.level.file_stem().unwrap_or_default().to_string_lossy(), MAX_WORD_LEN);
    let title = printable(root.get("title").map_or(Ok(&*name), At::word)?, MAX_WORD_LEN);
    let look = root.get_any(&["look", "spriteSheet"]).map_or(Ok(""), At::word)?.into();
    let own_sheets = own_sheets(root, files, &mut warnings)?;
    let look_keys = if own_sheets.is_empty() { &["look", "spriteSheet"][..] } else { &["look"] };
    let look_names = look_keys.iter().filter_map(|key| root.get(key)?.word().ok());
    let look_names = look_names.map(String::from).collect();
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
    let guesses = match kind {
        LevelKind::Platform => {
            landmarks::guesses(&level, !objects.starts.is_empty(), marked_goal.is_some())
        }
        LevelKind::Arena => Vec::new(),
    };
    Ok(Reading {
        level,
        warnings: warnings.into_list(),
        guesses: guesses.into_iter().map(|it| Problem::of_file(root.file(), it)).collect(),
        look_names,
        nearby_sheets: files.stems(&sheets::FOLDERS, &["json"]),
        heading,
        things: objects.things,
    })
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
        warnings.unknown(at, "kind", word, "is taken as \"platform\"", ["platform", "arena"]);
        LevelKind::Platform
    }))
}
