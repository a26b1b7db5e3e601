//! Paints the objects that stand for cells: collision rectangles, hazards and coins.

use std::cmp::Reverse;

use tiled::{Object, ObjectShape};

use super::behaviors::{collides, explicit_behavior};
use super::geometry::{self, Area, MAX_CORNERS, MapTransform, Vertex};
use super::import::{Importer, Origin, object_label};
use super::layers::LeafLayer;
use super::objects::{class, entity_of, start_or_goal_alias};
use super::slopes::Traced;
use crate::formats::aliases;
use crate::formats::flat_level::FlatLevel;
use crate::formats::version::Version;
use crate::level::{Behavior, Layer, MAX_PAINTED, Slot, Tile};

/// Where an object's behaviour comes from.
pub(super) enum BehaviorSource {
    /// A class or a property gives this behaviour name, which may be mistyped.
    Explicit(String),
    /// The object's class or name is similar to one of our words.
    Implied(Behavior),
    LayerName(Behavior),
}

/// Returns the source of an object's behaviour, or `None` if it is an entity or has no behaviour.
pub(super) fn behavior_source(
    object: &Object,
    leaf: &LeafLayer,
    importer: &Importer,
) -> Option<BehaviorSource> {
    let (class, tile) = (class(object), object.get_tile().and_then(|it| it.get_tile()));
    // A piece of floor may be named "end", so a name without a class does not make it the goal.
    let is_start_or_goal = |alias: String| class.is_some() || aliases::is_start(&alias);
    if entity_of(object, leaf).is_some()
        || start_or_goal_alias(object, leaf).is_some_and(is_start_or_goal)
    {
        return None;
    }
    let by_alias = |word: &str| {
        let is_terrain = !importer.is_grid && aliases::is_terrain(word);
        aliases::behavior(word).or(is_terrain.then_some(Behavior::Ground))
    };
    let by_class = class.as_deref().and_then(by_alias);
    let own =
        explicit_behavior(&object.properties, class.as_deref().unwrap_or_default(), leaf.version)
            .or_else(|| explicit_behavior(&tile.as_ref()?.properties, "", leaf.version));
    // In a map that was made for Stompede, an object's name is only a note, even if it is "wall".
    let trusts_names = class.is_none() && !importer.has_explicit_floor;
    let by_name = by_alias(&object.name).filter(|&it| trusts_names || it.is_coin());
    let is_collidable = leaf.collides
        || collides(&object.properties)
        || tile.as_ref().is_some_and(|tile| collides(&tile.properties));
    let guess = leaf.guess.filter(|&it| it != Behavior::Scenery);
    let is_collision_layer =
        leaf.labels().any(|it| aliases::behavior(it) == Some(Behavior::Ground));
    let guess = guess.filter(|&it| class.is_none() || is_collision_layer || !it.is_floor());
    let source = own
        .map(BehaviorSource::Explicit)
        .or(by_class.filter(|it| !it.is_solid()).map(BehaviorSource::Implied))
        .or(leaf.behavior.clone().map(BehaviorSource::Explicit))
        .or(by_class.or(by_name).map(BehaviorSource::Implied))
        .or(guess.filter(|it| !is_collidable || !it.is_solid()).map(BehaviorSource::LayerName))
        .or(is_collidable.then_some(BehaviorSource::Implied(Behavior::Ground)))?;
    // A point cannot be stood on.
    (!source.behavior().is_floor() || geometry::has_extent(object)).then_some(source)
}

impl BehaviorSource {
    pub(super) fn behavior(&self) -> Behavior {
        match self {
            BehaviorSource::Explicit(word) => Behavior::named(word).unwrap_or(Behavior::Scenery),
            BehaviorSource::Implied(behavior) | BehaviorSource::LayerName(behavior) => *behavior,
        }
    }
}

pub(super) fn has_solid(leaf: &LeafLayer, importer: &Importer) -> bool {
    let mut objects = leaf.layer.as_object_layer().into_iter().flat_map(|it| it.objects());
    objects
        .any(|it| behavior_source(&it, leaf, importer).is_some_and(|it| it.behavior().is_solid()))
}

/// The work that painting a map's objects may still take, in cells.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, cells: usize) -> Result<(), String> {
        let message = || format!("the objects cover more than the limit of {MAX_PAINTED} cells");
        self.0 = self.0.checked_sub(cells).ok_or_else(message)?;
        Ok(())
    }
}

impl Importer {
    /// Paints these objects into one more layer.
    pub(super) fn paint_shapes(
        &mut self,
        mut shapes: Vec<(&LeafLayer, Object, BehaviorSource)>,
        transform: MapTransform,
    ) -> Result<(), String> {
        if shapes.is_empty() {
            return Ok(());
        }
        let (width, height, count) = (self.flat.width, self.height, self.flat.width * self.height);
        let is_drawn =
            |slot: &Slot| slot.index().is_some_and(|it| !self.flat.tiles[it].style.is_empty());
        let has_art = |index| self.flat.layers.iter().any(|layer| is_drawn(&layer.cells[index]));
        let has_art = Vec::from_iter((0..count).map(has_art));
        let (has_any_art, layer) = (has_art.contains(&true), self.flat.layers.len());
        self.flat.layers.push(Layer { foreground: false, cells: vec![Slot::EMPTY; count] });
        let mut budget = Budget(MAX_PAINTED as usize);
        // Where shapes overlap, the higher precedence wins, and then the earlier shape.
        shapes.sort_by_key(|(.., source)| Reverse(source.behavior().precedence()));
        for (leaf, object, source) in &shapes {
            let behavior = self.resolve(source, leaf, object);
            let areas = self.areas(object, leaf, behavior, transform, &mut budget)?;
            let rows = |area: &Area| {
                let (columns, rows) = area.clipped(width, height);
                rows.map(move |y| y * width + columns.start..y * width + columns.end)
            };
            let all_rows = || areas.iter().flat_map(|(area, _)| rows(area));
            budget.spend(all_rows().map(|row| row.len() + 1).sum::<usize>() + areas.len())?;
            // Floors and walls are left invisible where the map's own tiles show them.
            let is_shown = all_rows().any(|row| has_art[row].contains(&true));
            let is_plain_floor = behavior.is_floor()
                && !behavior.is_breakable()
                && !behavior.is_prize()
                && !behavior.crumbles();
            let is_hidden = is_plain_floor
                && ((!leaf.is_visible && has_any_art) || (is_shown && object.get_tile().is_none()));
            for (area, behavior) in &areas {
                let standard = Tile::standard(*behavior);
                let slot = self.slot_of(if is_hidden {
                    Tile { style: String::new(), ..standard }
                } else {
                    standard
                })?;
                let FlatLevel { layers, tiles, .. } = &mut self.flat;
                for index in rows(area).flatten() {
                    let cell = &mut layers[layer].cells[index];
                    if cell
                        .index()
                        .is_none_or(|it| tiles[it].behavior.precedence() < behavior.precedence())
                    {
                        *cell = slot;
                    }
                }
            }
        }
        Ok(())
    }

    fn resolve(&mut self, source: &BehaviorSource, leaf: &LeafLayer, object: &Object) -> Behavior {
        let origin = Origin::Object(object.id());
        self.check_class(&object.user_type, &object.properties, &origin);
        match source {
            BehaviorSource::Explicit(word) => _ = self.behavior_named(word, &origin),
            BehaviorSource::LayerName(behavior) => self.record_guess(leaf, *behavior),
            BehaviorSource::Implied(_) => {}
        }
        source.behavior()
    }

    /// Returns the cells that an object covers, with what they do.
    fn areas(
        &mut self,
        object: &Object,
        leaf: &LeafLayer,
        behavior: Behavior,
        transform: MapTransform,
        budget: &mut Budget,
    ) -> Result<Vec<(Area, Behavior)>, String> {
        let outline = transform.outline(object, leaf);
        if behavior == Behavior::Scenery {
            return Ok(Vec::new());
        } else if !behavior.is_floor() {
            let area = geometry::bounding_area(&outline, behavior.is_coin());
            let is_buried = !geometry::has_extent(object) && self.is_floor(area.first);
            return Ok(vec![(
                Area { first: area.first.offset(0, -i32::from(is_buried)), ..area },
                behavior,
            )]);
        }
        let is_line = matches!(object.shape, ObjectShape::Polyline { .. });
        let is_round =
            matches!(object.shape, ObjectShape::Ellipse { .. } | ObjectShape::Capsule { .. });
        if let Some(areas) = geometry::rasterize(&outline, is_line).filter(|_| !is_round) {
            return Ok(areas.into_iter().map(|area| (area, behavior)).collect());
        }
        let (label, origin) = (object_label(object.id()), Origin::Object(object.id()));
        let can_slope = (behavior == Behavior::Ground || behavior.slope().is_some())
            && !is_round
            && !self.is_grid
            && outline.len() <= MAX_CORNERS;
        if can_slope && (leaf.version > Version::FIRST || behavior != Behavior::Ground) {
            let traced = self.trace(&outline, is_line, budget)?;
            if traced.is_rounded {
                let message = format!(
                    "part of {label} is rounded to whole cells; a slope runs between corners of the \
                     grid, and rises by a cell over one cell or over two"
                );
                self.count("rounded shape", None, &origin, message);
            }
            return Ok(traced.areas);
        }
        let advice = self.warnings.how_to_ask_for(Behavior::SlopeUp.version());
        let message = format!(
            "the sloped or round collision shape of {label} is not supported, and is left out; draw \
             it with rectangles{}",
            if can_slope { format!(", or for slopes {advice}") } else { String::new() }
        );
        self.count("sloped shape", None, &origin, message);
        Ok(Vec::new())
    }

    /// Returns the ground and the slopes of an outline that has a sloped edge.
    fn trace(
        &self,
        outline: &[Vertex],
        is_line: bool,
        budget: &mut Budget,
    ) -> Result<Traced, String> {
        let is_line = is_line && outline.first() != outline.last();
        let mut traced = Traced::default();
        for part in outline.windows(if is_line { 2 } else { outline.len() }) {
            if let Some(areas) = geometry::rasterize(part, is_line) {
                traced.areas.extend(areas.into_iter().map(|area| (area, Behavior::Ground)));
            } else {
                let bounds = geometry::touched_area(part, self.flat.width, self.height);
                budget.spend(bounds.width as usize * (bounds.height as usize + part.len()))?;
                traced.add(part, bounds);
            }
        }
        Ok(traced)
    }
}
