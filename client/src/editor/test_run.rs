//! A test of the level in a world of this window's own, so that it starts at once and disturbs nobody.

use std::time::Duration;

use stompede_shared::editing::Document;
use stompede_shared::protocol::{Chair, Couch};
use stompede_shared::{
    Cell, Entity, Event, EventKind, Input, Level, Mode, Phase, Point, Seat, SeatId, State, World,
    WorldCommand,
};

use crate::couch::{Presses, can_run};
use crate::netcode::{Blend, Change, Smoother, in_ticks};
use crate::session::{EditorReplica, Scene};

/// Other people's edits are taken in no more often than this, since each needs the level to be built.
const REBUILD_INTERVAL: Duration = Duration::from_millis(200);
/// A level with more cells than this waits longer in proportion, so that its test stays smooth.
const CELLS_PER_INTERVAL: i32 = 40_000;
/// A run goes on for this many ticks after its round has ended.
const ENDING_TICKS: u32 = 50;
/// A player who is dropped into a wall appears in a free cell up to this far above.
const MAX_LIFT: i32 = 12;
/// A minute.
const MAX_TRAIL: usize = 3_600;

/// Where a player was in one tick, in the document's pixels.
#[derive(Clone, Copy)]
pub(super) struct TrailPoint {
    pub(super) feet: [f64; 2],
    pub(super) state: State,
}

pub(super) struct TestRun {
    level: Level,
    /// The document's cell that is the level's (0, 0).
    pub(super) origin: Cell,
    revision: u64,
    since_rebuild: Duration,
    couch: Couch,
    before: World,
    world: World,
    /// The part of a tick that has passed since `before`.
    alpha: f64,
    smoother: Smoother,
    inputs: [Input; Chair::ALL.len()],
    /// Where players come back after a death, until they reach a checkpoint.
    entrance: Option<Cell>,
    ticks_since_end: u32,
    /// That of the player who began the run.
    pub(super) trail: Vec<TrailPoint>,
    leader: SeatId,
}

impl TestRun {
    /// Fails with the reader's message if the document is not yet a level. `seats` are the players
    /// as the room has them.
    pub(super) fn new(
        editor: &EditorReplica,
        couch: Couch,
        seats: &[Seat],
        leader: SeatId,
        entrance: Option<Cell>,
    ) -> Result<TestRun, String> {
        let (document, revision) = (editor.document(), editor.revision());
        let level = build(document)?;
        let mut world = World::in_mode(&level, Mode::default_for(level.kind()));
        let own = seats.iter().filter(|seat| couch.contains(seat.id()));
        let joins = own.flat_map(|seat| {
            [
                WorldCommand::Join(seat.id(), seat.name().into()),
                WorldCommand::Wear(seat.id(), seat.colour() as u8),
                WorldCommand::WearHat(seat.id(), seat.hat()),
            ]
        });
        world.step(&level, &Vec::from_iter(joins));
        let mut run = TestRun {
            level,
            origin: document.bounds().first,
            revision,
            since_rebuild: Duration::ZERO,
            couch,
            before: world.clone(),
            world,
            alpha: 1.0,
            smoother: Smoother::default(),
            inputs: Default::default(),
            entrance,
            ticks_since_end: 0,
            trail: Vec::new(),
            leader,
        };
        let commands = Vec::from_iter(couch.seats().flat_map(|seat| run.place_at_entrance(seat)));
        run.world.step(&run.level, &commands);
        run.before = run.world.clone();
        run.advance(Presses::default(), Duration::ZERO);
        Ok(run)
    }

    /// The commands that put a player at the entrance, or in the nearest free cell above it. They go
    /// from the top down, and the world ignores each one whose cell is not free.
    fn place_at_entrance(&self, seat: SeatId) -> Vec<WorldCommand> {
        let Some(cell) = self.entrance else { return Vec::new() };
        let x = (cell.x - self.origin.x).clamp(0, self.level.width() - 1);
        let y = (cell.y - self.origin.y).min(self.level.height() - 1);
        let inset = i32::from(!self.level.kind().is_grid());
        let place =
            |up| WorldCommand::Place(seat, Point::from_pixels(16 * x + inset, 16 * (y - up)));
        (0..=MAX_LIFT).rev().map(place).collect()
    }

    /// Takes in an edited document. Players stay where they are, and a draft that cannot be built is
    /// passed over.
    pub(super) fn apply_edits(&mut self, editor: &EditorReplica) {
        let (document, revision) = (editor.document(), editor.revision());
        let intervals = 1 + self.level.width() * self.level.height() / CELLS_PER_INTERVAL;
        if revision == self.revision || self.since_rebuild < REBUILD_INTERVAL * intervals as u32 {
            return;
        }
        (self.revision, self.since_rebuild) = (revision, Duration::ZERO);
        let Ok(level) = build(document) else { return };
        let origin = document.bounds().first;
        let shift = [self.origin.x - origin.x, self.origin.y - origin.y].map(|it| 16 * it);
        // An arena's round starts again on an edited level.
        let has_moved = shift != [0, 0] || level.kind().is_grid();
        let places = self.world.players().iter().filter(|_| has_moved).filter_map(|player| {
            let [x, y] = [player.bounds().left, player.bounds().top].map(|it| it.pixels() as i32);
            Some(WorldCommand::Place(
                player.id().seat()?,
                Point::from_pixels(x + shift[0], y + shift[1]),
            ))
        });
        let places = Vec::from_iter(places);
        self.world = self.world.revised_to(&level);
        if has_moved {
            self.world.step(&level, &places);
        }
        (self.before, self.level, self.origin) = (self.world.clone(), level, origin);
    }

    /// Plays for this long, and returns what happened.
    pub(super) fn advance(&mut self, presses: Presses, elapsed: Duration) -> Vec<Event> {
        let (mut events, mut respawns) = (Vec::new(), presses.respawns);
        for (chair, input) in Chair::ALL.into_iter().zip(&mut self.inputs) {
            for keys in presses.states(chair, can_run(&self.world)) {
                input.hold(keys);
            }
        }
        self.since_rebuild += elapsed;
        self.alpha += in_ticks(elapsed);
        while self.alpha > 1.0 || respawns.contains(&true) {
            self.alpha = (self.alpha - 1.0).max(0.0);
            events.extend(self.step(std::mem::take(&mut respawns)));
        }
        let blend = Blend { before: &self.before, after: &self.world, alpha: self.alpha };
        self.smoother.move_to(blend, Change::Movement);
        self.smoother.end_frame(elapsed);
        events
    }

    fn step(&mut self, respawns: [bool; Chair::ALL.len()]) -> Vec<Event> {
        let mut commands = Vec::new();
        for chair in Chair::ALL {
            let Some(seat) = self.couch.seat(chair) else { continue };
            commands.push(WorldCommand::Input(seat, self.inputs[chair.index()].take()));
            commands.extend(respawns[chair.index()].then_some(WorldCommand::Respawn(seat)));
        }
        let is_dead = |world: &World, seat: SeatId| {
            world.entity(seat.entity()).is_some_and(|it| it.state() == State::Dead)
        };
        self.before = self.world.clone();
        let mut events = self.world.step(&self.level, &commands);
        let returned =
            self.couch.seats().filter(|&it| is_dead(&self.before, it) && !is_dead(&self.world, it));
        let places = Vec::from_iter(returned.flat_map(|seat| self.place_at_entrance(seat)));
        if !places.is_empty() {
            events.extend(self.world.step(&self.level, &places));
        } else if events.iter().any(|it| matches!(it.deed, EventKind::ReachedCheckpoint(_))) {
            self.entrance = None;
        }
        self.ticks_since_end += u32::from(self.world.phase() == Phase::Results);
        if let Some((player, feet)) =
            self.player(self.leader).filter(|it| it.0.state() != State::Dead)
        {
            self.trail.push(TrailPoint { feet, state: player.state() });
        }
        if self.trail.len() > MAX_TRAIL {
            self.trail.drain(..MAX_TRAIL / 4);
        }
        events
    }

    /// A player, and their feet in the document's pixels.
    pub(super) fn player(&self, seat: SeatId) -> Option<(&Entity, [f64; 2])> {
        let player = self.world.entity(seat.entity())?;
        let (body, corner) = (player.bounds(), self.origin.corner());
        let x = (body.left + body.right).pixels() / 2.0 + corner.x.pixels();
        Some((player, [x, body.bottom.pixels() + corner.y.pixels()]))
    }

    pub(super) fn is_over(&self) -> bool {
        self.ticks_since_end > ENDING_TICKS
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let blend = Blend { before: &self.before, after: &self.world, alpha: self.alpha };
        Scene {
            figures: self.smoother.figures(),
            seconds: blend.seconds(),
            seat: self.couch.first(),
            couch: self.couch,
            ..Scene::of(&self.level, &self.world)
        }
    }
}

fn build(document: &Document) -> Result<Level, String> {
    document.to_level().map(|reading| reading.level).map_err(|problem| problem.message().into())
}
