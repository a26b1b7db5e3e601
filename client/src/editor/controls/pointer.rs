//! The mouse and fingers. One finger is the left button, and two pan and zoom.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};

use super::Intent;
use crate::editor::action::Action;
use crate::editor::camera::Camera;
use crate::editor::toolbar::Toolbar;
use crate::geometry::ScreenPoint;
use crate::input::{FrameInput, RawEvent};

/// In font pixels a second.
const PAN_SPEED: f64 = 420.0;
/// A drag this near to a side of the view scrolls it, in font pixels.
const SCROLL_MARGIN: i32 = 8;
/// A finger paints once it has moved this far, in font pixels, so that a pinch paints nothing.
const TOUCH_SLOP: i32 = 4;
/// A touchpad sends many notches for one flick.
const ZOOM_INTERVAL: Duration = Duration::from_millis(70);
const WHEEL_PAN: i32 = 24;

#[derive(Clone, Copy, Default, PartialEq)]
enum Drag {
    #[default]
    None,
    Tool,
    /// Holds the point of the document that stays under the pointer.
    Pan([f64; 2]),
    Minimap,
    /// A finger has come down here, and has neither moved nor been joined by another.
    Undecided(ScreenPoint),
    /// Holds the point between the fingers, and a cell's side for each pixel between them.
    Pinch([f64; 2], f32),
}

#[derive(Default)]
pub(in crate::editor) struct Pointer {
    /// Where the mouse or the finger is. A finger that has lifted is nowhere.
    pub(in crate::editor) position: Option<ScreenPoint>,
    drag: Drag,
    button: Option<MouseButton>,
    fingers: Vec<(u64, ScreenPoint)>,
    zoom_wait: Duration,
    /// Keys that are still held from a test or a menu do not pan.
    has_stale_keys: bool,
}

impl Pointer {
    /// `pans` is whether the current tool is the one that pans.
    pub(in crate::editor) fn handle(
        &mut self,
        event: RawEvent,
        input: &FrameInput,
        camera: &mut Camera,
        toolbar: &Toolbar,
        pans: bool,
    ) -> Vec<Intent> {
        let holds = |keys: &[KeyCode]| keys.iter().any(|it| input.keyboard.held.contains(it));
        match event {
            RawEvent::MouseMove(point) => self.move_to(point, camera, toolbar),
            RawEvent::MouseDown(button, point) if self.button.is_none_or(|it| it == button) => {
                // A browser may not report a release outside its page.
                let mut intents = Vec::from_iter(self.release());
                intents.extend(self.move_to(point, camera, toolbar));
                let pans = pans || button == MouseButton::Middle || holds(&[KeyCode::Space]);
                self.button = Some(button);
                intents.extend(match button {
                    MouseButton::Left if holds(&[KeyCode::LeftAlt]) => {
                        Some(Intent::Act(Action::Pick))
                    }
                    MouseButton::Right if !toolbar.is_on_level(point) => None,
                    _ => self.press(point, camera, toolbar, pans, button == MouseButton::Right),
                });
                intents
            }
            RawEvent::MouseUp(button, point) if self.button == Some(button) => {
                let mut intents = self.move_to(point, camera, toolbar);
                intents.extend(self.release());
                intents
            }
            RawEvent::Wheel(right, down) => {
                let is_sideways = holds(&[KeyCode::LeftShift, KeyCode::RightShift]);
                let right = right + if is_sideways { down } else { 0 };
                camera.pan((right * WHEEL_PAN * toolbar.zoom).into(), 0.0);
                if let Some(at) = self.position.filter(|_| right == 0 && self.zoom_wait.is_zero()) {
                    camera.zoom(-down, at, toolbar.zoom);
                    self.zoom_wait = ZOOM_INTERVAL;
                }
                Vec::from_iter(self.position.map(|it| Intent::Point(camera.point_at(it))))
            }
            _ => self.touch(event, camera, toolbar, pans),
        }
    }

    fn touch(
        &mut self,
        event: RawEvent,
        camera: &mut Camera,
        toolbar: &Toolbar,
        pans: bool,
    ) -> Vec<Intent> {
        let mut intents = Vec::new();
        match event {
            RawEvent::TouchStart(id, point) => {
                self.fingers.push((id, point));
                if let Some((middle, gap)) = self.pinch() {
                    self.drag = Drag::Pinch(camera.point_at(middle), camera.side as f32 / gap);
                    return vec![Intent::CancelGesture];
                }
                intents = self.move_to(point, camera, toolbar);
                match toolbar.is_on_level(point) && !pans {
                    true => self.drag = Drag::Undecided(point),
                    false => intents.extend(self.press(point, camera, toolbar, pans, false)),
                }
            }
            RawEvent::TouchMove(id, point) => {
                let Some(finger) = self.fingers.iter_mut().find(|it| it.0 == id) else {
                    return intents;
                };
                finger.1 = point;
                match (self.drag, self.pinch()) {
                    (Drag::Pinch(held, side_for_gap), Some((middle, gap))) => {
                        camera.set_side((side_for_gap * gap).round() as i32, middle, toolbar.zoom);
                        camera.anchor(held, middle);
                    }
                    (Drag::Pinch(..), None) => {}
                    (Drag::Undecided(start), _) => {
                        if point.distance(start) > (TOUCH_SLOP * toolbar.zoom) as f32 {
                            intents.extend(self.press(start, camera, toolbar, false, false));
                            intents.extend(self.move_to(point, camera, toolbar));
                        }
                    }
                    _ => intents = self.move_to(point, camera, toolbar),
                }
            }
            RawEvent::TouchEnd(id) => {
                self.fingers.retain(|it| id.is_some_and(|id| it.0 != id));
                if let (Drag::Undecided(start), Some(_)) = (self.drag, id) {
                    intents.extend(self.press(start, camera, toolbar, false, false));
                }
                if self.fingers.is_empty() {
                    intents.extend(self.release());
                    self.position = None;
                }
            }
            _ => {}
        }
        intents
    }

    /// The point between the first two fingers, and their distance.
    fn pinch(&self) -> Option<(ScreenPoint, f32)> {
        let &[(_, one), (_, other), ..] = &self.fingers[..] else { return None };
        Some((
            ScreenPoint((one.0 + other.0) / 2, (one.1 + other.1) / 2),
            one.distance(other).max(1.0),
        ))
    }

    fn press(
        &mut self,
        point: ScreenPoint,
        camera: &Camera,
        toolbar: &Toolbar,
        pans: bool,
        erases: bool,
    ) -> Option<Intent> {
        if let Some(button) = toolbar.button_at(point) {
            Some(Intent::Act(button.action))
        } else if point.is_in(toolbar.minimap) {
            self.drag = Drag::Minimap;
            Some(minimap_intent(point, toolbar))
        } else if !point.is_in(toolbar.view) {
            None
        } else if pans {
            self.drag = Drag::Pan(camera.point_at(point));
            None
        } else {
            self.drag = Drag::Tool;
            Some(Intent::Press { erases })
        }
    }

    fn release(&mut self) -> Option<Intent> {
        self.button = None;
        (std::mem::take(&mut self.drag) == Drag::Tool).then_some(Intent::Release)
    }

    /// Forgets the buttons and fingers that are down, whose releases a menu will get.
    pub(in crate::editor) fn reset(&mut self) {
        *self = Pointer {
            position: self.position.filter(|_| self.fingers.is_empty()),
            has_stale_keys: true,
            ..Pointer::default()
        };
    }

    fn move_to(
        &mut self,
        point: ScreenPoint,
        camera: &mut Camera,
        toolbar: &Toolbar,
    ) -> Vec<Intent> {
        self.position = Some(point);
        match self.drag {
            Drag::Minimap => return vec![minimap_intent(point, toolbar)],
            Drag::Pan(held) => camera.anchor(held, point),
            _ => {}
        }
        // A stroke does not go on behind the bars.
        let [_, top, _, height] = toolbar.view;
        vec![Intent::Point(
            camera.point_at(ScreenPoint(point.0, point.1.clamp(top, top + height - 1))),
        )]
    }

    /// Pans by the keys that are held, and by a drag at the side of the view. With `has_arrows`, the
    /// arrow keys are no other player's.
    pub(in crate::editor) fn advance(
        &mut self,
        input: &FrameInput,
        camera: &mut Camera,
        toolbar: &Toolbar,
        has_arrows: bool,
    ) -> Vec<Intent> {
        use KeyCode::*;
        self.zoom_wait = self.zoom_wait.saturating_sub(input.elapsed);
        let holds = |key| input.keyboard.held.contains(&key);
        let is_shortcut = [LeftControl, RightControl, LeftSuper, RightSuper].into_iter().any(holds);
        let is_down =
            |letter, arrow| !is_shortcut && (holds(letter) || (has_arrows && holds(arrow)));
        let mut way = [[(A, Left), (D, Right)], [(W, Up), (S, Down)]].map(|[less, more]| {
            f64::from(is_down(more.0, more.1)) - f64::from(is_down(less.0, less.1))
        });
        self.has_stale_keys &= way != [0.0; 2];
        if self.has_stale_keys {
            way = [0.0; 2];
        }
        if let (Drag::Tool, Some(ScreenPoint(x, y))) = (self.drag, self.position) {
            let ([left, top, width, height], margin) = (toolbar.view, SCROLL_MARGIN * toolbar.zoom);
            way[0] += 0.5 * (f64::from(x >= left + width - margin) - f64::from(x < left + margin));
            way[1] += 0.5 * (f64::from(y >= top + height) - f64::from(y < top));
        }
        let boost = if holds(LeftShift) { 3.0 } else { 1.0 };
        let distance =
            boost * PAN_SPEED * f64::from(toolbar.zoom) * input.ui_elapsed().as_secs_f64();
        camera.pan(way[0] * distance, way[1] * distance);
        let moved = self.position.filter(|_| way != [0.0; 2]);
        moved.map_or(Vec::new(), |point| self.move_to(point, camera, toolbar))
    }
}

fn minimap_intent(ScreenPoint(x, y): ScreenPoint, toolbar: &Toolbar) -> Intent {
    let [left, top, width, height] = toolbar.minimap.map(f64::from);
    Intent::ScrollTo(
        [(f64::from(x) - left) / width, (f64::from(y) - top) / height].map(|it| it.clamp(0.0, 1.0)),
    )
}
