//! The same for every kind of figure, alone and in mixes.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Rng, assert_parts_agree, assert_searches_find, stated};
use crate::board::{Candidate, Cell, Constraint, Entry, Figure, Grid, Kind, Number, Size, Symbol};
use crate::exact_cover::Strategy;
use crate::solve::Model;

/// One that a board of this size accepts, if the kind has any. A line's cells are all different.
pub fn random_figure(kind: &'static Kind, size: Size, rng: &mut Rng) -> Option<Figure> {
    let side = size.side();
    let mut tries = (0..200).map(|_| {
        let mut cells = vec![size.cell_at(rng.random_range(0..size.cell_count()))];
        let count = match kind.entry {
            Entry::Switch => 0,
            Entry::Cell => 1,
            Entry::Line | Entry::Cells => rng.random_range(2..=side.min(6)),
            _ => 2,
        };
        for _ in 1..count {
            let last = cells[cells.len() - 1];
            let touches = |it: &Cell| {
                it.row()
                    .abs_diff(last.row())
                    .max(it.col().abs_diff(last.col()))
                    == 1
            };
            cells.extend(
                size.cells()
                    .filter(|it| touches(it) && !cells.contains(it))
                    .choose(rng),
            );
        }
        cells.truncate(count);
        let most = match kind.number {
            Number::Clue => *[side, side * side / 2].choose(rng).unwrap(),
            _ => side / 2 + 1,
        };
        let count = rng.random_range(kind.number.count());
        Figure::of(kind, (0..count).map(|_| rng.random_range(1..=most)), cells)
    });
    let figure = tries.find(|it| {
        Grid::empty(size)
            .with_added([Constraint::Figure(it.clone())])
            .is_some()
    });
    figure?.fitted(size).ok()
}

/// The full grid, with some more figures of this kind that it keeps.
pub fn with_figures(mut full: Grid, kind: &'static Kind, rng: &mut Rng) -> Grid {
    let wanted = full.shape().figures().len() + full.size().side() / 2;
    for _ in 0..400 {
        let Some(figure) = random_figure(kind, full.size(), rng) else {
            break;
        };
        if !full.keeps(&figure) {
            continue;
        }
        let more = full.with_added([Constraint::Figure(figure)]);
        full = more
            .filter(|more| more.clashes().is_empty())
            .unwrap_or(full);
        if full.shape().figures().len() >= wanted {
            break;
        }
    }
    full
}

/// Every classic grid that has these first cells.
fn grids(size: Size, start: &str) -> (Grid, Vec<Grid>) {
    let puzzle: Grid = format!("{start:.<0$}", size.cell_count()).parse().unwrap();
    let (model, matrix) = Model::plain(&puzzle);
    let solutions = model.search(matrix, Strategy::Textbook).solutions();
    (
        puzzle,
        solutions.map(|options| model.grid(&options)).collect(),
    )
}

#[test]
fn every_kind_keeps_just_the_grids_that_its_statement_does() {
    let rng = &mut Rng::seed_from_u64(3);
    let boards = [
        grids(Size::Four, ""),
        grids(Size::Six, "ABCDEFDEFABCBCA...EFD"),
    ];
    for kind in Kind::all() {
        let (mut kept, mut broken) = (0, 0);
        // Few grids keep a random figure of some kinds, such as an arrow with a pill.
        for round in 0..1000 {
            if round >= 40 && kept > 0 {
                break;
            }
            let (classic, all) = &boards[round % 2];
            let others = Kind::all().sample(rng, round / 2 % 3);
            let kinds = others.into_iter().chain([kind]);
            let figures = kinds.filter_map(|kind| random_figure(kind, classic.size(), rng));
            let puzzle = classic
                .with_constraints(figures.map(Constraint::Figure))
                .unwrap();
            let mut solutions = Vec::new();
            for grid in all.iter().map(|grid| grid.with_rules_of(&puzzle)) {
                let holds = (puzzle.shape().listed_figures()).all(|it| stated::holds(it, &grid));
                assert_eq!(grid.clashes().is_empty(), holds, "{grid:?}");
                solutions.extend(holds.then_some(grid));
            }
            assert_searches_find(&puzzle, &solutions);
            (kept, broken) = (kept + solutions.len(), broken + all.len() - solutions.len());
        }
        assert!(kept > 0 && broken > 0, "{}", kind.name);
    }
}

#[test]
fn every_part_rules_out_the_same_beside_each_kind() {
    let rng = &mut Rng::seed_from_u64(4);
    for kind in Kind::all() {
        for size in [Size::Six, Size::Nine, Size::Twelve, Size::Sixteen] {
            let Some(figure) = random_figure(kind, size, rng) else {
                continue;
            };
            let cell = figure
                .cells()
                .choose(rng)
                .map_or(Some(7), |&it| size.index_of(it));
            let empty = Grid::empty(size)
                .with_constraints([Constraint::Figure(figure)])
                .unwrap();
            let own = Candidate::new(
                cell.unwrap(),
                Symbol::new(rng.random_range(0..size.side())).unwrap(),
            );
            assert_parts_agree(
                &empty,
                own,
                |other| own.rivals(other, empty.shape()),
                |_, _| {},
            );
        }
    }
}
