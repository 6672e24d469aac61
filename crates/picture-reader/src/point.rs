use std::ops::{Add, Mul, Sub};

/// A place in the picture or a step across it, in pixels from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that the two steps span. It is positive if `other` points clockwise of this one.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn mean(points: impl IntoIterator<Item = Self>) -> Option<Self> {
        let add = |(sum, count), point| (sum + point, count + 1);
        let (sum, count): (Self, u32) = points.into_iter().fold((Self::default(), 0), add);
        (count > 0).then(|| sum * (1.0 / count as f32))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let at = ((values.len() as f32 * share) as usize).min(values.len().saturating_sub(1));
    match at < values.len() {
        true => *values.select_nth_unstable_by(at, f32::total_cmp).1,
        false => 0.0,
    }
}

/// It is at least 0.
pub fn highest(values: &[f32]) -> f32 {
    values.iter().copied().fold(0.0, f32::max)
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The value at a place of the line or parabola that best fits these values, which are at 0, 1, 2 and so on.
pub fn fitted(values: &[f32], degree: usize, place: f32) -> f32 {
    let count = values.len() as f32;
    // These terms are orthogonal over the places, so each is fitted by itself.
    let terms = |place: f32| {
        let from_middle = place - (count - 1.0) / 2.0;
        [
            1.0,
            from_middle,
            from_middle.powi(2) - (count * count - 1.0) / 12.0,
        ]
    };
    let weight = |term: usize| {
        let at_each = || (0..values.len()).map(|at| terms(at as f32)[term]);
        let along = at_each().zip(values).map(|(own, value)| own * value);
        along.sum::<f32>() / at_each().map(|own| own * own).sum::<f32>()
    };
    (0..=degree)
        .map(|term| weight(term) * terms(place)[term])
        .sum()
}
