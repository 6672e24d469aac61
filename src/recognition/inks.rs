//! An app prints its entries too. It sets them apart from the clues by colour, by the paper under them,
//! by strength or by weight.

use hexadoku_picture::{Glyph, Sight, Style, quantile};

use super::split::Split;

/// Tints that are nearer than this are one colour.
const SAME_TINT: f32 = 0.13;
const SAME_PAPER: f32 = 0.03;
/// The least differences of strength and of weight that mean anything.
const STRONGER: f32 = 0.2;
const BOLDER: f32 = 0.2;
/// Two strengths or weights are distinct if they are so many standard deviations apart.
const DISTINCT: f32 = 4.5;
/// The chance that a cell is a clue after all, if it has the style of many entries, or of a few.
const AMONG_MANY: f32 = 0.001;
const AMONG_FEW: f32 = 0.05;
/// The same for a colour that only one symbol has. Apps highlight a symbol, and clashes, in clues too.
const HIGHLIGHTED: f32 = 0.6;
/// The same for a glyph that is only stronger or fainter than the rest.
const ODD_ONE: f32 = 0.98;

/// One way to tell the clues from the entries.
pub struct Parting {
    /// For each cell, the chance that print there is a clue.
    pub shares: Vec<f32>,
    /// Whether it is plain enough to be believed even if the clues then have several solutions.
    pub is_plain: bool,
}

/// The ways that the picture suggests, likeliest first. A puzzle has at least `fewest_clues`.
pub fn partings(sight: &Sight, fewest_clues: usize) -> Vec<Parting> {
    let inks = Inks {
        sight,
        printed: printed(sight).collect(),
        fewest_clues,
    };
    let (plain, slight): (Vec<_>, Vec<_>) = inks
        .by_colour()
        .into_iter()
        .partition(|parting| parting.is_plain);
    let others = [
        inks.by_paper(),
        inks.by_measure(|style| style.strength, STRONGER),
        inks.by_measure(|style| style.weight, BOLDER),
    ];
    plain
        .into_iter()
        .chain(others.into_iter().flatten())
        .chain(slight)
        .collect()
}

/// The shares if no parting holds. An app may still show its newest entry in a style of its own.
pub fn unparted(sight: &Sight) -> Vec<f32> {
    let usual = quantile(printed(sight).map(|cell| sight.styles[cell].strength), 0.5);
    let share = |style: &Style| {
        if (style.strength - usual).abs() > STRONGER {
            ODD_ONE
        } else {
            1.0
        }
    };
    sight.styles.iter().map(share).collect()
}

fn printed(sight: &Sight) -> impl Iterator<Item = usize> {
    (0..sight.cells.len()).filter(|&cell| sight.cells[cell].print > 0.5)
}

struct Inks<'a> {
    sight: &'a Sight,
    printed: Vec<usize>,
    fewest_clues: usize,
}

impl Inks<'_> {
    /// Each colour as that of the clues, the most neutral first.
    fn by_colour(&self) -> Vec<Parting> {
        let mut colours = self.colours();
        let tint = |cells: &[usize]| distance(self.tint_of(cells), [0.0; 2]);
        colours.sort_by(|a, b| tint(a).total_cmp(&tint(b)));
        if self.fewest_clues == 0
            && colours
                .first()
                .is_some_and(|cells| tint(cells) > 2.0 * SAME_TINT)
        {
            colours.insert(0, Vec::new());
        }
        let parting = |clues: &Vec<usize>| {
            // A poor camera tints black print too, but not evenly.
            let own = self.tint_of(clues);
            let misses = clues
                .iter()
                .map(|&cell| distance(self.tint_of(&[cell]), own));
            let least = DISTINCT * quantile(misses, 0.7);
            let is_other = |cells: &&Vec<usize>| distance(self.tint_of(cells), own) > least;
            self.parting(clues, colours.iter().filter(is_other), true)
        };
        colours.iter().filter_map(parting).collect()
    }

    /// Clusters the printed cells by tint: the nearest two clusters are joined while they are near.
    fn colours(&self) -> Vec<Vec<usize>> {
        let mut colours = Vec::<Vec<usize>>::new();
        let nearest = |colours: &[Vec<usize>], cells: &[usize]| {
            let distances = colours
                .iter()
                .map(|other| distance(self.tint_of(other), self.tint_of(cells)));
            let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
            nearest
                .filter(|&(_, distance)| distance < SAME_TINT)
                .map(|(at, _)| at)
        };
        for &cell in &self.printed {
            let mut cells = vec![cell];
            while let Some(at) = nearest(&colours, &cells) {
                cells.extend(colours.swap_remove(at));
            }
            colours.push(cells);
        }
        colours
    }

    fn tint_of(&self, cells: &[usize]) -> [f32; 2] {
        [0, 1].map(|part| {
            quantile(
                cells.iter().map(|&cell| self.sight.styles[cell].tint[part]),
                0.5,
            )
        })
    }

    /// The clues lie on a paper that the blanks do not have.
    fn by_paper(&self) -> Option<Parting> {
        let Sight { cells, styles, .. } = self.sight;
        let blanks = Vec::from_iter((0..cells.len()).filter(|&cell| cells[cell].blank > 0.5));
        let is_clue = |&cell: &usize| {
            blanks
                .iter()
                .all(|&blank| styles[cell].paper_step(&styles[blank]) > SAME_PAPER)
        };
        let (clues, entries): (Vec<_>, Vec<_>) = self.printed.iter().copied().partition(is_clue);
        (4 * clues.len() > self.printed.len()).then(|| self.parting(&clues, [&entries], false))?
    }

    /// The clues have the higher values, by at least this gap.
    fn by_measure(&self, measure: fn(&Style) -> f32, least_gap: f32) -> Option<Parting> {
        let value = |&cell: &usize| measure(&self.sight.styles[cell]);
        let Split {
            threshold,
            gap,
            spread,
        } = Split::of(self.printed.iter().map(value))?;
        let (clues, entries): (Vec<_>, Vec<_>) = self
            .printed
            .iter()
            .partition(|cell| value(cell) > threshold);
        // A few glyphs may only be thin ones, such as 1, or lie in a glare.
        let distinct = if 5 * entries.len() > self.printed.len() {
            DISTINCT
        } else {
            2.0 * DISTINCT
        };
        (gap > least_gap.max(distinct * spread) && entries.len() > 2)
            .then(|| self.parting(&clues, [&entries], false))?
    }

    fn parting<'a>(
        &self,
        clues: &[usize],
        others: impl IntoIterator<Item = &'a Vec<usize>>,
        is_by_colour: bool,
    ) -> Option<Parting> {
        let glyph = |&cell: &usize| self.sight.cells[cell].likeliest_glyph();
        let clue_glyphs: Vec<Glyph> = clues.iter().map(glyph).collect();
        let (mut shares, mut is_plain) = (vec![1.0; self.sight.cells.len()], false);
        for cells in others {
            let is_many = 2 * cells.len() > self.sight.grid.side();
            // A magazine may print its letters in one colour and its digits in another.
            let is_by_symbol = clues.len() >= self.sight.grid.side()
                && !cells.iter().any(|cell| clue_glyphs.contains(&glyph(cell)));
            let is_one_symbol =
                cells.len() > 1 && cells.iter().all(|cell| glyph(cell) == glyph(&cells[0]));
            let share = match () {
                () if is_one_symbol => HIGHLIGHTED,
                () if is_by_symbol && is_many => 1.0,
                () if is_many => AMONG_MANY,
                () => AMONG_FEW,
            };
            is_plain |= is_by_colour && share == AMONG_MANY;
            cells.iter().for_each(|&cell| shares[cell] = share);
        }
        let parts_any = shares.iter().any(|&share| share < 1.0);
        (parts_any && clues.len() >= self.fewest_clues).then_some(Parting { shares, is_plain })
    }
}

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
