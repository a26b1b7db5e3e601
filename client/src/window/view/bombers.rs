//! The players and monsters of an arena, the nearer over the further.

use macroquad::color::WHITE;
use stompede_shared::{Facing, Seat, State};

use super::Shot;
use super::canvas::Flip;
use super::figures::shield_opacity;
use crate::Figure;
use crate::assets::Region;

/// A player on a bomb stands this many pixels higher, so that it shows under them.
const BOMB_HEIGHT: f64 = 7.0;
/// All that a full room can lay.
const MAX_BOMBS: usize = 2_048;
const GHOST_OPACITY: f32 = 0.75;
/// The seconds in which a monster's death plays.
const MONSTERS_END: f64 = 0.6;

pub(super) fn draw(shot: &Shot) {
    let Shot { scene, lens, .. } = shot;
    let canvas = lens.canvas;
    let mut walkers =
        Vec::from_iter(lens.showing(scene.figures).filter_map(|it| Some((it, picture(shot, it)?))));
    let bombs = Vec::from_iter(bombs(shot));
    walkers
        .sort_by_key(|(it, _)| (it.entity().is_haunting(), it.feet().1 as i32, shot.is_viewer(it)));
    for (figure, region) in walkers {
        let (entity, seat, (x, y)) = (figure.entity(), shot.seat_of(figure), figure.feet());
        let flip =
            Flip { sideways: seat.is_none() && entity.facing() == Facing::Left, ..Flip::NONE };
        let opacity =
            if entity.is_haunting() { GHOST_OPACITY } else { shield_opacity(shot, figure) };
        canvas.stand(
            region,
            lens.at(x, y - rise_on(bombs.iter().copied(), figure)),
            flip,
            WHITE.with_alpha(opacity),
        );

        let target =
            shot.is_viewer(figure).then(|| scene.world.toss_target(scene.level, entity)).flatten();
        if let (Some(cell), Some(aim)) = (target, canvas.atlas.frame("blasts", "aim", 0.0)) {
            let tone = canvas.tone(seat.map_or(0, Seat::colour));
            canvas.stretch(aim, lens.area(cell.bounds()), Flip::NONE, tone);
        }
    }
}

/// How many pixels above its place to draw a figure.
pub(super) fn rise(shot: &Shot, figure: &Figure) -> f64 {
    rise_on(bombs(shot), figure)
}

fn bombs<'a>(shot: &Shot<'a>) -> impl Iterator<Item = &'a Figure> {
    shot.scene.figures.iter().filter(|it| it.entity().fuse().is_some()).take(MAX_BOMBS)
}

fn rise_on<'a>(bombs: impl Iterator<Item = &'a Figure>, figure: &Figure) -> f64 {
    let gaps = bombs.map(|bomb| (bomb.x() - figure.x()).abs() + (bomb.y() - figure.y()).abs());
    BOMB_HEIGHT * (2.0 - gaps.fold(16.0, f64::min) / 8.0).min(1.0)
}

/// A player has a clip for each state and facing, which begins anew with every change of either.
fn picture(shot: &Shot, figure: &Figure) -> Option<Region> {
    let (atlas, entity, seconds) =
        (&shot.lens.canvas.atlas, figure.entity(), figure.seconds_in_pose());
    let progress = if figure.state() == State::Walk { figure.pixels_in_pose() } else { seconds };
    let Some(seat) = shot.seat_of(figure) else {
        let clip = |pose| atlas.clip("blasts", &format!("{}-{pose}", entity.kind().name()));
        return match figure.state() {
            State::Dead => clip("dead")
                .filter(|_| seconds < MONSTERS_END)
                .map(|it| it.played(seconds / MONSTERS_END)),
            _ => clip("walk").map(|it| it.frame(figure.pixels_in_pose())),
        };
    };
    let clips = atlas.coloured("bomber", seat.colour());
    let has_won = shot.scene.confirmed.winner().is_some_and(|winner| winner.id() == seat.id());
    Some(match figure.state() {
        State::Dead if entity.is_haunting() => clips.get("ghost")?.frame(shot.scene.seconds),
        State::Dead => clips.get("dead")?.played(seconds),
        State::Idle if has_won => clips.get("finished")?.frame(seconds),
        state => {
            clips.get(&format!("{}-{}", state.name(), entity.facing().name()))?.frame(progress)
        }
    })
}
