//! Work on many threads, with results in order as soon as they are ready.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

/// More threads than this cost memory and gain nothing.
const MAX_THREADS: usize = 256;
/// Results are collected this often, because waking up for each costs as much as an easy puzzle.
const COLLECTION_GAP: Duration = Duration::from_micros(500);

/// One puzzle's check or count is shared out among rayon's threads.
pub fn limit_library_threads(threads: Option<NonZeroUsize>) -> io::Result<()> {
    let Some(threads) = threads else {
        return Ok(());
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get().min(MAX_THREADS));
    pool.build_global().map_err(io::Error::other)
}

/// Gives `emit` the result of `work` for each input, in order. If `emit` fails, this returns at
/// once, without waiting for work under way.
pub fn map_in_order<T: Send + Sync + 'static, R: Send + 'static, E: From<io::Error>>(
    inputs: Vec<T>,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&T) -> R + Send + Sync + 'static,
    mut emit: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let wanted = threads.or_else(|| thread::available_parallelism().ok());
    let threads = wanted
        .map_or(1, NonZeroUsize::get)
        .min(inputs.len())
        .min(MAX_THREADS);
    if threads <= 1 {
        return inputs.iter().map(work).try_for_each(emit);
    }

    // The bound makes workers wait for a slow reader, so that results do not pile up.
    let backlog = 64 * threads;
    let (sender, receiver) = mpsc::sync_channel(backlog);
    let shared = Arc::new((inputs, work, AtomicUsize::new(0)));
    let mut workers = Vec::new();
    for sender in vec![sender; threads] {
        let shared = Arc::clone(&shared);
        workers.push(thread::Builder::new().spawn(move || {
            let (inputs, work, next) = &*shared;
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                if sender.send((index, work(input))).is_err() {
                    break;
                }
            }
        })?);
    }

    let (mut early, mut due) = (BTreeMap::new(), 0);
    for (index, result) in &receiver {
        thread::sleep(COLLECTION_GAP);
        early.insert(index, result);
        early.extend(receiver.try_iter().take(backlog));
        while let Some(result) = early.remove(&due) {
            emit(result)?;
            due += 1;
        }
    }
    for worker in workers {
        worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
    Ok(())
}
