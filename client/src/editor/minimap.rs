//! Reduces the level to the minimap's pixels.

use std::time::Duration;

use macroquad::color::Color;
use stompede_shared::editing::{Document, Stack};
use stompede_shared::level::Behavior;

/// It reads the whole level, so it follows edits no more often than this.
const UPDATE_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Minimap {
    /// Runs of one colour: the column, the row and the length, in font pixels.
    pub(super) runs: Vec<([i32; 3], Color)>,
    /// The revision and the size that it shows.
    shown: Option<(u64, [i32; 2])>,
    age: Duration,
}

impl Minimap {
    pub(super) fn update(
        &mut self,
        document: &Document,
        revision: u64,
        size: [i32; 2],
        elapsed: Duration,
    ) {
        self.age += elapsed;
        if let Some((shown_revision, shown_size)) = self.shown
            && shown_size == size
            && (shown_revision == revision || self.age < UPDATE_INTERVAL)
        {
            return;
        }
        (self.shown, self.age) = (Some((revision, size)), Duration::ZERO);
        let (bounds, [width, height]) = (document.bounds(), size);
        let span = |from: i32, length: i32, cells: i32, pixels: i32| {
            let first = from * pixels / cells;
            first as usize..((from + length) * pixels / cells).max(first + 1) as usize
        };
        let mut rows = vec![vec![None; width as usize]; height as usize];
        for (run, stack) in document.runs_in(bounds) {
            let Some(colour) = colour(stack) else { continue };
            for row in &mut rows[span(run.start.y - bounds.first.y, 1, bounds.height(), height)] {
                row[span(run.start.x - bounds.first.x, run.len, bounds.width(), width)]
                    .fill(Some(colour));
            }
        }
        self.runs.clear();
        for (y, row) in (0..).zip(&rows) {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one == other) {
                self.runs.extend(run[0].map(|it| ([x, y, run.len() as i32], Color::from_hex(it))));
                x += run.len() as i32;
            }
        }
    }
}

fn colour(stack: &Stack) -> Option<u32> {
    Some(match stack.behavior() {
        Behavior::Scenery if stack.tiles().any(|it| it.style == "water") => 0x3569b0,
        Behavior::Scenery => return None,
        Behavior::Spikes | Behavior::Lava => 0xd4454b,
        Behavior::Brick => 0xcb8a55,
        it if it.is_coin() || it.is_prize() => 0xffe369,
        it if it.is_cover() => 0x9047a8,
        _ => 0xc0c6d9,
    })
}
