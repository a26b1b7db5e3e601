//! Gamepads on Linux, through evdev. All I/O is on other threads, because closing a device can
//! block for several frames.

mod layout;
mod motors;
mod numbering;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{fs, thread};

use evdev::{Device, KeyCode};

use super::rumble::Rumble;
use super::sdl::Line;
use super::{DriverEvent, PadId};
use numbering::Numbering;

const FOLDER: &str = "/dev/input";
const SCAN_INTERVAL: Duration = Duration::from_millis(500);

/// What the thread that reads a pad sends.
enum Message {
    Event(DriverEvent),
    Motors(SyncSender<Rumble>),
}

type EventSender = Sender<(PadId, Message)>;

pub(crate) struct Driver {
    events: Receiver<(PadId, Message)>,
    motors: BTreeMap<PadId, SyncSender<Rumble>>,
    /// The scanning thread stops when this is dropped.
    _alive: Arc<()>,
}

impl Driver {
    pub(in crate::input) fn open(_environment: &mut Vec<Line>) -> Result<Driver, String> {
        let ((sender, events), alive) = (channel(), Arc::new(()));
        let watched = Arc::downgrade(&alive);
        let scanner = thread::Builder::new().name("pads".into());
        scanner.spawn(move || scan(&sender, &watched)).map_err(|error| error.to_string())?;
        Ok(Driver { events, motors: BTreeMap::new(), _alive: alive })
    }

    pub(in crate::input) fn poll(&mut self) -> Vec<(PadId, DriverEvent)> {
        let mut events = Vec::new();
        for (id, message) in self.events.try_iter() {
            match message {
                Message::Motors(motors) => drop(self.motors.insert(id, motors)),
                Message::Event(event) => {
                    if matches!(event, DriverEvent::Unplugged) {
                        self.motors.remove(&id);
                    }
                    events.push((id, event));
                }
            }
        }
        events
    }

    pub(in crate::input) fn rumble(&mut self, id: PadId, rumble: Rumble) {
        if let Some(motors) = self.motors.get(&id) {
            let _ = motors.try_send(rumble);
        }
    }
}

/// Opens each new device once. A device that cannot be opened is retried, because a pad's
/// permissions are set a moment after it appears.
fn scan(sender: &EventSender, driver: &Weak<()>) {
    let (mut seen, mut ids) = (BTreeSet::new(), (0..).map(PadId));
    while driver.strong_count() > 0 {
        let entries = fs::read_dir(FOLDER).into_iter().flatten().flatten();
        let entries =
            entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
        let nodes = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.ino())));
        let nodes: BTreeSet<_> = nodes.collect();
        seen.retain(|node| nodes.contains(node));
        for node in nodes {
            if !seen.contains(&node)
                && let Ok(device) = Device::open(&node.0)
            {
                seen.insert(node);
                if is_pad(&device)
                    && let Some(id) = ids.next()
                {
                    let sender = sender.clone();
                    let _ = thread::Builder::new().spawn(move || read(device, id, &sender));
                }
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn is_pad(device: &Device) -> bool {
    let keys = device.supported_keys();
    keys.is_some_and(|it| it.contains(KeyCode::BTN_SOUTH) || it.contains(KeyCode::BTN_TRIGGER))
}

/// Sends no state before the first event, since until then some devices claim a stick in a corner.
fn read(mut device: Device, id: PadId, sender: &EventSender) -> Option<()> {
    let send = |event| sender.send((id, Message::Event(event))).ok();
    let axes = device.get_absinfo().into_iter().flatten().collect();
    let mut numbering = Numbering::new(device.supported_keys()?.iter(), axes);
    let input_id = device.input_id();
    let ids = [input_id.bus_type().0, input_id.vendor(), input_id.product(), input_id.version()];
    let model = layout::model(ids, device.name().unwrap_or_default(), &mut numbering);
    send(DriverEvent::Plugged(model))?;
    if let Some(motors) = motors::open(&mut device) {
        sender.send((id, Message::Motors(motors))).ok()?;
    }
    while let Ok(events) = device.fetch_events() {
        events
            .filter_map(|it| numbering.convert(it))
            .map(DriverEvent::Report)
            .try_for_each(send)?;
    }
    send(DriverEvent::Unplugged)
}
