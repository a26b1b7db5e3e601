//! What `stompede bots` measures, and the line that it prints.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use stompede::client::Stats;
use stompede::shared::protocol::datagram::PathKind;

/// Counts the times between one new tick's arrival and the next, for all clients together.
pub(super) struct SnapshotGaps {
    /// Each client's number of snapshots, and when that last changed.
    last_arrivals: Vec<(u64, Instant)>,
    counts_by_millis: BTreeMap<u128, u64>,
}

impl SnapshotGaps {
    pub(super) fn new(clients: &[Stats]) -> SnapshotGaps {
        let last_arrivals = clients.iter().map(|stats| (stats.snapshots, Instant::now())).collect();
        SnapshotGaps { last_arrivals, counts_by_millis: BTreeMap::new() }
    }

    /// Call it after each update of a client. Snapshots that arrive together are 0 ms apart.
    pub(super) fn observe(&mut self, client: usize, snapshots: u64, now: Instant) {
        let (before, at) = self.last_arrivals[client];
        if snapshots > before {
            *self.counts_by_millis.entry((now - at).as_millis()).or_default() += 1;
            *self.counts_by_millis.entry(0).or_default() += snapshots - before - 1;
            self.last_arrivals[client] = (snapshots, now);
        }
    }

    fn percentile_99(&self) -> u128 {
        let (mut longer, total) = (0, self.counts_by_millis.values().sum::<u64>());
        let found = self.counts_by_millis.iter().rev().find(|&(_, count)| {
            longer += count;
            100 * longer > total
        });
        found.map_or(0, |(&millis, _)| millis)
    }
}

pub(super) struct Report {
    /// The statistics before and after the measurement, for each client that is still playing.
    pub(super) runs: Vec<(Stats, Stats)>,
    pub(super) elapsed: Duration,
    pub(super) gaps: SnapshotGaps,
}

impl Report {
    pub(super) fn line(&self, is_json: bool) -> String {
        let (runs, connected) = (&self.runs, self.runs.len());
        let increase = |of: fn(&Stats) -> u64| {
            runs.iter().map(|(before, after)| of(after) - of(before)).sum::<u64>()
        };
        let mean = |total: f64| total / connected.max(1) as f64;
        let rate = |of| mean(increase(of) as f64) / self.elapsed.as_secs_f64().max(f64::EPSILON);
        let (snapshots, down, up) =
            (rate(|s| s.snapshots), rate(|s| s.bytes_down), rate(|s| s.bytes_up));
        let round_trip =
            mean(runs.iter().map(|(_, after)| after.round_trip.as_secs_f64() * 1e3).sum());
        let margins =
            runs.iter().map(|(before, after)| (after.margin_sum - before.margin_sum) as f64);
        let margin = margins.sum::<f64>() / increase(|s| s.snapshots).max(1) as f64;
        let (corrections, gap) = (increase(|s| s.corrections), self.gaps.percentile_99());
        let with = |kind| runs.iter().filter(|(_, after)| after.second_path == Some(kind)).count();
        match is_json {
            true => serde_json::json!({
                "connected": connected,
                "snapshots_per_s": (snapshots * 10.0).round() / 10.0,
                "bytes_down_per_s": down.round() as u64,
                "bytes_up_per_s": up.round() as u64,
                "rtt_ms": round_trip.round() as u64,
                "corrections": corrections,
                "input_margin_ticks": (margin * 100.0).round() / 100.0,
                "snapshot_gap_p99_ms": gap as u64,
                "with_udp": with(PathKind::Quic),
                "with_second_websocket": with(PathKind::WebSocket),
            })
            .to_string(),
            false => format!(
                "{connected} connected. Each: {snapshots:.1} snapshots/s, {down:.0} B/s down, {up:.0} B/s up, \
                 round trip {round_trip:.0} ms. Corrections in all: {corrections}."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stalls_show_in_the_99th_percentile_once_they_are_over_one_gap_in_a_hundred() {
        for (stalls, expected) in [(10, 17), (11, 150)] {
            let mut gaps = SnapshotGaps::new(&[Stats::default()]);
            let (mut snapshots, mut now) = gaps.last_arrivals[0];
            while snapshots < 1_000 {
                let (count, millis) = if snapshots < 9 * stalls { (9, 150) } else { (1, 17) };
                (snapshots, now) = (snapshots + count, now + Duration::from_millis(millis));
                gaps.observe(0, snapshots, now);
            }
            assert_eq!(gaps.percentile_99(), expected);
        }
    }
}
