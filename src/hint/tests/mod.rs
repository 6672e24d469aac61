mod exercises;
mod mixes;
mod patterns;
mod positions;
mod referee;
mod techniques;
mod variants;

use std::task::{Context, Poll, Waker};

/// Runs sliced work straight through.
fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
