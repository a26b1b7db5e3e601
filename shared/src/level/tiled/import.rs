//! Makes a draft of a Tiled map, and says where in the map each problem with that draft is.

use std::collections::BTreeSet;

use tiled::{ChunkData, LayerTile, LayerType, Map, Orientation, TileLayer};

use super::objects::{Origin, Site, is_entity};
use super::screen::{Screen, Screened, Screening};
use super::tiles::Palette;
use super::{is_set, text};
use crate::Cell;
use crate::level::document::position_of;
use crate::level::draft::{Draft, HEADING, TRIGGER, Thing};
use crate::level::files::Files;
use crate::level::limits::{
    MOST_CELLS, MOST_CREATURES, MOST_LAYER_CELLS, MOST_LAYERS, TALLEST, WIDEST,
};
use crate::level::problem::{Warnings, quoted, suggestion};
use crate::level::{Layer, OwnSheet, Problem, Reading, Slot, sheets};

pub(in crate::level) struct Import {
    file: String,
    screened: Screened,
    pub(super) draft: Draft,
    /// Where each of the draft's things came from.
    pub(super) origins: Vec<Origin>,
    pub(super) sheets: Vec<OwnSheet>,
    warnings: Vec<Problem>,
    said: BTreeSet<String>,
}

/// A layer that is no group, with what the groups around it add.
pub(super) struct Leaf<'map> {
    pub(super) layer: tiled::Layer<'map>,
    pub(super) offset: (f32, f32),
    pub(super) is_visible: bool,
    is_foreground: bool,
}

pub(in crate::level) fn import(bytes: &[u8], files: &mut Files) -> Result<Import, Problem> {
    let (file, mut screen) = (files.level.to_string_lossy().into_owned(), Screen::default());
    let mut screened = screen.file(&file, bytes)?;
    let first = Some(std::mem::take(&mut screened.xml));
    let mut loader = tiled::Loader::with_reader(Screening { screen, first, open: &mut files.open });
    let map = loader.load_tmx_map(&files.level).map_err(|error| explain(&file, error))?;
    let (draft, origins, sheets, warnings, said) = Default::default();
    let mut import = Import { file, screened, draft, origins, sheets, warnings, said };
    import.map(&map, files).map_err(|message| Problem::of_file(&import.file, message))?;
    Ok(import)
}

pub(super) fn explain(file: &str, error: tiled::Error) -> Problem {
    let message = match error {
        tiled::Error::ResourceLoadingError { path, err } => format!("cannot read {path:?}: {err}"),
        error => format!("this is not as Tiled writes it: {error}"),
    };
    Problem::of_file(file, crate::printable(&message, usize::MAX))
}

impl Import {
    pub(in crate::level) fn to_json(&self) -> String {
        self.draft.to_json()
    }

    /// Adds what the draft could not carry to the reading of it.
    pub(in crate::level) fn complete(
        mut self,
        read: Result<Reading, Problem>,
    ) -> Result<Reading, Problem> {
        let mut reading = read.map_err(|problem| self.relocated(problem))?;
        for sheet in std::mem::take(&mut reading.level.own_sheets) {
            if let Err(cause) = sheets::add(&mut self.sheets, sheet) {
                self.warn(&Origin::Map, format!("the sprite sheet is left out: {cause}"));
            }
        }
        let later: Vec<_> = reading.warnings.drain(..).map(|it| self.relocated(it)).collect();
        reading.warnings = [self.warnings, later].concat();
        reading.level.own_sheets = self.sheets;
        Ok(reading)
    }

    pub(super) fn warn(&mut self, origin: &Origin, message: String) {
        if self.said.len() < Warnings::MOST && self.said.insert(message.clone()) {
            self.warnings.push(self.problem(origin, message));
        }
    }

    fn problem(&self, origin: &Origin, message: String) -> Problem {
        let Screened { source, objects, layers, .. } = &self.screened;
        let (offset, path) = match origin {
            Origin::Map => (None, String::new()),
            Origin::Layer(id, name) => (layers.get(id), format!("layer {}", quoted(name))),
            Origin::Object(id) => (objects.get(id), format!("object {id}")),
        };
        let position = offset.map(|&offset| position_of(offset, source));
        Problem { position, path, ..Problem::of_file(&self.file, message) }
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
        self.problem(origin().unwrap_or(&Origin::Map), problem.message.clone())
    }

    fn map(&mut self, map: &Map, files: &mut Files) -> Result<(), String> {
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
        self.check_properties(&Origin::Map, &map.properties, &HEADING);

        let mut leaves = Vec::new();
        map.layers().for_each(|layer| self.flatten(layer, None, &mut leaves));
        let grids: Vec<_> =
            leaves.iter().filter_map(|it| Some((it, it.layer.as_tile_layer()?))).collect();
        let (first, end) = extent(map, &grids)?;
        let site = Site::new(map, first);
        let mut palette = Palette::new(map, files);
        self.draft.width = (end.x - first.x) as usize;
        for (leaf, grid) in &grids {
            let mut cells = vec![Slot::EMPTY; self.draft.width * (end.y - first.y) as usize];
            palette.begin_layer();
            for (Cell { x, y }, tile) in tiles_of(map, grid) {
                let cell = Cell { x: x - first.x, y: y - first.y };
                match tile.get_tile().filter(|tile| is_entity(&tile.user_type)) {
                    Some(_) if self.origins.len() > MOST_CREATURES => {}
                    Some(data) => self.painted_entity(&data, tile.flip_h, cell, leaf),
                    None => {
                        cells[cell.y as usize * self.draft.width + cell.x as usize] =
                            palette.slot(&tile, leaf, self)?
                    }
                }
            }
            self.draft.layers.push(Layer { foreground: leaf.is_foreground, cells });
        }
        palette.finish(self);
        self.objects(&leaves, site);
        Ok(())
    }

    fn flatten<'map>(
        &mut self,
        layer: tiled::Layer<'map>,
        group: Option<&Leaf>,
        leaves: &mut Vec<Leaf<'map>>,
    ) {
        let (x, y) = group.map_or((0.0, 0.0), |group| group.offset);
        let leaf = Leaf {
            layer,
            offset: (x + layer.offset_x, y + layer.offset_y),
            is_visible: layer.visible && group.is_none_or(|group| group.is_visible),
            is_foreground: is_set(&layer.properties, "foreground")
                || group.is_some_and(|it| it.is_foreground),
        };
        let kind = layer.layer_type();
        let is_drawn = !matches!(kind, LayerType::Objects(_)) && leaf.is_visible;
        let unsupported = [
            ("image", matches!(kind, LayerType::Image(_))),
            ("offset", matches!(kind, LayerType::Tiles(_)) && leaf.offset != (0.0, 0.0)),
            ("opacity", is_drawn && layer.opacity != 1.0),
            ("tint", is_drawn && layer.tint_color.is_some()),
            ("blend mode", is_drawn && layer.blend_mode != "normal"),
            ("parallax", (layer.parallax_x, layer.parallax_y) != (1.0, 1.0)),
        ];
        for (what, _) in unsupported.into_iter().filter(|(_, is_used)| *is_used) {
            let name = quoted(&layer.name);
            self.warn(
                &leaf.origin(),
                format!("the {what} of layer {name} is not supported, and is left out"),
            );
        }
        self.check_properties(&leaf.origin(), &layer.properties, &["foreground", "behavior"]);
        match kind {
            LayerType::Group(group) => {
                group.layers().for_each(|it| self.flatten(it, Some(&leaf), leaves))
            }
            _ => leaves.push(leaf),
        }
    }

    pub(super) fn check_properties(
        &mut self,
        origin: &Origin,
        properties: &tiled::Properties,
        known: &[&str],
    ) {
        for key in
            properties.keys().filter(|key| !known.contains(&key.as_str())).collect::<BTreeSet<_>>()
        {
            let hint = suggestion(key, known.iter().copied());
            self.warn(origin, format!("unknown property {} is ignored{hint}", quoted(key)));
        }
    }
}

impl Leaf<'_> {
    pub(super) fn origin(&self) -> Origin {
        Origin::Layer(self.layer.id(), self.layer.name.clone())
    }
}

/// A layer's tiles in a fixed order.
fn tiles_of<'map>(
    map: &Map,
    grid: &TileLayer<'map>,
) -> impl Iterator<Item = (Cell, LayerTile<'map>)> {
    let (wide, high) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let mut blocks: Vec<_> = match grid {
        TileLayer::Finite(it) => {
            vec![(0, 0, it.width().min(map.width) as i32, it.height().min(map.height) as i32)]
        }
        TileLayer::Infinite(it) => {
            it.chunks().map(|((x, y), _)| (x * wide, y * high, wide, high)).collect()
        }
    };
    blocks.sort_unstable();
    let cells = blocks.into_iter().flat_map(|(left, top, width, height)| {
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Cell { x, y }))
    });
    cells.filter_map(|cell| Some((cell, grid.get_tile(cell.x, cell.y)?)))
}

/// The first cell of the level and the one past its last. An infinite map ends with its tiles, and
/// begins at its origin unless they reach past that.
fn extent(map: &Map, grids: &[(&Leaf, TileLayer)]) -> Result<(Cell, Cell), String> {
    let (mut first, mut end) = (Cell::default(), Cell::default());
    if map.infinite() {
        for (index, (cell, _)) in grids.iter().flat_map(|(_, grid)| tiles_of(map, grid)).enumerate()
        {
            let past = if index == 0 { cell } else { end };
            first = Cell { x: first.x.min(cell.x), y: first.y.min(cell.y) };
            end = Cell { x: past.x.max(cell.x + 1), y: past.y.max(cell.y + 1) };
        }
    } else {
        let [x, y] = [map.width, map.height].map(|side| side.try_into().unwrap_or(i32::MAX));
        end = Cell { x, y };
    }
    let (width, height) = (end.x - first.x, end.y - first.y);
    let most = MOST_CELLS.min(MOST_LAYER_CELLS / grids.len().max(1));
    if grids.is_empty() || width == 0 || height == 0 {
        Err("the map has no tiles; add a tile layer and paint some ground".into())
    } else if width > WIDEST
        || height > TALLEST
        || (width * height) as usize > most
        || grids.len() > MOST_LAYERS
    {
        Err(format!(
            "the map is {width} by {height} cells in {} layers; the limit is {WIDEST} wide, {TALLEST} \
             high, {MOST_LAYERS} layers and, with this many, {most} cells",
            grids.len()
        ))
    } else {
        Ok((first, end))
    }
}
