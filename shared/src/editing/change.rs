//! Edits, the changes that they ask for, and the differences that those make.

use super::{Area, Object, ObjectId, Run, Stack};

/// What a person asks of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Makes these changes, all or none.
    Apply {
        /// In order.
        changes: Vec<Change>,
        /// Whether they are undone together with the person's last edit, as the parts of a drag are.
        continues_step: bool,
    },
    /// Undoes the person's own last step.
    Undo,
    /// Undoes their last undo.
    Redo,
}

/// Sets one part of a document, whatever it was before. So of two changes, the later wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Gives all these cells one stack.
    Cells(Stack, Vec<Run>),
    /// Adds, replaces or removes an object.
    Object(ObjectId, Option<Object>),
    /// An empty value restores the default.
    Setting(Setting, String),
    /// Sets the area that the level covers even where it is empty.
    Frame(Area),
}

/// A text that a level has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// What players see it called.
    Title,
    /// The name of a built-in look.
    Look,
    /// The name of its music.
    Tune,
    /// The pickups that an arena's players start with.
    StartWith,
}

impl Setting {
    pub(crate) const ALL: [Setting; 4] =
        [Setting::Title, Setting::Look, Setting::Tune, Setting::StartWith];

    /// Its key in a level file.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Setting::Title => "title",
            Setting::Look => "look",
            Setting::Tune => "tune",
            Setting::StartWith => "startWith",
        }
    }
}

/// One part of a document, before and after it changed.
#[derive(Clone, Debug)]
pub(super) enum Difference {
    Cells { run: Run, before: Stack, after: Stack },
    Object { id: ObjectId, before: Option<Box<Object>>, after: Option<Box<Object>> },
    Setting { key: Setting, before: String, after: String },
    Frame { before: Area, after: Area },
}

/// All that an edit has changed, in order. It leaves out whatever already had its new value.
#[derive(Clone, Debug, Default)]
pub struct Diff(pub(super) Vec<Difference>);

impl Diff {
    /// The changes that have the same effect on another copy of the document.
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for difference in &self.0 {
            let change = match difference {
                Difference::Cells { run, after, .. } => {
                    push_run(&mut changes, *run, after);
                    continue;
                }
                Difference::Object { id, after, .. } => {
                    Change::Object(*id, after.as_deref().cloned())
                }
                Difference::Setting { key, after, .. } => Change::Setting(*key, after.clone()),
                Difference::Frame { after, .. } => Change::Frame(*after),
            };
            changes.push(change);
        }
        changes
    }

    /// Adds later differences. A drag along a row stays one run.
    pub(super) fn append(&mut self, later: &Diff) {
        for next in &later.0 {
            match (self.0.last_mut(), next) {
                (
                    Some(Difference::Cells { run: last, before, after }),
                    Difference::Cells { run, before: next_before, after: next_after },
                ) if (&*before, &*after, last.start.y)
                    == (next_before, next_after, run.start.y)
                    && (last.end() == run.start.x || run.end() == last.start.x) =>
                {
                    *last = run.between(last.start.x.min(run.start.x), last.end().max(run.end()))
                }
                _ => self.0.push(next.clone()),
            }
        }
    }

    /// The number of runs, objects and settings that it changes.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// Adds a run to the last change if that has the same stack, and otherwise as a new change.
pub(super) fn push_run(changes: &mut Vec<Change>, run: Run, stack: &Stack) {
    match changes.last_mut() {
        Some(Change::Cells(same, runs)) if same == stack => match runs.last_mut() {
            Some(last) if last.start.offset(last.len, 0) == run.start => last.len += run.len,
            _ => runs.push(run),
        },
        _ => changes.push(Change::Cells(stack.clone(), vec![run])),
    }
}
