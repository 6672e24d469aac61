//! The search's depth over time, in a bounded number of buckets.

const MOST_BUCKETS: usize = 256;

#[derive(Default)]
pub struct Outline {
    /// The least and greatest depth in each bucket.
    pub buckets: Vec<(usize, usize)>,
    /// A bucket spans `1 << doublings` steps.
    doublings: u32,
    /// The last step that has ever been reached.
    pub furthest: u64,
}

impl Outline {
    pub fn note(&mut self, step: u64, depth: usize) {
        if step <= self.furthest {
            return;
        }
        self.furthest = step;
        let merge = |a: (usize, usize), b: (usize, usize)| (a.0.min(b.0), a.1.max(b.1));
        if (step - 1) >> self.doublings == MOST_BUCKETS as u64 {
            self.buckets = self
                .buckets
                .chunks(2)
                .map(|pair| merge(pair[0], pair[1]))
                .collect();
            self.doublings += 1;
        }
        match self
            .buckets
            .get_mut(((step - 1) >> self.doublings) as usize)
        {
            Some(bucket) => *bucket = merge(*bucket, (depth, depth)),
            None => self.buckets.push((depth, depth)),
        }
    }
}
