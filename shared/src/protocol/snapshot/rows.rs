//! Flattens a world into rows, and rebuilds one from rows that may come from another release.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::events::{cell_from_wire, cell_to_wire};
use super::schema::{RowKind, Schema, wait_field};
use super::table::{Row, Table};
use crate::core::{Countdown, EntityId, Field, Fields, Guess, Kind, Point, Seat, SeatId};
use crate::games::Entity;
use crate::modes::build::{Contestant, PlacedPiece};
use crate::world::World;

/// Replaces `rows` and `values` with the world's, in our own schema.
pub(super) fn flatten(world: &World, rows: &mut Vec<Row>, values: &mut Vec<i32>) {
    rows.clear();
    values.clear();
    rows.push(Row { kind: RowKind::Round.number(), id: 0 });
    { world.round }.fields(values);
    for seat in world.seats.iter() {
        rows.push(Row { kind: RowKind::Seat.number(), id: seat.id.number().into() });
        seat.clone().fields(values);
    }
    let broken =
        world.game.broken.iter().map(|(cell, wait)| (RowKind::Broken, cell_to_wire(cell), wait));
    let absent = world.game.defeated.iter().map(|(id, wait)| (RowKind::Absent, id.0, wait));
    let cracked =
        world.game.cracked.iter().map(|(cell, wait)| (RowKind::Cracked, cell_to_wire(cell), wait));
    for (row_kind, id, mut wait) in broken.chain(absent).chain(cracked) {
        rows.push(Row { kind: row_kind.number(), id });
        wait_field(&mut wait, values);
    }
    for contestant in world.site.contestants() {
        rows.push(Row { kind: RowKind::Contestant.number(), id: contestant.seat.number().into() });
        { *contestant }.fields(values);
    }
    for (id, piece) in (0..).zip(world.site.pieces()) {
        rows.push(Row { kind: RowKind::Piece.number(), id });
        { *piece }.fields(values);
    }
    if let Some(row_kind) = RowKind::of_mode(world.activity()) {
        rows.push(Row { kind: row_kind.number(), id: 0 });
        { world.round.state }.fields(values);
    }
    for entity in world.entities() {
        rows.push(Row { kind: RowKind::Entity(entity.kind).number(), id: entity.id.0 });
        { *entity }.fields(values);
    }
}

/// The key by which the rows from [`flatten`] are sorted.
pub(super) fn sort_key(row: Row) -> (u16, u32, u16) {
    (row.kind.min(RowKind::Entity(Kind::PLAYER).number()), row.id, row.kind)
}

impl Fields for Vec<i32> {
    #[inline]
    fn field(&mut self, _name: &'static str, _guess: Guess, value: &mut impl Field) {
        self.push(value.to_wire());
    }
}

/// Maps each kind of row in a server's schema to ours, by name. Unknown kinds are `None`.
#[derive(Clone)]
pub(super) struct SchemaMapping(Vec<Option<KindMapping>>);

#[derive(Clone)]
struct KindMapping {
    row_kind: RowKind,
    /// For each of our fields, its index in the server's row.
    indices: Vec<Option<usize>>,
}

impl SchemaMapping {
    pub(super) fn new(theirs: &Schema) -> SchemaMapping {
        let kinds = theirs.0.iter().map(|layout| {
            let mut ours = RowKind::all().zip(&Schema::ours().0);
            let (row_kind, known) = ours.find(|(_, known)| known.name == layout.name)?;
            let index = |name| layout.fields.iter().position(|field| field == name);
            Some(KindMapping { row_kind, indices: known.fields.iter().map(index).collect() })
        });
        SchemaMapping(kinds.collect())
    }

    /// Fills an empty world. Unknown kinds and fields are skipped, and missing fields keep their
    /// defaults. Whatever the rows hold, the resulting world is safe to step.
    pub(super) fn fill(
        &self,
        world: &mut World,
        table: &Table,
        schema: &Schema,
        names: &BTreeMap<SeatId, Arc<str>>,
    ) {
        let (mut seats, mut entities) = (Vec::<Seat>::new(), Vec::with_capacity(table.rows.len()));
        for (row, values) in table.iter(schema) {
            let Some(KindMapping { row_kind, indices }) = &self.0[usize::from(row.kind)] else {
                continue;
            };
            let mut fields = FieldReader { values, indices: indices.iter() };
            let id = EntityId(row.id);
            match (*row_kind, id.seat()) {
                (RowKind::Round, _) => world.round.fields(&mut fields),
                (RowKind::Seat, Some(id)) if seats.last().is_none_or(|last| last.id < id) => {
                    let name =
                        names.get(&id).cloned().unwrap_or_else(|| Seat::display_name(id, ""));
                    seats.push_mut(Seat::new(id, name, 0)).fields(&mut fields);
                }
                (RowKind::Broken | RowKind::Absent | RowKind::Cracked, _) => {
                    let mut wait = Countdown::STOPPED;
                    wait_field(&mut wait, &mut fields);
                    match row_kind {
                        RowKind::Broken => world.game.broken.add(cell_from_wire(row.id), wait),
                        RowKind::Cracked => world.game.cracked.add(cell_from_wire(row.id), wait),
                        _ => world.game.defeated.add(id, wait),
                    };
                }
                (RowKind::Contestant, Some(seat)) => {
                    let mut contestant = Contestant::new(seat);
                    contestant.fields(&mut fields);
                    world.site.add_contestant(contestant);
                }
                (RowKind::Piece, _) => {
                    let mut piece = PlacedPiece::default();
                    piece.fields(&mut fields);
                    world.site.add(piece);
                }
                (RowKind::Entity(kind), seat)
                    if kind.is_player() == seat.is_some()
                        && entities.last().map_or(EntityId(0), Entity::id) < id =>
                {
                    entities.push_mut(Entity::new(id, kind, Point::default())).fields(&mut fields);
                }
                (RowKind::Mode(activity), _) if activity == world.activity() => {
                    world.round.state.fields(&mut fields)
                }
                _ => {}
            }
        }
        (world.seats, world.game.entities) = (seats.into(), entities.into());
    }
}

struct FieldReader<'a> {
    values: &'a [i32],
    indices: std::slice::Iter<'a, Option<usize>>,
}

impl Fields for FieldReader<'_> {
    #[inline]
    fn field(&mut self, _name: &'static str, _guess: Guess, value: &mut impl Field) {
        if let Some(&Some(index)) = self.indices.next() {
            *value = Field::from_wire(self.values[index]);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::core::{Input, Keys, Phase, SeatId};
    use crate::level::Level;
    use crate::modes::Mode;
    use crate::protocol::{Decoder, Encoder, Welcome};
    use crate::world::{World, WorldCommand};

    #[test]
    fn the_state_of_a_new_mode_reaches_a_client_in_a_row_of_its_own() {
        let level = Level::from_rows(&["S..o..G", "#######"]).unwrap();
        let mut world = World::in_mode(&level, Mode::named("first-coin").unwrap());
        let seats = [1, 2].map(|number| SeatId::new(number).unwrap());
        world.step(&level, &seats.map(|seat| WorldCommand::Join(seat, String::new())));
        let (mut encoder, mut decoder) = (Encoder::default(), Decoder::default());
        encoder.advance(&world, &[]);
        decoder.read(&Welcome::new(Vec::new()).encode()).unwrap();
        decoder.read(&encoder.full().frame(world.tick())).unwrap();

        for _ in 0..300 {
            let events =
                world.step(&level, &[WorldCommand::Input(seats[1], Input::holding(Keys::RIGHT))]);
            decoder.read(&encoder.advance(&world, &events).frame(world.tick())).unwrap();
            assert_eq!(decoder.world(), Some(&world));
        }
        assert_eq!((world.phase(), world.seats()[1].score()), (Phase::Results, 1_010));
        assert_eq!(decoder.world().unwrap().winner().map(|it| it.id), Some(seats[1]));
    }
}
