//! The planning work that a pilot hands out, so that it never holds up a tick.

use super::platformer::SegmentJob;
use super::versus::Survey;

/// Planning work for a [`Pilot`](super::Pilot). The job itself delivers its result.
pub struct PlanJob(pub(super) Work);

pub(super) enum Work {
    Segment(SegmentJob),
    Survey(Box<Survey>),
}

impl PlanJob {
    /// Works for about a millisecond, and returns the job if it is not finished.
    #[must_use]
    pub fn advance(self) -> Option<PlanJob> {
        let rest = match self.0 {
            Work::Segment(job) => job.advance().map(Work::Segment),
            Work::Survey(mut survey) => survey.advance().then_some(Work::Survey(survey)),
        };
        rest.map(PlanJob)
    }

    /// Runs the job to completion, which can take seconds.
    pub fn finish(self) {
        let mut rest = Some(self);
        while let Some(job) = rest {
            rest = job.advance();
        }
    }
}
