//! Gamepads on Linux, through evdev. Threads do all the waiting: closing a device can take frames.

mod mapping;

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use evdev::Device;

use super::{PadId, Signal};
use mapping::Mapping;

const FOLDER: &str = "/dev/input";
const SCAN_INTERVAL: Duration = Duration::from_millis(500);

type Signals = Sender<(PadId, Signal)>;

pub(in crate::window) struct Driver {
    signals: Receiver<(PadId, Signal)>,
    /// The scanning ends with this.
    _alive: Arc<()>,
}

impl Driver {
    pub(in crate::window) fn open() -> Result<Driver, String> {
        let ((sender, signals), alive) = (channel(), Arc::new(()));
        let watched = Arc::downgrade(&alive);
        let scanner = thread::Builder::new().name("pads".into());
        scanner.spawn(move || scan(&sender, &watched)).map_err(|error| error.to_string())?;
        Ok(Driver { signals, _alive: alive })
    }

    pub(in crate::window) fn poll(&mut self) -> impl Iterator<Item = (PadId, Signal)> {
        self.signals.try_iter()
    }
}

/// Each device is opened once. One that may not be opened is tried again, since a pad's
/// permissions are set a moment after it appears.
fn scan(signals: &Signals, driver: &Weak<()>) {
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
                    let signals = signals.clone();
                    let _ =
                        thread::Builder::new().spawn(move || read(device, mapping, id, &signals));
                }
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

fn read(mut device: Device, mut mapping: Mapping, id: PadId, signals: &Signals) {
    while let Ok(events) = device.fetch_events() {
        if events.filter_map(|it| mapping.signal(it)).any(|it| signals.send((id, it)).is_err()) {
            return;
        }
    }
    let _ = signals.send((id, Signal::Unplugged));
}
