//! Lays a world out as rows, and builds one from rows that another release may have laid out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::events::{cell_from_wire, cell_to_wire};
use super::schema::{Schema, Subject, wait_field};
use super::table::{Row, Table};
use crate::core::{Countdown, EntityId, Field, Fields, Guess, Kind, Point, Seat, SeatId};
use crate::games::Entity;
use crate::world::World;

/// Replaces `rows` and `values` with the world's, in our own schema.
pub(super) fn lay_out(world: &World, rows: &mut Vec<Row>, values: &mut Vec<i32>) {
    rows.clear();
    values.clear();
    rows.push(Row { kind: Subject::Round.number(), id: 0 });
    { world.round }.fields(values);
    for seat in world.seats.iter() {
        rows.push(Row { kind: Subject::Seat.number(), id: seat.id.number().into() });
        seat.clone().fields(values);
    }
    let broken =
        world.game.broken.iter().map(|(cell, wait)| (Subject::Broken, cell_to_wire(cell), wait));
    let absent = world.game.defeated.iter().map(|(id, wait)| (Subject::Absent, id.0, wait));
    for (subject, id, mut wait) in broken.chain(absent) {
        rows.push(Row { kind: subject.number(), id });
        wait_field(&mut wait, values);
    }
    if let Some(subject) = Subject::of_mode(world.activity()) {
        rows.push(Row { kind: subject.number(), id: 0 });
        { world.round.state }.fields(values);
    }
    for entity in world.entities() {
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
        let (mut seats, mut entities) = (Vec::<Seat>::new(), Vec::with_capacity(table.rows.len()));
        for (row, values) in table.iter(schema) {
            let Some((subject, places)) = &self.0[usize::from(row.kind)] else { continue };
            let mut fields = Setter { values, places: places.iter() };
            let id = EntityId(row.id);
            match (*subject, id.seat()) {
                (Subject::Round, _) => world.round.fields(&mut fields),
                (Subject::Seat, Some(id)) if seats.last().is_none_or(|last| last.id < id) => {
                    let name =
                        names.get(&id).cloned().unwrap_or_else(|| Seat::display_name(id, ""));
                    seats.push_mut(Seat::new(id, name, 0)).fields(&mut fields);
                }
                (Subject::Broken | Subject::Absent, _) => {
                    let mut wait = Countdown::STOPPED;
                    wait_field(&mut wait, &mut fields);
                    match subject {
                        Subject::Broken => world.game.broken.add(cell_from_wire(row.id), wait),
                        _ => world.game.defeated.add(id, wait),
                    };
                }
                (Subject::Entity(kind), seat)
                    if kind.is_player() == seat.is_some()
                        && entities.last().map_or(EntityId(0), Entity::id) < id =>
                {
                    entities.push_mut(Entity::new(id, kind, Point::default())).fields(&mut fields);
                }
                (Subject::Mode(activity), _) if activity == world.activity() => {
                    world.round.state.fields(&mut fields)
                }
                _ => {}
            }
        }
        (world.seats, world.game.entities) = (seats.into(), entities.into());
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

#[cfg(test)]
mod tests {
    use super::super::{Decoder, Encoder, Welcome};
    use crate::core::{Input, Keys, Phase, SeatId};
    use crate::level::Level;
    use crate::modes::{Mode, ModeState};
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
        assert_ne!(world.round.state, ModeState::new(world.activity()));
    }
}
