//! Reads what a level places rather than paints: entities, checkpoints and triggers.

use super::document::At;
use super::draft::{TRIGGER, Thing};
use super::paint::Mark;
use super::problem::quoted;
use super::warnings::Warnings;
use super::{Problem, aliases, signs};
use crate::core::{Kind, MAX_CREATURES, Point, Rect, Size, Subpixels};
use crate::level::{Behavior, LevelKind, MAX_CHECKPOINTS, MAX_OBJECTS, Sign};

/// The height of the tutorial's flag pole, in cells.
const POLE_HEIGHT: i32 = 9;
const TRIGGER_SIZE: Size = Size::from_pixels(64, 64);
const LANDMARKS: [&str; 5] = ["start", "checkpoint", "goal", "pipe", "sign"];
/// Further names that an unknown entity is compared with.
const SUGGESTED: [&str; 6] =
    ["coin", "flag-pole", "pipe-portal", "piranha-plant", "goomba", "koopa"];

/// A place as the file gives it, which may yet turn out to be inside a wall.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) position: Point,
    /// The entry that places it.
    pub(super) at: At<'a>,
}

impl<'a> Placed<'a> {
    pub(super) fn prop(self, key: &str) -> Option<At<'a>> {
        self.at.get("props")?.get(key)
    }

    pub(super) fn check_props(
        self,
        known: &[&str],
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        self.at.get("props").map_or(Ok(()), |props| warnings.check_keys(props, known))
    }
}

#[derive(Default)]
pub(super) struct Objects<'a> {
    kind: LevelKind,
    pub(super) starts: Vec<Placed<'a>>,
    pub(super) checkpoints: Vec<Placed<'a>>,
    pub(super) creatures: Vec<(Kind, Placed<'a>)>,
    /// Goal poles by their top, each with its height in cells.
    pub(super) poles: Vec<(Placed<'a>, i32)>,
    /// Each with the name that placed it: our `pipe`, or the tutorial's `pipe-portal`.
    pub(super) pipes: Vec<(&'a str, Placed<'a>)>,
    /// The `goto` triggers.
    pub(super) triggers: Vec<(Rect, At<'a>)>,
    pub(super) signs: Vec<Sign>,
    pub(super) coins: Vec<Placed<'a>>,
    /// Entities with a name such as `exit`. One is the goal if nothing else marks it.
    pub(super) goal_aliases: Vec<Placed<'a>>,
    /// Entities whose names are not ours.
    unknown: Vec<(&'a str, Placed<'a>)>,
    /// All of them but the coins as they were placed, known or not.
    pub(super) things: Vec<Thing>,
}

impl<'a> Objects<'a> {
    pub(super) fn read(
        level: At<'a>,
        kind: LevelKind,
        mut marks: Vec<Mark<'a>>,
        warnings: &mut Warnings,
    ) -> Result<Self, Problem> {
        let mut objects = Objects { kind, ..Objects::default() };
        for at in level.items_of("checkpoints")? {
            let role = if objects.starts.is_empty() || kind == LevelKind::Arena {
                "start"
            } else {
                "checkpoint"
            };
            objects.add(role, Placed { position: point(at)?, at }, warnings)?;
        }
        for at in level.items_of("entities")? {
            warnings.check_keys(at, &["name", "pos", "id", "props"])?;
            match (at.get("name"), at.get("pos")) {
                (Some(name), Some(pos)) => {
                    for position in points(pos)? {
                        objects.add(name.word()?, Placed { position, at }, warnings)?;
                    }
                }
                _ => warnings.add(at, "an entity needs a \"name\" and a \"pos\"; it is left out"),
            }
        }
        // Checkpoints drawn in rows are reached from left to right.
        marks.sort_by_key(|mark| mark.cell);
        for Mark { name, cell, at } in marks {
            let width = Kind::placed_as(name).unwrap_or(kind.game().player()).size().width;
            let inset = (Subpixels::TILE - width).half().max(Subpixels::ZERO);
            let position = Point { x: cell.corner().x + inset, ..cell.corner() };
            objects.add(name, Placed { position, at }, warnings)?;
        }
        for at in level.items_of("triggers")? {
            warnings.check_keys(at, &["type", "name", "pos"])?;
            match (at.get("type").map_or(Ok(""), At::word)?, at.get("pos")) {
                ("goto", _) if kind == LevelKind::Arena => {
                    warnings.add(at, "a trigger has no place in an arena; it is left out")
                }
                ("goto", Some(pos)) => {
                    objects.triggers.push((Rect::new(point(pos)?, TRIGGER_SIZE), at));
                    let mut thing = Thing::new(TRIGGER, point(pos)?);
                    thing
                        .props
                        .extend(at.get("name").and_then(At::plain).map(|to| ("name".into(), to)));
                    objects.things.push(thing);
                }
                ("goto", None) => warnings.add(at, "a trigger needs a \"pos\"; it is left out"),
                (word, _) => warnings.unknown(at, "trigger", word, "is left out", ["goto"]),
            }
            objects.check_limits(at)?;
        }
        objects.resolve_unknown(warnings);
        Ok(objects)
    }

    /// Reads other games' names for a start or a goal where ours are absent, and warns of the rest.
    fn resolve_unknown(&mut self, warnings: &mut Warnings) {
        let needs_start = self.starts.is_empty();
        let needs_goal = self.poles.is_empty() && self.kind == LevelKind::Platform;
        for (name, placed) in std::mem::take(&mut self.unknown) {
            if needs_start && aliases::is_start(name) && self.starts.len() < MAX_CHECKPOINTS {
                self.starts.push(placed);
            } else if needs_goal && aliases::is_goal(name) {
                self.goal_aliases.push(placed);
            } else {
                // In a Tiled map, an object's class may be a behaviour too.
                let behaviors = Behavior::names();
                let is_map = warnings.is_for_map;
                let known = entity_names().chain(behaviors.filter(|_| is_map));
                let at = placed.at.get_any(&["entity", "name"]).unwrap_or(placed.at);
                warnings.unknown(at, "entity", name, "is left out", known);
            }
        }
    }

    fn add(
        &mut self,
        name: &'a str,
        placed: Placed<'a>,
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        if name == "coin" && self.kind == LevelKind::Platform {
            self.coins.push(placed);
            return Ok(());
        }
        self.things.push(Thing::new(name, placed.position).placed_by(placed.at));
        match (name, Kind::placed_as(name)) {
            ("start", _) => self.starts.push(placed),
            (_, kind) if home(name, kind).is_some_and(|home| home != self.kind) => {
                let place =
                    if self.kind == LevelKind::Arena { "an arena" } else { "a platform level" };
                warnings.add(
                    placed.at,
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
        self.check_limits(placed.at)
    }

    fn check_limits(&self, at: At) -> Result<(), Problem> {
        let counts = [
            (self.creatures.len() + self.poles.len(), MAX_CREATURES, "entities"),
            (self.checkpoints.len() + 1, MAX_CHECKPOINTS, "checkpoints"),
            (self.starts.len(), MAX_CHECKPOINTS, "starts"),
            (self.pipes.len(), MAX_OBJECTS, "pipes"),
            (self.triggers.len(), MAX_OBJECTS, "triggers"),
            (self.signs.len(), MAX_OBJECTS, "signs"),
        ];
        match counts.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, of)) => {
                Err(at.error(format!("the level has more than the limit of {most} {of}")))
            }
            None => Ok(()),
        }
    }
}

/// Returns the names that a mistyped entity is compared with.
pub(super) fn entity_names<'a>() -> impl Iterator<Item = &'a str> {
    let placeable = Kind::all().map(Kind::name).filter(|name| Kind::placed_as(name).is_some());
    placeable.chain(LANDMARKS).chain(SUGGESTED).map(|name| name as &str)
}

/// The kind of level that a thing belongs in, if it is known.
fn home(name: &str, creature: Option<Kind>) -> Option<LevelKind> {
    creature
        .map(Kind::level_kind)
        .or((is_landmark(name) || name == "coin").then_some(LevelKind::Platform))
}

/// Whether it names a landmark, as we do or as other engines' levels do.
pub(super) fn is_landmark(name: &str) -> bool {
    LANDMARKS.contains(&name) || ["flag-pole", "pipe-portal"].contains(&name)
}

/// One position, or a list of them.
fn points(at: At) -> Result<Vec<Point>, Problem> {
    if at.items()?.all(At::is_list) {
        at.items()?.map(point).collect()
    } else {
        Ok(vec![point(at)?])
    }
}

/// `[x, y]` in pixels.
fn point(at: At) -> Result<Point, Problem> {
    let numbers: Vec<f64> = at.items()?.map(At::number).collect::<Result<_, _>>()?;
    match numbers[..] {
        [x, y] => Ok(Point::from_pixels(x.round() as i32, y.round() as i32)),
        _ => Err(at.error(format!(
            "a position is [x, y] in pixels, and this has {} numbers",
            numbers.len()
        ))),
    }
}
