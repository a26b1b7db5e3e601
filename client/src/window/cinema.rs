//! A replay in the window, and the keys and buttons that work it.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use stompede_shared::protocol::replay::{Ending, Replay};
use stompede_shared::{Keys, Seat, Tick};

use super::couch::Presses;
use super::cues::Cues;
use super::desk::Desk;
use super::gestures::{Gesture, Spot};
use super::keyboard::Share;
use super::pads::Button;
use super::prompts::Prompts;
use super::scores::Scores;
use super::view::remote::Layout;
use super::view::{Moment, View};
use crate::Viewer;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const LEAP: f64 = 5.0 * Tick::PER_SECOND as f64;
/// A window that was held up does not skip ahead.
const MAX_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
enum Wish {
    Pause,
    /// By this many ticks.
    Skip(f64),
    Step(f64),
    /// By this many steps, or with none to the next, round and round.
    Speed(Option<isize>),
    /// Left or right, through the seats.
    Follow(Keys),
    Leave,
}

/// With each one's share of the width.
const BUTTONS: [(Wish, i32); 6] = [
    (Wish::Skip(-LEAP), 2),
    (Wish::Pause, 2),
    (Wish::Skip(LEAP), 2),
    (Wish::Speed(None), 3),
    (Wish::Follow(Keys::RIGHT), 5),
    (Wish::Leave, 2),
];

pub(super) struct Cinema {
    viewer: Viewer,
    view: View,
    cues: Cues,
    speed: usize,
    is_paused: bool,
    is_dragging: bool,
    has_begun: bool,
}

impl Cinema {
    pub(super) fn new(replay: Replay) -> Cinema {
        let (view, cues, is_paused, is_dragging, has_begun) = Default::default();
        Cinema {
            viewer: Viewer::new(replay),
            view,
            cues,
            speed: USUAL_SPEED,
            is_paused,
            is_dragging,
            has_begun,
        }
    }

    /// False once the player has left it.
    pub(super) fn frame(&mut self, desk: &mut Desk, elapsed: Duration) -> bool {
        let (layout, mut presses) =
            (Layout::new(&desk.ui.canvas, &BUTTONS.map(|it| it.1)), Presses::default());
        self.is_dragging &= is_mouse_button_down(MouseButton::Left);
        for gesture in desk.ui.gestures.iter() {
            match self.drag(gesture, &layout).or_else(|| wish(gesture, &layout)) {
                Some(Wish::Leave) => return false,
                Some(Wish::Follow(way)) => presses.all |= way,
                Some(wish) => self.grant(wish),
                None => {}
            }
        }
        let is_moving = !self.is_paused && !self.is_dragging && !self.has_ended();
        let time = elapsed.min(MAX_FRAME).mul_f64(if is_moving { SPEEDS[self.speed] } else { 0.0 });
        let events = self.viewer.play(time);
        let (scene, scores) = (self.viewer.scene(), Scores::asked_of(desk));
        let moment = Moment { events: &events, presses, elapsed: time };
        desk.ui.canvas.floor = layout.whole[3];
        let landed = self.view.update(&scene, &moment, &desk.ui.canvas, &desk.art);
        if !std::mem::replace(&mut self.has_begun, true) {
            scene.world.people().next().inspect(|seat| self.view.watch(seat.id()));
        }
        let prompts = [Prompts::of_keys(&desk.preferences.layout(Share::Whole))];
        self.view.draw(&scene, None, &mut desk.ui.canvas, &prompts, scores);
        let viewers = self.view.viewers(&scene);
        desk.ui.audio.play_tune(Some(self.view.tune(&scene)));
        if is_moving {
            self.cues.play(&scene, &viewers, &events, &landed, &mut desk.ui.audio);
        }
        let followed = viewers.first().and_then(|id| scene.world.seat(id.seat()?)).map(Seat::name);
        layout.draw(&desk.ui.canvas, self.viewer.time(), self.viewer.end(), &self.labels(followed));
        match self.viewer.ending() {
            Ending::CutShort if self.has_ended() => {
                desk.advise("The recording was cut off here".into())
            }
            Ending::Damaged(cause) if self.has_ended() => {
                desk.advise(format!("The file is damaged: {cause}"))
            }
            _ => {}
        }
        true
    }

    fn has_ended(&self) -> bool {
        self.viewer.time() >= self.viewer.end().into()
    }

    fn drag(&mut self, gesture: Gesture, layout: &Layout) -> Option<Wish> {
        self.is_dragging |= matches!(gesture, Gesture::Click(spot) if spot.is_in(layout.timeline));
        let (Gesture::Click(Spot(x, _)) | Gesture::Drag(_, Spot(x, _))) = gesture else {
            return None;
        };
        let [left, _, width, _] = layout.timeline.map(f64::from);
        let time = (f64::from(x) - left) / width * f64::from(self.viewer.end());
        self.is_dragging.then(|| Wish::Skip(time - self.viewer.time()))
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Pause if self.has_ended() => {
                self.is_paused = false;
                self.grant(Wish::Skip(f64::NEG_INFINITY));
            }
            Wish::Pause => self.is_paused ^= true,
            Wish::Skip(ticks) => {
                self.viewer.seek(self.viewer.time() + ticks);
                self.view.cut();
            }
            Wish::Step(ticks) => {
                self.is_paused = true;
                self.viewer.seek(self.viewer.time().round() + ticks);
            }
            Wish::Speed(Some(by)) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            Wish::Speed(None) => self.speed = (self.speed + 1) % SPEEDS.len(),
            Wish::Follow(_) | Wish::Leave => {}
        }
    }

    /// In the order of [`BUTTONS`].
    fn labels(&self, followed: Option<&str>) -> [(String, &'static str); BUTTONS.len()] {
        let pause = match () {
            _ if self.has_ended() => "Again",
            _ if self.is_paused => "Play",
            _ => "Pause",
        };
        [
            ("-5 s".into(), "Left"),
            (pause.into(), "Space"),
            ("+5 s".into(), "Right"),
            (format!("Speed {}x", SPEEDS[self.speed]), "- +"),
            followed.map_or(("All in view".into(), ""), |name| {
                (format!("Following {name}"), "Up Down")
            }),
            ("Leave".into(), "Esc"),
        ]
    }
}

/// Signs go by what is typed, since their keys differ from layout to layout.
fn wish(gesture: Gesture, layout: &Layout) -> Option<Wish> {
    use KeyCode::*;
    if gesture == Gesture::Pad(Button::Other) {
        return Some(Wish::Speed(None));
    }
    Some(match gesture.keyed() {
        Gesture::Click(spot) => {
            BUTTONS[layout.buttons.iter().position(|&area| spot.is_in(area))?].0
        }
        Gesture::Press(Space | Enter) => Wish::Pause,
        Gesture::Press(Left) | Gesture::Repeat(Left) => Wish::Skip(-LEAP),
        Gesture::Press(Right) | Gesture::Repeat(Right) => Wish::Skip(LEAP),
        Gesture::Press(Home) => Wish::Skip(f64::NEG_INFINITY),
        Gesture::Press(End) => Wish::Skip(f64::INFINITY),
        Gesture::Press(Up) => Wish::Follow(Keys::LEFT),
        Gesture::Press(Down) => Wish::Follow(Keys::RIGHT),
        Gesture::Type(',') => Wish::Step(-1.0),
        Gesture::Type('.') => Wish::Step(1.0),
        Gesture::Type('-') => Wish::Speed(Some(-1)),
        Gesture::Type('+' | '=') => Wish::Speed(Some(1)),
        Gesture::Press(Escape) => Wish::Leave,
        _ => return None,
    })
}
