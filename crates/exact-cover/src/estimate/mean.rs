//! A running mean and its standard error, by Welford's method.

#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: u64,
    pub value: f64,
    /// The root of the sum of squares, which itself would overflow.
    spread: f64,
}

impl Mean {
    pub fn add(&mut self, sample: f64) {
        self.count += 1;
        let (count, gap) = (self.count as f64, sample.min(f64::MAX) - self.value);
        self.value += gap / count;
        // `hypot` would round differently from one platform to the next.
        let added = gap.abs() * (1.0 - 1.0 / count).sqrt();
        let (small, large) = (added.min(self.spread), added.max(self.spread));
        if large > 0.0 {
            let ratio = small / large;
            self.spread = (large * (1.0 + ratio * ratio).sqrt()).min(f64::MAX);
        }
    }

    /// One sample says nothing of its own error.
    pub fn error(&self) -> f64 {
        match self.count as f64 {
            ..2.0 => self.value,
            count => self.spread / (count * (count - 1.0)).sqrt(),
        }
    }
}
