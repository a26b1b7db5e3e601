//! Draws plates, switches and doors, each with the mark of its channel.

use macroquad::color::WHITE;

use crate::assets::channel_mark;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::world::PaneContext;

/// This many pixels of an open door stay in view.
const DOOR_STUB: f32 = 3.0;

pub(super) fn draw(pane: &PaneContext) {
    for figure in pane.camera.visible(pane.scene.figures) {
        let (entity, (x, y)) = (figure.entity(), figure.feet());
        let Some(channel) = entity.channel(pane.scene.level) else { continue };
        let mark_y = match entity.openness() {
            Some(openness) => draw_door(pane, figure, openness),
            None => {
                let name = format!("{}-{}", entity.kind().name(), figure.state().name());
                pane.draw_thing(&name, (x, y), Flip::NONE, WHITE);
                // On the floor below it, where no player who uses it hides the mark.
                y + 7.0
            }
        };
        pane.draw_thing_around(&channel_mark(channel), (x, mark_y), Flip::NONE, WHITE);
    }
}

/// A door slides up out of sight. Returns the y of its mark, which stays on what is left of it.
fn draw_door(pane: &PaneContext, figure: &Figure, openness: f32) -> f64 {
    let (canvas, (x, bottom)) = (pane.canvas(), figure.feet());
    let Some([left, top, width, height]) = canvas.atlas.frame("things", "door", 0.0) else {
        return figure.y();
    };
    let rise = ((f32::from(height) - DOOR_STUB) * openness) as u16;
    let foot = pane.camera.to_screen(x, bottom - f64::from(rise));
    canvas.sprite_at_feet([left, top + rise, width, height - rise], foot, Flip::NONE, WHITE);
    ((figure.y() + bottom) / 2.0 - f64::from(rise)).max(figure.y())
}
