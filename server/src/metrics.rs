//! Counters for `/metrics`, in Prometheus's text format. No label contains text from a client.

use std::fmt::{Display, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use stompede_shared::protocol::RoomCode;

use crate::notices::Cause;
use crate::room::{Counters, RoomStats};
use crate::transport::Traffic;

/// The upper bounds of a histogram's buckets, in microseconds.
const BUCKETS: [u64; 16] = [
    100, 250, 500, 1_000, 1_250, 1_500, 1_750, 2_000, 2_500, 3_000, 4_000, 5_000, 8_000, 16_000,
    50_000, 250_000,
];

#[derive(Default)]
pub(crate) struct Metrics {
    lateness: Histogram,
    tick_time: Histogram,
    received: AtomicU64,
    sent: AtomicU64,
    late_inputs: AtomicU64,
    refusals: [AtomicU64; Cause::LABELS.len()],
}

/// The values that are measured for each request.
pub(crate) struct Gauges {
    pub(crate) rooms: usize,
    pub(crate) connections: usize,
    pub(crate) room_stats: Vec<(RoomCode, RoomStats)>,
}

#[derive(Default)]
struct Histogram {
    /// The last count is for values above the highest bound.
    counts: [AtomicU64; BUCKETS.len() + 1],
    micros: AtomicU64,
}

impl Histogram {
    fn record(&self, time: Duration) {
        let micros = time.as_micros() as u64;
        self.counts[BUCKETS.partition_point(|&end| end < micros)].fetch_add(1, Relaxed);
        self.micros.fetch_add(micros, Relaxed);
    }

    fn samples(&self) -> Vec<(String, f64)> {
        let seconds = |micros: u64| micros as f64 / 1e6;
        let ends = BUCKETS.iter().map(|&end| seconds(end).to_string()).chain(["+Inf".into()]);
        let mut total = 0.0;
        let mut samples = Vec::from_iter(ends.zip(&self.counts).map(|(end, count)| {
            total += count.load(Relaxed) as f64;
            (format!("_bucket{{le=\"{end}\"}}"), total)
        }));
        samples.extend([
            ("_sum".into(), seconds(self.micros.load(Relaxed))),
            ("_count".into(), total),
        ]);
        samples
    }
}

impl Metrics {
    pub(crate) fn record_tick(
        &self,
        lateness: Duration,
        time: Duration,
        traffic: Traffic,
        counters: &Counters,
    ) {
        self.lateness.record(lateness);
        self.tick_time.record(time);
        self.record(traffic, counters);
    }

    pub(crate) fn record(&self, traffic: Traffic, counters: &Counters) {
        let counts = [
            (&self.received, traffic.received),
            (&self.sent, traffic.sent),
            (&self.late_inputs, counters.late_inputs),
        ];
        for (total, more) in counts.into_iter().chain(self.refusals.iter().zip(counters.refusals)) {
            if more > 0 {
                total.fetch_add(more, Relaxed);
            }
        }
    }

    pub(crate) fn count_refusal(&self, cause: Cause) {
        self.refusals[cause as usize].fetch_add(1, Relaxed);
    }

    pub(crate) fn page(&self, gauges: &Gauges) -> String {
        let mut page = String::new();
        let sum =
            |of: fn(&RoomStats) -> usize| gauges.room_stats.iter().map(|(_, it)| of(it)).sum();
        for (name, help, value) in [
            ("rooms", "Rooms that are open.", gauges.rooms),
            (
                "connections",
                "Open connections, and dropped ones whose seats are kept.",
                gauges.connections,
            ),
            ("players", "Seats that clients hold.", sum(|it| it.players)),
            (
                "dropped_players",
                "Seats that are kept for a dropped link.",
                sum(|it| it.disconnected),
            ),
            ("bots", "The server's own computer players.", sum(|it| it.bots)),
            ("spectators", "Clients that only watch.", sum(|it| it.spectators)),
        ] {
            write_family(&mut page, name, "gauge", help, [("", value)]);
        }
        for (name, help, total) in [
            ("received_bytes_total", "Bytes read from WebSockets.", &self.received),
            ("sent_bytes_total", "Bytes written to WebSockets.", &self.sent),
            ("late_inputs_total", "Inputs that came after their tick.", &self.late_inputs),
        ] {
            write_family(&mut page, name, "counter", help, [("", total.load(Relaxed))]);
        }
        let refusals = Cause::LABELS.iter().zip(&self.refusals);
        write_family(
            &mut page,
            "refusals_total",
            "counter",
            "Connections closed and requests denied.",
            refusals.map(|(cause, total)| (format!("{{cause=\"{cause}\"}}"), total.load(Relaxed))),
        );
        for (name, help, histogram) in [
            (
                "tick_seconds",
                "How long a room's tick took, with its reading and writing.",
                &self.tick_time,
            ),
            (
                "tick_lateness_seconds",
                "How long after its moment a room's tick began.",
                &self.lateness,
            ),
        ] {
            write_family(&mut page, name, "histogram", help, histogram.samples());
        }
        page
    }
}

/// Writes one metric family. Each sample is a suffix for the name, such as its labels, and a value.
fn write_family(
    page: &mut String,
    name: &str,
    kind: &str,
    help: &str,
    samples: impl IntoIterator<Item = (impl Display, impl Display)>,
) {
    let _ = writeln!(page, "# HELP stompede_{name} {help}\n# TYPE stompede_{name} {kind}");
    for (suffix, value) in samples {
        let _ = writeln!(page, "stompede_{name}{suffix} {value}");
    }
}
