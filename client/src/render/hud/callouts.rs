//! Short prompts under a local player, for what must be done at once or only works at that spot.

use macroquad::color::{Color, WHITE};
use stompede_shared::{Entity, Keys, Phase, Seat, State, World};

use crate::render::gfx::{ALARM, GOLD, LINE_HEIGHT};
use crate::render::world::{PaneContext, are_allies};

/// A friend this many pixels away is near enough to be a springboard.
const SPRINGBOARD_REACH: f64 = 40.0;
/// A player is told of the springboard after standing by a friend for a time in this range.
const SPRINGBOARD_HINT_SECONDS: std::ops::Range<f64> = 1.0..5.0;
/// At the start everyone stands together and has the controls to read, so there is no such hint.
const SPRINGBOARD_HINT_DELAY_TICKS: u32 = 15 * 60;

pub(crate) fn draw(pane: &PaneContext) {
    let (canvas, view, world) = (pane.canvas(), pane.canvas().viewport, pane.scene.world);
    for figure in pane.own.iter().filter_map(|seat| pane.scene.figure(seat.entity())) {
        let Some((id, colour)) = callout(world, figure.entity(), figure.seconds_in_pose()) else {
            continue;
        };
        let text = pane.prompts_of(figure.entity().id().seat()).format(pane.messages, id);
        let style = canvas.small_style(colour);
        let width = canvas.text_width(&text, style) + 6 * view.zoom;
        let height = LINE_HEIGHT * style.zoom + 2 * view.zoom;
        let (x, y) = pane.camera.to_screen(figure.feet().0, figure.feet().1 + 9.0);
        let left = (x - width / 2).min(view.width - width).max(0);
        // It stays above the hint, and on screen when its player has fallen off.
        let top = y.min(view.height - height - 13 * view.zoom).max(0);
        canvas.dark_box([left, top, width, height]);
        canvas.text(&text, left + 3 * view.zoom, top + 3 * view.zoom / 2, style);
    }
}

/// The id of a player's prompt, and its colour.
fn callout(world: &World, player: &Entity, seconds_in_pose: f64) -> Option<(&'static str, Color)> {
    if world.phase() == Phase::Results || world.activity().is_interlude() {
        return None;
    } else if player.threat().is_some() && player.state() != State::Dead {
        return Some(("hint-duck", ALARM));
    } else if player.can_float(world.players()) {
        return Some(("hint-float", GOLD));
    }
    let is_ducking = |it: &Entity| it.keys().contains(Keys::DOWN);
    let mut friends = world.players().iter().filter(|it| is_springboard_for(it, player, world));
    if is_ducking(player) || !player.is_grounded() || player.state() == State::Dead {
        None
    } else if friends.clone().any(is_ducking) {
        Some(("hint-spring-off", GOLD))
    } else {
        let is_person = |it: &Entity| seat_of(it, world).is_some_and(|seat| !seat.is_bot());
        let is_past_start = world.clock() > SPRINGBOARD_HINT_DELAY_TICKS && world.build().is_none();
        let is_waiting =
            player.state() == State::Idle && SPRINGBOARD_HINT_SECONDS.contains(&seconds_in_pose);
        (is_past_start && is_waiting && friends.any(is_person))
            .then_some(("hint-springboard", WHITE))
    }
}

fn is_springboard_for(friend: &Entity, player: &Entity, world: &World) -> bool {
    let (one, other) = (friend.bounds(), player.bounds());
    let distance =
        (one.left - other.left).pixels().abs().max((one.bottom - other.bottom).pixels().abs());
    let is_friend = || {
        let seats = seat_of(friend, world).zip(seat_of(player, world));
        world.activity().is_cooperative() || seats.is_some_and(|(a, b)| are_allies(a, b))
    };
    friend.id() != player.id()
        && distance < SPRINGBOARD_REACH
        && friend.is_grounded()
        && !matches!(friend.state(), State::Dead | State::Finished)
        && !world.activity().level_kind().is_grid()
        && is_friend()
}

fn seat_of<'a>(player: &Entity, world: &'a World) -> Option<&'a Seat> {
    world.seat(player.id().seat()?)
}

#[cfg(test)]
mod tests {
    use stompede_shared::{Input, Level, Mode, SeatId, WorldCommand};

    use super::*;

    /// The first player's prompt, a moment after `command` in a round of two.
    fn prompt_after(mode: Mode, command: WorldCommand) -> Option<&'static str> {
        let level = Level::from_rows(&["..........", "S........G", "##########"]).unwrap();
        let mut world = World::in_mode(&level, mode);
        world.step(&level, &[1, 2].map(|it| WorldCommand::Join(seat(it), "Ann".into())));
        for tick in 0..245 {
            world.step(&level, &Vec::from_iter((tick == 240).then(|| command.clone())));
        }
        callout(&world, &world.players()[0], 0.0).map(|(id, _)| id)
    }

    fn seat(number: u16) -> SeatId {
        SeatId::new(number).unwrap()
    }

    #[test]
    fn only_a_friend_is_offered_as_a_springboard_or_to_float_to() {
        let mut down = Input::default();
        down.hold(Keys::DOWN);
        for (command, prompt) in [
            (WorldCommand::Input(seat(2), down), "hint-spring-off"),
            (WorldCommand::Respawn(seat(1)), "hint-float"),
        ] {
            assert_eq!(prompt_after(Mode::Coop, command.clone()), Some(prompt));
            assert_eq!(prompt_after(Mode::Race, command), None);
        }
    }
}
