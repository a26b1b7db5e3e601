//! A world as rows of integers, and the guessing that both ends do alike.

use serde::{Deserialize, Serialize};

use super::schema::Schema;
use super::wire::{Malformed, ensure};
use crate::core::Guess;
use crate::physics::BroadPhase;

/// The most rows in a snapshot: the round, the seats, what is absent, and the entities.
pub(crate) const MAX_ROWS: usize = 1 << 16;
const _: () = assert!(MAX_ROWS <= BroadPhase::MAX_ENTITIES);
/// The most fields in all of them together.
pub(super) const MAX_VALUES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Row {
    /// A place in the schema.
    pub(super) kind: u16,
    pub(super) id: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// The fields of all rows, end to end.
    pub(super) values: Vec<i32>,
    /// For each value, the change that it is expected to repeat.
    pub(super) trends: Vec<i32>,
}

impl Table {
    pub(super) fn whole(
        schema: &Schema,
        rows: Vec<Row>,
        values: Vec<i32>,
        trends: Vec<i32>,
    ) -> Result<Table, Malformed> {
        let mut table = Table::default();
        table.reshape(schema, &[], &(0..).zip(rows).collect::<Vec<_>>())?;
        let fits = values.len() == table.values.len() && trends.len() == values.len();
        ensure(fits, "a snapshot's values do not fit its rows")?;
        Ok(Table { values, trends, ..table })
    }

    /// Each row with its values.
    pub(super) fn iter<'a>(&'a self, schema: &'a Schema) -> impl Iterator<Item = (Row, &'a [i32])> {
        let mut rest = &self.values[..];
        self.rows.iter().map(move |&row| {
            let values;
            (values, rest) = rest.split_at(schema.0[usize::from(row.kind)].guesses.len());
            (row, values)
        })
    }

    /// Removes rows by their old places, and adds rows of zeros at their new ones. Both lists rise.
    pub(super) fn reshape(
        &mut self,
        schema: &Schema,
        removed: &[u32],
        added: &[(u32, Row)],
    ) -> Result<(), Malformed> {
        if removed.is_empty() && added.is_empty() {
            return Ok(());
        }
        ensure(
            self.rows.len() + added.len() <= MAX_ROWS + removed.len().min(self.rows.len()),
            "too many rows",
        )?;
        let width =
            |row: Row| schema.0.get(usize::from(row.kind)).map(|layout| layout.guesses.len());
        let (mut removed, mut added) = (removed.iter().peekable(), added.iter().peekable());
        let (mut old, mut start, mut new) = ((0..).zip(&self.rows), 0, Table::default());
        loop {
            if let Some(&(_, row)) = added.next_if(|(place, _)| *place as usize == new.rows.len()) {
                let end =
                    new.values.len() + width(row).ok_or(Malformed("a row is of no known kind"))?;
                new.rows.push(row);
                new.values.resize(end, 0);
                new.trends.resize(end, 0);
            } else if let Some((place, &row)) = old.next() {
                let fields = start..start + width(row).unwrap_or(0);
                start = fields.end;
                if removed.next_if_eq(&&place).is_none() {
                    new.rows.push(row);
                    new.values.extend(&self.values[fields.clone()]);
                    new.trends.extend(&self.trends[fields]);
                }
            } else {
                break;
            }
            ensure(new.values.len() <= MAX_VALUES, "too many values")?;
        }
        ensure(removed.peek().is_none() && added.peek().is_none(), "a row is out of place")?;
        *self = new;
        Ok(())
    }

    /// Moves every value on by a tick. `truth` gets a value's place and guess, and gives the value.
    #[inline]
    pub(super) fn advance(&mut self, schema: &Schema, mut truth: impl FnMut(usize, i32) -> i32) {
        let mut place = 0;
        for row in &self.rows {
            for &guess in &schema.0[usize::from(row.kind)].guesses {
                let old = self.values[place];
                let change = match guess {
                    Guess::Unchanged => 0,
                    Guess::CountsDown => -i32::from(old > 0),
                    Guess::Trends { .. } => self.trends[place],
                    Guess::Moves { fields_back } => self.values[place - usize::from(fields_back)],
                };
                let new = truth(place, old.wrapping_add(change));
                if let Guess::Trends { up_to } = guess {
                    let change = new.wrapping_sub(old);
                    self.trends[place] =
                        if change.unsigned_abs() <= up_to.into() { change } else { 0 };
                }
                self.values[place] = new;
                place += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::MAX_CREATURES;
    use crate::core::{Kind, SeatId};
    use crate::protocol::schema::Subject;

    #[test]
    fn the_fullest_world_that_a_level_can_make_fits_a_table() {
        let width = |it: Subject| Schema::ours().0[usize::from(it.number())].guesses.len();
        let widest = |is_player| {
            let kinds = Kind::all().filter(|kind| kind.is_player() == is_player);
            kinds.map(|kind| width(Subject::Entity(kind))).max().unwrap()
        };
        let seats = usize::from(SeatId::MAX);
        // Everyone has two missiles out, which is more than an arena has bombs, flames and pickups.
        let (others, absences) = (MAX_CREATURES + 2 * (MAX_CREATURES + seats), 2 * MAX_CREATURES);
        assert!(1 + 2 * seats + others + absences <= MAX_ROWS);
        let players = seats * (width(Subject::Seat) + widest(true));
        assert!(width(Subject::Round) + players + others * widest(false) + absences <= MAX_VALUES);
    }
}
