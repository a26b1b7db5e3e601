//! Compiles layers and patterns into paint operations, and bounds their cost before any is run.

use std::collections::BTreeMap;

use super::dialect::Dialect;
use super::document::JsonNode;
use super::legend::{self, Symbol};
use super::ranges::{self, CellRect};
use crate::formats::problem::quoted;
use crate::formats::version::Version;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, suggestion};
use crate::level::{Behavior, Flip, MAX_LAYERS, MAX_NESTING, MAX_PAINTED, MAX_TILES, Slot, Tile};

const STYLE_KEYS: [&str; 3] = ["style", "name", "tile"];
const ENTRY_KEYS: [&str; 11] = [
    "style", "name", "tile", "behavior", "type", "flip", "pattern", "entity", "id", "props",
    "ranges",
];
const DRAWING_KEYS: [&str; 5] = ["tiles", "backgrounds", "rows", "legend", "foreground"];

/// What a paint operation puts in each of its cells.
#[derive(Clone, Copy)]
pub(super) enum Brush<'a> {
    /// Paints nothing, but extends the level to the cell.
    Blank,
    Tile(Slot),
    /// An index into [`PaintList::patterns`].
    Pattern(usize),
    /// An entity's name, the version that it is read in, and the entry with any `id` and `props`.
    Entity(&'a str, Version, JsonNode<'a>),
}

pub(super) enum Shape<'a> {
    Ranges(Brush<'a>, Vec<CellRect>),
    Rows(Vec<&'a str>, BTreeMap<char, Brush<'a>>),
}

/// Each run of equal characters in a row: its first column, its width and its character.
pub(super) fn runs(row: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let mut symbols = (0..).zip(row.chars()).peekable();
    std::iter::from_fn(move || {
        let (x, symbol) = symbols.next()?;
        let repeats = std::iter::from_fn(|| symbols.next_if(|&(_, next)| next == symbol));
        Some((x, 1 + repeats.count() as i32, symbol))
    })
}

pub(super) struct PaintOp<'a> {
    pub(super) node: JsonNode<'a>,
    pub(super) shape: Shape<'a>,
}

/// A layer or a pattern.
#[derive(Default)]
pub(super) struct Drawing<'a> {
    pub(super) ops: Vec<PaintOp<'a>>,
    pub(super) foreground: bool,
    cost: u64,
    /// The nesting depth of the patterns that it uses.
    nesting: usize,
}

#[derive(Default)]
pub(super) struct PaintList<'a> {
    pub(super) tiles: Vec<Tile>,
    pub(super) patterns: Vec<Drawing<'a>>,
    pub(super) layers: Vec<Drawing<'a>>,
}

impl<'a> PaintList<'a> {
    /// Reads only the patterns that the level uses, because a shared sheet may hold broken ones.
    pub(super) fn read(
        level: JsonNode<'a>,
        pattern_sheet: Option<JsonNode<'a>>,
        dialect: Dialect,
        version: Version,
        warnings: &mut Warnings,
    ) -> Result<PaintList<'a>, Problem> {
        let mut definitions = BTreeMap::new();
        for patterns in [pattern_sheet, level.get("patterns")].into_iter().flatten() {
            definitions.extend(patterns.members()?);
        }
        let mut builder = Builder {
            dialect,
            version,
            warnings,
            definitions,
            legend: legend::read(level)?,
            slots: BTreeMap::new(),
            pattern_indices: BTreeMap::new(),
            pattern_stack: Vec::new(),
            list: PaintList::default(),
        };

        let mut cost = 0;
        let has_own_tiles = level.get_any(&["tiles", "backgrounds", "rows"]).is_some();
        if has_own_tiles {
            builder.layer(level, &mut cost)?;
        }
        for layer in level.items_of("layers")? {
            builder.warnings.check_keys(layer, &DRAWING_KEYS)?;
            builder.layer(layer, &mut cost)?;
        }
        Ok(builder.list)
    }
}

struct Builder<'a, 'w> {
    dialect: Dialect,
    version: Version,
    warnings: &'w mut Warnings,
    definitions: BTreeMap<&'a str, JsonNode<'a>>,
    /// The level's own legend, which every layer and pattern may use.
    legend: BTreeMap<char, JsonNode<'a>>,
    slots: BTreeMap<(&'a str, Behavior, Flip), Slot>,
    pattern_indices: BTreeMap<&'a str, usize>,
    /// The patterns being read, outermost first.
    pattern_stack: Vec<&'a str>,
    list: PaintList<'a>,
}

impl<'a> Builder<'a, '_> {
    fn layer(&mut self, node: JsonNode<'a>, cost_so_far: &mut u64) -> Result<(), Problem> {
        if self.list.layers.len() == MAX_LAYERS {
            return Err(
                node.error(format!("the level has more than the limit of {MAX_LAYERS} layers"))
            );
        }
        let foreground = node.get("foreground").map_or(Ok(false), JsonNode::boolean)?;
        let layer =
            self.draw(node, Drawing { foreground, cost: *cost_so_far, ..Drawing::default() })?;
        *cost_so_far = layer.cost;
        self.list.layers.push(layer);
        Ok(())
    }

    fn draw(
        &mut self,
        node: JsonNode<'a>,
        mut drawing: Drawing<'a>,
    ) -> Result<Drawing<'a>, Problem> {
        if let Some(rows) = node.get("rows") {
            let shape = self.rows(rows, &legend::read(node)?, &mut drawing)?;
            drawing.ops.push(PaintOp { node: rows, shape });
        }
        for entry in node.items_of("backgrounds")?.chain(node.items_of("tiles")?) {
            self.warnings.check_keys(entry, &ENTRY_KEYS)?;
            if entry.get("ranges").is_none() {
                self.warnings.add(entry, "an entry without \"ranges\" paints nothing");
            }
            let mut rects = Vec::new();
            for range in entry.items_of("ranges")? {
                rects.extend(ranges::read(range, self.dialect, self.warnings)?);
            }
            if !rects.is_empty() {
                let brush = self.brush(entry)?;
                let cells = rects.iter().map(|rect| rect.cell_count()).fold(0, u64::saturating_add);
                self.add_cost(&mut drawing, brush, cells, entry)?;
                drawing.ops.push(PaintOp { node: entry, shape: Shape::Ranges(brush, rects) });
            }
        }
        Ok(drawing)
    }

    fn rows(
        &mut self,
        node: JsonNode<'a>,
        legend: &BTreeMap<char, JsonNode<'a>>,
        drawing: &mut Drawing<'a>,
    ) -> Result<Shape<'a>, Problem> {
        let (mut rows, mut brushes) = (Vec::new(), BTreeMap::new());
        for row in node.items()? {
            let text = row.text()?.trim_end_matches(' ');
            for (x, width, symbol) in runs(text) {
                let brush = match brushes.get(&symbol) {
                    Some(&brush) => brush,
                    None => {
                        let brush =
                            self.brush_for_symbol(symbol, legend, row)?.ok_or_else(|| {
                                row.error(format!(
                                    "{symbol:?}, at x = {x} in this row, is not in the legend"
                                ))
                            })?;
                        *brushes.entry(symbol).or_insert(brush)
                    }
                };
                self.add_cost(drawing, brush, width as u64, row)?;
            }
            self.add_cost(drawing, Brush::Blank, 1, row)?;
            rows.push(text);
        }
        Ok(Shape::Rows(rows, brushes))
    }

    fn brush_for_symbol(
        &mut self,
        symbol: char,
        legend: &BTreeMap<char, JsonNode<'a>>,
        row: JsonNode<'a>,
    ) -> Result<Option<Brush<'a>>, Problem> {
        Ok(Some(
            match (legend.get(&symbol).or(self.legend.get(&symbol)), legend::built_in(symbol)) {
                (Some(&node), _) if node.is_text() => self.tile_from_word(node.word()?, node)?,
                (Some(&node), _) => {
                    self.warnings.check_keys(node, &ENTRY_KEYS[..ENTRY_KEYS.len() - 1])?;
                    self.brush(node)?
                }
                (None, Some(Symbol::Blank)) => Brush::Blank,
                (None, Some(Symbol::Tile(style, behavior))) => {
                    self.tile(style, behavior, Flip::default(), row)?
                }
                // No older file has the newer characters, so they work in any version.
                (None, Some(Symbol::Entity(name))) => Brush::Entity(name, Version::NEWEST, row),
                (None, None) => return Ok(None),
            },
        ))
    }

    fn brush(&mut self, entry: JsonNode<'a>) -> Result<Brush<'a>, Problem> {
        if let Some(name) = entry.get("pattern") {
            return self.pattern(name).map(Brush::Pattern);
        }
        if let Some(name) = entry.get("entity") {
            return Ok(Brush::Entity(name.word()?, self.version, entry));
        }
        let style = entry.get_any(&STYLE_KEYS).map_or(Ok(""), JsonNode::word)?;
        let behavior = match (entry.get("behavior"), entry.get("type")) {
            (Some(word), _) => self.behavior(word, Version::NEWEST)?,
            (_, Some(word)) => self.behavior(word, self.version)?,
            _ if self.dialect == Dialect::Corners && style == "ground" => Behavior::Ground,
            _ => Behavior::Scenery,
        };
        let flip = entry.get("flip").map_or(Ok(""), JsonNode::word)?;
        if flip.contains(|letter| !"hvd".contains(letter)) {
            self.warnings
                .add(entry, format!("a flip is made of h, v and d, unlike {}", quoted(flip)));
        }
        self.tile(style, behavior, Flip::from_letters(flip), entry)
    }

    fn behavior(&mut self, node: JsonNode<'a>, version: Version) -> Result<Behavior, Problem> {
        let word = node.word()?;
        if Behavior::named(word).is_none() && !word.is_empty() {
            self.warnings.unknown(node, "behaviour", word, "is scenery", version.behavior_names());
        }
        Ok(self.behavior_in(version, word, node))
    }

    /// Returns the behaviour that `word` names, or scenery. Warns if it names one in a later
    /// version.
    fn behavior_in(&mut self, version: Version, word: &str, node: JsonNode) -> Behavior {
        let behavior = version.behavior(word);
        if let (None, Some(newer)) = (behavior, Behavior::named(word)) {
            let advice = self.warnings.how_to_ask_for(newer.version());
            let message = format!(
                "{word:?} is only scenery here; for its behaviour, write \"behavior\": {word:?} or {advice}"
            );
            self.warnings.add(node, message);
        }
        behavior.unwrap_or(Behavior::Scenery)
    }

    /// Returns a tile whose style is `word`. If `word` also names a behaviour, the tile has that.
    fn tile_from_word(&mut self, word: &'a str, node: JsonNode<'a>) -> Result<Brush<'a>, Problem> {
        let behavior = self.behavior_in(self.version, word, node);
        self.tile(word, behavior, Flip::default(), node)
    }

    fn tile(
        &mut self,
        style: &'a str,
        behavior: Behavior,
        flip: Flip,
        node: JsonNode,
    ) -> Result<Brush<'a>, Problem> {
        let tiles = &mut self.list.tiles;
        let slot = *self.slots.entry((style, behavior, flip)).or_insert_with(|| {
            tiles.push(Tile { style: style.into(), behavior, flip });
            Slot::of(tiles.len() - 1)
        });
        if tiles.len() > MAX_TILES {
            return Err(node.error(format!(
                "the level has more than the limit of {MAX_TILES} different tiles"
            )));
        }
        Ok(Brush::Tile(slot))
    }

    fn pattern(&mut self, node: JsonNode<'a>) -> Result<usize, Problem> {
        let name = node.word()?;
        if let Some(start) = self.pattern_stack.iter().position(|outer| *outer == name) {
            let cycle: Vec<String> =
                self.pattern_stack[start..].iter().chain([&name]).map(|n| quoted(n)).collect();
            return Err(
                node.error(format!("pattern {name:?} contains itself: {}", cycle.join(" > ")))
            );
        }
        let compiled = self.pattern_indices.get(name).copied();
        if self.pattern_stack.len() + compiled.map_or(0, |index| self.list.patterns[index].nesting)
            >= MAX_NESTING
        {
            return Err(node
                .error(format!("patterns are nested more than the limit of {MAX_NESTING} deep")));
        }
        if let Some(index) = compiled {
            return Ok(index);
        }
        let Some(&definition) = self.definitions.get(name) else {
            let hint = suggestion(name, self.definitions.keys().copied());
            return Err(node.error(format!("pattern {name:?} is not defined{hint}")));
        };
        self.warnings.check_keys(definition, &DRAWING_KEYS[..DRAWING_KEYS.len() - 1])?;
        self.pattern_stack.push(name);
        let drawing = self.draw(definition, Drawing::default())?;
        self.pattern_stack.pop();
        self.list.patterns.push(drawing);
        self.pattern_indices.insert(name, self.list.patterns.len() - 1);
        Ok(self.list.patterns.len() - 1)
    }

    /// Adds the cost of applying `brush` to that many cells. A pattern's cost counts for each cell.
    fn add_cost(
        &self,
        drawing: &mut Drawing,
        brush: Brush,
        cells: u64,
        node: JsonNode,
    ) -> Result<(), Problem> {
        let mut each = 1;
        if let Brush::Pattern(index) = brush {
            let pattern = &self.list.patterns[index];
            each += pattern.cost;
            drawing.nesting = drawing.nesting.max(pattern.nesting + 1);
        }
        drawing.cost = drawing.cost.saturating_add(cells.saturating_mul(each));
        if drawing.cost > MAX_PAINTED {
            return Err(
                node.error(format!("this paints more than the limit of {MAX_PAINTED} cells"))
            );
        }
        Ok(())
    }
}
