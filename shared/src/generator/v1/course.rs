//! Joins a plan's pieces from left to right, and suits what is in them to the difficulty.
//!
//! A piece is entered at its start and left at its goal, which stand on plain ground in its first and
//! last columns. So any piece can follow any other.

use super::canvas::{Canvas, Layer, Tile};
use super::plan::{Difficulty, Plan};
use super::random::Random;
use super::sections::Role;
use super::themes::Base;
use crate::core::Cell;
use crate::editing::{Area, Object, Prop};
use crate::level::Behavior;

/// The columns of ground before and after a gap between two islands.
const SHORE: i32 = 1;

pub(super) struct Course {
    pub(super) canvas: Canvas,
    /// Where each piece is, with any gap after it.
    pub(super) areas: Vec<Area>,
}

pub(super) fn join(plan: &Plan, random: &mut Random) -> Course {
    let (mut canvas, mut areas, last) = (Canvas::default(), Vec::new(), plan.parts.len() - 1);
    let (mut next, ground) = (Cell::default(), Tile::from(Behavior::Ground));
    for (index, part) in plan.parts.iter().enumerate() {
        let piece = &part.piece;
        let (area, exit) = (piece.area, piece.exit);
        let (right, down) = (next.x, next.y - piece.entry.y);
        canvas.paste(&piece.canvas, area, right, down);
        let placed = canvas.objects.iter_mut().filter(|(cell, _)| cell.x >= right);
        placed.for_each(|(_, object)| keep_links_apart(object, index as u32));
        for (name, cell, owner) in [("start", piece.entry, 0), ("goal", exit, last)] {
            if index == owner {
                canvas.objects.insert(cell.offset(right, down), Object::new(name, cell));
            }
        }
        // The three gems are the climax's, the secret's and the one for friends.
        if part.role == Role::Scene {
            for cell in piece.canvas.cells_of("gem").iter().map(|it| it.offset(right, down)) {
                canvas.objects.remove(&cell);
                canvas.put(cell, &Tile::from(Behavior::Coin));
            }
        }
        let (first, end) = (area.first.offset(right, down), area.end.offset(right, down));
        let has_gap = plan.look.base == Base::Islands && index < last && random.percent(60);
        let gap = if has_gap { random.within(2..=plan.difficulty.widest_gap) } else { 0 };
        let length = if has_gap { gap + 2 * SHORE } else { 0 };
        next = Cell { x: end.x + length, y: exit.y + down };
        let joint =
            Area { first: Cell { x: end.x, y: next.y + 1 }, end: Cell { x: next.x, ..end } };
        let land = joint.cells().filter(|cell| !(SHORE..SHORE + gap).contains(&(cell.x - end.x)));
        land.for_each(|cell| canvas.put(cell, &ground));
        areas.push(Area { first, end: joint.end });
    }
    vary_walkers(&mut canvas, plan.difficulty, random);
    ration_power_ups(&mut canvas, plan.difficulty, random);
    Course { canvas, areas }
}

/// Two pieces may use the same name for a pipe or a channel.
fn keep_links_apart(object: &mut Object, piece: u32) {
    let links = object.props.iter_mut().filter_map(|(key, prop)| match (key.as_str(), prop) {
        ("to" | "channel", Prop::Text(name)) => Some(name),
        _ => None,
    });
    for name in links.chain(&mut object.id) {
        *name = format!("{name}-{piece}");
    }
}

/// No piece needs a walker to bounce off, so each can be changed.
fn vary_walkers(canvas: &mut Canvas, difficulty: &Difficulty, random: &mut Random) {
    for cell in canvas.cells_of("walker") {
        if random.percent(difficulty.walkers_dropped) {
            canvas.objects.remove(&cell);
        } else if random.percent(difficulty.hedgehogs) {
            canvas.objects.insert(cell, Object::new("hedgehog", cell));
        }
    }
}

fn ration_power_ups(canvas: &mut Canvas, difficulty: &Difficulty, random: &mut Random) {
    let blocks = canvas.tiles(Layer::Course).filter(|(_, it)| it.behavior == Behavior::PowerPrize);
    for cell in Vec::from_iter(blocks.map(|(cell, _)| cell).skip(1)) {
        if !random.percent(difficulty.power_ups) {
            canvas.put(cell, &Tile::from(Behavior::Prize));
        }
    }
}
