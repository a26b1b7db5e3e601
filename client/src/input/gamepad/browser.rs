//! Gamepads in a browser, which gives most of them one standard layout.

use super::browser_axes::HatAxes;
use super::device::Model;
use super::mapping::Mapping;
use super::raw_state::RawState;
use super::rumble::Rumble;
use super::sdl::{Guid, Line};
use super::{DriverEvent, PadId};
use crate::page;

const MAX_PADS: usize = 8;

/// Holds the browser's name for each pad that is plugged in.
#[derive(Default)]
pub(crate) struct Driver([Option<(String, HatAxes)>; MAX_PADS]);

impl Driver {
    pub(in crate::input) fn open(_environment: &mut Vec<Line>) -> Result<Driver, String> {
        Ok(Driver::default())
    }

    /// A browser reports no changes, so this returns the state of each pad in every frame.
    pub(in crate::input) fn poll(&mut self) -> Vec<(PadId, DriverEvent)> {
        let mut events = Vec::new();
        for (pad, known) in self.0.iter_mut().enumerate() {
            let Ok(held) = u32::try_from(page::page_pad_buttons(pad)) else {
                events.extend(known.take().map(|_| (PadId(pad), DriverEvent::Unplugged)));
                continue;
            };
            let id = page::pad_id(pad);
            known.take_if(|it| it.0 != id);
            let (_, hats) = known.get_or_insert_with(|| {
                events.push((PadId(pad), DriverEvent::Plugged(model(pad, &id))));
                (id, HatAxes::default())
            });
            let buttons = (0..u32::BITS).filter(|bit| (held >> bit) & 1 == 1).collect();
            let mut state = RawState { buttons, ..RawState::default() };
            let axes = 0..page::page_pad_axis_count(pad);
            hats.read(axes.map(|axis| page::page_pad_axis(pad, axis)), &mut state);
            events.push((PadId(pad), DriverEvent::Report(state)));
        }
        events
    }

    pub(in crate::input) fn rumble(&mut self, PadId(pad): PadId, rumble: Rumble) {
        page::page_pad_rumble(pad, rumble.motors[0], rumble.motors[1], rumble.milliseconds.into());
    }
}

/// `id` has the pad's name and the numbers of its vendor and product, which the GUID's CRC covers.
fn model(pad: usize, id: &str) -> Model {
    Model {
        guid: Guid::new([0; 4], id),
        name: id.split(" (Vendor").next().unwrap_or(id).into(),
        layout: Mapping::standard(),
        is_guess: !page::page_pad_is_standard(pad),
    }
}
