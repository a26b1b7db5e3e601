//! Converts a Tiled map to a flat level, reads that as JSON, and maps each problem back to the map.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use tiled::{Map, Orientation, Properties, PropertyValue};

use super::behaviors::TileInfo;
use super::geometry::MapTransform;
use super::images::TilesetImages;
use super::layers::NO_TILES;
use super::loader::{Loaded, load_map};
use super::sanitizer::{FIRST_GENERATED_ID, SanitizedFile};
use super::text;
use crate::formats::files::Files;
use crate::formats::flat_level::{FlatEntity, FlatLevel, METADATA_KEYS, TRIGGER};
use crate::formats::problem::quoted;
use crate::formats::text::position_of;
use crate::formats::version::Version;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, Reading, SheetPacker, json, sheets};
use crate::level::{Behavior, LevelKind, OwnSheet, Slot, Tile};

/// The map's property that gives the version of our format.
pub(super) const VERSION: &str = "version";

/// The part of a map that a problem is about.
pub(super) enum Origin {
    Map,
    Layer(u32, String),
    Object(u32),
}

/// Returns what messages call an object.
pub(super) fn object_label(id: u32) -> String {
    if id < FIRST_GENERATED_ID { format!("object {id}") } else { "an object".into() }
}

impl Origin {
    fn problem(&self, sanitized: &SanitizedFile, message: String) -> Problem {
        let SanitizedFile { file, source, objects, layers, .. } = sanitized;
        let (offset, path) = match self {
            Origin::Map => (None, String::new()),
            Origin::Layer(id, name) => (layers.get(id), format!("layer {}", quoted(name))),
            Origin::Object(id) => (objects.get(id), object_label(*id)),
        };
        let position = offset.map(|&offset| position_of(offset, source));
        Problem { position, path, ..Problem::of_file(file, message) }
    }
}

#[derive(Default)]
pub(super) struct Importer {
    sanitized: Rc<SanitizedFile>,
    pub(super) flat: FlatLevel,
    /// The flat level's height in cells.
    pub(super) height: usize,
    /// The origin of each of the flat level's entities.
    pub(super) origins: Vec<Origin>,
    pub(super) slots: BTreeMap<Tile, Slot>,
    pub(super) sheets: Vec<OwnSheet>,
    pub(super) is_grid: bool,
    /// Whether shapes are painted and behaviours are inferred from names.
    pub(super) use_inference: bool,
    /// Whether a tile layer or one of its tiles explicitly has a behaviour that can be stood on.
    pub(super) has_explicit_floor: bool,
    /// A cache, by tileset index and tile id.
    pub(super) tile_info: BTreeMap<(usize, u32), TileInfo>,
    /// The layers that got a behaviour from their names.
    pub(super) guessed_layers: BTreeMap<String, Behavior>,
    /// The properties that have been checked, by their addresses in the map.
    checked: BTreeSet<*const Properties>,
    pub(super) warnings: Warnings,
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    files: &mut Files,
    packer: Option<SheetPacker>,
) -> Result<Reading, Problem> {
    let Loaded { value: map, sanitized, images: embedded } = load_map(bytes, files)?;
    let mut attempt = |use_inference| {
        let (sanitized, warnings) = (sanitized.clone(), Warnings::for_map());
        let mut importer = Importer { sanitized, warnings, use_inference, ..Importer::default() };
        let mut images = TilesetImages::new(&map, files, &embedded);
        importer
            .import_map(&map, &mut images)
            .map_err(|message| Problem::of_file(&importer.sanitized.file, message))?;
        images.finish(packer, &mut importer);
        let text = json::write(&importer.flat);
        let reading = json::read(text.as_bytes(), files, Warnings::for_map(), json::Purpose::Play);
        importer.finish(reading)
    };
    // Inference can fill every cell or exceed a limit in a map that is valid without it, so a
    // failed import is retried without inference. A later version is held to what it draws.
    attempt(true).or_else(|mut error| {
        if version(&map.properties) > Some(Version::FIRST) {
            return Err(error);
        }
        let mut reading = attempt(false).map_err(|_| error.clone())?;
        error.message.insert_str(0, "shapes and layer names are ignored, because with them ");
        reading.warnings.insert(0, error);
        Ok(reading)
    })
}

/// Returns the version that a map asks for. Other games' maps have a `version` of their own, so one
/// that this release lacks is not an error.
fn version(properties: &Properties) -> Option<Version> {
    match properties.get(VERSION)? {
        PropertyValue::IntValue(number) => Version::numbered(*number),
        PropertyValue::FloatValue(number) if number.fract() == 0.0 => {
            Version::numbered(*number as i32)
        }
        _ => Version::numbered(text(properties, VERSION)?.parse().ok()?),
    }
}

impl Importer {
    /// Adds the map's sheets and warnings, which the flat level does not carry.
    fn finish(mut self, read: Result<Reading, Problem>) -> Result<Reading, Problem> {
        let mut reading = read.map_err(|problem| self.locate_in_map(problem))?;
        for sheet in std::mem::take(&mut reading.level.own_sheets) {
            if let Err(cause) = sheets::add(&mut self.sheets, sheet) {
                self.warn(&Origin::Map, format!("the sprite sheet is left out: {cause}"));
            }
        }
        let later: Vec<_> = reading.warnings.drain(..).map(|it| self.locate_in_map(it)).collect();
        reading.warnings = [self.warnings.into_list(), later].concat();
        reading.level.own_sheets = self.sheets;
        Ok(reading)
    }

    pub(super) fn warn(&mut self, origin: &Origin, message: String) {
        self.warnings.once(&message, || origin.problem(&self.sanitized, message.clone()));
    }

    /// Warns of the first occurrence of a cause, and counts the others.
    pub(super) fn count(
        &mut self,
        cause: &str,
        name: Option<&str>,
        origin: &Origin,
        message: String,
    ) {
        self.warnings.count(cause, name, || origin.problem(&self.sanitized, message));
    }

    /// Replaces a JSON path such as `entities[3].props` with the location of the map's object.
    fn locate_in_map(&self, problem: Problem) -> Problem {
        let origin = || {
            let (list, rest) = problem.path.split_once('[')?;
            let is_listed = |entity: &FlatEntity| {
                list == if entity.name == TRIGGER { "triggers" } else { "entities" }
            };
            let mut listed =
                self.flat.entities.iter().zip(&self.origins).filter(|(it, _)| is_listed(it));
            Some(listed.nth(rest.split_once(']')?.0.parse().ok()?)?.1)
        };
        let mut located =
            origin().unwrap_or(&Origin::Map).problem(&self.sanitized, problem.message.clone());
        if let Some((_, key)) = problem.path.split_once(".props.") {
            located.path += &format!(", {key}");
        }
        located
    }

    fn import_map(&mut self, map: &Map, images: &mut TilesetImages) -> Result<(), String> {
        if map.orientation != Orientation::Orthogonal {
            return Err(format!(
                "this map is {}, and only orthogonal ones are read",
                map.orientation
            ));
        }
        if map.tile_width == 0 || map.tile_height == 0 {
            return Err("the map's tiles have no size".into());
        }
        let word = |key| Some((key, text(&map.properties, key)?.into()));
        self.flat.metadata = METADATA_KEYS.into_iter().filter_map(word).collect();
        let kind = text(&map.properties, "kind").and_then(LevelKind::named);
        self.is_grid = kind.is_some_and(LevelKind::is_grid);
        self.flat.version = version(&map.properties).unwrap_or_default();
        if map.properties.contains_key(VERSION) && version(&map.properties).is_none() {
            let message = format!(
                "the property {VERSION:?} is ignored, since this Stompede reads versions 1 to {}",
                Version::NEWEST.0
            );
            self.warn(&Origin::Map, message);
        }
        self.check_properties(
            &Origin::Map,
            &map.properties,
            &[&METADATA_KEYS[..], &[VERSION]].concat(),
        );

        let mut leaves = Vec::new();
        for layer in map.layers() {
            self.flatten(layer, None, &mut leaves);
        }
        self.guess_layers(map, &mut leaves);
        let first = self.tile_layers(map, &leaves, images)?;
        self.import_objects(&leaves, MapTransform::new(map, first))?;
        self.warn_of_guesses();
        if self.flat.layers.is_empty() { Err(NO_TILES.into()) } else { Ok(()) }
    }

    /// Returns true on the first call for these properties. A tile's are seen once for each use.
    pub(super) fn first_visit(&mut self, properties: &Properties) -> bool {
        self.checked.insert(properties)
    }

    pub(super) fn check_properties(
        &mut self,
        origin: &Origin,
        properties: &Properties,
        known: &[&str],
    ) {
        let is_unknown = |key: &&String| !known.contains(&key.as_str());
        for key in properties.keys().filter(is_unknown).collect::<BTreeSet<_>>() {
            let place = |message| origin.problem(&self.sanitized, message);
            self.warnings.unknown_at(place, "property", key, "is ignored", known.iter().copied());
        }
    }
}
