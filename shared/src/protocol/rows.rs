//! Lays a world out as rows, and builds one from rows that another release may have laid out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::events::{cell_from_wire, cell_to_wire};
use super::fields::{Field, Fields, Guess};
use super::schema::{Schema, Subject, wait_field};
use super::table::{Row, Table};
use crate::units::Countdown;
use crate::{Entity, EntityId, Kind, Point, Seat, SeatId, World};

/// Replaces `rows` and `values` with the world's, in our own schema.
pub(super) fn lay_out(world: &World, rows: &mut Vec<Row>, values: &mut Vec<i32>) {
    rows.clear();
    values.clear();
    rows.push(Row { kind: Subject::Round.number(), id: 0 });
    { world.round }.fields(values);
    for seat in &world.seats {
        rows.push(Row { kind: Subject::Seat.number(), id: seat.id.number().into() });
        seat.clone().fields(values);
    }
    let broken =
        world.broken.iter().map(|(cell, wait)| (Subject::Broken, cell_to_wire(cell), wait));
    let absent = world.absent.iter().map(|(id, wait)| (Subject::Absent, id.0, wait));
    for (subject, id, mut wait) in broken.chain(absent) {
        rows.push(Row { kind: subject.number(), id });
        wait_field(&mut wait, values);
    }
    for entity in &world.entities {
        rows.push(Row { kind: Subject::Entity(entity.kind).number(), id: entity.id.0 });
        { *entity }.fields(values);
    }
}

/// The order in which [`lay_out`] puts rows.
pub(super) fn order(row: Row) -> (u16, u32, u16) {
    (row.kind.min(Subject::Entity(Kind::PLAYER).number()), row.id, row.kind)
}

impl Fields for Vec<i32> {
    #[inline]
    fn field(&mut self, _name: &'static str, _guess: Guess, value: &mut impl Field) {
        self.push(value.to_wire());
    }
}

/// For each of a server's kinds that we know: what it is, and where each of our fields is in it.
#[derive(Clone)]
pub(super) struct Translation(Vec<Option<(Subject, Vec<Option<usize>>)>>);

impl Translation {
    pub(super) fn from(theirs: &Schema) -> Translation {
        let kinds = theirs.0.iter().map(|layout| {
            let mut ours = Subject::all().zip(&Schema::ours().0);
            let (subject, known) = ours.find(|(_, known)| known.name == layout.name)?;
            let place = |name| layout.fields.iter().position(|field| field == name);
            Some((subject, known.fields.iter().map(place).collect()))
        });
        Translation(kinds.collect())
    }

    /// Fills an empty world. Unknown kinds and fields are left out, and missing fields keep their
    /// first values. Whatever the rows hold, the world is one that can be stepped.
    pub(super) fn fill(
        &self,
        world: &mut World,
        table: &Table,
        schema: &Schema,
        names: &BTreeMap<SeatId, Arc<str>>,
    ) {
        world.entities.reserve(table.rows.len());
        for (row, values) in table.iter(schema) {
            let Some((subject, places)) = &self.0[usize::from(row.kind)] else { continue };
            let mut fields = Setter { values, places: places.iter() };
            let id = EntityId(row.id);
            match (*subject, id.seat()) {
                (Subject::Round, _) => world.round.fields(&mut fields),
                (Subject::Seat, Some(id)) if world.seats.last().is_none_or(|last| last.id < id) => {
                    let name = names.get(&id).cloned().unwrap_or_else(|| Seat::presentable(id, ""));
                    world.seats.push_mut(Seat::new(id, name, 0)).fields(&mut fields);
                }
                (Subject::Broken | Subject::Absent, _) => {
                    let mut wait = Countdown::OVER;
                    wait_field(&mut wait, &mut fields);
                    match subject {
                        Subject::Broken => world.broken.add(cell_from_wire(row.id), wait),
                        _ => world.absent.add(id, wait),
                    };
                }
                (Subject::Entity(kind), seat)
                    if kind.is_player() == seat.is_some()
                        && world.entities.last().map_or(EntityId(0), Entity::id) < id =>
                {
                    world
                        .entities
                        .push_mut(Entity::new(id, kind, Point::default()))
                        .fields(&mut fields);
                }
                _ => {}
            }
        }
    }
}

struct Setter<'a> {
    values: &'a [i32],
    places: std::slice::Iter<'a, Option<usize>>,
}

impl Fields for Setter<'_> {
    #[inline]
    fn field(&mut self, _name: &'static str, _guess: Guess, value: &mut impl Field) {
        if let Some(&Some(place)) = self.places.next() {
            *value = Field::from_wire(self.values[place]);
        }
    }
}
