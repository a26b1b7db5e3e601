//! Presents a scene, live or from a replay: split-screen panes, their cameras, the HUD and the sounds.
//!
//! [`GameView::update`] advances this state and needs no window. [`GameView::draw`] only reads it.

mod boss_cues;
mod camera_target;
mod draw;
mod framing;
mod map_camera;
mod pane;
mod rumble;
mod shake;
mod sounds;
mod split_screen;
mod start_line;

pub(crate) use sounds::Sound;

use std::collections::HashSet;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chair;
use stompede_shared::{Activity, EntityId, Event, Phase, SeatId};

use crate::assets::{Art, look_of, tunes};
use crate::couch::Presses;
use crate::geometry::ScreenPoint;
use crate::input::{Button, FrameInput, Rumble};
use crate::messages::Messages;
use crate::modes::{presenter_for, scoreboard};
use crate::render::camera::Viewport;
use crate::render::hud::boss_bar;
use crate::render::world::{Deformations, Tiles};
use crate::session::Scene;
use boss_cues::BossCues;
use pane::Pane;
use sounds::SoundTriggers;
use split_screen::PaneLayout;

/// The controls of an activity are shown for this long, the first time that it is played.
const CONTROLS_HINT_TIME: Duration = Duration::from_secs(12);
/// The results wait this long, so that players see how the round ended.
const RESULTS_DELAY: Duration = Duration::from_millis(700);

/// What a view needs in each frame, apart from the scene.
pub(crate) struct ViewInput<'a> {
    /// The game's events since the last frame.
    pub(crate) events: &'a [Event],
    pub(crate) presses: Presses,
    pub(crate) scoreboard: ScoreboardRequest,
    pub(crate) elapsed: Duration,
    /// The part of the window that the game may use.
    pub(crate) viewport: Viewport,
    pub(crate) reduced_motion: bool,
    pub(crate) messages: &'a Messages,
}

/// When to show the scoreboard. `scroll` is the rows to scroll it by in this frame.
#[derive(Clone, Copy)]
pub(crate) enum ScoreboardRequest {
    Hidden,
    AtResults { scroll: isize },
    Shown { scroll: isize },
}

impl ScoreboardRequest {
    /// Shows it while Tab or a pad's Select is held, and with `is_pinned` in any case.
    pub(crate) fn from_input(input: &FrameInput, is_pinned: bool) -> ScoreboardRequest {
        let is_held = input.keyboard.held.contains(&KeyCode::Tab)
            || input.pads().any(|(_, pad)| pad.is_some_and(|it| it.holds(Button::Select)));
        let scroll = input.events.iter().map(|event| event.scroll()).sum();
        if is_pinned || is_held {
            ScoreboardRequest::Shown { scroll }
        } else {
            ScoreboardRequest::AtResults { scroll }
        }
    }
}

#[derive(Default)]
pub(crate) struct GameView {
    panes: Vec<Pane>,
    /// The layout of each pane.
    layouts: Vec<PaneLayout>,
    is_camera_held: bool,
    tiles: Option<Tiles>,
    deformations: Deformations,
    sound_triggers: SoundTriggers,
    boss_cues: BossCues,
    /// The players who landed in this frame.
    landed: Vec<EntityId>,
    /// The round's clock in the last frame. If it goes back, a new round has begun.
    last_clock: u32,
    /// The activities whose controls have been shown.
    explained: HashSet<Activity>,
    controls_hint_left: Duration,
    /// The first visible row of the scoreboard, while that is shown.
    scoreboard_scroll: Option<usize>,
    /// The time since the round ended.
    results_age: Duration,
}

impl GameView {
    pub(crate) fn update(&mut self, scene: &Scene, input: &ViewInput, art: &Art) {
        let is_new_level = !self.tiles.as_ref().is_some_and(|tiles| tiles.is_for(scene.level));
        if is_new_level {
            self.tiles = Some(Tiles::new(scene.level, art));
        }
        if is_new_level || scene.confirmed.clock() < self.last_clock {
            self.reset_animations();
        }
        self.last_clock = scene.confirmed.clock();

        let is_playing = scene.couch.seats().any(|seat| scene.figure(seat.entity()).is_some());
        self.controls_hint_left = if is_playing && self.explained.insert(scene.world.activity()) {
            CONTROLS_HINT_TIME
        } else {
            self.controls_hint_left.saturating_sub(input.elapsed)
        };

        let framing = presenter_for(scene.confirmed.activity()).framing();
        self.layouts = split_screen::lay_out(scene, framing, input.viewport);
        self.panes.resize_with(self.layouts.len(), Pane::default);
        self.landed = self.deformations.update(scene, input.events, input.elapsed.as_secs_f64());
        self.boss_cues.update(scene);
        let is_camera_held = std::mem::take(&mut self.is_camera_held);
        for (pane, layout) in self.panes.iter_mut().zip(&self.layouts) {
            pane.update(layout, scene, input, &self.landed, &self.boss_cues);
            if !is_camera_held {
                pane.move_camera(layout, scene, input, framing);
            }
        }
        self.update_scoreboard(scene, input);
    }

    fn update_scoreboard(&mut self, scene: &Scene, input: &ViewInput) {
        let world = scene.confirmed;
        let is_over = world.phase() == Phase::Results;
        self.results_age = if is_over { self.results_age + input.elapsed } else { Duration::ZERO };
        // A player of a time trial gets a menu of their own.
        let has_own_result = world.activity() == Activity::Trial && scene.seat.is_some();
        let are_results_due =
            self.results_age > RESULTS_DELAY && !world.activity().is_interlude() && !has_own_result;
        let scroll = match input.scoreboard {
            ScoreboardRequest::Shown { scroll } => Some(scroll),
            ScoreboardRequest::AtResults { scroll } if are_results_due => Some(scroll),
            _ => None,
        };
        self.scoreboard_scroll = scroll.map(|rows| {
            let board = scoreboard(scene, input.messages);
            let max = board.rows.len().saturating_sub(board.page_size(input.viewport));
            self.scoreboard_scroll.unwrap_or(0).saturating_add_signed(rows).min(max)
        });
    }

    /// Returns the sounds of this frame's `events`. Call it after [`GameView::update`].
    pub(crate) fn sounds(&mut self, scene: &Scene, events: &[Event]) -> Vec<Sound> {
        let listeners = self.featured_players(scene);
        let mut sounds = self.sound_triggers.update(scene, &listeners, events, &self.landed);
        sounds.extend(self.boss_cues.iter().filter_map(|cue| cue.sound(scene, &listeners)));
        sounds
    }

    /// Returns what each local player feels in this frame. Call it after [`GameView::update`].
    pub(crate) fn rumbles(&self, scene: &Scene, events: &[Event]) -> Vec<(Chair, Rumble)> {
        let felt = |seat: SeatId| rumble::felt_by(seat.entity(), scene, events, &self.boss_cues);
        let each = |chair| Some((chair, felt(scene.couch.seat(chair)?)?));
        Chair::ALL.into_iter().filter_map(each).collect()
    }

    /// The name of the music to play: that of a boss fight, the level's own choice, or else what
    /// suits the activity.
    pub(crate) fn tune(&self, scene: &Scene) -> &'static str {
        let is_fighting = |player| boss_bar::opponent(scene, player).is_some();
        if scene.world.is_goal_guarded()
            && self.featured_players(scene).into_iter().any(is_fighting)
        {
            return "boss";
        }
        let usual = presenter_for(scene.confirmed.activity()).tune(look_of(scene.level));
        tunes().find(|&it| it == scene.level.tune()).unwrap_or(usual)
    }

    /// The local players, and then those whom the cameras follow.
    pub(crate) fn featured_players(&self, scene: &Scene) -> Vec<EntityId> {
        let followed = self.panes.iter().filter_map(|pane| pane.followed);
        scene.couch.seats().chain(followed).map(SeatId::entity).collect()
    }

    /// Drops particles and camera motion. Call it when the scene jumps, as after a seek.
    pub(crate) fn reset_animations(&mut self) {
        self.deformations = Deformations::default();
        self.boss_cues = BossCues::default();
        self.panes.iter_mut().for_each(Pane::reset);
    }

    /// Makes every camera that has no local player to follow go to this seat.
    pub(crate) fn follow(&mut self, seat: SeatId) {
        for pane in &mut self.panes {
            pane.target.set(seat);
        }
    }

    /// Keeps the cameras still in the next frame, so that a dragged player stays under the mouse.
    pub(crate) fn hold_camera(&mut self) {
        self.is_camera_held = true;
    }

    /// Converts a position in the first pane from screen pixels to level pixels.
    pub(crate) fn to_level(&self, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let (left, top) = self.panes.first()?.origin();
        let zoom = self.layouts.first()?.frame.world.exact_zoom();
        Some(((x + f64::from(left)) / zoom, (y + f64::from(top)) / zoom))
    }

    /// The screen position of the middle of each local player.
    pub(crate) fn local_player_positions(&self, scene: &Scene) -> Vec<ScreenPoint> {
        let mut positions = Vec::new();
        for (pane, PaneLayout { corner, frame, own, .. }) in self.panes.iter().zip(&self.layouts) {
            let world = frame.world;
            let (left, top) = (corner.0 - pane.origin().0, corner.1 - pane.origin().1);
            for figure in own.iter().filter_map(|seat| scene.figure(seat.entity())) {
                let (x, y) = figure.feet();
                positions.push(ScreenPoint(left + world.scale(x), top + world.scale(y - 8.0)));
            }
        }
        positions
    }
}
