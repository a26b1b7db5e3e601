//! The board over the lobby's playground: the link, the game, the players, and the way to start.
//! The game's keys go on working under it.

mod layout;
mod roster;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::Command;
use stompede_shared::{Mode, Phase, Seat, World};

use super::owner_name;
use super::pause::vote_label;
use super::rules::rough_minutes;
use crate::input::{Button, Prompts, UiEvent};
use crate::messages::{Messages, tr};
use crate::render::hud::clock;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::join_params::JoinParams;
use crate::ui::widgets::Widget;
use layout::{Contents, LobbyButton};

/// A key starts the game only after this long without one, so that presses meant for the podium or
/// a menu do not.
const QUIET_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LobbyOutcome {
    Start,
    ChangeGame,
    Rules,
    Menu,
}

/// What the lobby needs to know about its window.
pub(crate) struct LobbyContext<'a> {
    pub(crate) params: &'a JoinParams,
    /// Those of the first local player.
    pub(crate) prompts: Prompts,
    /// Whether no local player moves or jumps with Enter.
    pub(crate) is_enter_free: bool,
    /// The y at which the playground begins. With `None` the board is not drawn.
    pub(crate) sky_bottom: Option<i32>,
}

#[derive(Default)]
pub(crate) struct Lobby {
    quiet: Duration,
}

impl Lobby {
    /// It consumes the frame's events if one of them is for the board.
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        context: &LobbyContext,
    ) -> Option<LobbyOutcome> {
        let contents = contents(session, context, ui.messages)?;
        let can_start = contents.buttons.iter().any(|it| it.outcome == LobbyOutcome::Start);
        let laid_out = context.sky_bottom.map(|bottom| layout::lay_out(contents, ui, bottom));
        let (board, buttons) = laid_out.unwrap_or_default();
        ui.output.widgets.push(Widget::Board(board));
        self.quiet = if can_start { self.quiet + ui.input.ui_elapsed() } else { Duration::ZERO };
        let outcome = ui.events.iter().find_map(|&event| match event {
            UiEvent::Click(point) => buttons.iter().find(|it| point.is_in(it.1)).map(|it| it.0),
            UiEvent::Press(KeyCode::F4) => Some(LobbyOutcome::Rules),
            // Start is taken, so Select opens the menu.
            UiEvent::Pad(Button::Select) if can_start => Some(LobbyOutcome::Menu),
            UiEvent::Press(KeyCode::Enter) if !context.is_enter_free => None,
            UiEvent::Press(KeyCode::Enter | KeyCode::F9) | UiEvent::Pad(Button::Start)
                if can_start =>
            {
                Some(LobbyOutcome::Start)
            }
            _ => None,
        })?;
        ui.consume_events();
        if outcome == LobbyOutcome::Start && std::mem::take(&mut self.quiet) >= QUIET_TIME {
            session.command(Command::Start);
        }
        Some(outcome)
    }
}

fn contents<'a>(
    session: &'a Session,
    context: &LobbyContext,
    messages: &Messages,
) -> Option<Contents<'a>> {
    let (world, room, params) = (session.world()?, session.room(), context.params);
    let link = link(params);
    let local_only = tr!(messages, "pause-local-only", port = params.address.host_and_port().1);
    let notes = [
        (link.is_none() && params.is_host).then_some(local_only),
        (link.is_some() && room.is_locked).then(|| messages.get("invite-needs-password")),
    ];
    Some(Contents {
        link,
        note: notes.into_iter().flatten().next(),
        mode: world.mode().name(),
        title: game_title(session, world, messages),
        details: details(world, messages),
        players: roster::players(session, world),
        status: status(session, world, &context.prompts, messages),
        buttons: buttons(session, world, context, messages),
    })
}

/// The link by which others can join. Nobody else could use a loopback address, and an invite code
/// is its host's secret.
fn link(JoinParams { address, is_host, ways_in, .. }: &JoinParams) -> Option<String> {
    if *is_host {
        return Some(format!("http://{}", ways_in.first()?.trim_start_matches("http://")));
    }
    let host = address.host_and_port().0;
    let is_loopback = host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback());
    let url = address.to_string().replacen("ws", "http", 1);
    (!is_loopback && !address.is_invite()).then(|| url.trim_end_matches("/rooms/main").into())
}

fn game_title(session: &Session, world: &World, messages: &Messages) -> String {
    let (room, mode) = (session.room(), messages.mode_title(world.mode().name()));
    match room.levels.iter().find(|it| room.first_level.as_ref() == Some(&it.name)) {
        Some(level) => {
            tr!(messages, "lobby-mode-and-level", mode = mode, level = messages.title(&level.title))
        }
        None => mode,
    }
}

fn details(world: &World, messages: &Messages) -> String {
    if world.mode() == Mode::Campaign {
        return messages.get("lobby-campaign");
    }
    let (wins, limit) = (world.wins_for_match(), world.rounds_in_game());
    let (goal, rounds) = match limit {
        Some(count) if world.mode() != Mode::Bomber => {
            (tr!(messages, "lobby-rounds", count = count), count)
        }
        // A close match of two is the typical one.
        _ => (
            tr!(messages, "lobby-wins", count = wins),
            (2 * wins).saturating_sub(1).min(limit.unwrap_or(u32::MAX)),
        ),
    };
    let length =
        tr!(messages, "lobby-length", minutes = rough_minutes(rounds, world.house_rules()));
    let teams = world.seats().iter().filter_map(|it| it.team()).map(|it| it.number()).max();
    let teams = teams.map(|count| tr!(messages, "lobby-teams", count = count.max(2)));
    messages.join("list-items", [goal, length].into_iter().chain(teams))
}

fn status(session: &Session, world: &World, prompts: &Prompts, messages: &Messages) -> Vec<String> {
    if world.phase() == Phase::Results {
        let seconds = world.ticks_left().map_or(0, clock::seconds);
        return vec![tr!(messages, "lobby-starting", seconds = seconds)];
    }
    // The owner counts as ready, since they start the game.
    let is_ready = |seat: &&Seat| seat.is_ready() || session.room().owner == Some(seat.id());
    let ready = world.people().filter(is_ready).count();
    let count = tr!(messages, "lobby-ready-count", ready = ready, count = world.people().count());
    let Some(owner) = owner_name(session).filter(|_| !session.owns_the_room()) else {
        return vec![count];
    };
    let is_unready =
        session.couch().seats().filter_map(|it| world.seat(it)).any(|it| !it.is_ready());
    let next = if is_unready { prompts.format(messages, "lobby-press-ready") } else { count };
    vec![tr!(messages, "lobby-waiting-for", name = owner), next]
}

fn buttons(
    session: &Session,
    world: &World,
    context: &LobbyContext,
    messages: &Messages,
) -> Vec<LobbyButton> {
    let (prompts, is_waiting) = (&context.prompts, world.phase() != Phase::Results);
    let start = match session.owns_the_room() {
        true => Some(messages.get("menu-start")),
        false => vote_label(session, "lobby-vote", messages),
    };
    let start = start.filter(|_| is_waiting);
    let start_key = if context.is_enter_free { "Enter" } else { "F9" };
    let button = |label, outcome, key, pad| LobbyButton {
        label,
        outcome,
        key: prompts.shortcut(messages, key, pad),
    };
    let has_pad_menu = start.is_some() && prompts.is_pad();
    let buttons = [
        start.map(|label| button(label, LobbyOutcome::Start, Some(start_key), Some("Start"))),
        match has_pad_menu {
            true => {
                Some(button(messages.get("pause-menu"), LobbyOutcome::Menu, None, Some("Select")))
            }
            false => (session.owns_the_room() && is_waiting).then(|| {
                button(messages.get("lobby-change-game"), LobbyOutcome::ChangeGame, None, None)
            }),
        },
        is_waiting
            .then(|| button(messages.get("rules-heading"), LobbyOutcome::Rules, Some("F4"), None)),
    ];
    buttons.into_iter().flatten().collect()
}
