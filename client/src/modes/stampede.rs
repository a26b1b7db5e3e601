//! Presents a stampede: who is still in, the next cut, and a warning of the herd.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Entity, Phase, Seat};

use super::contest::Contest;
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, LINE_HEIGHT};
use crate::render::hud::{MARGIN, clock, progress_bar};
use crate::render::platformer::herd;
use crate::render::world::PaneContext;
use crate::session::Scene;

pub(super) struct Stampede;

impl Contest for Stampede {
    const ACTIVITY: Activity = Activity::Stampede;
    const EXPLANATION: &'static str = "hud-stampede-explained";
    const RESULT_TITLE: &'static str = "scores-time";

    fn draw_standings(&self, pane: &PaneContext) {
        let (world, canvas, messages) = (pane.scene.confirmed, pane.canvas(), pane.messages);
        progress_bar::draw(pane);
        let is_in = |player: &&Entity| !player.is_out() && player.elimination_ticks() == 0;
        let left = world.players().iter().filter(is_in).count();
        let cut = world.next_cut(pane.scene.level).filter(|_| world.phase() == Phase::Playing);
        let text = match cut {
            Some((_, places)) => tr!(messages, "hud-next-cut", left = left, places = places),
            None => tr!(messages, "hud-still-in", left = left),
        };
        let own = pane.standings.iter().find(|it| pane.own.contains(&it.seat));
        let is_in = own_player(pane).filter(is_in).is_some();
        let is_at_risk = is_in && own.zip(cut).is_some_and(|(own, (_, places))| own.place > places);
        let (view, style) = (canvas.viewport, canvas.style(if is_at_risk { ALARM } else { WHITE }));
        let top = (MARGIN + 3 * (LINE_HEIGHT + 1) - 4) * view.zoom;
        let pitch = LINE_HEIGHT * view.zoom;
        for (row, line) in (0..).zip(canvas.wrap(&text, view.width - 2 * MARGIN * view.zoom, style))
        {
            let width = canvas.text_width(&line, style);
            let area @ [left, top, ..] =
                [(view.width - width) / 2, top + row * pitch, width, pitch];
            canvas.keep_clear(area);
            canvas.text(&line, left, top, style);
        }
    }

    fn advice(&self, pane: &PaneContext) -> Option<String> {
        let player = own_player(pane).filter(|player| !player.is_out())?;
        if player.elimination_ticks() > 0 {
            return Some(pane.messages.get("hud-missed-cut"));
        }
        (pane.followed == player.id().seat() && herd::is_close(pane))
            .then(|| pane.messages.get("hud-herd-close"))
    }

    fn result(&self, seat: &Seat, scene: &Scene, messages: &Messages) -> String {
        let is_out = scene.confirmed.entity(seat.id().entity()).is_some_and(Entity::is_out);
        match seat.time() {
            Some(ticks) => clock::format_exact(ticks),
            None if is_out => messages.get("scores-out"),
            None => "-".into(),
        }
    }
}

fn own_player<'a>(pane: &PaneContext<'a>) -> Option<&'a Entity> {
    pane.scene.confirmed.entity(pane.own.first()?.entity())
}
