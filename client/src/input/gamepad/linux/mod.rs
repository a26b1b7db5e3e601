//! Gamepads on Linux, through evdev. All I/O is on other threads, because closing a device can
//! block for several frames.

mod mapping;

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{fs, thread};

use evdev::Device;

use super::PadId;
use super::pad::PadEvent;
use mapping::Mapping;

const FOLDER: &str = "/dev/input";
const SCAN_INTERVAL: Duration = Duration::from_millis(500);

type EventSender = Sender<(PadId, PadEvent)>;

pub(crate) struct Driver {
    events: Receiver<(PadId, PadEvent)>,
    /// The scanning thread stops when this is dropped.
    _alive: Arc<()>,
}

impl Driver {
    pub(crate) fn open() -> Result<Driver, String> {
        let ((sender, events), alive) = (channel(), Arc::new(()));
        let watched = Arc::downgrade(&alive);
        let scanner = thread::Builder::new().name("pads".into());
        scanner.spawn(move || scan(&sender, &watched)).map_err(|error| error.to_string())?;
        Ok(Driver { events, _alive: alive })
    }

    pub(crate) fn poll(&mut self) -> impl Iterator<Item = (PadId, PadEvent)> {
        self.events.try_iter()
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
                if let (Some(mapping), Some(id)) = (Mapping::of(&device), ids.next()) {
                    let sender = sender.clone();
                    let _ =
                        thread::Builder::new().spawn(move || read(device, mapping, id, &sender));
                }
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn read(mut device: Device, mut mapping: Mapping, id: PadId, sender: &EventSender) {
    while let Ok(events) = device.fetch_events() {
        if events.filter_map(|it| mapping.convert(it)).any(|it| sender.send((id, it)).is_err()) {
            return;
        }
    }
    let _ = sender.send((id, PadEvent::Unplugged));
}
