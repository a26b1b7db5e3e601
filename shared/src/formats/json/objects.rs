//! Collects a level's entities, checkpoints and triggers, and sorts them by role.

use super::document::JsonNode;
use super::paint::PaintedEntity;
use super::signs;
use crate::core::{Kind, MAX_CREATURES, Point, Rect, Size, Subpixels};
use crate::formats::entity_names::{self, COIN};
use crate::formats::flat_level::{FlatEntity, TRIGGER};
use crate::formats::problem::quoted;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, aliases};
use crate::level::{Behavior, LevelKind, MAX_CHECKPOINTS, MAX_OBJECTS, Sign};

/// The height of the tutorial's flag pole, in cells.
const POLE_HEIGHT: i32 = 9;
const TRIGGER_SIZE: Size = Size::from_pixels(64, 64);

/// A position as the file gives it, which may be inside a wall.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) position: Point,
    /// The entry that places it.
    pub(super) node: JsonNode<'a>,
}

impl<'a> Placed<'a> {
    pub(super) fn prop(self, key: &str) -> Option<JsonNode<'a>> {
        self.node.get("props")?.get(key)
    }

    pub(super) fn check_props(
        self,
        known: &[&str],
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        self.node.get("props").map_or(Ok(()), |props| warnings.check_keys(props, known))
    }
}

#[derive(Default)]
pub(super) struct Objects<'a> {
    kind: LevelKind,
    pub(super) starts: Vec<Placed<'a>>,
    pub(super) checkpoints: Vec<Placed<'a>>,
    pub(super) creatures: Vec<(Kind, Placed<'a>)>,
    /// The top of each goal pole, with the pole's height in cells.
    pub(super) poles: Vec<(Placed<'a>, i32)>,
    /// Each pipe with its entity name: our `pipe`, or the tutorial's `pipe-portal`.
    pub(super) pipes: Vec<(&'a str, Placed<'a>)>,
    /// The `goto` triggers.
    pub(super) triggers: Vec<(Rect, JsonNode<'a>)>,
    pub(super) signs: Vec<Sign>,
    pub(super) coins: Vec<Placed<'a>>,
    /// Entities with a name such as `exit`. One is the goal if nothing else marks it.
    pub(super) goal_aliases: Vec<Placed<'a>>,
    /// Entities whose names are not ours.
    unknown: Vec<(&'a str, Placed<'a>)>,
    /// Every entity except coins, known or not, for converting the level to another format.
    pub(super) entities: Vec<FlatEntity>,
}

impl<'a> Objects<'a> {
    pub(super) fn read(
        level: JsonNode<'a>,
        kind: LevelKind,
        mut painted_entities: Vec<PaintedEntity<'a>>,
        warnings: &mut Warnings,
    ) -> Result<Self, Problem> {
        let mut objects = Objects { kind, ..Objects::default() };
        for node in level.items_of("checkpoints")? {
            let role =
                if objects.starts.is_empty() || !kind.has_goal() { "start" } else { "checkpoint" };
            objects.add(role, Placed { position: point(node)?, node }, warnings)?;
        }
        for node in level.items_of("entities")? {
            warnings.check_keys(node, &["name", "pos", "id", "props"])?;
            match (node.get("name"), node.get("pos")) {
                (Some(name), Some(pos)) => {
                    for position in points(pos)? {
                        objects.add(name.word()?, Placed { position, node }, warnings)?;
                    }
                }
                _ => warnings.add(node, "an entity needs a \"name\" and a \"pos\"; it is left out"),
            }
        }
        // Checkpoints drawn in rows are reached from left to right.
        painted_entities.sort_by_key(|painted| painted.cell);
        for PaintedEntity { name, cell, node } in painted_entities {
            let width = Kind::placed_as(name).unwrap_or(kind.game().player()).size().width;
            let inset = (Subpixels::TILE - width).half().max(Subpixels::ZERO);
            let position = Point { x: cell.corner().x + inset, ..cell.corner() };
            objects.add(name, Placed { position, node }, warnings)?;
        }
        for node in level.items_of("triggers")? {
            warnings.check_keys(node, &["type", "name", "pos"])?;
            match (node.get("type").map_or(Ok(""), JsonNode::word)?, node.get("pos")) {
                (TRIGGER, _) if kind.is_grid() => {
                    warnings.add(node, "a trigger has no place in an arena; it is left out")
                }
                (TRIGGER, Some(pos)) => {
                    objects.triggers.push((Rect::new(point(pos)?, TRIGGER_SIZE), node));
                    let mut entity = FlatEntity::new(TRIGGER, point(pos)?);
                    if let Some(target) = node.get("name").and_then(JsonNode::scalar) {
                        entity.props.insert("name".into(), target);
                    }
                    objects.entities.push(entity);
                }
                (TRIGGER, None) => warnings.add(node, "a trigger needs a \"pos\"; it is left out"),
                (word, _) => warnings.unknown(node, "trigger", word, "is left out", [TRIGGER]),
            }
            objects.check_limits(node)?;
        }
        objects.resolve_unknown(warnings);
        Ok(objects)
    }

    /// Accepts other games' names for a start or a goal if the level has none under our names, and
    /// warns of the remaining unknown entities.
    fn resolve_unknown(&mut self, warnings: &mut Warnings) {
        let needs_start = self.starts.is_empty();
        let needs_goal = self.poles.is_empty() && self.kind.has_goal();
        for (name, placed) in std::mem::take(&mut self.unknown) {
            if needs_start && aliases::is_start(name) && self.starts.len() < MAX_CHECKPOINTS {
                self.starts.push(placed);
            } else if needs_goal && aliases::is_goal(name) {
                self.goal_aliases.push(placed);
            } else {
                // In a Tiled map, an object's class may be a behaviour too.
                let behaviors = Behavior::names();
                let is_map = warnings.is_for_map;
                let known = entity_names::suggestions().chain(behaviors.filter(|_| is_map));
                let node = placed.node.get_any(&["entity", "name"]).unwrap_or(placed.node);
                warnings.unknown(node, "entity", name, "is left out", known);
            }
        }
    }

    fn add(
        &mut self,
        name: &'a str,
        placed: Placed<'a>,
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        if name == COIN && !self.kind.is_grid() {
            self.coins.push(placed);
            return Ok(());
        }
        self.entities.push(FlatEntity::new(name, placed.position).with_id_and_props(placed.node));
        match (name, Kind::placed_as(name)) {
            ("start", _) => self.starts.push(placed),
            (_, kind) if !belongs_in(self.kind, name, kind) => {
                let place = self.kind.noun();
                warnings.add(
                    placed.node,
                    format!("{} has no place in {place}; it is left out", quoted(name)),
                )
            }
            ("checkpoint", _) => self.checkpoints.push(placed),
            ("goal", _) => self.poles.push((placed, 1)),
            ("flag-pole", _) => self.poles.push((placed, POLE_HEIGHT)),
            ("pipe" | "pipe-portal", _) => self.pipes.push((name, placed)),
            ("sign", _) => self.signs.extend(signs::read(placed, warnings)?),
            (_, Some(kind)) => self.creatures.push((kind, placed)),
            (_, None) => self.unknown.push((name, placed)),
        }
        self.check_limits(placed.node)
    }

    fn check_limits(&self, node: JsonNode) -> Result<(), Problem> {
        let counts = [
            (self.creatures.len() + self.poles.len(), MAX_CREATURES, "entities"),
            (self.checkpoints.len() + 1, MAX_CHECKPOINTS, "checkpoints"),
            (self.starts.len(), MAX_CHECKPOINTS, "starts"),
            (self.pipes.len(), MAX_OBJECTS, "pipes"),
            (self.triggers.len(), MAX_OBJECTS, "triggers"),
            (self.signs.len(), MAX_OBJECTS, "signs"),
        ];
        match counts.into_iter().find(|(count, max, _)| count > max) {
            Some((_, max, noun)) => {
                Err(node.error(format!("the level has more than the limit of {max} {noun}")))
            }
            None => Ok(()),
        }
    }
}

/// Returns whether an entity can be in this kind of level. An unknown one can be in any.
fn belongs_in(level_kind: LevelKind, name: &str, creature: Option<Kind>) -> bool {
    match creature {
        Some(creature) => creature.belongs_in(level_kind),
        None => !level_kind.is_grid() || !(entity_names::is_marker(name) || name == COIN),
    }
}

/// Reads one position, or a list of them.
fn points(node: JsonNode) -> Result<Vec<Point>, Problem> {
    if node.items()?.all(JsonNode::is_list) {
        node.items()?.map(point).collect()
    } else {
        Ok(vec![point(node)?])
    }
}

/// Reads `[x, y]` in pixels.
fn point(node: JsonNode) -> Result<Point, Problem> {
    let numbers: Vec<f64> = node.items()?.map(JsonNode::number).collect::<Result<_, _>>()?;
    match numbers[..] {
        [x, y] => Ok(Point::from_pixels(x.round() as i32, y.round() as i32)),
        _ => Err(node.error(format!(
            "a position is [x, y] in pixels, and this has {} numbers",
            numbers.len()
        ))),
    }
}
