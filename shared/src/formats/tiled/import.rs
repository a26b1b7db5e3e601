//! Makes a draft of a Tiled map, and says where in the map each problem with that draft is.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use tiled::{Map, Orientation, Properties};

use super::behaviors::TileTraits;
use super::geometry::Site;
use super::layers::NO_TILES;
use super::loader::{Loaded, load_map};
use super::pictures::Pictures;
use super::screen::{FIRST_GENERATED_ID, Screened};
use super::text;
use crate::formats::document::position_of;
use crate::formats::draft::{Draft, HEADING, TRIGGER, Thing};
use crate::formats::files::Files;
use crate::formats::problem::quoted;
use crate::formats::reader::read_json;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, Reading, SheetPacker, sheets};
use crate::level::{Behavior, OwnSheet, Slot, Tile};

/// What in a map a problem is about.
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
    fn problem(&self, screened: &Screened, message: String) -> Problem {
        let Screened { file, source, objects, layers, .. } = screened;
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
pub(super) struct Import {
    screened: Rc<Screened>,
    pub(super) draft: Draft,
    /// The draft's height in cells.
    pub(super) height: usize,
    /// Where each of the draft's things came from.
    pub(super) origins: Vec<Origin>,
    pub(super) slots: BTreeMap<Tile, Slot>,
    pub(super) sheets: Vec<OwnSheet>,
    pub(super) is_arena: bool,
    /// Whether shapes are painted and behaviours are inferred from names.
    pub(super) infers: bool,
    /// Whether a tile layer or one of its tiles is stated to be ground or a platform.
    pub(super) states_floor: bool,
    /// By tileset and id.
    pub(super) tile_traits: BTreeMap<(usize, u32), TileTraits>,
    /// The layers that got a behaviour from their names.
    pub(super) guessed_layers: BTreeMap<String, Behavior>,
    /// The properties that have been checked, by their addresses in the map.
    checked: BTreeSet<*const Properties>,
    warnings: Warnings,
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    files: &mut Files,
    packer: Option<SheetPacker>,
) -> Result<Reading, Problem> {
    let Loaded { value: map, screened, images } = load_map(bytes, files)?;
    let mut attempt = |infers| {
        let (screened, warnings) = (screened.clone(), Warnings::for_map());
        let mut import = Import { screened, warnings, infers, ..Import::default() };
        let mut pictures = Pictures::new(&map, files, &images);
        import
            .map(&map, &mut pictures)
            .map_err(|message| Problem::of_file(&import.screened.file, message))?;
        pictures.finish(packer, &mut import);
        let reading = read_json(import.draft.to_json().as_bytes(), files, Warnings::for_map());
        import.complete(reading)
    };
    // Shapes and guesses can fill every cell or pass a limit, in a map that is sound without them.
    attempt(true).or_else(|mut error| {
        let mut reading = attempt(false).map_err(|_| error.clone())?;
        error.message.insert_str(0, "shapes and layer names are ignored, because with them ");
        reading.warnings.insert(0, error);
        Ok(reading)
    })
}

impl Import {
    /// Adds what the draft could not carry to the reading of it.
    fn complete(mut self, read: Result<Reading, Problem>) -> Result<Reading, Problem> {
        let mut reading = read.map_err(|problem| self.relocated(problem))?;
        for sheet in std::mem::take(&mut reading.level.own_sheets) {
            if let Err(cause) = sheets::add(&mut self.sheets, sheet) {
                self.warn(&Origin::Map, format!("the sprite sheet is left out: {cause}"));
            }
        }
        let later: Vec<_> = reading.warnings.drain(..).map(|it| self.relocated(it)).collect();
        reading.warnings = [self.warnings.into_list(), later].concat();
        reading.level.own_sheets = self.sheets;
        Ok(reading)
    }

    pub(super) fn warn(&mut self, origin: &Origin, message: String) {
        self.warnings.once(&message, || origin.problem(&self.screened, message.clone()));
    }

    /// Warns of the first occurrence of a cause, and counts the others.
    pub(super) fn count(
        &mut self,
        cause: &str,
        name: Option<&str>,
        origin: &Origin,
        message: String,
    ) {
        self.warnings.count(cause, name, || origin.problem(&self.screened, message));
    }

    /// From a place such as `entities[3].props` in the draft to the object that that came from.
    fn relocated(&self, problem: Problem) -> Problem {
        let origin = || {
            let (list, rest) = problem.path.split_once('[')?;
            let is_listed =
                |thing: &Thing| list == if thing.name == TRIGGER { "triggers" } else { "entities" };
            let mut listed =
                self.draft.things.iter().zip(&self.origins).filter(|(it, _)| is_listed(it));
            Some(listed.nth(rest.split_once(']')?.0.parse().ok()?)?.1)
        };
        let mut relocated =
            origin().unwrap_or(&Origin::Map).problem(&self.screened, problem.message.clone());
        relocated
            .path
            .extend(problem.path.split_once(".props.").map(|(_, key)| format!(", {key}")));
        relocated
    }

    fn map(&mut self, map: &Map, pictures: &mut Pictures) -> Result<(), String> {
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
        self.draft.heading = HEADING.into_iter().filter_map(word).collect();
        self.is_arena = text(&map.properties, "kind") == Some("arena");
        self.check_properties(&Origin::Map, &map.properties, &HEADING);

        let mut leaves = Vec::new();
        map.layers().for_each(|layer| self.flatten(layer, None, &mut leaves));
        self.guess_layers(map, &mut leaves);
        let first = self.tile_layers(map, &leaves, pictures)?;
        self.objects(&leaves, Site::new(map, first))?;
        self.warn_of_guesses();
        if self.draft.layers.is_empty() { Err(NO_TILES.into()) } else { Ok(()) }
    }

    /// Returns true on the first call for these properties. A tile's are met once for each use.
    pub(super) fn is_unchecked(&mut self, properties: &Properties) -> bool {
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
            let place = |message| origin.problem(&self.screened, message);
            self.warnings.unknown_at(place, "property", key, "is ignored", known.iter().copied());
        }
    }
}
