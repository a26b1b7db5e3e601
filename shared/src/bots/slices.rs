//! Long work as a future that is polled a slice at a time, so that one thread can share it with a
//! game. Such a future waits for nothing, and so needs no runtime.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Awaiting this ends the current slice.
pub fn yield_now() -> impl Future<Output = ()> {
    let mut results = [Poll::Pending].into_iter();
    poll_fn(move |_| results.next().unwrap_or(Poll::Ready(())))
}

/// Runs one slice, and returns the result if that was the last.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs all the slices.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
