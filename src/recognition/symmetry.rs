//! Most published puzzles keep their pattern of clues under a half turn. Handwriting does not.

use super::choices::Choices;

/// The chance that, even in a symmetric puzzle, a clue lies opposite a blank.
const EXCEPTION: f32 = 0.02;

/// Whether far fewer clues lie opposite a blank than would by chance.
pub fn holds(cells: &[Choices]) -> bool {
    let are_clues = Vec::from_iter(cells.iter().map(|cell| cell.likeliest().is_some()));
    let clues = are_clues.iter().filter(|&&is_clue| is_clue).count();
    let lone = are_clues
        .iter()
        .zip(are_clues.iter().rev())
        .filter(|&(&own, &opposite)| own && !opposite);
    let by_chance = (clues * (cells.len() - clues)) as f32 / cells.len() as f32;
    by_chance > 10.0 && (lone.count() as f32) < 0.22 * by_chance
}

/// Weighs each cell's choices by whether the one opposite looks like a clue.
pub fn applied(cells: &[Choices]) -> Vec<Choices> {
    let weighed = |(own, opposite): (&Choices, &Choices)| {
        let blank = opposite.chance_of(None).clamp(EXCEPTION, 1.0 - EXCEPTION);
        Choices::new(own.supported().map(|(choice, chance)| {
            (
                choice,
                chance * if choice.is_none() { blank } else { 1.0 - blank },
            )
        }))
    };
    cells.iter().zip(cells.iter().rev()).map(weighed).collect()
}
