/// A number from 0 to 25, or a letter from A to Y in upper or lower case. It holds the index of the
/// network's output for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub(crate) usize);

const NUMBERS: usize = 26;
const LETTERS: usize = 25;

impl Glyph {
    pub(crate) const COUNT: usize = NUMBERS + 2 * LETTERS;

    /// The glyph for this text, such as `b` or `12`.
    pub fn of(text: &str) -> Option<Self> {
        let index = match *text.as_bytes() {
            [capital @ b'A'..=b'Y'] => NUMBERS + usize::from(capital - b'A'),
            [small @ b'a'..=b'y'] => NUMBERS + LETTERS + usize::from(small - b'a'),
            _ => text.parse().ok().filter(|&number| number < NUMBERS)?,
        };
        Some(Self(index))
    }

    /// Whether it is a number, and not a letter.
    pub fn is_number(self) -> bool {
        self.0 < NUMBERS
    }
}
