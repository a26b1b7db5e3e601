//! Reads a JSON level, stage by stage.

use super::dialect::{self, Dialect};
use super::document::{Document, JsonNode};
use super::objects::Objects;
use super::paint_list::PaintList;
use super::{
    arena, checkpoints, coins, devices, goal, paint, passages, spawns, sprite_sheet, versus,
};
use crate::core::{Cell, Point, Rect, Subpixels, printable};
use crate::formats::files::Files;
use crate::formats::flat_level::METADATA_KEYS;
use crate::formats::problem::quoted;
use crate::formats::version::Version;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, Reading, other_formats, suggestion};
use crate::level::{
    Checkpoint, Layer, Level, LevelKind, MAX_WORD_LEN, PackedLayer, Spiral, TileMap,
};

#[rustfmt::skip]
const LEVEL_KEYS: [&str; 19] = [
    "version", "title", "kind", "spriteSheet", "musicSheet", "patternSheet", "patterns", "layers",
    "backgrounds", "tiles", "rows", "legend", "checkpoints", "entities", "triggers", "$schema",
    "look", "tune", "startWith",
];

/// What a level is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Purpose {
    Play,
    /// Nothing is fitted to the tiles, so the level has only those and its exits.
    Edit,
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    files: &mut Files,
    mut warnings: Warnings,
    purpose: Purpose,
) -> Result<Reading, Problem> {
    let document = Document::parse(&files.level.to_string_lossy(), bytes)?;
    let root = document.root();
    if let Some(node) = root.get("tiledversion") {
        return Err(node.error(other_formats::TILED_JSON));
    }
    if document.has_invalid_bytes {
        warnings
            .add(root, "some characters are lost, since the file is not UTF-8; save it as UTF-8");
    }
    warnings.check_keys(root, &LEVEL_KEYS)?;
    let (dialect, version) = (Dialect::of(root)?, dialect::version(root)?.unwrap_or_default());
    dialect::check_quoted_version(root, &mut warnings);
    let sheet = root.get("patternSheet").map(|name| pattern_sheet(name, files)).transpose()?;
    let mut list =
        PaintList::read(root, sheet.as_ref().map(Document::root), dialect, version, &mut warnings)
            .map_err(|error| warnings.add_hint(error))?;
    let kind = read_kind(root, version, &mut warnings)?;
    let paint::PaintedLevel { mut map, mut layers, entities } =
        paint::paint(&list, dialect, kind, root).map_err(|error| warnings.add_hint(error))?;

    let mut objects = Objects::read(root, kind, version, entities, &mut warnings)?;
    match kind {
        LevelKind::Arena => arena::simplify_tiles(&mut map, root, &mut warnings)?,
        _ => arena::remove_floors(&mut map, root, &mut warnings),
    }
    coins::paint(&objects.coins, &mut map, &mut layers, &mut list.tiles, &mut warnings);
    let mut level = Level::on_map(kind, map, &[], list.tiles);
    let guesses = match purpose {
        Purpose::Play => {
            fit_objects(&mut level, &mut layers, &mut objects, root, files, &mut warnings)?
        }
        Purpose::Edit => {
            let passages =
                passages::read(&level.map, &objects, level.start(), files, &mut warnings);
            level.passages = passages.unwrap_or_default();
            Vec::new()
        }
    };

    level.layers = PackedLayer::pack_all(&layers);
    level.name =
        printable(&files.level.file_stem().unwrap_or_default().to_string_lossy(), MAX_WORD_LEN);
    let title = root.get("title").map_or(Ok(&*level.name), JsonNode::word)?;
    level.title = printable(title, MAX_WORD_LEN);
    level.look = root.get_any(&["look", "spriteSheet"]).map_or(Ok(""), JsonNode::word)?.into();
    level.tune = root.get("tune").and_then(|node| node.word().ok()).unwrap_or_default().into();
    level.own_sheets = sprite_sheet::read(root, files, &mut warnings)?;
    level.start_items = arena::start_items(root, kind, &mut warnings)?;
    let look_keys =
        if level.own_sheets.is_empty() { &["look", "spriteSheet"][..] } else { &["look"] };
    let look_names = look_keys.iter().filter_map(|key| root.get(key)?.word().ok());
    let look_names = look_names.map(String::from).collect();
    let word = |key| Some((key, root.get(key)?.word().ok()?.into()));
    let metadata = METADATA_KEYS.into_iter().filter_map(word).collect();
    Ok(Reading {
        level,
        warnings: warnings.into_list(),
        guesses: guesses.into_iter().map(|it| Problem::of_file(root.file(), it)).collect(),
        look_names,
        nearby_sheets: files.stems(&sprite_sheet::FOLDERS, &["json"]),
        metadata,
        entities: objects.entities,
    })
}

/// Places the players, the goal, the creatures and the pipes on a level's tiles. Returns a message
/// for each that had to be guessed.
fn fit_objects(
    level: &mut Level,
    layers: &mut [Layer],
    objects: &mut Objects,
    root: JsonNode,
    files: &mut Files,
    warnings: &mut Warnings,
) -> Result<Vec<String>, Problem> {
    let Level { kind, map, tiles, .. } = level;
    devices::paint_doors(objects, map, layers, tiles, warnings);
    map.update_flags();
    level.checkpoints =
        place_players(map, objects, root, warnings).map_err(|it| warnings.add_hint(it))?;
    let start = level.checkpoints[0].position;
    let mut marked_goal = None;
    if kind.has_goal() {
        marked_goal = goal::marked(map, layers, tiles, objects, start, warnings);
        level.goal = marked_goal.or_else(|| goal::guess(map, start));
    }
    level.spawns = spawns::read(map, objects, warnings)?;
    if *kind == LevelKind::Versus {
        level.spawns.extend(versus::objectives(map, objects, &level.checkpoints, warnings)?);
    }
    devices::find_ways_out(map, &mut level.spawns, &level.checkpoints, level.goal);
    level.passages = passages::read(map, objects, start, files, warnings)?;
    level.signs = std::mem::take(&mut objects.signs);
    level.spiral = Spiral::of(map, *kind);
    Ok(match kind.has_goal() {
        true => guess_messages(level, !objects.starts.is_empty(), marked_goal.is_some()),
        false => Vec::new(),
    })
}

fn read_kind(
    level: JsonNode,
    version: Version,
    warnings: &mut Warnings,
) -> Result<LevelKind, Problem> {
    let Some(node) = level.get("kind") else { return Ok(LevelKind::default()) };
    let (word, names) = (node.word()?, || version.level_kinds().map(LevelKind::name));
    let hint = match (LevelKind::named(word), suggestion(word, names())) {
        (Some(kind), _) if kind.version() <= version.0 => return Ok(kind),
        (Some(kind), _) => {
            format!("; for {}, {}", kind.noun(), warnings.how_to_ask_for(kind.version()))
        }
        (None, hint) if hint.is_empty() => {
            format!("; use {}", Vec::from_iter(names().map(quoted)).join(" or "))
        }
        (None, hint) => hint,
    };
    let default = LevelKind::default();
    warnings
        .add(node, format!("unknown kind {} is taken as {:?}{hint}", quoted(word), default.name()));
    Ok(default)
}

/// Returns the start and the checkpoints, or the starts of a level that has no goal.
fn place_players(
    map: &TileMap,
    objects: &Objects,
    level: JsonNode,
    warnings: &mut Warnings,
) -> Result<Vec<Checkpoint>, Problem> {
    let placed = match objects.kind {
        LevelKind::Platform => checkpoints::place(map, objects, warnings),
        LevelKind::Arena => arena::starts(map, objects, warnings),
        LevelKind::Versus => {
            versus::check_size(map, level)?;
            Some(versus::starts(map, objects, level, warnings)?)
        }
    };
    placed.ok_or_else(|| level.error("every cell is solid, so there is no room for a player"))
}

fn pattern_sheet(node: JsonNode, files: &mut Files) -> Result<Document, Problem> {
    let name = node.word()?;
    let folders = ["../sprites/patterns", ""];
    let paths = files.json_paths(name, &folders).map_err(|it| node.error(it))?;
    match files.read_first(&paths).map_err(|cause| node.error(cause))? {
        Some((path, bytes)) => Document::parse(&path.to_string_lossy(), &bytes),
        None => Err(node.error(format!(
            "pattern sheet {name:?} is not found; looked for {:?} and {:?}{}",
            paths[0],
            paths[1],
            suggestion(name, files.stems(&folders, &["json"]).iter().map(String::as_str))
        ))),
    }
}

/// Returns a message for the start and for the goal of a platform level, if it does not mark them.
fn guess_messages(level: &Level, has_start: bool, has_goal: bool) -> Vec<String> {
    let message = |name: &str, cell: Option<Cell>| {
        let outcome = match cell {
            Some(Cell { x, y }) => format!("it is guessed to be at cell ({x}, {y})"),
            None => "the level has none".into(),
        };
        format!(
            "no {name} is marked, so {outcome}; add an entity named {name:?}, or in Tiled an object \
             of that class"
        )
    };
    let foot =
        |area: Rect| Point { y: area.bottom - Subpixels::TILE.half(), ..area.middle() }.cell();
    let start = (!has_start).then(|| message("start", Some(level.start().cell())));
    let goal = (!has_goal).then(|| message("goal", level.goal().map(foot)));
    start.into_iter().chain(goal).collect()
}
