//! The F3 overlay: predicted and confirmed hitboxes, the tiles being tested, and network statistics.

use std::time::Duration;

use macroquad::color::{Color, WHITE};
use stompede_shared::World;

use super::transform::CameraTransform;
use crate::messages::{Messages, tr};
use crate::render::gfx::LINE_HEIGHT;
use crate::session::{Scene, Stats};

const PREDICTED: Color = Color::new(0.3, 1.0, 0.4, 1.0);
const CONFIRMED: Color = Color::new(1.0, 0.35, 0.9, 1.0);
const TESTED: Color = Color::new(1.0, 0.9, 0.2, 1.0);
/// The frame rate is averaged over this time.
const FPS_WINDOW: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct DebugOverlay {
    frames: u32,
    counted_for: Duration,
    frames_per_second: Option<f64>,
    can_drag: bool,
}

impl DebugOverlay {
    /// `can_drag` is whether the mouse can move the player.
    pub(crate) fn update(&mut self, elapsed: Duration, can_drag: bool) {
        self.can_drag = can_drag;
        self.frames += 1;
        self.counted_for += elapsed;
        if self.counted_for >= FPS_WINDOW {
            self.frames_per_second = Some(f64::from(self.frames) / self.counted_for.as_secs_f64());
            (self.frames, self.counted_for) = (0, Duration::ZERO);
        }
    }

    pub(crate) fn draw(
        &self,
        camera: &CameraTransform,
        scene: &Scene,
        stats: Stats,
        messages: &Messages,
    ) {
        let (canvas, zoom) = (camera.canvas, camera.canvas.viewport.zoom);
        for cell in scene.world.entities().iter().flat_map(|entity| entity.cells_under_test()) {
            let alpha = if scene.level.is_solid(cell) { 0.5 } else { 0.2 };
            canvas.fill(camera.area(cell.bounds()), TESTED.with_alpha(alpha));
        }
        for (world, colour) in [(scene.confirmed, CONFIRMED), (scene.world, PREDICTED)] {
            for entity in world.entities() {
                canvas.outline(camera.area(entity.bounds()), (zoom + 1) / 2, colour);
            }
        }

        let position = |label, world: &World| {
            let (label, tick) = (messages.get(label), world.tick().to_string());
            let Some(player) = scene.seat.and_then(|seat| world.entity(seat.entity())) else {
                return tr!(messages, "debug-tick", world = label, tick = tick);
            };
            let [x, y] =
                [player.position().x, player.position().y].map(|it| format!("{:.1}", it.pixels()));
            tr!(messages, "debug-position", world = label, x = x, y = y, tick = tick)
        };
        let Stats { lead, margin, corrections, round_trip, .. } = stats;
        let fps = self.frames_per_second.map_or("-".into(), |rate| format!("{rate:.0}"));
        let rates = tr!(messages, "debug-rates", fps = fps, milliseconds = round_trip.as_millis());
        let prediction = tr!(
            messages,
            "debug-prediction",
            lead = lead,
            margin = margin,
            corrections = corrections
        );
        let lines = [
            (rates, WHITE),
            (prediction, WHITE),
            (position("debug-predicted", scene.world), PREDICTED),
            (position("debug-server", scene.confirmed), CONFIRMED),
            (
                messages.get(if self.can_drag { "debug-tiles-and-drag" } else { "debug-tiles" }),
                TESTED,
            ),
        ];
        for (row, (text, colour)) in (0..).zip(lines) {
            let style = canvas.small_style(colour);
            canvas.text(&text, 5 * zoom, 56 * zoom + row * LINE_HEIGHT * style.zoom, style);
        }
    }
}
