//! Presents a round of flags: each team's captures, and where its flag is.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Entity, Team, World};

use super::contest::Contest;
use super::placings::is_own_team;
use crate::messages::tr;
use crate::render::gfx::ALARM;
use crate::render::hud::chips::{self, Chip};
use crate::render::world::{PaneContext, team_mark};

pub(super) struct Flags;

impl Contest for Flags {
    const ACTIVITY: Activity = Activity::Flags;
    const EXPLANATION: &'static str = "hud-flags-explained";
    const RESULT_TITLE: &'static str = "scores-captures";

    /// The teams are in the order of their bases, whoever leads.
    fn draw_standings(&self, pane: &PaneContext) {
        let standings = pane.scene.confirmed.team_standings(pane.scene.level);
        let mut flags = Vec::from_iter(flags(pane));
        flags.sort_by_key(|&(team, _)| team);
        let chip = |(team, flag): (Team, &Entity)| {
            let captures = standings.iter().find(|it| it.team == team).map_or(0, |it| it.score);
            let place = match flag.holder() {
                Some(_) => "taken",
                None if flag.is_at_home() => "home",
                None => "dropped",
            };
            let (id, target) = ("hud-captures", World::CAPTURES_TO_WIN);
            let text = tr!(pane.messages, id, captures = captures, target = target, place = place);
            Chip {
                colour: if flag.is_at_home() { WHITE } else { ALARM },
                is_own: is_own_team(pane, team),
                progress: f64::from(captures) / f64::from(target),
                ..Chip::new(team_mark(team), text)
            }
        };
        chips::draw_in_hud(pane.canvas(), &Vec::from_iter(flags.into_iter().map(chip)));
    }

    fn advice(&self, pane: &PaneContext) -> Option<String> {
        let world = pane.scene.world;
        let mut holders = flags(pane).filter_map(|(_, flag)| flag.holder()?.seat());
        let team = world.seat(holders.find(|seat| pane.own.contains(seat))?)?.team()?;
        let is_home = flags(pane).any(|(owner, flag)| owner == team && flag.is_at_home());
        Some(pane.messages.get(if is_home { "hud-bring-it-home" } else { "hud-own-flag-missing" }))
    }
}

fn flags<'a>(pane: &PaneContext<'a>) -> impl Iterator<Item = (Team, &'a Entity)> {
    let level = pane.scene.level;
    pane.scene.world.entities().iter().filter_map(move |it| Some((it.flag_team(level)?, it)))
}
