//! The creatures and devices that follow a script.

mod lost_floor;
mod netcode;
mod on_clock;
mod on_cue;
mod routes;

use serde_json::json;
use stompede::shared::formats::Reader;
use stompede::shared::{EventKind, Level, Mode, State};

use crate::simulation::Simulation;

/// The digits, and a boulder, have props.
fn level(rows: &[impl AsRef<str>]) -> Level {
    let legend = json!({
        "O": {"entity": "boulder", "props": {"dir": "right"}},
        "1": {"entity": "press", "props": {"phase": 1}},
        "2": {"entity": "raft", "props": {"right": 20}},
        "3": {"entity": "geyser", "props": {"up": 9}},
    });
    let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
    let file = json!({"version": 2, "legend": legend, "rows": rows}).to_string();
    Reader::new("test.json").read(file.as_bytes()).unwrap().level
}

/// The players' spawn shields have run out, and every cycle is at its start.
fn scene(rows: &[impl AsRef<str>], players: usize) -> Simulation {
    let mut it = Simulation::new(level(rows), Mode::Coop, &[], players);
    it.run_until(720, |it| it.world.clock() == 720);
    it
}

impl Simulation {
    /// Returns the ticks that it took.
    #[track_caller]
    fn await_pose(&mut self, kind: &'static str, pose: State) -> u32 {
        self.run_until(600, |it| it.first(kind).state() == pose)
    }

    /// A creature's left edge and its bottom, in cells.
    fn cell_of(&self, kind: &'static str) -> (f64, f64) {
        let bounds = self.first(kind).bounds();
        (bounds.left.pixels() / 16.0, bounds.bottom.pixels() / 16.0)
    }

    fn deaths(&self) -> usize {
        self.count(0, EventKind::is_death)
    }

    fn stomps(&self) -> usize {
        self.count(0, |it| matches!(it, EventKind::Stomped(_)))
    }

    /// Drops the first player from just above a creature.
    fn drop_on(&mut self, kind: &'static str) {
        let bounds = self.first(kind).bounds();
        self.place(0, bounds.middle().x.pixels() as i32 - 7, bounds.top.pixels() as i32 - 18);
        self.run(8);
    }
}
