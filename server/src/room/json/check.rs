//! Encodes the result of a level's check as JSON.

use serde_json::json;
use stompede_shared::protocol::LevelCheck;

/// The `check` message. For an arena or a versus map, `route` says whether it can be played.
pub(in crate::room) fn check(check: &LevelCheck) -> String {
    let marks =
        check.marks.iter().map(|(mark, at)| json!({"kind": mark.name(), "x": at.x, "y": at.y}));
    let fields = json!({
        "route": check.passes,
        "time": check.ticks.map(super::seconds),
        "furthest": check.furthest.map(|at| json!({"x": at.x, "y": at.y})),
        "marks": Vec::from_iter(marks),
        "errors": check.errors,
    });
    json!({"check": fields}).to_string()
}
