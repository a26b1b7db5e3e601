//! Draws the players and monsters of an arena, sorted by depth.

use macroquad::color::WHITE;
use stompede_shared::{Entity, Facing, Seat, State};

use crate::assets::Region;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::pictures::{draw_marks, draw_player};
use crate::render::world::{PaneContext, are_allies, contrast};

/// A player on a bomb is drawn this many pixels higher, so that the bomb stays visible.
const BOMB_HEIGHT: f64 = 7.0;
/// The number of bombs that a full room can lay.
const MAX_BOMBS: usize = 2_048;
/// From a player's feet to the sprite's, in pixels. The curse is beside the marker of a local player.
const SHIELD_OFFSET: (f64, f64) = (0.0, 2.0);
const CURSE_OFFSET: (f64, f64) = (8.0, -15.0);
const GHOST_OPACITY: f32 = 0.75;
/// The length of a monster's death animation.
const MONSTER_DEATH_SECONDS: f64 = 0.6;

pub(crate) fn draw(pane: &PaneContext) {
    let PaneContext { scene, camera, .. } = pane;
    let canvas = camera.canvas;
    let mut walkers = Vec::from_iter(
        camera.visible(scene.figures).filter_map(|it| Some((it, sprite(pane, it)?))),
    );
    let bombs = Vec::from_iter(bombs(pane));
    walkers.sort_by_key(|(it, _)| {
        (it.entity().is_haunting(), it.feet().1 as i32, pane.is_featured(it))
    });
    for (figure, region) in walkers {
        let (entity, seat, (x, y)) = (figure.entity(), pane.seat_of(figure), figure.feet());
        let is_flipped = seat.is_none() && entity.facing() == Facing::Left;
        let opacity = if entity.is_haunting() { GHOST_OPACITY } else { pane.blink_opacity(figure) };
        let y = y - height_on(bombs.iter().copied(), figure);
        let area = canvas.standing_area(region, camera.to_screen(x, y));
        let hat = seat.map_or(0, Seat::hat);
        canvas.outlined(contrast::of_figure(pane, figure), || {
            draw_player(canvas, region, hat, area, is_flipped, WHITE.with_alpha(opacity))
        });
        if let Some(seat) = seat.filter(|_| figure.state() != State::Dead) {
            draw_marks(canvas, seat, area, opacity);
        }
        draw_shield_and_curse(pane, entity, (x, y));

        let target = pane
            .is_featured(figure)
            .then(|| scene.world.toss_target(scene.level, entity))
            .flatten();
        if let (Some(cell), Some(aim)) = (target, canvas.atlas.frame("blasts", "aim", 0.0)) {
            let player_colour = canvas.player_colour(seat.map_or(0, Seat::colour));
            canvas.stretch(aim, camera.area(cell.bounds()), Flip::NONE, player_colour);
        }
    }
}

fn draw_shield_and_curse(
    PaneContext { camera, .. }: &PaneContext,
    player: &Entity,
    (x, y): (f64, f64),
) {
    let canvas = camera.canvas;
    let draw = |name, (right, down)| {
        if let Some(region) = canvas.atlas.frame("blasts", name, canvas.ambient_seconds()) {
            canvas.sprite_at_feet(region, camera.to_screen(x + right, y + down), Flip::NONE, WHITE);
        }
    };
    if player.bomber_stats().is_some_and(|it| it.has_shield) {
        draw("arena-shield", SHIELD_OFFSET);
    }
    if player.curse().is_some() {
        draw("curse-mark", CURSE_OFFSET);
    }
}

/// How many pixels higher to draw a figure because it stands on a bomb.
pub(crate) fn height_on_bomb(pane: &PaneContext, figure: &Figure) -> f64 {
    height_on(bombs(pane), figure)
}

fn bombs<'a>(pane: &PaneContext<'a>) -> impl Iterator<Item = &'a Figure> {
    let is_lying = |it: &&Figure| it.entity().fuse().is_some() && it.entity().flight().is_none();
    pane.scene.figures.iter().filter(is_lying).take(MAX_BOMBS)
}

fn height_on<'a>(bombs: impl Iterator<Item = &'a Figure>, figure: &Figure) -> f64 {
    let gaps = bombs.map(|bomb| (bomb.x() - figure.x()).abs() + (bomb.y() - figure.y()).abs());
    BOMB_HEIGHT * (2.0 - gaps.fold(16.0, f64::min) / 8.0).min(1.0)
}

/// A player has a clip for each state and facing. It restarts when either changes.
fn sprite(pane: &PaneContext, figure: &Figure) -> Option<Region> {
    let (atlas, entity, seconds) =
        (&pane.canvas().atlas, figure.entity(), figure.seconds_in_pose());
    let progress = if figure.state() == State::Walk { figure.pixels_in_pose() } else { seconds };
    let Some(seat) = pane.seat_of(figure) else {
        let clip = |pose| atlas.clip("blasts", &format!("{}-{pose}", entity.kind().name()));
        return match figure.state() {
            State::Dead => clip("dead")
                .filter(|_| seconds < MONSTER_DEATH_SECONDS)
                .map(|it| it.frame_once(seconds / MONSTER_DEATH_SECONDS)),
            _ => clip("walk").map(|it| it.frame(figure.pixels_in_pose())),
        };
    };
    let clips = atlas.coloured("bomber", seat.colour());
    let has_won = pane.scene.confirmed.winner().is_some_and(|winner| are_allies(winner, seat));
    Some(match figure.state() {
        State::Dead if entity.is_haunting() => clips.get("ghost")?.frame(pane.scene.seconds),
        State::Dead => clips.get("dead")?.frame_once(seconds),
        State::Idle if has_won => clips.get("finished")?.frame(seconds),
        state => {
            // A player whom the floor carries keeps still.
            let state = if state == State::Slide { State::Idle } else { state };
            clips.get(&format!("{}-{}", state.name(), entity.facing().name()))?.frame(progress)
        }
    })
}
