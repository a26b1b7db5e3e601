//! Builds a course with its pieces, and finds which of the new ones leave a route.

use std::sync::atomic::AtomicBool;

use stompede_shared::bots::has_route_in_slices;
use stompede_shared::build::{Part, PlacedPiece, Site, Status};
use stompede_shared::editing::{Brush, Change, Document, Object, Prop};
use stompede_shared::{Level, Mode, SeatId};

pub(super) struct Checked {
    pub(super) level: Level,
    /// Whether each piece stays. It means something only for the new ones.
    pub(super) kept: Vec<bool>,
}

struct Attempt {
    checked: Checked,
    has_route: bool,
}

/// Keeps all the new pieces if there is a route with them, or if there was none without them.
/// Otherwise it tries them in the order in which they were placed. Returns `None` if it is cancelled.
pub(super) async fn check(
    course: &Level,
    pieces: &[PlacedPiece],
    stop: &AtomicBool,
) -> Option<Checked> {
    let course = Document::from_level(course);
    let attempt = |kept| attempt(&course, pieces, kept, stop);
    let with_all = attempt(vec![true; pieces.len()]).await?;
    if with_all.has_route {
        return Some(with_all.checked);
    }
    let mut best = attempt(vec![false; pieces.len()]).await?;
    if !best.has_route {
        return Some(with_all.checked);
    }
    let new = Vec::from_iter((0..pieces.len()).filter(|&it| pieces[it].status == Status::New));
    for &index in &new {
        let mut kept = best.checked.kept.clone();
        kept[index] = true;
        if new.iter().any(|&it| !kept[it])
            && let better @ Attempt { has_route: true, .. } = attempt(kept).await?
        {
            best = better;
        }
    }
    Some(best.checked)
}

/// Builds the course with the `kept` pieces, and searches it for a route.
async fn attempt(
    course: &Document,
    pieces: &[PlacedPiece],
    kept: Vec<bool>,
    stop: &AtomicBool,
) -> Option<Attempt> {
    let level = build(course, &Site::checked(pieces, |index| kept[index]))?;
    let has_route = has_route_in_slices(&level, Mode::Build, stop).await?;
    Some(Attempt { checked: Checked { level, kept }, has_route })
}

fn build(course: &Document, pieces: &[PlacedPiece]) -> Option<Level> {
    let (mut document, origin, author) = (course.clone(), course.bounds().first, SeatId::new(1)?);
    for piece in pieces.iter().filter(|it| it.status == Status::Built) {
        let form = piece.form();
        for (cell, part) in form.parts(origin.offset(piece.corner.x, piece.corner.y)) {
            let changes = match part {
                Part::Tile(behavior, style) => {
                    document.overwrite(&Brush::styled(style, behavior), cell, author)
                }
                Part::Entity(kind) => {
                    let mut object = Object::new(kind.name(), cell);
                    let (key, value) = match form.path() {
                        (0, 0) => ("dir", Prop::Text(form.facing.name().into())),
                        (0, down) => ("down", Prop::Number(down.into())),
                        (right, _) => ("right", Prop::Number(right.into())),
                    };
                    object.props.insert(key.into(), value);
                    vec![Change::Object(document.new_object_ids(author).next()?, Some(object))]
                }
            };
            document.apply(&changes).ok()?;
        }
    }
    Some(document.to_level().ok()?.level)
}
