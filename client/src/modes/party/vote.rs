//! Presents a party's vote on the next level.

use stompede_shared::{Activity, Phase, Seat, World};

use super::{ballots, draw_heading, free_area, standings};
use crate::audio::Effect;
use crate::messages::{Messages, tr};
use crate::modes::presenter::{Framing, Presenter};
use crate::render::hud::{EventLog, clock};
use crate::render::world::PaneContext;
use crate::session::Scene;

pub(in crate::modes) struct Vote;

impl Presenter for Vote {
    fn activity(&self) -> Activity {
        Activity::Vote
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    fn results_effect(&self) -> Effect {
        Effect::Checkpoint
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "hint-vote"
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (world, view) = (pane.scene.confirmed, pane.canvas().viewport);
        let subheading =
            if world.phase() == Phase::Results { String::new() } else { instructions(pane) };
        draw_heading(pane.canvas(), &heading(pane.scene, pane.messages), &subheading);

        let platforms = ballots::platforms(pane.scene.level, pane.level_view, pane.camera.origin);
        let Some(&[_, platform_top, ..]) = platforms.first() else { return };
        let free = free_area(view, pane.level_view, platform_top);
        let ranked = if world.round_number() > 1 { world.seats().len() } else { 0 };
        let layout = ballots::Layout::new(view, free, &platforms, ranked);
        standings::draw(pane, &standings::entries(world), layout.standings, 0.0);
        ballots::draw(pane, &layout, &platforms);
    }

    fn results_heading(&self, _: &Scene, messages: &Messages) -> String {
        messages.get("party-heading")
    }
}

pub(super) fn heading(scene: &Scene, messages: &Messages) -> String {
    let world = scene.confirmed;
    let (round, rounds) = (world.round_number(), world.rounds_in_game().unwrap_or_default());
    let mode = messages.mode_title(world.next_activity().unwrap_or_default().name());
    let round = tr!(messages, "party-round", round = round, rounds = rounds, mode = mode);
    if world.phase() == Phase::Results {
        let chosen = scene.level.ballots().get(world.leading_ballot());
        let level = chosen.map(|it| messages.title(&it.title)).unwrap_or_default();
        return tr!(messages, "party-round-chosen", round = round, level = level);
    }
    match world.ticks_left().map(clock::seconds) {
        Some(left) => tr!(messages, "party-round-begins", round = round, seconds = left),
        None => round,
    }
}

/// Addresses the first local player who is not ready, since each player has different keys.
fn instructions(pane: &PaneContext) -> String {
    let (world, messages) = (pane.scene.world, pane.messages);
    let is_awaited = |seat: &&Seat| !seat.is_idle() && !seat.is_sitting_out();
    let mut own = pane.own.iter().filter_map(|&it| world.seat(it));
    let Some(seat) = own.find(|seat| !seat.is_ready() && !seat.is_sitting_out()) else {
        let voters = Vec::from_iter(world.people().filter(is_awaited));
        let ready = voters.iter().filter(|seat| seat.is_ready()).count();
        return tr!(messages, "party-ready-count", ready = ready, count = voters.len());
    };
    let id = if pane.own.len() > 1 { "party-player-press-ready" } else { "party-press-ready" };
    let action = pane.prompts_of(Some(seat.id())).substitute("{action}");
    let press = tr!(messages, id, name = seat.name(), action = action);
    let has_choice = pane.scene.level.ballots().len() > 1;
    if has_choice { tr!(messages, "party-vote-first", next = press) } else { press }
}
