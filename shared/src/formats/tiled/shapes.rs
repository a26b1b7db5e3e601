//! Objects that stand for cells: collision rectangles, hazards and coins.

use std::cmp::Reverse;
use std::ops::Range;

use tiled::{Object, ObjectShape};

use super::behaviors::{collides, stated};
use super::geometry::{self, Area, Site};
use super::import::{Import, Origin, object_label};
use super::layers::Leaf;
use super::objects::{class, entity_of, landmark_alias};
use crate::formats::aliases;
use crate::level::{Behavior, Layer, MAX_PAINTED, Slot, Tile};

/// Why an object stands for cells.
pub(super) enum Source {
    /// A class or a property has this word, which may be mistyped.
    Stated(String),
    /// The object's class or name is similar to one of our words.
    Implied(Behavior),
    LayerName(Behavior),
}

/// Returns what gives an object a behaviour, unless it is an entity or has none.
pub(super) fn source(object: &Object, leaf: &Leaf, import: &Import) -> Option<Source> {
    let (class, tile) = (class(object), object.get_tile().and_then(|it| it.get_tile()));
    // A piece of floor may well be named "end", so such a name alone makes no goal of it.
    let is_landmark = |alias: String| class.is_some() || aliases::is_start(&alias);
    if entity_of(object, leaf).is_some() || landmark_alias(object, leaf).is_some_and(is_landmark) {
        return None;
    }
    let by_alias = |word: &str| {
        let is_terrain = !import.is_arena && aliases::is_terrain(word);
        aliases::behavior(word).or(is_terrain.then_some(Behavior::Ground))
    };
    let by_class = class.as_deref().and_then(by_alias);
    let own = stated(&object.properties, class.as_deref().unwrap_or_default())
        .or_else(|| stated(&tile.as_ref()?.properties, ""));
    // In a map that was made for Stompede, an object that is only named "wall" is its maker's note.
    let trusts_names = class.is_none() && !import.states_floor;
    let by_name = by_alias(&object.name).filter(|&it| trusts_names || it == Behavior::Coin);
    let is_marked = leaf.collides
        || collides(&object.properties)
        || tile.as_ref().is_some_and(|tile| collides(&tile.properties));
    let guess = leaf.guess.filter(|&it| it != Behavior::Scenery);
    let is_collision_layer =
        leaf.labels().any(|it| aliases::behavior(it) == Some(Behavior::Ground));
    let guess =
        guess.filter(|&it| class.is_none() || is_collision_layer || it < Behavior::Platform);
    let source = own
        .map(Source::Stated)
        .or(by_class.filter(|it| !it.is_solid()).map(Source::Implied))
        .or(leaf.behavior.clone().map(Source::Stated))
        .or(by_class.or(by_name).map(Source::Implied))
        .or(guess.filter(|it| !is_marked || !it.is_solid()).map(Source::LayerName))
        .or(is_marked.then_some(Source::Implied(Behavior::Ground)))?;
    // A point cannot be stood on.
    (source.behavior() < Behavior::Platform || geometry::has_extent(object)).then_some(source)
}

impl Source {
    fn behavior(&self) -> Behavior {
        match self {
            Source::Stated(word) => Behavior::named(word).unwrap_or(Behavior::Scenery),
            Source::Implied(behavior) | Source::LayerName(behavior) => *behavior,
        }
    }
}

pub(super) fn has_solid(leaf: &Leaf, import: &Import) -> bool {
    let mut objects = leaf.layer.as_object_layer().into_iter().flat_map(|it| it.objects());
    objects.any(|it| source(&it, leaf, import).is_some_and(|it| it.behavior().is_solid()))
}

impl Import {
    /// Paints these objects into one more layer.
    pub(super) fn paint_shapes(
        &mut self,
        mut shapes: Vec<(&Leaf, Object, Source)>,
        site: Site,
    ) -> Result<(), String> {
        if shapes.is_empty() {
            return Ok(());
        }
        let (width, count) = (self.draft.width, self.draft.width * self.height);
        let is_drawn =
            |slot: &Slot| slot.index().is_some_and(|it| !self.draft.tiles[it].style.is_empty());
        let has_art = |index| self.draft.layers.iter().any(|layer| is_drawn(&layer.cells[index]));
        let has_art = Vec::from_iter((0..count).map(has_art));
        let (has_any_art, layer) = (has_art.contains(&true), self.draft.layers.len());
        self.draft.layers.push(Layer { foreground: false, cells: vec![Slot::EMPTY; count] });
        let mut budget = MAX_PAINTED as usize;
        // Where shapes overlap, the higher behaviour is painted first and stays.
        shapes.sort_by_key(|(.., source)| Reverse(source.behavior()));
        for (leaf, object, source) in &shapes {
            let behavior = self.resolve(source, leaf, object);
            let Some(areas) = self.areas(object, leaf, behavior, site) else { continue };
            let rows = |area: &Area| {
                let (columns, rows) = area.clipped(width, self.height);
                rows.map(move |y| y * width + columns.start..y * width + columns.end)
            };
            let rows: Vec<Range<usize>> = areas.iter().flat_map(rows).collect();
            budget = budget
                .checked_sub(rows.iter().map(|row| row.len() + 1).sum::<usize>() + areas.len())
                .ok_or(format!("the objects cover more than the limit of {MAX_PAINTED} cells"))?;
            // Floors and walls are left invisible where the map's own tiles show them.
            let is_shown = rows.iter().any(|row| has_art[row.clone()].contains(&true));
            let is_hidden = matches!(behavior, Behavior::Ground | Behavior::Platform)
                && ((!leaf.is_visible && has_any_art) || (is_shown && object.get_tile().is_none()));
            let standard = Tile::standard(behavior);
            let tile = if is_hidden { Tile { style: String::new(), ..standard } } else { standard };
            let slot = self.slot_of(tile)?;
            for index in rows.into_iter().flatten() {
                let cell = &mut self.draft.layers[layer].cells[index];
                *cell = if *cell == Slot::EMPTY { slot } else { *cell };
            }
        }
        Ok(())
    }

    fn resolve(&mut self, source: &Source, leaf: &Leaf, object: &Object) -> Behavior {
        let origin = Origin::Object(object.id());
        self.check_class(&object.user_type, &origin);
        match source {
            Source::Stated(word) => _ = self.behavior_named(word, &origin),
            Source::LayerName(behavior) => self.note_guess(leaf, *behavior),
            Source::Implied(_) => {}
        }
        source.behavior()
    }

    /// Returns the cells that an object covers, unless it is scenery or cannot be put on the grid.
    fn areas(
        &mut self,
        object: &Object,
        leaf: &Leaf,
        behavior: Behavior,
        site: Site,
    ) -> Option<Vec<Area>> {
        let outline = site.outline(object, leaf);
        let is_line = matches!(object.shape, ObjectShape::Polyline { .. });
        let is_round =
            matches!(object.shape, ObjectShape::Ellipse { .. } | ObjectShape::Capsule { .. });
        match behavior {
            Behavior::Scenery => None,
            Behavior::Coin | Behavior::Spikes | Behavior::Lava => {
                let is_single = behavior == Behavior::Coin;
                let area = geometry::bounding_area(&outline, is_single);
                let is_buried = !geometry::has_extent(object) && self.is_floor(area.first);
                Some(vec![Area { first: area.first.offset(0, -i32::from(is_buried)), ..area }])
            }
            _ => {
                let areas = geometry::cover(&outline, is_line).filter(|_| !is_round);
                if areas.is_none() {
                    let message = format!(
                        "the sloped or round collision shape of {} is not supported, and is \
                         left out; draw it with rectangles",
                        object_label(object.id())
                    );
                    self.count("sloped shape", None, &Origin::Object(object.id()), message);
                }
                areas
            }
        }
    }
}
