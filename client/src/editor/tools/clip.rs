//! A copy of a part of the document, which can be flipped and put down elsewhere.

use std::collections::BTreeMap;

use stompede_shared::Cell;
use stompede_shared::editing::{Area, Change, Document, Object, ObjectId, Run, Stack};

use super::draft::Draft;
use super::reflection::{Axis, Reflection};
use super::{links, objects, pipes, shapes};

#[derive(Clone)]
pub(in crate::editor) struct Clip {
    /// Where it was taken from.
    pub(super) area: Area,
    runs: Vec<(Run, Stack)>,
    objects: Vec<(ObjectId, Object)>,
}

impl Clip {
    /// A pipe's entity is invisible, so it goes with its mouth.
    pub(super) fn of(document: &Document, area: Area) -> Clip {
        let is_inside = |it: &Object| match objects::name(it) {
            "pipe" => area.contains(pipes::mouth(it).first),
            _ => area.contains(it.cell()),
        };
        let runs = document.runs_in(area).map(|(run, stack)| (run, stack.clone())).collect();
        let objects = document.objects().filter(|it| is_inside(it.1));
        Clip { area, runs, objects: objects.map(|(id, it)| (id, it.clone())).collect() }
    }

    pub(super) fn flipped(&self, axis: Axis) -> Clip {
        let reflection = Reflection { axis, area: self.area };
        let runs = self.runs.iter().map(|(run, stack)| {
            let ends = [run.start, run.start.offset(run.len - 1, 0)].map(|it| reflection.cell(it));
            (Run { start: ends[0].min(ends[1]), ..*run }, stack.map(|it| reflection.tile(it)))
        });
        let objects = self.objects.iter().map(|(id, it)| (*id, reflection.object(it)));
        Clip { area: self.area, runs: runs.collect(), objects: objects.collect() }
    }

    pub(super) fn moved(&self, right: i32, down: i32) -> Clip {
        let runs = self.runs.iter().map(|(run, stack)| {
            (Run { start: run.start.offset(right, down), ..*run }, stack.clone())
        });
        let objects = self.objects.iter().map(|(id, it)| (*id, objects::moved(it, right, down)));
        let area = shapes::shifted(self.area, right, down);
        Clip { area, runs: runs.collect(), objects: objects.collect() }
    }

    /// The clip with its middle in this cell.
    pub(super) fn around(&self, cell: Cell) -> Clip {
        let middle = self.area.first.offset(self.area.width() / 2, self.area.height() / 2);
        self.moved(cell.x - middle.x, cell.y - middle.y)
    }

    fn tile_changes(&self) -> impl Iterator<Item = Change> {
        let mut runs = BTreeMap::<&Stack, Vec<Run>>::new();
        for (run, stack) in &self.runs {
            runs.entry(stack).or_default().push(*run);
        }
        runs.into_iter().map(|(stack, runs)| Change::Cells(stack.clone(), runs))
    }

    fn emptied(&self) -> Change {
        Change::Cells(Stack::default(), self.runs.iter().map(|it| it.0).collect())
    }
}

impl Draft {
    /// Replaces `old` with `new`, which was made from it. The entities keep their ids.
    pub(super) fn replace(&mut self, old: &Clip, new: &Clip) {
        let objects = new.objects.iter().map(|(id, it)| Change::Object(*id, Some(it.clone())));
        self.push([old.emptied()].into_iter().chain(new.tile_changes()).chain(objects).collect());
    }

    pub(super) fn delete(&mut self, clip: &Clip) {
        self.push(vec![clip.emptied()]);
        for (id, _) in &clip.objects {
            self.remove(*id);
        }
    }

    /// Its empty cells leave what is there.
    pub(super) fn paste(&mut self, clip: &Clip) {
        self.push(clip.tile_changes().collect());
        let mut copies = Vec::from_iter(clip.objects.iter().map(|it| it.1.clone()));
        links::rename_copies(&self.document, &mut copies);
        let kind = self.document.kind();
        let (limited, others): (Vec<_>, Vec<_>) =
            copies.into_iter().partition(|it| objects::limit(objects::name(it), kind).is_some());
        let added = self.new_ids().zip(others).map(|(id, it)| Change::Object(id, Some(it)));
        self.push(added.collect());
        for object in limited {
            self.add(object);
        }
    }
}
