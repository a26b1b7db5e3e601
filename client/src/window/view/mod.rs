//! Draws a scene, layer by layer from the back.

mod atlas;
mod backdrop;
mod canvas;
pub(super) mod debug;
mod figures;
mod hud;
mod jolts;
mod landmarks;
mod lens;
pub(super) mod panel;
mod particles;
pub(super) mod poster;
mod progress;
mod scoreboard;
mod tags;
mod text;
mod tiles;
mod watching;
mod words;

pub(super) use atlas::icon;
pub(super) use canvas::{ALARM, Area, Canvas, MUTED};
pub(super) use hud::pause_button;

use std::time::Duration;

use stompede_shared::{EntityId, Event, Keys, Phase, Seat, SeatId, Standing};

use super::keyboard::Bindings;
use crate::{Art, Camera, Figure, Scene, Session};
use hud::Hud;
use jolts::Jolts;
use lens::Lens;
use particles::Particles;
use tiles::Tiles;
use watching::Watching;

/// What drawing a game has to remember from one frame to the next.
#[derive(Default)]
pub(super) struct View {
    camera: Camera,
    camera_is_held: bool,
    watching: Watching,
    viewer: Option<SeatId>,
    tiles: Tiles,
    particles: Particles,
    jolts: Jolts,
    hud: Hud,
    /// The round's clock in the last frame. It falls back when another round begins.
    clock: u32,
    first_score_row: usize,
}

/// What happened between two frames.
pub(super) struct Moment<'a> {
    pub(super) events: &'a [Event],
    pub(super) pressed: Keys,
    pub(super) elapsed: Duration,
}

/// One frame of a scene, as every layer needs it.
struct Shot<'a> {
    scene: &'a Scene<'a>,
    lens: Lens<'a>,
    /// The seat that the camera follows, and whose coins and power-ups show.
    viewer: Option<SeatId>,
    jolts: &'a Jolts,
    standings: Vec<Standing>,
}

impl Shot<'_> {
    fn seat_of(&self, figure: &Figure) -> Option<&Seat> {
        self.scene.world.seat(figure.entity().id().seat()?)
    }

    fn is_viewer(&self, figure: &Figure) -> bool {
        self.viewer.is_some_and(|seat| seat.entity() == figure.entity().id())
    }
}

impl View {
    /// Gives the players who have landed in this frame.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        moment: &Moment,
        canvas: &Canvas,
        art: &Art,
        bindings: &Bindings,
    ) -> Vec<EntityId> {
        let &Moment { events, pressed, elapsed } = moment;
        if scene.confirmed.clock() < self.clock || !self.tiles.is_for(scene.level) {
            let tiles = Tiles::new(scene.level, art, canvas);
            *self =
                View { tiles, watching: self.watching, hud: self.hud.renewed(), ..View::default() };
        }
        self.clock = scene.confirmed.clock();
        self.viewer = self.watching.follow(scene, pressed, elapsed);
        let viewer = self.viewer.map(SeatId::entity);
        if !std::mem::take(&mut self.camera_is_held) {
            self.camera.set_calm(canvas.is_calm);
            self.camera.follow(
                viewer.and_then(|id| scene.figure(id)),
                scene.level,
                canvas.viewport,
                elapsed,
            );
        }
        let landed = self.jolts.update(scene, events, elapsed.as_secs_f64());
        self.particles.update(scene, viewer, events, &landed, elapsed.as_secs_f64());
        self.hud.update(scene, events, bindings, elapsed);
        landed
    }

    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        session: &Session,
        canvas: &Canvas,
        bindings: &Bindings,
        scores: Scores,
    ) {
        let (lens, standings) = (self.lens(canvas), scene.confirmed.standings(scene.level));
        backdrop::draw(
            canvas,
            self.tiles.look,
            lens.origin.0,
            lens.height_above_floor(scene.level),
        );
        let shot = Shot { scene, lens, viewer: self.viewer, jolts: &self.jolts, standings };
        self.tiles.draw(&shot, false);
        landmarks::draw(&shot, bindings);
        figures::draw(&shot, &self.tiles, &self.particles);
        self.tiles.draw(&shot, true);
        shot.lens.shade_beyond(scene.level);
        tags::draw(&shot);
        self.hud.draw(&shot, session);
        self.first_score_row = match (scores, scene.confirmed.phase()) {
            (Scores::AtResults { scroll }, Phase::Results) | (Scores::Shown { scroll }, _) => {
                scoreboard::draw(&shot, self.first_score_row.saturating_add_signed(scroll))
            }
            _ => {
                self.hud.draw_hint(&shot, bindings);
                0
            }
        };
    }

    pub(super) fn lens<'a>(&self, canvas: &'a Canvas) -> Lens<'a> {
        Lens { canvas, origin: self.camera.origin() }
    }

    /// The look, which is also the name of its tune.
    pub(super) fn look(&self) -> &'static str {
        self.tiles.look
    }

    pub(super) fn viewer(&self) -> Option<SeatId> {
        self.viewer
    }

    /// Keeps the camera where it is for the next frame, so that a dragged player stays under the mouse.
    pub(super) fn hold_camera(&mut self) {
        self.camera_is_held = true;
    }
}

/// When to draw the scoreboard, and by how many rows it is scrolled in this frame.
#[derive(Clone, Copy)]
pub(super) enum Scores {
    Hidden,
    AtResults { scroll: isize },
    Shown { scroll: isize },
}
