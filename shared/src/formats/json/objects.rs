//! Collects a level's entities, checkpoints and triggers, and sorts them by role.

use super::document::JsonNode;
use super::paint::PaintedEntity;
use super::{channels, signs};
use crate::core::{Kind, MAX_CREATURES, Point, Rect, Size};
use crate::formats::entity_names::{self, COIN};
use crate::formats::flat_level::{FlatEntity, TRIGGER};
use crate::formats::problem::quoted;
use crate::formats::version::Version;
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
    pub(super) kind: LevelKind,
    version: Version,
    pub(super) starts: Vec<Placed<'a>>,
    pub(super) checkpoints: Vec<Placed<'a>>,
    pub(super) creatures: Vec<(Kind, Placed<'a>)>,
    /// The crowns and the flags.
    pub(super) objectives: Vec<(Kind, Placed<'a>)>,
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
    /// Entities whose names are not ours, each with its index in `entities`.
    unknown: Vec<(&'a str, Placed<'a>, usize)>,
    /// Every entity except coins, known or not, for converting the level to another format.
    pub(super) entities: Vec<FlatEntity>,
}

impl<'a> Objects<'a> {
    pub(super) fn read(
        level: JsonNode<'a>,
        kind: LevelKind,
        version: Version,
        mut painted_entities: Vec<PaintedEntity<'a>>,
        warnings: &mut Warnings,
    ) -> Result<Self, Problem> {
        let mut objects = Objects { kind, version, ..Objects::default() };
        for node in level.items_of("checkpoints")? {
            let role =
                if objects.starts.is_empty() || !kind.has_goal() { "start" } else { "checkpoint" };
            objects.add(role, version, Placed { position: point(node)?, node }, warnings)?;
        }
        for node in level.items_of("entities")? {
            warnings.check_keys(node, &["name", "pos", "id", "props"])?;
            match (node.get("name"), node.get("pos")) {
                (Some(name), Some(pos)) => {
                    for position in points(pos)? {
                        objects.add(name.word()?, version, Placed { position, node }, warnings)?;
                    }
                }
                _ => warnings.add(node, "an entity needs a \"name\" and a \"pos\"; it is left out"),
            }
        }
        // Checkpoints drawn in rows are reached from left to right.
        painted_entities.sort_by_key(|painted| painted.cell);
        for PaintedEntity { name, version, cell, node } in painted_entities {
            let creature = creature_named(name, version, node, kind);
            let position = creature.unwrap_or(kind.game().player()).centred_in(cell);
            let index = objects.entities.len();
            objects.add(name, version, Placed { position, node }, warnings)?;
            if let Some(entity) = objects.entities.get_mut(index) {
                entity.cell = Some(cell);
            }
        }
        for node in level.items_of("triggers")? {
            warnings.check_keys(node, &["type", "name", "pos"])?;
            match (node.get("type").map_or(Ok(""), JsonNode::word)?, node.get("pos")) {
                (TRIGGER, _) if !kind.has_goal() => warnings.add(
                    node,
                    format!("a trigger has no place in {}; it is left out", kind.noun()),
                ),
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
        for (name, placed, index) in std::mem::take(&mut self.unknown) {
            if needs_start && aliases::is_start(name) && self.starts.len() < MAX_CHECKPOINTS {
                self.starts.push(placed);
            } else if needs_goal && aliases::is_goal(name) {
                self.goal_aliases.push(placed);
            } else {
                self.entities[index].is_version_dependent =
                    Version::that_added(name) > Version::FIRST;
                self.warn_of_unknown(name, placed.node, warnings);
            }
        }
    }

    fn warn_of_unknown(&self, name: &str, entry: JsonNode, warnings: &mut Warnings) {
        let node = entry.get_any(&["entity", "name"]).unwrap_or(entry);
        // In a Tiled map, a class may be in any case, and may be a behaviour too.
        let is_map = warnings.is_for_map;
        let word = if is_map { name.to_lowercase() } else { name.into() };
        let (kind, behavior) = (Kind::placed_as(&word), Behavior::named(&word).filter(|_| is_map));
        // An entry that is text is a row, whose built-in characters work in any version.
        if kind.is_some_and(|kind| !kind.belongs_in(self.kind))
            && (self.version > Version::FIRST || entry.is_text())
        {
            return self.warn_of_misplaced(name, entry, warnings);
        }
        let since = kind
            .filter(|it| it.belongs_in(self.kind))
            .map(Kind::version)
            .or(behavior.map(Behavior::version));
        if let Some(since) = since.filter(|&since| since > self.version.0) {
            let or_channel =
                if kind.is_some_and(Kind::is_device) { "give it a \"channel\" or " } else { "" };
            let advice = warnings.how_to_ask_for(since);
            let message = format!(
                "unknown entity {} is left out; for Stompede's own, {or_channel}{advice}",
                quoted(name)
            );
            return warnings.add(node, message);
        }
        let version = if channels::is_named_in(entry) { Version::NEWEST } else { self.version };
        let known =
            entity_names::suggestions(version).chain(version.behavior_names().filter(|_| is_map));
        warnings.unknown(node, "entity", name, "is left out", known);
    }

    fn warn_of_misplaced(&self, name: &str, entry: JsonNode, warnings: &mut Warnings) {
        let place = self.kind.noun();
        warnings.add(entry, format!("{} has no place in {place}; it is left out", quoted(name)));
    }

    fn add(
        &mut self,
        name: &'a str,
        version: Version,
        placed: Placed<'a>,
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        if name == COIN && !self.kind.is_grid() {
            self.coins.push(placed);
            return Ok(());
        }
        self.entities.push(FlatEntity::new(name, placed.position).with_id_and_props(placed.node));
        match (name, creature_named(name, version, placed.node, self.kind)) {
            ("start", _) => self.starts.push(placed),
            (_, kind) if !belongs_in(self.kind, name, kind) => {
                self.warn_of_misplaced(name, placed.node, warnings)
            }
            ("checkpoint", _) => self.checkpoints.push(placed),
            ("goal", _) => self.poles.push((placed, 1)),
            ("flag-pole", _) => self.poles.push((placed, POLE_HEIGHT)),
            ("pipe" | "pipe-portal", _) => self.pipes.push((name, placed)),
            ("sign", _) => self.signs.extend(signs::read(placed, warnings)?),
            (_, Some(kind)) if kind.is_objective() => self.objectives.push((kind, placed)),
            (_, Some(kind)) => self.creatures.push((kind, placed)),
            (_, None) => self.unknown.push((name, placed, self.entities.len() - 1)),
        }
        self.check_limits(placed.node)
    }

    fn check_limits(&self, node: JsonNode) -> Result<(), Problem> {
        let objectives = self.objectives.len().max(self.kind.objective_count());
        let counts = [
            (self.creatures.len() + self.poles.len() + objectives, MAX_CREATURES, "entities"),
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

/// Returns the kind that an entry's name stands for. Where there is a goal, `flag` is never a
/// team's flag, since it is other games' name for the goal.
fn creature_named(name: &str, version: Version, entry: JsonNode, level: LevelKind) -> Option<Kind> {
    let kind = version.entity(name, channels::is_named_in(entry));
    kind.filter(|_| !(level.has_goal() && aliases::is_goal(name)))
}

/// Returns whether an entity can be in this kind of level. An unknown one can be in any.
fn belongs_in(level: LevelKind, name: &str, creature: Option<Kind>) -> bool {
    match (creature, name) {
        (Some(creature), _) => creature.belongs_in(level),
        (_, "checkpoint" | "goal" | "flag-pole") => level.has_goal(),
        _ => !level.is_grid() || !(entity_names::is_marker(name) || name == COIN),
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
