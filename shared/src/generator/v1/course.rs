//! Joins a plan's pieces from left to right, and suits what is in them to the difficulty.
//!
//! A piece is entered at its start and left at its goal, which stand on plain ground in its first and
//! last columns. So any piece can follow any other.

use super::canvas::{Canvas, Layer, Tile};
use super::plan::{Difficulty, Plan};
use super::random::Random;
use super::themes::Base;
use crate::core::Cell;
use crate::editing::{Area, Object, Prop};
use crate::level::Behavior;

/// The most columns of level ground that are put after a part.
const MAX_JOINT: i32 = 1;
/// The columns of ground before and after a gap between two islands.
const SHORE: i32 = 1;

pub(super) struct Course {
    pub(super) canvas: Canvas,
    /// Where each piece is, with the level ground after it.
    pub(super) areas: Vec<Area>,
    /// Whether each of those gets a roof.
    pub(super) is_roofed: Vec<bool>,
}

pub(super) fn join(plan: &Plan, random: &mut Random) -> Course {
    let (mut canvas, mut areas, mut gems) = (Canvas::default(), Vec::new(), Vec::new());
    let (mut next, ground) = (Cell::default(), Tile::plain(Behavior::Ground));
    let (mut is_roofed, last) = (Vec::new(), plan.parts.len() - 1);
    let parts = plan.parts.iter().enumerate();
    let pieces = parts.flat_map(|(part, (piece, times))| {
        (1..=*times).map(move |time| (part, piece, time == *times))
    });
    for (index, (part, piece, ends_part)) in pieces.enumerate() {
        let (area, exit) = (piece.area, piece.exit);
        let (right, down) = (next.x, next.y - piece.entry.y);
        canvas.paste(&piece.canvas, area, right, down);
        let placed = canvas.objects.iter_mut().filter(|(cell, _)| cell.x >= right);
        placed.for_each(|(_, object)| keep_links_apart(object, index as u32));
        for (name, cell, owner) in [("start", piece.entry, 0), ("goal", exit, last)] {
            if part == owner {
                canvas.objects.insert(cell.offset(right, down), Object::new(name, cell));
            }
        }
        if piece.file.folder == plan.idea {
            gems.extend(piece.canvas.cells_of("gem").iter().map(|cell| cell.offset(right, down)));
        }
        let (first, end) = (area.first.offset(right, down), area.end.offset(right, down));
        // The pieces of a run are evenly spaced.
        let is_joint = ends_part && part < last;
        let has_gap =
            plan.look.base == Base::Islands && is_joint && (part == 0 || random.percent(75));
        let gap = if has_gap { random.within(2..=plan.difficulty.widest_gap) } else { 0 };
        let length = match () {
            _ if has_gap => gap + 2 * SHORE,
            _ if is_joint => random.within(0..=MAX_JOINT),
            _ => 0,
        };
        next = Cell { x: end.x + length, y: exit.y + down };
        let joint =
            Area { first: Cell { x: end.x, y: next.y + 1 }, end: Cell { x: next.x, ..end } };
        let land = joint.cells().filter(|cell| !(SHORE..SHORE + gap).contains(&(cell.x - end.x)));
        land.for_each(|cell| canvas.put(cell, &ground));
        areas.push(Area { first, end: joint.end });
        is_roofed.push(plan.is_roofed[part]);
    }
    // The secret has the second gem, and the piece for friends the third.
    random.shuffle(&mut gems);
    for &cell in gems.iter().skip(1) {
        canvas.objects.remove(&cell);
        canvas.put(cell, &Tile::plain(Behavior::Coin));
    }
    vary_walkers(&mut canvas, plan.difficulty, random);
    ration_power_ups(&mut canvas, plan.difficulty, random);
    Course { canvas, areas, is_roofed }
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
            canvas.put(cell, &Tile::plain(Behavior::Prize));
        }
    }
}
