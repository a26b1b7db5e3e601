//! Applies changes to a document, all or none, and reverts them.

use std::sync::Arc;

use super::change::Difference;
use super::{Area, Change, Diff, Document, EditError, Place, limits};
use crate::level::MAX_TILES;

impl Document {
    /// Makes all of these changes, or none if they would take it past a limit.
    pub fn apply(&mut self, changes: &[Change]) -> Result<Diff, EditError> {
        changes.iter().try_for_each(limits::check_change)?;
        self.transact(|next, diff| changes.iter().for_each(|change| next.apply_one(change, diff)))
    }

    /// Makes changes that a server has accepted. It checks only the limits that bound its memory.
    pub fn replay(&mut self, changes: &[Change]) -> Result<(), EditError> {
        changes.iter().try_for_each(limits::check_coordinates)?;
        let mut next = self.clone();
        next.load(changes);
        limits::check_memory(&next)?;
        *self = next;
        Ok(())
    }

    /// Makes changes with no checks.
    pub(super) fn load(&mut self, changes: &[Change]) {
        let earlier = self.clone();
        changes.iter().for_each(|change| self.apply_one(change, &mut Diff::default()));
        self.measure_objects_since(&earlier);
    }

    /// Restores what a diff has changed, except for whatever has changed again since.
    pub(super) fn revert(&mut self, old: &Diff) -> Result<Diff, EditError> {
        self.transact(|next, diff| {
            for difference in old.0.iter().rev() {
                if let Some(change) = next.inverse(difference) {
                    next.apply_one(&change, diff);
                }
            }
        })
    }

    fn transact(&mut self, edit: impl FnOnce(&mut Document, &mut Diff)) -> Result<Diff, EditError> {
        let (mut next, mut diff) = (self.clone(), Diff::default());
        edit(&mut next, &mut diff);
        next.measure_objects_since(self);
        limits::check_edit(self, &next)?;
        *self = next;
        Ok(diff)
    }

    fn inverse(&self, difference: &Difference) -> Option<Change> {
        match difference {
            Difference::Cells { run, before, after } => {
                let unchanged = self.grid.split(*run).into_iter().filter(|(_, it)| it == after);
                Some(Change::Cells(before.clone(), unchanged.map(|(run, _)| run).collect()))
            }
            Difference::Object { id, before, after } => (self.object(*id) == after.as_deref())
                .then(|| Change::Object(*id, before.as_deref().cloned())),
            Difference::Setting { key, before, after } => {
                (self.settings.get(key).map_or("", String::as_str) == after)
                    .then(|| Change::Setting(*key, before.clone()))
            }
            Difference::Frame { before, after } => {
                (self.frame == *after).then_some(Change::Frame(*before))
            }
        }
    }

    fn apply_one(&mut self, change: &Change, Diff(diff): &mut Diff) {
        match change {
            Change::Cells(after, runs) => {
                for (depth, tile) in after.layers().iter().filter(|_| !runs.is_empty()) {
                    self.depths.insert(*depth);
                    // One tile past the limit is enough for the edit to be refused.
                    if self.tiles.find(tile).is_none() && self.tiles.len() <= MAX_TILES {
                        Arc::make_mut(&mut self.tiles).add(tile);
                    }
                }
                for &whole in runs {
                    let changed = self.grid.split(whole).into_iter().filter(|(_, it)| it != after);
                    diff.extend(changed.map(|(run, before)| Difference::Cells {
                        run,
                        before,
                        after: after.clone(),
                    }));
                    self.grid.set(whole, after);
                }
            }
            &Change::Object(id, ref after) if self.object(id) != after.as_ref() => {
                self.last_counter = self.last_counter.max(id.counter);
                let objects = Arc::make_mut(&mut self.objects);
                let before = match after {
                    Some(object) => objects.insert(id, object.clone().into()),
                    None => objects.remove(&id),
                };
                let before = before.map(|it| Box::new(Arc::unwrap_or_clone(it)));
                diff.push(Difference::Object { id, before, after: after.clone().map(Box::new) });
            }
            &Change::Setting(key, ref after) => {
                let before = match after.is_empty() {
                    true => self.settings.remove(&key),
                    false => self.settings.insert(key, after.clone()),
                };
                let before = Some(before.unwrap_or_default()).filter(|it| it != after);
                diff.extend(before.map(|before| Difference::Setting {
                    key,
                    before,
                    after: after.clone(),
                }));
            }
            &Change::Frame(after) if after != self.frame => {
                let before = std::mem::replace(&mut self.frame, after);
                diff.push(Difference::Frame { before, after });
            }
            Change::Object(..) | Change::Frame(_) => {}
        }
    }

    /// Whether no object has changed since this was cloned from `earlier`.
    pub(super) fn shares_objects_with(&self, earlier: &Document) -> bool {
        Arc::ptr_eq(&self.objects, &earlier.objects)
    }

    fn measure_objects_since(&mut self, earlier: &Document) {
        if !self.shares_objects_with(earlier) {
            let areas = self.objects().filter_map(|(_, object)| match object.place {
                Place::Cell(cell) => Some(Area::spanning(cell, cell)),
                Place::Pixels(_) => None,
            });
            self.object_extent = areas.reduce(Area::union);
        }
    }
}
