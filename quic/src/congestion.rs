//! Congestion control with a minimum window.
//!
//! CUBIC reads every loss as congestion, and under Wi-Fi's random loss its window falls below what the
//! game sends in a round trip, which delays datagrams. The game's own rate is low and fixed, and its
//! back-pressure stops it on a link that is really full.

use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

use iroh::endpoint::{Controller, ControllerFactory, RttEstimator};
use noq_proto::congestion::CubicConfig;

/// Half a second of full datagrams, at 60 a second.
const MIN_WINDOW: u64 = 36 << 10;

pub(crate) struct Factory;

impl ControllerFactory for Factory {
    fn build(self: Arc<Self>, now: Instant, mtu: u16) -> Box<dyn Controller> {
        Box::new(MinWindow(Arc::new(CubicConfig::default()).build(now, mtu)))
    }
}

#[derive(Debug)]
struct MinWindow(Box<dyn Controller>);

impl Controller for MinWindow {
    fn window(&self) -> u64 {
        self.0.window().max(MIN_WINDOW)
    }

    fn initial_window(&self) -> u64 {
        self.0.initial_window().max(MIN_WINDOW)
    }

    fn on_ack(
        &mut self,
        now: Instant,
        sent: Instant,
        bytes: u64,
        packet: u64,
        is_app_limited: bool,
        rtt: &RttEstimator,
    ) {
        self.0.on_ack(now, sent, bytes, packet, is_app_limited, rtt);
    }

    fn on_congestion_event(
        &mut self,
        now: Instant,
        sent: Instant,
        is_persistent: bool,
        is_ecn: bool,
        lost_bytes: u64,
        packet: u64,
    ) {
        self.0.on_congestion_event(now, sent, is_persistent, is_ecn, lost_bytes, packet);
    }

    fn on_spurious_congestion_event(&mut self) {
        self.0.on_spurious_congestion_event();
    }

    fn on_mtu_update(&mut self, mtu: u16) {
        self.0.on_mtu_update(mtu);
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(MinWindow(self.0.clone_box()))
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}
