//! Turns an unbroken run of snapshots into figures to draw: by prediction for a player, by
//! interpolation for anyone else, and with smoothing for both.

use std::time::Duration;

use stompede_shared::World;
use stompede_shared::protocol::Couch;

use super::interpolation::{Blend, InterpolationBuffer};
use super::predicted_events::EventQueue;
use super::reconciliation::{Frame, Reconciler};
use super::smoothing::{Change, Figure, Smoother};

pub(crate) struct Presentation {
    method: Method,
    smoother: Smoother,
}

enum Method {
    Predicted(Box<Reconciler>),
    Interpolated(InterpolationBuffer),
}

impl Presentation {
    /// Predicts for the seats of `couch`, or interpolates if that is `None`.
    pub(crate) fn new(couch: Option<Couch>, snapshot: &World, now: Duration) -> Presentation {
        let method = match couch {
            Some(couch) => Method::Predicted(Reconciler::new(couch, snapshot).into()),
            None => Method::Interpolated(InterpolationBuffer::new(snapshot, now)),
        };
        Presentation { method, smoother: Smoother::default() }
    }

    /// The seats that it predicts for. `None` if it interpolates.
    pub(crate) fn couch(&self) -> Option<Couch> {
        match &self.method {
            Method::Predicted(reconciler) => Some(reconciler.couch()),
            Method::Interpolated(_) => None,
        }
    }

    /// Takes the snapshot of the next tick, and returns whether a local player was mispredicted.
    pub(crate) fn handle_snapshot(&mut self, snapshot: &World, now: Duration) -> bool {
        match &mut self.method {
            Method::Predicted(reconciler) => reconciler.handle_snapshot(snapshot),
            Method::Interpolated(buffer) => {
                buffer.push(snapshot, now);
                false
            }
        }
    }

    /// Advances by one frame, and returns whether the prediction was rolled back.
    pub(crate) fn update(&mut self, frame: &Frame, events: &mut EventQueue) -> bool {
        let has_rolled_back = match &mut self.method {
            Method::Predicted(reconciler) => reconciler.update(frame, &mut self.smoother, events),
            Method::Interpolated(buffer) => {
                let has_jumped = buffer.advance(frame.now, frame.elapsed);
                let change = if has_jumped { Change::Correction } else { Change::Movement };
                self.smoother.move_to(buffer.blend(), change);
                false
            }
        };
        self.smoother.end_frame(frame.elapsed);
        has_rolled_back
    }

    pub(crate) fn blend(&self) -> Blend<'_> {
        match &self.method {
            Method::Predicted(reconciler) => reconciler.blend(),
            Method::Interpolated(buffer) => buffer.blend(),
        }
    }

    pub(crate) fn figures(&self) -> &[Figure] {
        self.smoother.figures()
    }
}
