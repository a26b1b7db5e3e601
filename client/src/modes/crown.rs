//! Presents a round of crown: who holds it, and how long each player or team has.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Entity, Seat, TeamStanding, Tick, World};

use super::contest::Contest;
use super::placings::is_own_team;
use crate::messages::{Messages, tr};
use crate::render::hud::chips::{self, Chip};
use crate::render::world::{PaneContext, team_mark};

/// The HUD lists this many leaders, and then the holder and the pane's own players.
const LEADERS: usize = 3;

pub(super) struct Crown;

impl Contest for Crown {
    const ACTIVITY: Activity = Activity::Crown;
    const EXPLANATION: &'static str = "hud-crown-explained";
    const RESULT_TITLE: &'static str = "scores-held";

    fn draw_standings(&self, pane: &PaneContext) {
        let (world, canvas) = (pane.scene.confirmed, pane.canvas());
        let holder = pane.scene.world.entities().iter().find_map(Entity::holder);
        let holder = holder.and_then(|id| world.seat(id.seat()?));
        let chip = |label: String, ticks: u32, is_holding: bool| Chip {
            icons: Vec::from_iter(is_holding.then(|| "crown-icon".into())),
            text: tr!(pane.messages, "hud-held", name = label, seconds = ticks / Tick::PER_SECOND)
                .trim()
                .into(),
            colour: WHITE,
            is_own: false,
            progress: f64::from(ticks) / f64::from(World::CROWN_TICKS_TO_WIN),
        };
        let of_team = |it: TeamStanding| {
            let mut chip =
                chip(String::new(), it.score, holder.and_then(Seat::team) == Some(it.team));
            chip.icons.push(team_mark(it.team));
            Chip { is_own: is_own_team(pane, it.team), ..chip }
        };
        let mut all =
            Vec::from_iter(world.team_standings(pane.scene.level).into_iter().map(of_team));
        if all.is_empty() {
            let seats = pane.standings.iter().filter_map(|it| world.seat(it.seat));
            all.extend(seats.enumerate().filter_map(|(index, seat)| {
                let (is_own, is_holding) = (pane.own.contains(&seat.id()), holder == Some(seat));
                let is_leader = index < LEADERS && seat.round_score() > 0;
                (is_own || is_holding || is_leader).then(|| Chip {
                    colour: canvas.player_colour(seat.colour()),
                    is_own,
                    ..chip(chips::short_name(canvas, seat), seat.round_score(), is_holding)
                })
            }));
        }
        chips::draw_in_hud(canvas, &all);
    }

    fn format_score(&self, ticks: u32, messages: &Messages) -> String {
        let seconds = format!("{:.1}", f64::from(ticks) / f64::from(Tick::PER_SECOND));
        tr!(messages, "scores-seconds", seconds = messages.decimal(seconds))
    }
}
