//! A sum that follows from several others, and that rules out more than those do one by one.
//!
//! Two diagonals with high sums may each be easy to fill. But where they cross one box, its high
//! symbols cannot serve both, and only their joint sum shows that. A sum is *tight* if its total
//! is many standard deviations from what shuffled houses would give. Sums are added and subtracted
//! greedily for as long as that makes the result tighter.

use std::ops::Range;
use std::sync::Arc;

use super::{Condition, Law, Role, Sum};
use crate::board::{Shape, sums};

/// More sums than this are not combined, since the work grows as their cube.
const MOST_SUMS: usize = 64;
/// In standard deviations. A looser sum seldom rules anything out.
const LEAST_TIGHTNESS: f64 = 2.5;

struct Equation {
    /// By cell.
    weights: Vec<i32>,
    total: i32,
}

/// It is for the search alone, and belongs to no figure. A second one would cost more than it saves.
pub fn tightest_sum(shape: &Shape) -> Option<Condition> {
    let equations = equations(shape);
    let mut found = Vec::new();
    for tiling in shape.tilings() {
        let spread = Spread::new(&equations, &shape.houses()[tiling.clone()]);
        for first in 0..equations.len() {
            let (tightness, signs) = spread.grown_from(first);
            if signs.iter().filter(|&&sign| sign != 0).count() > 1 && tightness > LEAST_TIGHTNESS {
                found.push((tightness, signs, tiling.clone()));
            }
        }
    }
    let (_, signs, tiling) = found
        .into_iter()
        .max_by(|one, other| one.0.total_cmp(&other.0))?;
    let combined = |part: &dyn Fn(&Equation) -> i32| {
        signs
            .iter()
            .zip(&equations)
            .map(|(sign, each)| sign * part(each))
            .sum()
    };
    let cells = 0..shape.size().cell_count();
    let weights = cells
        .map(|cell| combined(&|each| each.weights[cell]))
        .collect();
    let total = combined(&|each| each.total);
    Some(Equation { weights, total }.in_layers(shape, tiling))
}

/// The figures' sums, and the cages' if there are any of those.
fn equations(shape: &Shape) -> Vec<Equation> {
    let equation = |terms: &mut dyn Iterator<Item = (usize, i32)>, total| {
        let mut weights = vec![0; shape.size().cell_count()];
        terms.for_each(|(cell, weight)| weights[cell] += weight);
        Equation { weights, total }
    };
    let of_figures = shape
        .conditions()
        .iter()
        .filter_map(|condition| match &condition.law {
            Law::Sum(sum) => {
                let mut terms = condition.cells.iter().copied().zip(sum.weights());
                Some(equation(&mut terms, sum.total()))
            }
            _ => None,
        });
    let mut all = Vec::from_iter(of_figures.take(MOST_SUMS));
    let room = if all.is_empty() {
        0
    } else {
        MOST_SUMS - all.len()
    };
    let of_cages = shape.cages().iter().filter_map(|cage| {
        let mut terms = cage.cells.iter().map(|&cell| (cell, 1));
        Some(equation(&mut terms, cage.sum? as i32))
    });
    all.extend(of_cages.take(room));
    all
}

impl Equation {
    /// As a sum whose groups each lie in one house. Each house's total is taken off as often as its
    /// middle weight says. What is left above and below that is cut into layers:
    ///
    /// ```text
    /// weights   0 1 1 1 1 2 2 3 3
    /// layers    - . . . . + + + +      and 45 less
    ///                         + +
    /// ```
    fn in_layers(mut self, shape: &Shape, tiling: Range<usize>) -> Condition {
        let side = shape.size().side();
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for house in &shape.houses()[tiling] {
            let mut house = house.clone();
            house.sort_by_key(|&cell| self.weights[cell]);
            self.total -= self.weights[house[side / 2]] * *sums::range(side, side).start() as i32;
            for cut in 1..side {
                let step = self.weights[house[cut]] - self.weights[house[cut - 1]];
                let (weight, layer) = match cut <= side / 2 {
                    true => (-step, &house[..cut]),
                    false => (step, &house[cut..]),
                };
                if step != 0 {
                    groups.push((weight, cells.len()..cells.len() + layer.len()));
                    cells.extend(layer);
                }
            }
        }
        Condition {
            figure: usize::MAX,
            cells,
            law: Law::Sum(Arc::new(Sum::new(groups, self.total, side))),
            role: Role::Sharp,
        }
    }
}

/// How the equations' sums would vary if each house of one tiling were shuffled by itself.
struct Spread {
    /// By equation: its total, less its mean.
    deviations: Vec<f64>,
    covariances: Vec<Vec<f64>>,
}

impl Spread {
    fn new(equations: &[Equation], houses: &[Vec<usize>]) -> Self {
        let side = houses.len() as f64;
        let in_houses = Vec::from_iter(equations.iter().map(|each| {
            let weight = |house: &Vec<usize>| house.iter().map(|&cell| each.weights[cell]).sum();
            Vec::<i32>::from_iter(houses.iter().map(weight))
        }));
        let dot = |one: &[i32], other: &[i32]| {
            f64::from(one.iter().zip(other).map(|(a, b)| a * b).sum::<i32>())
        };
        let covariance = |one: usize, other: usize| {
            let together = dot(&equations[one].weights, &equations[other].weights);
            (together - dot(&in_houses[one], &in_houses[other]) / side) * side * (side + 1.0) / 12.0
        };
        let deviation = |each: &Equation| {
            f64::from(each.total) - f64::from(each.weights.iter().sum::<i32>()) * (side + 1.0) / 2.0
        };
        let all = || 0..equations.len();
        Self {
            deviations: equations.iter().map(deviation).collect(),
            covariances: Vec::from_iter(all().map(|a| all().map(|b| covariance(a, b)).collect())),
        }
    }

    /// The tightest combination that turns up, and its sign for each equation.
    fn grown_from(&self, first: usize) -> (f64, Vec<i32>) {
        let count = self.deviations.len();
        // `shared` has the combination's covariance with each equation.
        let (mut signs, mut shared) = (vec![0; count], vec![0.0; count]);
        let (mut deviation, mut variance, mut tightness) = (0.0, 0.0, f64::MIN);
        let mut choices = first..first + 1;
        loop {
            let with = |(at, sign): (usize, f64)| {
                let deviation = deviation + sign * self.deviations[at];
                let variance = variance + 2.0 * sign * shared[at] + self.covariances[at][at];
                (
                    deviation / (variance + 1.0).sqrt(),
                    at,
                    sign,
                    deviation,
                    variance,
                )
            };
            let unused = choices.filter(|&at| signs[at] == 0);
            let tried = unused.flat_map(|at| [(at, 1.0), (at, -1.0)]).map(with);
            let best = tried.max_by(|one, other| one.0.total_cmp(&other.0));
            let Some(best @ (_, at, sign, ..)) = best.filter(|best| best.0 > tightness) else {
                return (tightness, signs);
            };
            (tightness, _, _, deviation, variance) = best;
            (signs[at], choices) = (sign as i32, 0..count);
            (shared.iter_mut().zip(&self.covariances[at]))
                .for_each(|(all, own)| *all += sign * own);
        }
    }
}
