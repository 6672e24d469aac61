//! A picture as input.

use hexadoku::Grid;
use hexadoku::game::DoubtReason;
use hexadoku::notation::Reading;
use hexadoku::recognition::{self, Picture, Request};

use crate::args::Common;
use crate::failure::Unreadable;
use crate::input::{Place, Puzzle, note};

/// The picture's puzzle. Its doubtful cells are named on standard error.
pub fn read(name: &str, bytes: &[u8], args: &Common) -> Place {
    // Rules that do not fit the grid are reported once it has been read.
    let apply_rules = |grid: &mut Grid| drop(args.variant.apply_to(grid));
    let request = Request {
        corners: None,
        side: None,
        alphabet: args.alphabet,
        apply_rules: Some(&apply_rules),
    };
    let outcome = recognition::read(&Picture::decode(bytes)?, &request, |_| ())?;
    let has_only_other_sizes = outcome.corners.is_none() && !outcome.grids.is_empty();
    if let Some(alphabet) = args.alphabet.filter(|_| has_only_other_sizes) {
        return Err(Unreadable::OtherSize(alphabet));
    }

    let scan = outcome.scan?;
    let Reading { grid, alphabet, .. } = &scan.reading;
    let cells = Vec::from_iter(grid.size().cells());
    let doubtful = Vec::from_iter(scan.doubts.iter().map(|doubt| cells[doubt.cell]));
    for (&cell, doubt) in doubtful.iter().zip(&scan.doubts) {
        let label = grid.get(cell).map_or("blank".to_owned(), |symbol| {
            alphabet.label(symbol).to_string()
        });
        note(
            name,
            &format!(
                "compare {cell} with the picture: read as {label}, {}",
                why(doubt.reason)
            ),
        );
    }
    Ok(Puzzle {
        reading: scan.reading,
        doubtful: Some(doubtful),
    })
}

fn why(reason: DoubtReason) -> &'static str {
    match reason {
        DoubtReason::Unsure => "but not for certain",
        DoubtReason::Changed => "which fits the puzzle, though it looks more like another symbol",
        DoubtReason::Handwriting => "but it is hard to tell print from handwriting there",
        DoubtReason::Clash => "which clashes with another clue",
        DoubtReason::CutOff => "but it is partly outside the picture",
        DoubtReason::Entry => "but the writing is unclear",
        DoubtReason::Sum => "but its cage's sum is unclear",
        DoubtReason::BorderRight => "but its right border is unclear",
        DoubtReason::BorderBelow => "but its lower border is unclear",
    }
}
