//! Otsu's method: the threshold that best parts some values into a low and a high kind.

#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub threshold: f32,
    /// The difference between the two kinds' means.
    pub gap: f32,
    /// The standard deviation within a kind. Values of only one kind have a gap of about 3 of these.
    pub spread: f32,
}

impl Split {
    /// There is none for fewer than two values.
    pub fn of(values: impl IntoIterator<Item = f32>) -> Option<Self> {
        let mut values = Vec::from_iter(values);
        values.sort_by(f32::total_cmp);
        let (count, total) = (values.len() as f32, values.iter().sum::<f32>());
        let variance = values
            .iter()
            .map(|value| (value - total / count).powi(2))
            .sum::<f32>()
            / count;
        let mut below = 0.0;
        let splits = (1..values.len()).map(|at| {
            below += values[at - 1];
            let share = at as f32 / count;
            let [low, high] =
                [below / share, (total - below) / (1.0 - share)].map(|sum| sum / count);
            let between = share * (1.0 - share) * (high - low).powi(2);
            Self {
                threshold: (low + high) / 2.0,
                gap: high - low,
                spread: (variance - between).max(0.0).sqrt(),
            }
        });
        splits.min_by(|a, b| a.spread.total_cmp(&b.spread))
    }
}
