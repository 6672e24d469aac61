//! A cage's sum as items and options.

use super::extras::Extras;
use crate::board::Group;

/// The cage gets an item for each symbol, and then one for itself. Writing a symbol in one of its
/// cells covers that symbol's item. Each set of symbols with the right sum is an option, which
/// covers the cage's own item and those of all the *other* symbols. Returns the sets.
pub fn add_plain(cage: &Group, extras: &mut Extras) -> Vec<u32> {
    let sets = cage.possible_sets(extras.candidates());
    let options = Vec::from_iter(sets.iter().map(|_| extras.new_option()));
    for symbol in 0..extras.side() {
        let lacking = sets
            .iter()
            .zip(&options)
            .filter(|(set, _)| *set >> symbol & 1 == 0);
        let writing = extras.writing(&cage.cells, symbol);
        extras.exactly_one(
            writing
                .into_iter()
                .chain(lacking.map(|(_, &option)| option)),
        );
    }
    extras.exactly_one(options);
    sets
}
