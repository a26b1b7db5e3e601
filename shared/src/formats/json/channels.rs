//! Numbers the channels that join plates and switches to doors, and warns of those with one end.

use std::collections::BTreeMap;

use super::document::JsonNode;
use super::objects::Placed;
use crate::core::Kind;
use crate::formats::entity_names::CHANNEL;
use crate::formats::problem::quoted;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, suggestion};

/// The channels by name. The devices that name none share the one whose name is empty.
#[derive(Default)]
pub(super) struct Channels<'a>(BTreeMap<String, Channel<'a>>);

struct Channel<'a> {
    number: u16,
    /// Where it is first used.
    node: JsonNode<'a>,
    has_door: bool,
    has_trigger: bool,
}

/// Whether an entity's entry names a channel.
pub(super) fn is_named_in(entry: JsonNode) -> bool {
    let value = entry.get("props").and_then(|props| props.get(CHANNEL)?.scalar());
    value.is_some_and(|it| it.is_number() || it.as_str().is_some_and(|name| !name.is_empty()))
}

impl<'a> Channels<'a> {
    /// Adds a device to its channel, and returns the channel's number.
    pub(super) fn join(&mut self, kind: Kind, device: Placed<'a>) -> Result<u16, Problem> {
        let prop = device.prop(CHANNEL);
        let name = match prop.and_then(JsonNode::scalar) {
            Some(number) if number.is_number() => number.to_string(),
            _ => prop.map_or(Ok(""), JsonNode::word)?.into(),
        };
        let (number, node) = (self.0.len() as u16, prop.unwrap_or(device.node));
        let new = Channel { number, node, has_door: false, has_trigger: false };
        let channel = self.0.entry(name).or_insert(new);
        channel.has_door |= kind.is_door();
        channel.has_trigger |= kind.is_trigger();
        Ok(channel.number)
    }

    pub(super) fn check_ends(&self, warnings: &mut Warnings) {
        for (name, channel) in self.0.iter().filter(|(_, it)| it.has_door != it.has_trigger) {
            let subject = match name.is_empty() {
                true => "the channel of the devices that name none".into(),
                false => format!("the channel {}", quoted(name)),
            };
            let message = match channel.has_door {
                true => format!("{subject} has a door, and no plate or switch to open it"),
                false => format!("{subject} has a plate or a switch, and no door"),
            };
            warnings.once(&message, || {
                let has_other_end =
                    |it: &Channel| if channel.has_door { it.has_trigger } else { it.has_door };
                let others =
                    self.0.iter().filter(|(name, it)| !name.is_empty() && has_other_end(it));
                let hint = suggestion(name, others.map(|(name, _)| name.as_str()));
                channel.node.warning(format!("{message}{hint}"))
            });
        }
    }
}
