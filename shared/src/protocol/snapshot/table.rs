//! A world as rows of integers, and the guesses that both ends make about the next tick.

use serde::{Deserialize, Serialize};

use super::schema::{MAX_FIELDS, Schema};
use crate::core::Guess;
use crate::physics::BroadPhase;
use crate::protocol::wire::{Malformed, ensure};

/// The limit on rows in a snapshot: the round, seats, respawn timers and entities.
pub(super) const MAX_ROWS: usize = 1 << 16;
const _: () = assert!(MAX_ROWS <= BroadPhase::MAX_ENTITIES);
/// The limit on the fields of all rows together.
pub(super) const MAX_VALUES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Row {
    /// An index into the schema.
    pub(super) kind: u16,
    pub(super) id: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// The fields of all rows, concatenated.
    pub(super) values: Vec<i32>,
    /// For each value, the change that it is expected to repeat.
    pub(super) trends: Vec<i32>,
}

impl Table {
    pub(super) fn new(
        schema: &Schema,
        rows: Vec<Row>,
        values: Vec<i32>,
        trends: Vec<i32>,
    ) -> Result<Table, Malformed> {
        let mut table = Table::default();
        table.edit_rows(schema, &[], &(0..).zip(rows).collect::<Vec<_>>())?;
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

    /// Removes rows by their old indices, and adds rows of zeros at their new indices. Both lists
    /// must be in ascending order.
    pub(super) fn edit_rows(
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
        new.rows.reserve(self.rows.len() + 1);
        new.values.reserve(self.values.len() + MAX_FIELDS);
        new.trends.reserve(self.values.len() + MAX_FIELDS);
        loop {
            if let Some(&(_, row)) = added.next_if(|(index, _)| *index as usize == new.rows.len()) {
                let end =
                    new.values.len() + width(row).ok_or(Malformed("a row is of no known kind"))?;
                new.rows.push(row);
                new.values.resize(end, 0);
                new.trends.resize(end, 0);
            } else if let Some((index, &row)) = old.next() {
                let fields = start..start + width(row).unwrap_or(0);
                start = fields.end;
                if removed.next_if_eq(&&index).is_none() {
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

    /// Advances every value by a tick. The encoder and the decoder both call this, so they make the
    /// same guesses.
    ///
    /// `correct` is called with longer and longer prefixes of the values, and must replace the new
    /// guesses in each with the real values. The encoder records the misses, and the decoder applies
    /// them. It cannot wait until the end, since a position is guessed from its real velocity.
    ///
    /// Most values are guessed to stay or to count down, so a row's timers are advanced in one
    /// vectorised pass, and only the fields of its motion are visited.
    #[inline]
    pub(super) fn advance(&mut self, schema: &Schema, mut correct: impl FnMut(&mut [i32])) {
        let mut start = 0;
        for row in &self.rows {
            let layout = &schema.0[usize::from(row.kind)];
            for (value, is_timer) in self.values[start..].iter_mut().zip(&layout.timer_mask) {
                *value -= is_timer & i32::from(*value > 0);
            }
            for &field in &layout.moving_fields {
                let index = start + field;
                let old = self.values[index];
                if let Guess::Moves { fields_back } = layout.guesses[field] {
                    correct(&mut self.values[..index]);
                    self.values[index] =
                        old.wrapping_add(self.values[index - usize::from(fields_back)]);
                } else if let Guess::Trends { up_to } = layout.guesses[field] {
                    self.values[index] = old.wrapping_add(self.trends[index]);
                    correct(&mut self.values[..=index]);
                    let change = self.values[index].wrapping_sub(old);
                    self.trends[index] =
                        if change.unsigned_abs() <= up_to.into() { change } else { 0 };
                }
            }
            start += layout.guesses.len();
        }
        correct(&mut self.values);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::MAX_CREATURES;
    use crate::core::{Kind, SeatId};
    use crate::protocol::snapshot::schema::RowKind;

    #[test]
    fn the_fullest_world_that_a_level_can_make_fits_a_table() {
        let width = |it: RowKind| Schema::ours().0[usize::from(it.number())].guesses.len();
        let widest = |is_player| {
            let kinds = Kind::all().filter(|kind| kind.is_player() == is_player);
            kinds.map(|kind| width(RowKind::Entity(kind))).max().unwrap()
        };
        let seats = usize::from(SeatId::MAX);
        // The worst case is two missiles each and a player's traps, which outnumber an arena's
        // bombs, flames and pickups.
        let (others, respawn_timers) =
            (MAX_CREATURES + 2 * (MAX_CREATURES + seats) + 8 * seats, 3 * MAX_CREATURES);
        assert!(1 + 2 * seats + others + respawn_timers <= MAX_ROWS);
        let players = seats * (width(RowKind::Seat) + widest(true));
        assert!(
            width(RowKind::Round) + players + others * widest(false) + respawn_timers <= MAX_VALUES
        );
    }
}
