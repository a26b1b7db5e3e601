//! Plays rumbles through the kernel's force feedback, on a thread for each pad that has it.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use evdev::{Device, FFEffectCode, FFEffectData, FFEffectKind, FFReplay, FFTrigger};

use crate::input::gamepad::rumble::Rumble;

/// Returns where to send rumbles, if the device can play them. The thread ends with the sender.
pub(super) fn open(device: &mut Device) -> Option<SyncSender<Rumble>> {
    device.supported_ff().filter(|it| it.contains(FFEffectCode::FF_RUMBLE))?;
    let mut slot = device.upload_ff_effect(effect(Rumble::new(0.0, 0.0, 1))).ok()?;
    // A slow device misses a rumble, rather than playing it late.
    let (sender, rumbles) = sync_channel(1);
    let play = move || {
        for rumble in rumbles {
            let _ = slot.update(effect(rumble)).and_then(|()| slot.play(1));
        }
    };
    thread::Builder::new().name("rumble".into()).spawn(play).ok().map(|_| sender)
}

fn effect(rumble: Rumble) -> FFEffectData {
    let [strong_magnitude, weak_magnitude] = rumble.magnitudes();
    FFEffectData {
        direction: 0,
        trigger: FFTrigger::default(),
        replay: FFReplay { length: rumble.milliseconds, delay: 0 },
        kind: FFEffectKind::Rumble { strong_magnitude, weak_magnitude },
    }
}
