//! Pipes and triggers: ways to another place in the level, or to a level beside it.

use super::document::At;
use super::files::Files;
use super::landmarks::settle;
use super::objects::{Objects, Placed};
use super::problem::quoted;
use super::warnings::Warnings;
use super::{Problem, suggestion};
use crate::core::{Kind, Point, Rect, Side, Subpixels};
use crate::level::{Door, Leads, Passages, Pipe, TileMap};

/// The box of the tutorial's `pipe-portal`, which lies in the mouth of its pipe.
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
        let id = placed.at.get("id").map(At::word).transpose()?;
        let is_named_by =
            |(_, other): &(_, Placed)| other.prop("backTo").and_then(|at| at.word().ok()) == id;
        let is_outlet = id.is_some() && objects.pipes.iter().any(is_named_by);
        if let Some(pipe) = reader.mouth(map, placed, name == "pipe-portal", is_outlet)? {
            reader.passages.pipes.push(pipe);
            reader.ids.push(id);
            entries.push(placed);
        }
    }
    for (index, placed) in entries.into_iter().enumerate() {
        if let Some(leads) = reader.destination(placed)? {
            reader.passages.pipes[index].leads = leads;
        }
    }
    // A trigger on the start would take the room away before anyone had played.
    let first = Rect::new(start, Kind::PLAYER.size());
    for &(area, at) in objects.triggers.iter().filter(|(area, _)| !area.overlaps(first)) {
        if let Some(name) = at.get("name") {
            reader.door(name, Some(area), None)?;
        }
    }
    Ok(reader.passages)
}

struct PassageReader<'a, 'r, 'f> {
    passages: Passages,
    /// One for each pipe.
    ids: Vec<Option<&'a str>>,
    files: &'r mut Files<'f>,
    warnings: &'r mut Warnings,
}

impl PassageReader<'_, '_, '_> {
    /// Our `dir` is always the way in. The tutorial's is the way of travel, and so for an outlet the
    /// way out; and a portal of its that leads nowhere ends the level.
    fn mouth(
        &mut self,
        map: &TileMap,
        placed: Placed,
        is_portal: bool,
        is_outlet: bool,
    ) -> Result<Option<Pipe>, Problem> {
        placed.check_props(&["dir", "to", "goesTo", "backTo"], self.warnings)?;
        let word = placed.prop("dir").map_or(Ok("down"), At::word)?;
        let Some(way) = DIRECTIONS.iter().position(|(name, _)| word.eq_ignore_ascii_case(name))
        else {
            let known = DIRECTIONS.map(|(name, _)| name);
            self.warnings.unknown(placed.at, "direction", word, "closes this pipe", known);
            return Ok(None);
        };
        let inward = DIRECTIONS[way ^ usize::from(is_portal && is_outlet)].1;
        let (Point { x, y }, (width, height)) = (placed.position, PORTAL_SIZE);
        let (tile, size) = (Subpixels::TILE, Kind::PLAYER.size());
        let (x, y) = match (is_portal, inward) {
            (true, Side::Bottom) => ((x + width.half()).snapped() - tile, y.snapped() - tile),
            (true, Side::Top) => ((x + width.half()).snapped() - tile, (y + height).snapped()),
            (true, Side::Right) => (x.snapped() - tile, (y + height).snapped() - tile),
            (true, Side::Left) => ((x + width).snapped(), (y + height).snapped() - tile),
            (false, _) => (x.snapped(), y.snapped()),
        };
        // That is the free cell before the mouth: the left one of two, or the lower.
        let x = match inward {
            Side::Bottom | Side::Top => x + tile - size.width.half(),
            Side::Right => x + tile - size.width,
            Side::Left => x,
        };
        let leads = if is_portal && !is_outlet { Leads::Out } else { Leads::Nowhere };
        let stand = settle(map, Placed { position: Point { x, y }, ..placed }, size, self.warnings);
        Ok(stand.map(|stand| Pipe { stand, inward, leads }))
    }

    fn destination(&mut self, placed: Placed) -> Result<Option<Leads>, Problem> {
        let leads = if let Some(level) = placed.prop("goesTo") {
            let back = placed.prop("backTo").map(|id| self.pipe(id)).transpose()?.flatten();
            let back_at = back.map(|pipe| self.passages.pipes[usize::from(pipe)].stand);
            self.door(level.get("name").unwrap_or(level), None, back_at)?.map(Leads::ToDoor)
        } else if let Some(id) = placed.prop("to") {
            self.pipe(id)?.map(Leads::ToPipe)
        } else {
            return Ok(None);
        };
        Ok(leads.or(Some(Leads::Nowhere)))
    }

    fn pipe(&mut self, at: At) -> Result<Option<u16>, Problem> {
        let id = at.word()?;
        let index = self.ids.iter().position(|other| *other == Some(id));
        if index.is_none() {
            let hint = suggestion(id, self.ids.iter().flatten().copied());
            self.warnings.add(
                at,
                format!("no pipe has the id {}, so nothing leads there{hint}", quoted(id)),
            );
        }
        Ok(index.map(|index| index as u16))
    }

    fn door(
        &mut self,
        name: At,
        trigger: Option<Rect>,
        back_at: Option<Point>,
    ) -> Result<Option<u16>, Problem> {
        let level = name.word()?;
        if !self.files.has_level(level) {
            let has_ending = level.ends_with(".json") || level.ends_with(".tmx");
            let hint = if has_ending {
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
