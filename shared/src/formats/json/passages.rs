//! Reads pipes and triggers, which lead to another place in the level or to another level.

use super::document::JsonNode;
use super::objects::{Objects, Placed};
use super::placement::fit_body;
use crate::core::{Kind, Point, Rect, Side, Subpixels};
use crate::formats::entity_names::PIPE_PROPS;
use crate::formats::files::Files;
use crate::formats::problem::quoted;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, suggestion};
use crate::level::{Door, Passages, Pipe, PipeDestination, TileMap};

/// The size of the tutorial's `pipe-portal`, which is placed in the mouth of its pipe.
const PORTAL_SIZE: (Subpixels, Subpixels) =
    (Subpixels::from_pixels(24), Subpixels::from_pixels(30));
const DIRECTIONS: [(&str, Side); 4] =
    [("down", Side::Bottom), ("up", Side::Top), ("left", Side::Left), ("right", Side::Right)];

pub(super) fn read(
    map: &TileMap,
    objects: &Objects,
    start: Point,
    files: &mut Files,
    warnings: &mut Warnings,
) -> Result<Passages, Problem> {
    let mut reader =
        PassageReader { passages: Passages::default(), ids: Vec::new(), files, warnings };
    let mut entries = Vec::new();
    for &(name, placed) in &objects.pipes {
        let id = placed.node.get("id").map(JsonNode::word).transpose()?;
        let returns_here =
            |(_, other): &(_, Placed)| other.prop("backTo").and_then(|node| node.word().ok()) == id;
        let is_exit = id.is_some() && objects.pipes.iter().any(returns_here);
        if let Some(pipe) = reader.read_pipe(map, placed, name == "pipe-portal", is_exit)? {
            reader.passages.pipes.push(pipe);
            reader.ids.push(id);
            entries.push(placed);
        }
    }
    for (index, placed) in entries.into_iter().enumerate() {
        let leaves_level = placed.prop("goesTo").is_some()
            || (placed.prop("to").is_none()
                && reader.passages.pipes[index].leads == PipeDestination::Out);
        if leaves_level && !objects.kind.has_goal() {
            let place = objects.kind.noun();
            let message = format!("an exit has no place in {place}; this pipe leads nowhere");
            reader.warnings.add(placed.node, message);
            reader.passages.pipes[index].leads = PipeDestination::Nowhere;
        } else if let Some(leads) = reader.destination(placed)? {
            reader.passages.pipes[index].leads = leads;
        }
    }
    // A trigger that overlaps the start is ignored, because it would end the level at once.
    let first = Rect::new(start, Kind::PLAYER.size());
    for &(area, node) in objects.triggers.iter().filter(|(area, _)| !area.overlaps(first)) {
        if let Some(name) = node.get("name") {
            reader.add_door(name, Some(area), None)?;
        }
    }
    Ok(reader.passages)
}

struct PassageReader<'a, 'r, 'f> {
    passages: Passages,
    /// The id of each pipe in `passages`.
    ids: Vec<Option<&'a str>>,
    files: &'r mut Files<'f>,
    warnings: &'r mut Warnings,
}

impl PassageReader<'_, '_, '_> {
    /// Our `dir` always points into the pipe. The tutorial's is the direction of travel, so at an
    /// exit it points out. A tutorial portal with no destination ends the level.
    fn read_pipe(
        &mut self,
        map: &TileMap,
        placed: Placed,
        is_portal: bool,
        is_exit: bool,
    ) -> Result<Option<Pipe>, Problem> {
        placed.check_props(&PIPE_PROPS, self.warnings)?;
        let word = placed.prop("dir").map_or(Ok("down"), JsonNode::word)?;
        let Some(direction) =
            DIRECTIONS.iter().position(|(name, _)| word.eq_ignore_ascii_case(name))
        else {
            let known = DIRECTIONS.map(|(name, _)| name);
            self.warnings.unknown(placed.node, "direction", word, "closes this pipe", known);
            return Ok(None);
        };
        // Opposite directions are paired in the list, so flipping the lowest bit reverses one.
        let inward = DIRECTIONS[direction ^ usize::from(is_portal && is_exit)].1;
        let (Point { x, y }, (width, height)) = (placed.position, PORTAL_SIZE);
        let (tile, size) = (Subpixels::TILE, Kind::PLAYER.size());
        let (x, y) = match (is_portal, inward) {
            (true, Side::Bottom) => ((x + width.half()).snapped() - tile, y.snapped() - tile),
            (true, Side::Top) => ((x + width.half()).snapped() - tile, (y + height).snapped()),
            (true, Side::Right) => (x.snapped() - tile, (y + height).snapped() - tile),
            (true, Side::Left) => ((x + width).snapped(), (y + height).snapped() - tile),
            (false, _) => (x.snapped(), y.snapped()),
        };
        // `x` and `y` are the free cell in front of the mouth: the left or the lower one of two.
        let x = match inward {
            Side::Bottom | Side::Top => x + tile - size.width.half(),
            Side::Right => x + tile - size.width,
            Side::Left => x,
        };
        let leads =
            if is_portal && !is_exit { PipeDestination::Out } else { PipeDestination::Nowhere };
        let stand =
            fit_body(map, Placed { position: Point { x, y }, ..placed }, size, self.warnings);
        Ok(stand.map(|stand| Pipe { stand, inward, leads }))
    }

    fn destination(&mut self, placed: Placed) -> Result<Option<PipeDestination>, Problem> {
        let leads = if let Some(level) = placed.prop("goesTo") {
            let back = placed.prop("backTo").map(|id| self.pipe_index(id)).transpose()?.flatten();
            let back_at = back.map(|pipe| self.passages.pipes[usize::from(pipe)].stand);
            self.add_door(level.get("name").unwrap_or(level), None, back_at)?
                .map(PipeDestination::ToDoor)
        } else if let Some(id) = placed.prop("to") {
            self.pipe_index(id)?.map(PipeDestination::ToPipe)
        } else {
            return Ok(None);
        };
        Ok(leads.or(Some(PipeDestination::Nowhere)))
    }

    fn pipe_index(&mut self, node: JsonNode) -> Result<Option<u16>, Problem> {
        let id = node.word()?;
        let index = self.ids.iter().position(|other| *other == Some(id));
        if index.is_none() {
            let hint = suggestion(id, self.ids.iter().flatten().copied());
            self.warnings.add(
                node,
                format!("no pipe has the id {}, so nothing leads there{hint}", quoted(id)),
            );
        }
        Ok(index.map(|index| index as u16))
    }

    fn add_door(
        &mut self,
        name: JsonNode,
        trigger: Option<Rect>,
        back_at: Option<Point>,
    ) -> Result<Option<u16>, Problem> {
        let level = name.word()?;
        if !self.files.has_level(level) {
            let has_extension = level.ends_with(".json") || level.ends_with(".tmx");
            let hint = if has_extension {
                "; name it without its ending".into()
            } else {
                suggestion(
                    level,
                    self.files.stems(&[""], &["json", "tmx"]).iter().map(String::as_str),
                )
            };
            let message = format!(
                "there is no level {} beside this one, so nothing leads there{hint}",
                quoted(level)
            );
            self.warnings.add(name, message);
            return Ok(None);
        }
        self.passages.doors.push(Door { level: level.into(), trigger, back_at });
        Ok(Some(self.passages.doors.len() as u16 - 1))
    }
}
