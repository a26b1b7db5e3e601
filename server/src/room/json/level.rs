//! Encodes a level as JSON, and lists the cells in which a world differs from it.

use serde::Serialize;
use serde_json::json;
use stompede_shared::level::{Behavior, Pipe, PipeDestination};
use stompede_shared::{Cell, Level, Point, Rect, Square, World};

use crate::playlist::CachedLevel;

/// A cell that is no longer what the level's `cells` say.
#[derive(Serialize)]
pub(super) struct ChangedCell {
    x: i32,
    y: i32,
    behavior: &'static str,
}

/// The `level` message, which is encoded once for all rooms.
pub(in crate::room) fn level(cached: &CachedLevel) -> &str {
    cached.json.get_or_init(|| encode(&cached.level))
}

fn encode(level: &Level) -> String {
    let point = |at: Point| json!({"x": at.x.pixels(), "y": at.y.pixels()});
    let area = |it: Rect| {
        let (width, height) = ((it.right - it.left).pixels(), (it.bottom - it.top).pixels());
        json!({"x": it.left.pixels(), "y": it.top.pixels(), "width": width, "height": height})
    };
    let ballots =
        level.ballots().iter().map(|it| json!({"title": it.title, "area": area(it.area)}));
    let checkpoints = Vec::from_iter(level.checkpoints().iter().map(|it| point(it.position)));
    let (behaviors, cells) = cells(level);
    let fields = json!({
        "name": level.name(),
        "title": level.title(),
        "kind": level.kind().name(),
        "map": level.map_rows().collect::<Vec<_>>(),
        "behaviors": behaviors,
        "starts": if level.kind().has_goal() { &checkpoints[..1] } else { &checkpoints },
        "checkpoints": checkpoints,
        "goal": level.goal().map(area),
        "pipes": Vec::from_iter(level.pipes().iter().map(|it| pipe(it, level))),
        "ballots": ballots.collect::<Vec<_>>(),
    });

    // A `Value` takes 32 bytes for each number, and a level can have a million cells.
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Message {
        Level {
            #[serde(flatten)]
            fields: serde_json::Value,
            cells: Vec<Vec<u8>>,
        },
    }
    serde_json::to_string(&Message::Level { fields, cells }).expect("the fields are an object")
}

/// Returns the names of the behaviours, and each row as indices into those.
fn cells(level: &Level) -> (Vec<&'static str>, Vec<Vec<u8>>) {
    let mut names = vec![Behavior::Scenery.name()];
    let mut index_of = |cell| {
        let name = name_of(level.behavior(cell), cell, level);
        let index = names.iter().position(|&it| it == name).unwrap_or_else(|| {
            names.push(name);
            names.len() - 1
        });
        index as u8
    };
    let row = |y| (0..level.width()).map(|x| index_of(Cell { x, y })).collect();
    let rows = (0..level.height()).map(row).collect();
    (names, rows)
}

/// Water is not a behaviour, since it shares its cells with others. It shows where they are empty.
fn name_of(behavior: Behavior, cell: Cell, level: &Level) -> &'static str {
    if behavior == Behavior::Scenery && level.is_under_water(cell) {
        "water"
    } else {
        behavior.name()
    }
}

fn pipe(pipe: &Pipe, level: &Level) -> serde_json::Value {
    let (x, y, key) = (pipe.stand.x.pixels(), pipe.stand.y.pixels(), pipe.direction().name());
    let (leads, to) = match pipe.leads {
        PipeDestination::Nowhere => ("nowhere", json!(null)),
        PipeDestination::ToPipe(index) => ("pipe", json!(index)),
        PipeDestination::ToDoor(door) => ("level", json!(level.doors().nth(door.into()))),
        PipeDestination::Out => ("goal", json!(null)),
    };
    json!({"x": x, "y": y, "key": key, "leads": leads, "to": to})
}

/// Coins and prizes are left out, since each player takes their own.
pub(super) fn changed_cells(world: &World, level: &Level) -> Vec<ChangedCell> {
    let changed = |cell: Cell, behavior| ChangedCell {
        x: cell.x,
        y: cell.y,
        behavior: name_of(behavior, cell, level),
    };
    if !level.kind().is_grid() {
        return world.broken_cells().map(|cell| changed(cell, Behavior::Scenery)).collect();
    }
    let cells = (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell { x, y }));
    let cells = cells.filter_map(|cell| match world.square(level, cell) {
        Square::Closed => Some(changed(cell, Behavior::Ground)),
        Square::Open if level.is_solid(cell) => Some(changed(cell, Behavior::Scenery)),
        _ => None,
    });
    cells.collect()
}
