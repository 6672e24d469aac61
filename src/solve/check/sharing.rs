//! Independent searches, shared out among the cores between one pause and the next.

use std::pin::Pin;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::sliced::{pause, poll_while};

/// A short job is over within this many pauses, and so wakes no other thread.
const PAUSES_ALONE: usize = 64;

/// Gives `take` the result of `work` for each input, in order, as soon as it can.
pub async fn each<'a, T: Sync, R: Send + Sync, F: Future<Output = R> + Send>(
    inputs: &'a [T],
    work: impl Fn(&'a T) -> F + Sync,
    mut take: impl FnMut(&'a T, &R),
) {
    let results = Vec::from_iter(inputs.iter().map(|_| OnceLock::new()));
    let (next, mut taken) = (AtomicUsize::new(0), 0);
    let lane = async || loop {
        let at = next.fetch_add(1, Ordering::Relaxed);
        let Some(input) = inputs.get(at) else { return };
        let _ = results[at].set(work(input).await);
    };
    let (mut lanes, mut pauses) = (vec![Box::pin(lane())], 0);
    while !lanes.is_empty() {
        pauses += 1;
        if pauses == PAUSES_ALONE {
            lanes.extend((1..cores()).map(|_| Box::pin(lane())));
        }
        advance(&mut lanes);
        while let Some(result) = results.get(taken).and_then(OnceLock::get) {
            take(&inputs[taken], result);
            taken += 1;
        }
        pause().await;
    }
}

#[cfg(feature = "threads")]
fn cores() -> usize {
    rayon::current_num_threads()
}

#[cfg(not(feature = "threads"))]
fn cores() -> usize {
    1
}

/// Lets each lane work for a while, and drops those that have no work left.
fn advance(lanes: &mut Vec<Pin<Box<impl Future<Output = ()> + Send>>>) {
    #[cfg(feature = "threads")]
    if lanes.len() > 1 {
        // Some milliseconds, beside which waking a thread costs little. Each lane goes on until
        // they have done this much between them, so none waits long for the others.
        let (pauses, most) = (AtomicUsize::new(0), 100 * lanes.len());
        let go_on = || pauses.fetch_add(1, Ordering::Relaxed) < most;
        let all = std::mem::take(lanes).into_par_iter();
        *lanes = (all
            .filter_map(|mut lane| poll_while(lane.as_mut(), go_on).is_none().then_some(lane)))
        .collect();
        return;
    }
    lanes.retain_mut(|lane| poll_while(lane.as_mut(), || false).is_none());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_however_long_each_takes() {
        let lengths = Vec::from_iter((0..200).map(|at| at * 37 % 500));
        let work = async |&length: &usize| {
            for _ in 0..length {
                pause().await;
            }
            length
        };
        let mut taken = Vec::new();
        crate::sliced::finish(each(&lengths, work, |_, &result| taken.push(result)));
        assert_eq!(taken, lengths);
    }
}
