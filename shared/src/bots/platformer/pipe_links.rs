//! An index of the pipes that lead to other pipes, by where they come out.

use crate::core::Cell;
use crate::level::{Level, Pipe, PipeDestination};

/// The cell of each way out and of its way in, sorted.
pub(super) struct PipeLinks(Vec<(Cell, Cell)>);

impl PipeLinks {
    pub(super) fn of(level: &Level) -> PipeLinks {
        let pipes = &level.passages.pipes;
        let link = |pipe: &Pipe| {
            let PipeDestination::ToPipe(end) = pipe.leads else { return None };
            Some((pipes[usize::from(end)].stand.cell(), pipe.stand.cell()))
        };
        let mut links = Vec::from_iter(pipes.iter().filter_map(link));
        links.sort_unstable();
        PipeLinks(links)
    }

    /// The mouths of the pipes that come out in this cell.
    pub(super) fn entrances_to(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let links = &self.0[self.0.partition_point(|&(to, _)| to < cell)..];
        links.iter().take_while(move |&&(to, _)| to == cell).map(|&(_, from)| from)
    }
}
