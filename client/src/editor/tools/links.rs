//! Joins pipes to pipes by their ids, and plates and switches to doors by their channels.

use std::collections::{BTreeMap, BTreeSet};

use stompede_shared::editing::{Document, Object, ObjectId, Prop};

use super::draft::Draft;
use super::objects::{name, set_text, text};

/// A door, or a plate or a switch that opens the doors on its channel.
pub(in crate::editor) struct Device {
    pub(in crate::editor) is_door: bool,
    /// Devices that name no channel share the empty one.
    pub(in crate::editor) channel: String,
}

/// What is on a channel.
#[derive(Clone, Copy, Default)]
pub(in crate::editor) struct Ends {
    has_opener: bool,
    has_door: bool,
}

impl Ends {
    pub(in crate::editor) fn are_joined(self) -> bool {
        self.has_opener && self.has_door
    }
}

pub(in crate::editor) fn device(object: &Object) -> Option<Device> {
    let channel = match object.props.get("channel") {
        Some(Prop::Text(name)) => name.clone(),
        Some(Prop::Number(number)) => number.to_string(),
        None => String::new(),
    };
    let is_door = name(object) == "door";
    (is_door || matches!(name(object), "plate" | "switch")).then_some(Device { is_door, channel })
}

pub(in crate::editor) fn has_links(object: &Object) -> bool {
    name(object) == "pipe" || device(object).is_some()
}

pub(in crate::editor) fn can_join(one: &Object, other: &Object) -> bool {
    match (device(one), device(other)) {
        (Some(one), Some(other)) => one.is_door != other.is_door,
        _ => name(one) == "pipe" && name(other) == "pipe" && one != other,
    }
}

pub(in crate::editor) fn channel_ends<'a>(
    objects: impl Iterator<Item = &'a Object>,
) -> BTreeMap<String, Ends> {
    let mut channels = BTreeMap::<_, Ends>::new();
    for Device { is_door, channel } in objects.filter_map(device) {
        let ends = channels.entry(channel).or_default();
        ends.has_door |= is_door;
        ends.has_opener |= !is_door;
    }
    channels
}

fn ends_in(document: &Document) -> BTreeMap<String, Ends> {
    channel_ends(document.objects().map(|it| it.1))
}

fn unused_channels(document: &Document) -> impl Iterator<Item = String> + use<> {
    let used = ends_in(document);
    (1..).map(|number: u32| number.to_string()).filter(move |it| !used.contains_key(it))
}

fn unused_pipe_ids(document: &Document) -> impl Iterator<Item = String> + use<> {
    let used = BTreeSet::from_iter(document.objects().filter_map(|it| it.1.id.clone()));
    (1..).map(|number: u32| format!("pipe-{number}")).filter(move |it| !used.contains(it))
}

/// Puts a new device on the nearest channel that lacks its kind of end, or else on one of its own.
pub(super) fn connect_new(document: &Document, object: &mut Object) {
    let Some(Device { is_door, .. }) = device(object) else { return };
    let (ends, here) = (ends_in(document), object.cell());
    let lacks_it = |ends: Ends| if is_door { !ends.has_door } else { !ends.has_opener };
    let waiting = document.objects().filter_map(|(_, it)| {
        let channel = device(it).filter(|it| lacks_it(ends[&it.channel]))?.channel;
        Some((it.cell().steps_to(here), channel))
    });
    let channel = waiting.min().map(|it| it.1).or_else(|| unused_channels(document).next());
    set_text(object, "channel", &channel.unwrap_or_default());
}

/// Gives copies ids and channels of their own, so that they are joined among themselves. A link to
/// something that was not copied stays as it is.
pub(super) fn rename_copies(document: &Document, copies: &mut [Object]) {
    let whole = channel_ends(copies.iter()).into_iter().filter(|it| it.1.are_joined());
    let channels = BTreeMap::from_iter(whole.map(|it| it.0).zip(unused_channels(document)));
    let ids = copies.iter().filter_map(|it| it.id.clone());
    let ids = BTreeMap::from_iter(ids.zip(unused_pipe_ids(document)));
    for copy in copies {
        copy.id = copy.id.as_ref().map(|id| ids[id].clone());
        for key in ["to", "backTo"] {
            if let Some(id) = text(copy, key).and_then(|it| ids.get(it)) {
                set_text(copy, key, id);
            }
        }
        if let Some(channel) = device(copy).and_then(|it| channels.get(&it.channel)) {
            set_text(copy, "channel", channel);
        }
    }
}

impl Draft {
    /// Two pipes lead to each other. Of two devices, one that is joined to nothing takes the other's
    /// channel, and otherwise the first does.
    pub(super) fn join(&mut self, ids: [ObjectId; 2]) {
        let [Some(one), Some(other)] = ids.map(|id| self.document.object(id).cloned()) else {
            return;
        };
        let mut pair = [one, other];
        if let [Some(first), Some(second)] = pair.each_ref().map(device) {
            let ends = ends_in(&self.document);
            match [&first, &second].map(|it| ends[&it.channel].are_joined()) {
                [true, false] => set_text(&mut pair[1], "channel", &first.channel),
                _ => set_text(&mut pair[0], "channel", &second.channel),
            }
        } else {
            let mut unused = unused_pipe_ids(&self.document);
            let names = pair.each_mut().map(|pipe| {
                pipe.id.get_or_insert_with(|| unused.next().unwrap_or_default()).clone()
            });
            for (pipe, to) in pair.iter_mut().zip(names.iter().rev()) {
                pipe.props.retain(|key, _| key == "dir");
                set_text(pipe, "to", to);
            }
        }
        for (id, object) in ids.into_iter().zip(pair) {
            self.set(id, Some(object));
        }
    }

    /// A pipe becomes an exit only, and a device gets a channel of its own.
    pub(super) fn unjoin(&mut self, id: ObjectId) {
        let Some(mut object) = self.document.object(id).cloned() else { return };
        object.props.retain(|key, _| key == "dir");
        if let Some(channel) = device(&object).and(unused_channels(&self.document).next()) {
            set_text(&mut object, "channel", &channel);
        }
        self.set(id, Some(object));
    }

    /// Removes an entity, and the links that lead to it.
    pub(super) fn remove(&mut self, id: ObjectId) {
        let name = self.document.object(id).and_then(|it| it.id.clone());
        self.set(id, None);
        let Some(name) = name else { return };
        let leading = self.document.objects().filter(|(_, it)| text(it, "to") == Some(&name));
        for id in Vec::from_iter(leading.map(|it| it.0)) {
            self.unjoin(id);
        }
    }
}
