//! Draws a scene: a pane for each player in the window or one for all, and what they share over
//! that.

mod arena;
mod atlas;
mod backdrop;
mod best_times;
mod bombers;
mod canvas;
pub(super) mod chat;
pub(super) mod debug;
mod figures;
mod hud;
mod jolts;
pub(super) mod keyboard_grid;
mod kit;
mod landmarks;
mod lens;
mod pane;
pub(super) mod panel;
mod particles;
mod party;
pub(super) mod poster;
mod progress;
pub(super) mod remote;
mod scoreboard;
mod split;
mod tags;
mod text;
pub(super) mod thumbs;
mod tiles;
mod watching;
pub(super) mod words;

pub(super) use atlas::icon;
pub(super) use canvas::{ALARM, Area, Canvas, MUTED};
pub(super) use hud::{WALL_WARNING_SECONDS, has_just_begun, pause_button};

use std::collections::BTreeSet;
use std::time::Duration;

use stompede_shared::protocol::Chair;
use stompede_shared::{Activity, EntityId, Event, Phase, Seat, SeatId, Standing};

use super::couch::Presses;
use super::gestures::Spot;
use super::prompts::Prompts;
use super::scores::Scores;
use crate::{Art, Figure, Scene, Session};
use jolts::Jolts;
use lens::Lens;
use pane::Pane;
use tiles::Tiles;

/// The keys of an activity are shown for this long, the first time that it is played.
const CONTROLS_TIME: Duration = Duration::from_secs(12);

/// The scoreboard leaves this long for seeing how a round ended.
const RESULTS_DELAY: Duration = Duration::from_millis(700);

/// What drawing a game has to remember from one frame to the next.
#[derive(Default)]
pub(super) struct View {
    panes: Vec<Pane>,
    camera_is_held: bool,
    tiles: Tiles,
    jolts: Jolts,
    /// The round's clock in the last frame. It falls back when another round begins.
    clock: u32,
    /// The activities whose keys have been shown, and for how much longer the latest's are.
    taught: (BTreeSet<&'static str>, Duration),
    first_score_row: usize,
    /// How long the round has been decided.
    results_age: Duration,
}

/// What happened between two frames.
pub(super) struct Moment<'a> {
    pub(super) events: &'a [Event],
    pub(super) presses: Presses,
    pub(super) elapsed: Duration,
}

/// One frame of one pane, as every layer needs it.
struct Shot<'a> {
    scene: &'a Scene<'a>,
    lens: Lens<'a>,
    /// The seats that the pane is for.
    own: &'a [SeatId],
    /// The seat that the camera follows, and whose coins and power-ups show.
    viewer: Option<SeatId>,
    jolts: &'a Jolts,
    standings: &'a [Standing],
    /// By chair.
    prompts: &'a [Prompts],
}

impl Shot<'_> {
    fn seat_of(&self, figure: &Figure) -> Option<&Seat> {
        self.scene.world.seat(figure.entity().id().seat()?)
    }

    /// Whether it is the viewer's player, or another whom the pane is for.
    fn is_viewer(&self, figure: &Figure) -> bool {
        self.viewer.iter().chain(self.own).any(|seat| seat.entity() == figure.entity().id())
    }

    /// Puts the keys of a seat, or else of the pane's first, in the place of `{jump}` and the like.
    fn spell_out(&self, seat: Option<SeatId>, text: &str) -> String {
        let seat = seat.or(self.own.first().copied());
        let chair = seat.and_then(|seat| self.scene.couch.chair_of(seat.entity()));
        self.prompts[chair.map_or(0, Chair::index)].spell_out(text)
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
    ) -> Vec<EntityId> {
        let is_another_level = !self.tiles.is_for(scene.level);
        if is_another_level {
            self.tiles = Tiles::new(scene.level, art, canvas);
        }
        if is_another_level || scene.confirmed.clock() < self.clock {
            self.cut();
        }
        self.clock = scene.confirmed.clock();
        let is_decided = scene.confirmed.phase() == Phase::Results;
        self.results_age =
            if is_decided { self.results_age + moment.elapsed } else { Duration::ZERO };
        let is_playing = scene.couch.seats().any(|seat| scene.figure(seat.entity()).is_some());
        self.taught.1 = match is_playing && self.taught.0.insert(scene.world.activity().name()) {
            true => CONTROLS_TIME,
            false => self.taught.1.saturating_sub(moment.elapsed),
        };
        let parts = split::parts(scene, canvas.stage());
        self.panes.resize_with(parts.len(), Pane::default);
        let landed = self.jolts.update(scene, moment.events, moment.elapsed.as_secs_f64());
        let camera_is_held = std::mem::take(&mut self.camera_is_held);
        for (pane, part) in self.panes.iter_mut().zip(parts) {
            pane.update(part, scene, moment, &landed);
            if !camera_is_held {
                pane.aim(scene, canvas.is_calm, moment.elapsed);
            }
        }
        landed
    }

    /// Forgets what was in motion, since what comes next does not follow on.
    pub(super) fn cut(&mut self) {
        self.jolts = Jolts::default();
        self.panes.iter_mut().for_each(Pane::begin_a_round);
    }

    /// A replay has no `session`, and its own hints.
    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        session: Option<&Session>,
        canvas: &mut Canvas,
        prompts: &[Prompts],
        scores: Scores,
    ) {
        let (world, standings) = (scene.confirmed, &scene.confirmed.standings(scene.level));
        let is_interlude = matches!(world.activity(), Activity::Vote | Activity::Podium);
        let scroll = match scores {
            Scores::Shown { scroll } => Some(scroll),
            Scores::AtResults { scroll } => {
                (self.results_age > RESULTS_DELAY && !is_interlude).then_some(scroll)
            }
            Scores::Hidden => None,
        };
        let jolts = &self.jolts;
        for pane in &self.panes {
            let (own, viewer) = (&pane.part.own[..], pane.viewer);
            canvas.use_part(pane.part.corner, pane.part.world);
            let shot =
                Shot { scene, lens: pane.lens(canvas), own, viewer, jolts, standings, prompts };
            pane.draw(&shot, &self.tiles);
            canvas.use_part(pane.part.corner, pane.part.hud);
            let shot =
                Shot { scene, lens: pane.lens(canvas), own, viewer, jolts, standings, prompts };
            hud::draw(&shot, &pane.news);
            if scroll.is_none() && session.is_some() {
                let teaches = !self.taught.1.is_zero() && !prompts[0].are_in_view;
                let lesson = 1.0 - self.taught.1.div_duration_f64(CONTROLS_TIME);
                hud::hint(&shot, teaches.then_some(lesson));
            }
        }
        if let Some(spare) = split::spare_part(self.panes.len(), canvas.stage()) {
            canvas.use_part(spare.corner, spare.hud);
            canvas.fill([0, 0, spare.hud.width, spare.hud.height], canvas::INK);
            scoreboard::draw(canvas, scene, standings, 0);
        }
        canvas.use_part((0, 0), canvas.stage());
        split::draw_dividers(self.panes.len(), canvas);
        hud::draw_shared(canvas, scene, session);
        let first = |scroll| self.first_score_row.saturating_add_signed(scroll);
        self.first_score_row =
            scroll.map_or(0, |it| scoreboard::draw(canvas, scene, standings, first(it)));
        canvas.use_the_window();
    }

    /// Lets something else draw on the first pane.
    pub(super) fn through_the_lens<T>(
        &self,
        canvas: &mut Canvas,
        draw: impl FnOnce(&Lens) -> T,
    ) -> Option<T> {
        let pane = self.panes.first()?;
        canvas.use_part(pane.part.corner, pane.part.world);
        let result = draw(&pane.lens(canvas));
        canvas.use_the_window();
        Some(result)
    }

    /// Where the middle of each of this window's players is on screen.
    pub(super) fn own_figures(&self, scene: &Scene, canvas: &mut Canvas) -> Vec<Spot> {
        let mut spots = Vec::new();
        for pane in &self.panes {
            let (left, top) = pane.part.corner;
            canvas.use_part(pane.part.corner, pane.part.world);
            for figure in pane.part.own.iter().filter_map(|seat| scene.figure(seat.entity())) {
                let (x, y) = pane.lens(canvas).at(figure.feet().0, figure.feet().1 - 8.0);
                spots.push(Spot(left + x, top + y));
            }
        }
        canvas.use_the_window();
        spots
    }

    /// In an arena, the screen pixels that are free to the left of its floor.
    pub(super) fn margin(&self, scene: &Scene, canvas: &Canvas) -> Option<i32> {
        let pane = self.panes.first().filter(|_| scene.confirmed.activity() == Activity::Bomber)?;
        Some(pane.lens(canvas).at(16.0, 0.0).0)
    }

    /// Each platform look has a tune of its name.
    pub(super) fn tune(&self, scene: &Scene) -> &'static str {
        match scene.confirmed.activity() {
            Activity::Bomber => "arena",
            Activity::Vote | Activity::Podium => "title",
            _ => self.tiles.look,
        }
    }

    /// The players in this window, and those whom its cameras follow.
    pub(super) fn viewers(&self, scene: &Scene) -> Vec<EntityId> {
        let followed = self.panes.iter().filter_map(|pane| pane.viewer);
        scene.couch.seats().chain(followed).map(SeatId::entity).collect()
    }

    /// Has every camera that is free to follow this player.
    pub(super) fn watch(&mut self, seat: SeatId) {
        self.panes.iter_mut().for_each(|pane| pane.watching.choose(seat));
    }

    /// Keeps the camera where it is for the next frame, so that a dragged player stays under the mouse.
    pub(super) fn hold_camera(&mut self) {
        self.camera_is_held = true;
    }
}
