//! Server reconciliation: when a snapshot has arrived, roll the prediction back to it and
//! re-simulate the inputs that the server had not yet applied.
//!
//! The client reconciles at most once a frame, with the newest snapshot, however many have arrived.

use std::time::Duration;

use stompede_shared::protocol::Couch;
use stompede_shared::{Level, Tick, World};

use super::input_sender::InputSender;
use super::input_source::CouchInput;
use super::interpolation::Blend;
use super::predicted_events::EventQueue;
use super::prediction::Prediction;
use super::smoothing::{Change, Smoother};

/// What the netcode needs to know about one frame of the display.
pub(crate) struct Frame<'a> {
    pub(crate) now: Duration,
    pub(crate) elapsed: Duration,
    pub(crate) level: &'a Level,
    /// The newest snapshot.
    pub(crate) confirmed: &'a World,
    /// A spectator has none.
    pub(crate) sender: Option<&'a InputSender>,
    /// The inputs that were sent in this frame.
    pub(crate) inputs: &'a [(Tick, CouchInput)],
}

pub(super) struct Reconciler {
    prediction: Prediction,
    /// How far the frame is between the last two predicted ticks, from 0 to 1.
    alpha: f64,
    has_new_snapshot: bool,
}

impl Reconciler {
    pub(super) fn new(couch: Couch, snapshot: &World) -> Reconciler {
        Reconciler {
            prediction: Prediction::new(couch, snapshot),
            alpha: 1.0,
            has_new_snapshot: true,
        }
    }

    pub(super) fn couch(&self) -> Couch {
        self.prediction.couch()
    }

    /// Returns whether the snapshot shows a local player to have been mispredicted. The rollback
    /// waits for the next frame.
    pub(super) fn handle_snapshot(&mut self, snapshot: &World) -> bool {
        self.has_new_snapshot = true;
        self.prediction.is_mispredicted(snapshot)
    }

    /// Predicts this frame's ticks, and reconciles if that is due. Returns whether it rolled back.
    pub(super) fn update(
        &mut self,
        frame: &Frame,
        smoother: &mut Smoother,
        events: &mut EventQueue,
    ) -> bool {
        let Some(sender) = frame.sender else { return false };
        // The old prediction advances first, so that both are at the same moment. Their difference
        // is then the prediction error, and is exactly zero if the prediction was right.
        self.alpha = sender.alpha();
        self.prediction.simulate(frame.level, frame.inputs.iter().map(|&(_, input)| Some(input)));
        let has_clock_jumped = self.prediction.tick() < sender.last_sent();
        if !smoother.figures().is_empty() && !has_clock_jumped {
            smoother.move_to(self.blend(), Change::Movement);
        }
        let must_reconcile = std::mem::take(&mut self.has_new_snapshot) || has_clock_jumped;
        if must_reconcile {
            let unconfirmed = sender.inputs_after(frame.confirmed.tick());
            self.prediction.rollback(frame.confirmed, frame.level, unconfirmed);
            smoother.move_to(self.blend(), Change::Correction);
        }
        smoother.hide_unconfirmed_outcomes(frame.confirmed, self.couch());
        events.predict(self.prediction.events(), frame.confirmed.tick());
        must_reconcile
    }

    pub(super) fn blend(&self) -> Blend<'_> {
        self.prediction.blend(self.alpha)
    }
}
