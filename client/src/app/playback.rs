//! The screen that plays a replay, and the keys and buttons that control it.

use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::replay::{Ending, Replay};
use stompede_shared::{Keys, Tick};

use crate::assets::Art;
use crate::couch::Presses;
use crate::geometry::ScreenPoint;
use crate::input::{KeyboardPart, Prompts, UiEvent};
use crate::messages::{Messages, tr};
use crate::render::gfx::Canvas;
use crate::replay::Viewer;
use crate::session::Scene;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{ReplayControls, ReplayLayout, Widget};
use crate::view::{GameView, ScoreboardRequest, ViewInput};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// An index into [`SPEEDS`].
const NORMAL_SPEED: usize = 2;
const SKIP_SECONDS: u32 = 5;
const SKIP_TICKS: f64 = (SKIP_SECONDS * Tick::PER_SECOND) as f64;
/// A longer frame counts as this long, so that a stalled window does not skip ahead.
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
enum Action {
    TogglePause,
    /// Seeks by this many ticks.
    Skip(f64),
    /// Pauses, and moves by this many ticks.
    Step(f64),
    /// Moves this far through [`SPEEDS`].
    ChangeSpeed(isize),
    /// Goes to the next speed, or from the fastest to the slowest.
    CycleSpeed,
    /// Follows the previous player for left, and the next for right.
    Follow(Keys),
    Leave,
}

/// Each button's action and relative width.
const BUTTONS: [(Action, i32); 6] = [
    (Action::Skip(-SKIP_TICKS), 2),
    (Action::TogglePause, 2),
    (Action::Skip(SKIP_TICKS), 2),
    (Action::CycleSpeed, 3),
    (Action::Follow(Keys::RIGHT), 5),
    (Action::Leave, 2),
];

pub(super) struct Playback {
    viewer: Viewer,
    view: GameView,
    speed: usize,
    is_paused: bool,
    /// The player is dragging along the timeline.
    is_scrubbing: bool,
    is_first_frame: bool,
}

impl Playback {
    pub(super) fn new(replay: Replay) -> Playback {
        Playback {
            viewer: Viewer::new(replay),
            view: GameView::default(),
            speed: NORMAL_SPEED,
            is_paused: false,
            is_scrubbing: false,
            is_first_frame: true,
        }
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        preferences: &Preferences,
        art: &Art,
    ) -> Option<Closed> {
        let layout = ReplayLayout::new(ui.display.window, &BUTTONS.map(|(_, width)| width));
        let (mut presses, mut outcome) = (Presses::default(), None);
        self.is_scrubbing &= ui.input.is_mouse_down;
        for &event in ui.events {
            match self.scrub(event, &layout).or_else(|| action_for(event, &layout)) {
                Some(Action::Leave) => outcome = Some(Closed),
                Some(Action::Follow(direction)) => presses.all |= direction,
                Some(action) => self.apply(action),
                None => {}
            }
        }
        let is_running = !self.is_paused && !self.is_scrubbing && !self.has_ended();
        let speed = if is_running { SPEEDS[self.speed] } else { 0.0 };
        let elapsed = ui.input.elapsed.min(MAX_FRAME_TIME).mul_f64(speed);
        let events = &self.viewer.play(elapsed);
        let scene = &self.viewer.scene();
        ui.output.bottom_inset = layout.whole[3];
        let input = ViewInput {
            events,
            presses,
            scoreboard: ScoreboardRequest::from_input(ui.input, false),
            elapsed,
            viewport: ui.display.window.without_bottom(ui.output.bottom_inset),
            reduced_motion: preferences.reduced_motion,
            messages: ui.messages,
        };
        self.view.update(scene, &input, art);
        if std::mem::take(&mut self.is_first_frame)
            && let Some(seat) = scene.world.people().next()
        {
            self.view.follow(seat.id());
        }
        ui.output.tune = Some(self.view.tune(scene));
        if is_running {
            ui.output.sounds.extend(self.view.sounds(scene, events));
        }
        self.output_controls(ui, layout, scene);
        outcome
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, preferences: &Preferences, messages: &Messages) {
        let prompts = [Prompts::for_keyboard(&preferences.key_map(KeyboardPart::Whole), messages)];
        self.view.draw(canvas, &self.viewer.scene(), None, &prompts, messages);
    }

    fn has_ended(&self) -> bool {
        self.viewer.time() >= self.viewer.end().into()
    }

    /// Turns a click or a drag on the timeline into a skip.
    fn scrub(&mut self, event: UiEvent, layout: &ReplayLayout) -> Option<Action> {
        self.is_scrubbing |= matches!(event, UiEvent::Click(point) if point.is_in(layout.timeline));
        let (UiEvent::Click(ScreenPoint(x, _)) | UiEvent::Drag(_, ScreenPoint(x, _))) = event
        else {
            return None;
        };
        let [left, _, width, _] = layout.timeline.map(f64::from);
        let time = (f64::from(x) - left) / width * f64::from(self.viewer.end());
        self.is_scrubbing.then(|| Action::Skip(time - self.viewer.time()))
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::TogglePause if self.has_ended() => {
                self.is_paused = false;
                self.apply(Action::Skip(f64::NEG_INFINITY));
            }
            Action::TogglePause => self.is_paused ^= true,
            Action::Skip(ticks) => {
                self.viewer.seek(self.viewer.time() + ticks);
                self.view.reset_animations();
            }
            Action::Step(ticks) => {
                self.is_paused = true;
                self.viewer.seek(self.viewer.time().round() + ticks);
            }
            Action::ChangeSpeed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            Action::CycleSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::Follow(_) | Action::Leave => {}
        }
    }

    /// Outputs the timeline and the buttons, and at the end of a damaged replay a toast that says so.
    fn output_controls(&self, ui: &mut Ui, layout: ReplayLayout, scene: &Scene) {
        let messages = ui.messages;
        let pause = match (self.has_ended(), self.is_paused) {
            (true, _) => "playback-again",
            (_, true) => "playback-play",
            _ => "playback-pause",
        };
        let followed =
            self.view.featured_players(scene).first().and_then(|id| scene.world.seat(id.seat()?));
        let follow = match followed {
            Some(seat) => [
                tr!(messages, "playback-following", name = seat.name()),
                messages.get("playback-follow-keys"),
            ],
            None => [messages.get("playback-all-in-view"), String::new()],
        };
        let skip = |id| tr!(messages, id, seconds = SKIP_SECONDS);
        let speed = tr!(messages, "playback-speed", speed = messages.decimal(SPEEDS[self.speed]));
        // In the order of `BUTTONS`.
        let buttons = vec![
            [skip("playback-rewind"), messages.get("playback-rewind-key")],
            [messages.get(pause), messages.get("playback-pause-key")],
            [skip("playback-forward"), messages.get("playback-forward-key")],
            [speed, messages.get("playback-speed-keys")],
            follow,
            [messages.get("menu-leave"), messages.get("playback-leave-key")],
        ];
        let (time, end) = (self.viewer.time(), self.viewer.end());
        ui.output.widgets.push(Widget::ReplayControls(ReplayControls {
            layout,
            time,
            end,
            buttons,
        }));
        match self.viewer.ending() {
            Ending::CutShort if self.has_ended() => {
                ui.toasts.show_this_frame(messages.get("playback-cut-short"))
            }
            Ending::Damaged(cause) if self.has_ended() => ui.toasts.show_this_frame(tr!(
                messages,
                "playback-damaged",
                cause = messages.problem(cause)
            )),
            _ => {}
        }
    }
}

/// Punctuation is matched by the character and not by the key, which differs between layouts.
fn action_for(event: UiEvent, layout: &ReplayLayout) -> Option<Action> {
    use KeyCode::*;
    if matches!(event, UiEvent::Pad(button) if button.is_like_x()) {
        return Some(Action::CycleSpeed);
    }
    Some(match event.pad_as_key() {
        UiEvent::Click(point) => {
            BUTTONS[layout.buttons.iter().position(|&area| point.is_in(area))?].0
        }
        UiEvent::Press(Space | Enter) => Action::TogglePause,
        UiEvent::Press(Left) | UiEvent::Repeat(Left) => Action::Skip(-SKIP_TICKS),
        UiEvent::Press(Right) | UiEvent::Repeat(Right) => Action::Skip(SKIP_TICKS),
        UiEvent::Press(Home) => Action::Skip(f64::NEG_INFINITY),
        UiEvent::Press(End) => Action::Skip(f64::INFINITY),
        UiEvent::Press(Up) => Action::Follow(Keys::LEFT),
        UiEvent::Press(Down) => Action::Follow(Keys::RIGHT),
        UiEvent::Type(',') => Action::Step(-1.0),
        UiEvent::Type('.') => Action::Step(1.0),
        UiEvent::Type('-') => Action::ChangeSpeed(-1),
        UiEvent::Type('+' | '=') => Action::ChangeSpeed(1),
        UiEvent::Press(Escape) => Action::Leave,
        _ => return None,
    })
}
