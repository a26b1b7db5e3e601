//! The wire format of changes to a document.

use serde::{Deserialize, Serialize};

use crate::core::Cell;
use crate::editing::{Area, Change, Depth, Object, ObjectId, Place, Prop, Run, Setting, Stack};
use crate::level::{Behavior, Flip, MAX_LAYERS, MAX_RUNS, Tile};
use crate::protocol::wire::{BoundedVec, Malformed, Parts, put, put_part};

const MAX_PROPS: usize = 16;

/// A layer's depth, and its tile's style, behaviour and flip.
type WireTile<'a> = (u16, &'a str, &'a str, u8);

#[derive(Serialize, Deserialize)]
enum WireChange<'a> {
    /// Each run is a column, a row and a length.
    Cells(
        #[serde(borrow)] BoundedVec<MAX_LAYERS, WireTile<'a>>,
        BoundedVec<MAX_RUNS, (i32, i32, i32)>,
    ),
    Object((u32, u16), Option<WireObject<'a>>),
    Setting(&'a str, &'a str),
    Frame([i32; 4]),
}

#[derive(Serialize, Deserialize)]
struct WireObject<'a> {
    name: &'a str,
    is_in_cell: bool,
    position: [i32; 2],
    id: Option<&'a str>,
    props: BoundedVec<MAX_PROPS, (&'a str, WireProp<'a>)>,
}

#[derive(Serialize, Deserialize)]
enum WireProp<'a> {
    Text(&'a str),
    Number(i64),
}

pub(super) fn put_changes(frame: &mut Vec<u8>, tag: u8, changes: &[Change]) {
    put_part(frame, tag, &Vec::from_iter(changes.iter().map(to_wire)));
}

pub(super) fn read_changes(parts: &Parts, tag: u8) -> Result<Vec<Change>, Malformed> {
    let mut changes = Vec::new();
    parts.for_each(tag, |wire| {
        changes.push(from_wire(wire)?);
        if changes.len() <= MAX_RUNS {
            Ok(())
        } else {
            Err(Malformed("there are too many changes"))
        }
    })?;
    Ok(changes)
}

pub(super) fn size_on_wire(change: &Change) -> usize {
    let mut bytes = Vec::new();
    put(&mut bytes, &to_wire(change));
    bytes.len()
}

fn to_wire(change: &Change) -> WireChange<'_> {
    match change {
        Change::Cells(stack, runs) => {
            let tiles = stack.layers().iter().map(|(depth, Tile { style, behavior, flip })| {
                let bits = [flip.horizontal, flip.vertical, flip.diagonal].map(u8::from);
                (depth.0, &**style, behavior.name(), bits[0] | bits[1] << 1 | bits[2] << 2)
            });
            let runs = runs.iter().map(|run| (run.start.x, run.start.y, run.len));
            WireChange::Cells(tiles.collect(), runs.collect())
        }
        Change::Object(id, object) => {
            WireChange::Object((id.counter, id.seat), object.as_ref().map(object_to_wire))
        }
        Change::Setting(key, value) => WireChange::Setting(key.key(), value),
        Change::Frame(Area { first, end }) => WireChange::Frame([first.x, first.y, end.x, end.y]),
    }
}

fn object_to_wire(object: &Object) -> WireObject<'_> {
    let (is_in_cell, position) = match object.place {
        Place::Cell(cell) => (true, [cell.x, cell.y]),
        Place::Pixels(position) => (false, position),
    };
    let props = object.props.iter().map(|(key, prop)| match prop {
        Prop::Text(text) => (&**key, WireProp::Text(text)),
        Prop::Number(number) => (&**key, WireProp::Number(*number)),
    });
    let (name, id) = (&object.name, object.id.as_deref());
    WireObject { name, is_in_cell, position, id, props: props.collect() }
}

fn from_wire(wire: WireChange) -> Result<Change, Malformed> {
    Ok(match wire {
        WireChange::Cells(tiles, runs) => {
            let tile = |&(depth, style, behavior, bits): &WireTile| {
                let [horizontal, vertical, diagonal] = [1, 2, 4].map(|bit| bits & bit != 0);
                let flip = Flip { horizontal, vertical, diagonal };
                let behavior = Behavior::named(behavior).ok_or(Malformed("no such behaviour"))?;
                Ok((Depth(depth), Tile { style: style.into(), behavior, flip }))
            };
            let tiles: Vec<_> = tiles.iter().map(tile).collect::<Result<_, _>>()?;
            let runs = runs.iter().map(|&(x, y, len)| Run { start: Cell { x, y }, len });
            Change::Cells(Stack::new(tiles), runs.collect())
        }
        WireChange::Object((counter, seat), object) => {
            Change::Object(ObjectId { counter, seat }, object.map(object_from_wire))
        }
        WireChange::Setting(key, value) => {
            let setting = Setting::ALL.into_iter().find(|it| it.key() == key);
            Change::Setting(setting.ok_or(Malformed("no such setting"))?, value.into())
        }
        WireChange::Frame([left, top, right, bottom]) => Change::Frame(Area {
            first: Cell { x: left, y: top },
            end: Cell { x: right, y: bottom },
        }),
    })
}

fn object_from_wire(wire: WireObject) -> Object {
    let [x, y] = wire.position;
    let props = wire.props.iter().map(|&(key, ref prop)| match *prop {
        WireProp::Text(text) => (key.into(), Prop::Text(text.into())),
        WireProp::Number(number) => (key.into(), Prop::Number(number)),
    });
    Object {
        name: wire.name.into(),
        place: if wire.is_in_cell { Place::Cell(Cell { x, y }) } else { Place::Pixels([x, y]) },
        id: wire.id.map(String::from),
        props: props.collect(),
    }
}
