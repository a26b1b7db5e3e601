//! One person's steps, for undo and redo.

use std::collections::VecDeque;

use super::{Diff, Document, Edit, EditError};

/// A step that has grown this large is not continued, which bounds the time of one undo.
const MAX_STEP_SIZE: usize = 50_000;

/// One person's steps. An undo leaves alone whatever someone else has changed since.
#[derive(Default)]
pub struct History {
    done: VecDeque<Diff>,
    /// What each undo changed, so that a redo is the undo of that.
    undone: VecDeque<Diff>,
    /// Whether the last of `done` belongs to the drag that is going on. It does not if that drag
    /// has changed nothing so far.
    is_step_open: bool,
    size: usize,
    has_forgotten: bool,
}

impl History {
    /// Carries out one of this person's edits. A refused one changes nothing.
    pub fn edit(&mut self, document: &mut Document, edit: &Edit) -> Result<Diff, EditError> {
        self.is_step_open &= matches!(edit, Edit::Apply { continues_step: true, .. });
        let (from, to) = match edit {
            Edit::Apply { changes, .. } => {
                return document.apply(changes).inspect(|diff| self.record(diff));
            }
            Edit::Undo => (&mut self.done, &mut self.undone),
            Edit::Redo => (&mut self.undone, &mut self.done),
        };
        let Some(step) = from.back() else { return Ok(Diff::default()) };
        let diff = document.revert(step)?;
        self.size = self.size - step.size() + diff.size();
        from.pop_back();
        to.extend((diff.size() > 0).then(|| diff.clone()));
        Ok(diff)
    }

    /// Undoes every step, and forgets them.
    pub fn undo_all(&mut self, document: &mut Document) -> Result<Diff, EditError> {
        let all = Diff(self.done.iter().flat_map(|step| step.0.iter().cloned()).collect());
        document.revert(&all).inspect(|_| *self = History::default())
    }

    /// Adds a diff as a step of its own.
    pub fn add_step(&mut self, diff: &Diff) {
        self.is_step_open = false;
        self.record(diff);
    }

    fn record(&mut self, diff: &Diff) {
        if diff.size() == 0 {
            return;
        }
        let open = self.done.pop_back_if(|step| self.is_step_open && step.size() < MAX_STEP_SIZE);
        let mut step = open.unwrap_or_default();
        self.size -= step.size();
        step.append(diff);
        self.size += step.size();
        self.done.push_back(step);
        self.is_step_open = true;
        self.size -= self.undone.drain(..).map(|step| step.size()).sum::<usize>();
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is an undo to take back.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The sum of the [sizes](Diff::size) of its steps.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether it still has every step.
    pub fn is_complete(&self) -> bool {
        !self.has_forgotten
    }

    /// Frees the memory of the step that is furthest from the present.
    pub fn forget_oldest(&mut self) {
        self.has_forgotten |= self.can_undo();
        let oldest = self.done.pop_front().or_else(|| self.undone.pop_front());
        self.size -= oldest.map_or(0, |step| step.size());
    }
}
