//! Draws a player of a platform level: their pose, and whatever protects, stuns or carries them.

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::GhostFrame;
use stompede_shared::{Facing, Keys, Power, Seat, State};

use crate::assets::Region;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::pictures::{draw_marks, draw_player};
use crate::render::world::{PaneContext, body_height, feet_on_ground};

const STAR_COLOURS_PER_SECOND: f64 = 14.0;
/// A star or a shield flickers for its last this many ticks, as a warning.
const EXPIRY_WARNING_TICKS: u32 = 90;
const GHOST_TINT: Color = Color::new(0.85, 0.95, 1.0, 0.6);
/// The images behind a boosted player: how many seconds behind, and how opaque.
const AFTERIMAGES: [(f64, f32); 2] = [(0.08, 0.2), (0.04, 0.4)];
/// The opacity of a remote player who is out, so that they hide nothing from those who are in.
const OUT_OPACITY: f32 = 0.55;

/// Whether a player floats to a friend or is out, and so flies in front of the level.
pub(crate) fn is_airborne(figure: &Figure) -> bool {
    figure.state() == State::Dead && (figure.entity().is_floating() || figure.entity().is_out())
}

pub(super) fn draw(pane: &PaneContext, figure: &Figure, seat: &Seat, opacity: f32) {
    let (entity, canvas) = (figure.entity(), pane.canvas());
    let is_lit = |ticks: u32| ticks > EXPIRY_WARNING_TICKS || ticks % 20 > 10;
    let colour = match !canvas.reduced_motion && is_lit(entity.star_ticks()) {
        true => (pane.scene.seconds * STAR_COLOURS_PER_SECOND) as usize,
        false => seat.colour(),
    };
    let (poses, progress) = pose(pane, figure);
    let Some(region) = frame(pane, colour, entity.power(), poses, progress) else { return };
    let area @ [left, top, width, height] = pane.area_of(figure, region);
    let draw_in = |area, opacity| {
        let faces_left = entity.facing() == Facing::Left;
        draw_player(canvas, region, seat.hat(), area, faces_left, WHITE.with_alpha(opacity));
    };
    if entity.boost_ticks() > 0 && !canvas.reduced_motion {
        for (seconds, faintness) in AFTERIMAGES {
            let [right, down] = [entity.velocity().x, entity.velocity().y]
                .map(|speed| canvas.viewport.scale(speed.pixels_per_second() * seconds));
            draw_in([left - right, top - down, width, height], opacity * faintness);
        }
    }
    draw_in(area, opacity * pane.blink_opacity(figure));
    if !matches!(figure.state(), State::Dead | State::Pipe) {
        draw_marks(canvas, seat, area, opacity);
    }

    let ((x, y), tint) = (feet_on_ground(pane.scene.level, figure), WHITE.with_alpha(opacity));
    let height = body_height(figure);
    if figure.state() == State::Stunned {
        pane.draw_thing_around("stun-stars", (x, y - height - 3.0), Flip::NONE, tint);
    }
    let shield = entity.item_shield_ticks();
    if (is_lit(shield) || (canvas.reduced_motion && shield > 0))
        && !matches!(figure.state(), State::Dead | State::Pipe)
    {
        let name = if height > 16.0 { "big-shield-bubble" } else { "shield-bubble" };
        pane.draw_thing_around(name, (x, y - height / 2.0 - 1.0), Flip::NONE, tint);
    }
}

/// Draws those who float in a bubble, and those who are out on a cloud.
pub(super) fn draw_airborne(pane: &PaneContext) {
    let canvas = pane.canvas();
    for figure in pane.camera.visible(pane.scene.figures).filter(|it| is_airborne(it)) {
        let (Some(seat), entity) = (pane.seat_of(figure), figure.entity()) else { continue };
        let is_faint = entity.is_out() && !pane.is_featured(figure);
        let tint = WHITE.with_alpha(if is_faint { OUT_OPACITY } else { 1.0 });
        let flip = Flip::horizontal_if(entity.facing() == Facing::Left);
        let bob = (canvas.ambient_seconds() * 4.0 + seat.colour() as f64).sin();
        let (x, y) = feet_on_ground(pane.scene.level, figure);
        let y = y + bob;
        let pose = if entity.is_out() { "idle" } else { "fall" };
        if let Some(region) = frame(pane, seat.colour(), Power::Small, [pose; 2], 0.0) {
            let area = canvas.standing_area(region, pane.camera.to_screen(x, y));
            draw_player(canvas, region, seat.hat(), area, flip.horizontal, tint);
            draw_marks(canvas, seat, area, tint.a);
        }
        if entity.is_floating() {
            pane.draw_thing_around("float-bubble", (x, y - 9.0), Flip::NONE, tint);
            continue;
        }
        if entity.elimination_ticks() == 0 && pane.scene.world.has_combat() {
            pane.draw_thing("item-trap", (x, y + 17.0), Flip::NONE, tint);
        }
        pane.draw_thing_around("out-cloud", (x, y + 2.0), flip, tint);
    }
}

pub(super) fn draw_ghosts(pane: &PaneContext) {
    for shown in super::ghosts(pane.scene) {
        let GhostFrame { feet: (x, y), state, facing, power, .. } = shown.frame;
        let progress = match state {
            State::Run => x.abs(),
            State::Climb => y.abs(),
            _ => pane.scene.seconds,
        };
        if let Some(region) = frame(pane, shown.player_colour(), power, clips(state), progress) {
            let flip = Flip::horizontal_if(facing == Facing::Left);
            pane.canvas().sprite_at_feet(region, pane.camera.to_screen(x, y), flip, GHOST_TINT);
        }
    }
}

/// The names of a player's clips as in [`clips`], and the progress through them.
fn pose(pane: &PaneContext, figure: &Figure) -> ([&'static str; 2], f64) {
    let (entity, seconds) = (figure.entity(), pane.scene.seconds);
    let is_ducking = entity.power() == Power::Small && entity.keys().contains(Keys::DOWN);
    match figure.state() {
        State::Pound if entity.wind_up_ticks().is_some() => {
            (["pound-spin", "jump"], figure.seconds_in_pose())
        }
        State::Idle if is_ducking => (["duck", "idle"], seconds),
        state @ State::Run => (clips(state), figure.travelled()),
        state @ State::Climb => (clips(state), figure.pixels_in_pose()),
        state => (clips(state), seconds),
    }
}

/// The name of a state's clip, and of the one to use if a sheet lacks that.
fn clips(state: State) -> [&'static str; 2] {
    let nearest = match state {
        State::Pipe => return ["crouch", "idle"],
        State::Climb | State::Cling => State::Jump,
        State::Pound => State::Fall,
        State::Slide | State::Stunned => State::Skid,
        _ => State::Idle,
    };
    [state.name(), nearest.name()]
}

/// A clip is `POWER-POSE`, or else `POSE`.
fn frame(
    pane: &PaneContext,
    colour: usize,
    power: Power,
    poses: [&str; 2],
    progress: f64,
) -> Option<Region> {
    let clips = pane.canvas().atlas.coloured("hero", colour);
    let clip = |pose: &str| match power {
        Power::Small => clips.get(pose),
        power => clips.get(&format!("{}-{pose}", power.name())).or(clips.get(pose)),
    };
    poses.into_iter().find_map(clip).map(|clip| clip.frame(progress))
}
