//! Turns layers and patterns into strokes to paint, and counts their cost before any is painted.

use std::collections::BTreeMap;

use super::document::At;
use super::form::Form;
use super::legend::{self, Standard};
use super::problem::quoted;
use super::ranges::{self, Block};
use super::warnings::Warnings;
use super::{Problem, suggestion};
use crate::level::{Behavior, Flip, MAX_LAYERS, MAX_NESTING, MAX_PAINTED, MAX_TILES, Slot, Tile};

const STYLE_KEYS: [&str; 3] = ["style", "name", "tile"];
const BEHAVIOR_KEYS: [&str; 2] = ["behavior", "type"];
const ENTRY_KEYS: [&str; 11] = [
    "style", "name", "tile", "behavior", "type", "flip", "pattern", "entity", "id", "props",
    "ranges",
];
const DRAWING_KEYS: [&str; 5] = ["tiles", "backgrounds", "rows", "legend", "foreground"];

/// What a stroke puts in each of its cells.
#[derive(Clone, Copy)]
pub(super) enum Brush<'a> {
    /// Nothing, though the level reaches this far.
    Blank,
    Tile(Slot),
    /// A place in [`Plan::patterns`].
    Pattern(usize),
    /// With the entry that may give it an `id` and `props`.
    Entity(&'a str, At<'a>),
}

pub(super) enum Shape<'a> {
    Ranges(Brush<'a>, Vec<Block>),
    Rows(Vec<&'a str>, BTreeMap<char, Brush<'a>>),
}

pub(super) struct Stroke<'a> {
    pub(super) at: At<'a>,
    pub(super) shape: Shape<'a>,
}

/// A layer or a pattern.
#[derive(Default)]
pub(super) struct Drawing<'a> {
    pub(super) strokes: Vec<Stroke<'a>>,
    pub(super) foreground: bool,
    cost: u64,
    /// How many patterns deep it goes.
    nesting: usize,
}

#[derive(Default)]
pub(super) struct Plan<'a> {
    pub(super) tiles: Vec<Tile>,
    pub(super) patterns: Vec<Drawing<'a>>,
    pub(super) layers: Vec<Drawing<'a>>,
}

impl<'a> Plan<'a> {
    /// Only the patterns that the level uses are read: a shared sheet may hold broken ones.
    pub(super) fn read(
        level: At<'a>,
        pattern_sheet: Option<At<'a>>,
        form: Form,
        warnings: &mut Warnings,
    ) -> Result<Plan<'a>, Problem> {
        let mut definitions = BTreeMap::new();
        for patterns in [pattern_sheet, level.get("patterns")].into_iter().flatten() {
            definitions.extend(patterns.members()?);
        }
        let (plan, legend) = (Plan::default(), legend::read(level)?);
        let (slots, planned, open) = Default::default();
        let mut planner =
            Planner { form, warnings, definitions, legend, slots, planned, open, plan };

        let mut cost = 0;
        let has_own_tiles = level.get_any(&["tiles", "backgrounds", "rows"]).is_some();
        if has_own_tiles {
            planner.layer(level, &mut cost)?;
        }
        for layer in level.items_of("layers")? {
            planner.warnings.check_keys(layer, &DRAWING_KEYS)?;
            planner.layer(layer, &mut cost)?;
        }
        Ok(planner.plan)
    }
}

struct Planner<'a, 'w> {
    form: Form,
    warnings: &'w mut Warnings,
    definitions: BTreeMap<&'a str, At<'a>>,
    /// The level's own legend, which every layer and pattern may use.
    legend: BTreeMap<char, At<'a>>,
    slots: BTreeMap<(&'a str, Behavior, Flip), Slot>,
    planned: BTreeMap<&'a str, usize>,
    /// The patterns being read, outermost first.
    open: Vec<&'a str>,
    plan: Plan<'a>,
}

impl<'a> Planner<'a, '_> {
    fn layer(&mut self, at: At<'a>, cost_so_far: &mut u64) -> Result<(), Problem> {
        if self.plan.layers.len() == MAX_LAYERS {
            return Err(
                at.error(format!("the level has more than the limit of {MAX_LAYERS} layers"))
            );
        }
        let foreground = at.get("foreground").map_or(Ok(false), At::truth)?;
        let layer =
            self.draw(at, Drawing { foreground, cost: *cost_so_far, ..Drawing::default() })?;
        *cost_so_far = layer.cost;
        self.plan.layers.push(layer);
        Ok(())
    }

    fn draw(&mut self, at: At<'a>, mut drawing: Drawing<'a>) -> Result<Drawing<'a>, Problem> {
        if let Some(rows) = at.get("rows") {
            let shape = self.rows(rows, &legend::read(at)?, &mut drawing)?;
            drawing.strokes.push(Stroke { at: rows, shape });
        }
        for entry in at.items_of("backgrounds")?.chain(at.items_of("tiles")?) {
            self.warnings.check_keys(entry, &ENTRY_KEYS)?;
            if entry.get("ranges").is_none() {
                self.warnings.add(entry, "an entry without \"ranges\" paints nothing");
            }
            let mut blocks = Vec::new();
            for range in entry.items_of("ranges")? {
                blocks.extend(ranges::read(range, self.form, self.warnings)?);
            }
            if !blocks.is_empty() {
                let brush = self.brush(entry)?;
                let cells =
                    blocks.iter().map(|block| block.cell_count()).fold(0, u64::saturating_add);
                self.charge(&mut drawing, brush, cells, entry)?;
                drawing.strokes.push(Stroke { at: entry, shape: Shape::Ranges(brush, blocks) });
            }
        }
        Ok(drawing)
    }

    fn rows(
        &mut self,
        at: At<'a>,
        legend: &BTreeMap<char, At<'a>>,
        drawing: &mut Drawing<'a>,
    ) -> Result<Shape<'a>, Problem> {
        let (mut rows, mut brushes) = (Vec::new(), BTreeMap::new());
        for row in at.items()? {
            let text = row.text()?.trim_end_matches(' ');
            for (x, symbol) in text.chars().enumerate() {
                let brush = match brushes.get(&symbol) {
                    Some(&brush) => brush,
                    None => {
                        let brush = self.meaning(symbol, legend, row)?.ok_or_else(|| {
                            row.error(format!(
                                "{symbol:?}, at x = {x} in this row, is not in the legend"
                            ))
                        })?;
                        *brushes.entry(symbol).or_insert(brush)
                    }
                };
                self.charge(drawing, brush, 1, row)?;
            }
            self.charge(drawing, Brush::Blank, 1, row)?;
            rows.push(text);
        }
        Ok(Shape::Rows(rows, brushes))
    }

    fn meaning(
        &mut self,
        symbol: char,
        legend: &BTreeMap<char, At<'a>>,
        row: At<'a>,
    ) -> Result<Option<Brush<'a>>, Problem> {
        Ok(Some(
            match (legend.get(&symbol).or(self.legend.get(&symbol)), legend::standard(symbol)) {
                (Some(&at), _) if at.is_text() => self.namesake(at.word()?, at)?,
                (Some(&at), _) => {
                    self.warnings.check_keys(at, &ENTRY_KEYS[..ENTRY_KEYS.len() - 1])?;
                    self.brush(at)?
                }
                (None, Some(Standard::Blank)) => Brush::Blank,
                (None, Some(Standard::Tile(style, behavior))) => {
                    self.tile(style, behavior, Flip::default(), row)?
                }
                (None, Some(Standard::Entity(name))) => Brush::Entity(name, row),
                (None, None) => return Ok(None),
            },
        ))
    }

    fn brush(&mut self, entry: At<'a>) -> Result<Brush<'a>, Problem> {
        if let Some(name) = entry.get("pattern") {
            return self.pattern(name).map(Brush::Pattern);
        }
        if let Some(name) = entry.get("entity") {
            return Ok(Brush::Entity(name.word()?, entry));
        }
        let style = entry.get_any(&STYLE_KEYS).map_or(Ok(""), At::word)?;
        let behavior = match entry.get_any(&BEHAVIOR_KEYS) {
            Some(word) => self.behavior(word)?,
            None if self.form == Form::Corners && style == "ground" => Behavior::Ground,
            None => Behavior::Scenery,
        };
        let flip = entry.get("flip").map_or(Ok(""), At::word)?;
        if flip.contains(|letter| !"hvd".contains(letter)) {
            self.warnings
                .add(entry, format!("a flip is made of h, v and d, unlike {}", quoted(flip)));
        }
        self.tile(style, behavior, Flip::from_letters(flip), entry)
    }

    fn behavior(&mut self, at: At<'a>) -> Result<Behavior, Problem> {
        let word = at.word()?;
        let behavior = Behavior::named(word);
        if behavior.is_none() && !word.is_empty() {
            self.warnings.unknown(at, "behaviour", word, "is scenery", Behavior::names());
        }
        Ok(behavior.unwrap_or(Behavior::Scenery))
    }

    /// A tile that one word describes: its sprite, and its behaviour too if the word is one.
    fn namesake(&mut self, word: &'a str, at: At<'a>) -> Result<Brush<'a>, Problem> {
        self.tile(word, Behavior::named(word).unwrap_or(Behavior::Scenery), Flip::default(), at)
    }

    fn tile(
        &mut self,
        style: &'a str,
        behavior: Behavior,
        flip: Flip,
        at: At,
    ) -> Result<Brush<'a>, Problem> {
        let tiles = &mut self.plan.tiles;
        let slot = *self.slots.entry((style, behavior, flip)).or_insert_with(|| {
            tiles.push(Tile { style: style.into(), behavior, flip });
            Slot::of(tiles.len() - 1)
        });
        if tiles.len() > MAX_TILES {
            return Err(at.error(format!(
                "the level has more than the limit of {MAX_TILES} different tiles"
            )));
        }
        Ok(Brush::Tile(slot))
    }

    fn pattern(&mut self, at: At<'a>) -> Result<usize, Problem> {
        let name = at.word()?;
        if let Some(start) = self.open.iter().position(|open| *open == name) {
            let circle: Vec<String> =
                self.open[start..].iter().chain([&name]).map(|n| quoted(n)).collect();
            return Err(
                at.error(format!("pattern {name:?} contains itself: {}", circle.join(" > ")))
            );
        }
        let planned = self.planned.get(name).copied();
        if self.open.len() + planned.map_or(0, |index| self.plan.patterns[index].nesting)
            >= MAX_NESTING
        {
            return Err(
                at.error(format!("patterns are nested more than the limit of {MAX_NESTING} deep"))
            );
        }
        if let Some(index) = planned {
            return Ok(index);
        }
        let Some(&definition) = self.definitions.get(name) else {
            let hint = suggestion(name, self.definitions.keys().copied());
            return Err(at.error(format!("pattern {name:?} is not defined{hint}")));
        };
        self.warnings.check_keys(definition, &DRAWING_KEYS[..DRAWING_KEYS.len() - 1])?;
        self.open.push(name);
        let drawing = self.draw(definition, Drawing::default())?;
        self.open.pop();
        self.plan.patterns.push(drawing);
        self.planned.insert(name, self.plan.patterns.len() - 1);
        Ok(self.plan.patterns.len() - 1)
    }

    /// Adds the work of putting `brush` in that many cells, which patterns multiply.
    fn charge(
        &self,
        drawing: &mut Drawing,
        brush: Brush,
        cells: u64,
        at: At,
    ) -> Result<(), Problem> {
        let mut each = 1;
        if let Brush::Pattern(index) = brush {
            let pattern = &self.plan.patterns[index];
            each += pattern.cost;
            drawing.nesting = drawing.nesting.max(pattern.nesting + 1);
        }
        drawing.cost = drawing.cost.saturating_add(cells.saturating_mul(each));
        if drawing.cost > MAX_PAINTED {
            return Err(at.error(format!("this paints more than the limit of {MAX_PAINTED} cells")));
        }
        Ok(())
    }
}
