//! Encodes events as JSON.

use serde::Serialize;
use stompede_shared::protocol::EventDetail;
use stompede_shared::{Event, Tick};

#[derive(Serialize)]
pub(super) struct EventFields {
    tick: u32,
    kind: &'static str,
    /// `None` for an event that is about no entity.
    entity: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(flatten)]
    detail: Option<DetailField>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum DetailField {
    Other(u32),
    Cell { x: i32, y: i32 },
    Index(u16),
    Item(&'static str),
    On(bool),
}

impl EventFields {
    pub(super) fn new(tick: Tick, event: Event) -> EventFields {
        let (name, detail) = event.deed.describe();
        let cause = event.deed.is_death().then_some(name);
        let detail = match detail {
            EventDetail::None => None,
            EventDetail::Other(other) => Some(DetailField::Other(other.number())),
            EventDetail::Cell(cell) => Some(DetailField::Cell { x: cell.x, y: cell.y }),
            EventDetail::Index(index) => Some(DetailField::Index(index)),
            EventDetail::Item(item) => Some(DetailField::Item(item)),
            EventDetail::On(is_on) => Some(DetailField::On(is_on)),
        };
        EventFields {
            tick: tick.0,
            kind: if cause.is_some() { "died" } else { name },
            entity: Some(event.who.number()).filter(|&id| id != 0),
            cause,
            detail,
        }
    }
}
