//! A jigsaw's regions as they were typed, split into a name for each cell. The text need not be
//! valid.

use std::ops::Range;

use super::Size;

/// One digit can name this many regions.
const MOST_FOR_ONE_DIGIT: usize = 9;

#[derive(Clone, Copy)]
pub struct RegionText<'a> {
    text: &'a str,
    /// Whether a cell's name is a whole word, such as `12`, and not one character.
    has_numbers: bool,
}

impl<'a> RegionText<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            has_numbers: is_a_number_for_each_cell(text) || is_numbers_with_a_slip(text),
        }
    }

    pub fn cell_count(self) -> usize {
        self.spans().count()
    }

    /// Each cell's region, in upper case.
    pub fn names(self) -> impl Iterator<Item = String> {
        self.spans()
            .map(move |span| self.text[span].to_ascii_uppercase())
    }

    /// The names in use, and as many unused ones of the same style as make up `region_count`.
    /// They are all in natural order, so a name keeps its place when its last cell is painted over.
    pub fn palette(self, region_count: usize) -> Vec<String> {
        let mut palette = Vec::new();
        self.names()
            .for_each(|name| insert_in_order(&mut palette, name));
        for name in self.names_in_the_style_of(&palette) {
            if palette.len() < region_count {
                insert_in_order(&mut palette, name);
            }
        }
        palette
    }

    /// The text with these cells renamed, and all else as it was. Cells past the end of the text
    /// are appended only while they are consecutive, since the text cannot skip a cell.
    pub fn painted(self, cells: &[usize], name: &str) -> String {
        let mut painted = String::new();
        let (mut copied, mut cell) = (0, 0);
        for span in self.spans() {
            painted += &self.text[copied..span.start];
            painted += match cells.contains(&cell) {
                true => name,
                false => &self.text[span.clone()],
            };
            (copied, cell) = (span.end, cell + 1);
        }
        for _ in (cell..).take_while(|cell| cells.contains(cell)) {
            painted += if self.has_numbers { " " } else { "" };
            painted += name;
        }
        painted + &self.text[copied..]
    }

    /// Where in the text each cell's name is.
    fn spans(self) -> impl Iterator<Item = Range<usize>> {
        let mut characters = self.text.char_indices().peekable();
        std::iter::from_fn(move || {
            let (start, first) = characters.find(|(_, each)| each.is_alphanumeric())?;
            let mut end = start + first.len_utf8();
            let goes_on = |(_, each): &(_, char)| self.has_numbers && each.is_alphanumeric();
            while let Some((_, each)) = characters.next_if(goes_on) {
                end += each.len_utf8();
            }
            Some(start..end)
        })
    }

    /// Enough names for the largest board: numbers, letters, or digits and then letters.
    fn names_in_the_style_of(self, used: &[String]) -> Vec<String> {
        let numbers = || used.iter().filter_map(|name| number_in(name));
        let first = usize::from(!numbers().any(|number| number == 0));
        if self.has_numbers {
            let is_padded = |name: &String| name.len() == 2 && name.starts_with('0');
            let width = if used.iter().any(is_padded) { 2 } else { 1 };
            let all = first..first + Size::TwentyFive.side();
            return all.map(|number| format!("{number:0width$}")).collect();
        }
        let digits = ('0'..='9').skip(first).filter(|_| numbers().count() > 1);
        digits.chain('A'..='Z').map(String::from).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|each: char| !each.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn number_in(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| word.len() <= 2)
}

fn is_a_number_for_each_cell(text: &str) -> bool {
    words(text).all(|word| number_in(word).is_some())
        && Size::with_cell_count(words(text).count()).is_some()
}

/// Whether the text is meant as a number for each cell, but has a typing mistake: over three
/// quarters of its characters are in numbers that a region could have.
///
/// Valid text with a character for each cell never passes. Up to 9×9 its length gives it away, and
/// on a larger board too many of its regions need letters.
fn is_numbers_with_a_slip(text: &str) -> bool {
    let characters = text.matches(char::is_alphanumeric).count();
    let fills_a_small_board =
        Size::with_cell_count(characters).is_some_and(|size| size.side() <= MOST_FOR_ONE_DIGIT);
    let could_be_a_region =
        |word: &&str| number_in(word).is_some_and(|number| number <= Size::TwentyFive.side());
    let digits: usize = words(text).filter(could_be_a_region).map(str::len).sum();
    !fills_a_small_board && digits > characters / 4 * 3
}

/// Numbers come first, by value, so that 10 follows 9.
fn insert_in_order(names: &mut Vec<String>, name: String) {
    let rank = |name: &str| number_in(name).unwrap_or(usize::MAX);
    let place = names.binary_search_by(|other| (rank(other), other).cmp(&(rank(&name), &name)));
    if let Err(place) = place {
        names.insert(place, name);
    }
}
