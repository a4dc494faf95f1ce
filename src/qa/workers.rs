//! Keeps the memory that workers use at once within a bound, however many cores there are.

use crate::engine::memory::keep_freed_memory;
use anyhow::Result;
use rayon::prelude::*;

const BYTES: u64 = 384 << 20;

/// Does each job, given by its index into the bytes that each needs, and gives the results in order.
pub fn within_memory<T: Send>(
    needs: &[u64],
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    keep_freed_memory();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let workers =
        |&job: &usize| ((BYTES / needs[job].next_power_of_two()) as usize).clamp(1, cores);
    // The largest go first, while no other threads have claimed address space of their own.
    let mut jobs: Vec<_> = (0..needs.len()).collect();
    jobs.sort_by_key(workers);
    let mut done = Vec::with_capacity(jobs.len());
    for batch in jobs.chunk_by(|a, b| workers(a) == workers(b)) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(workers(&batch[0])).build()?;
        let results =
            || batch.par_iter().map(|&job| Ok((job, work(job)?))).collect::<Result<Vec<_>>>();
        done.extend(pool.install(results)?);
    }
    done.sort_by_key(|&(job, _)| job);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_that_would_not_fit_together_have_one_worker_and_results_keep_their_order() {
        let work = |job| Ok((job, rayon::current_num_threads()));
        let done = within_memory(&[1, BYTES / 2 + 1, 0, 2 * BYTES], work).unwrap();
        let cores = std::thread::available_parallelism().unwrap().get();
        assert_eq!(done, [(0, cores), (1, 1), (2, cores), (3, 1)]);
    }
}
