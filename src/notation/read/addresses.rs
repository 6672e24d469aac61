//! Tells links from the other words of a line, without reading them.

/// An ID of this length is packed data. The names of puzzles on SudokuPad's server are shorter.
const DATA_SIZED: usize = 40;
/// How `{"` is packed.
const START: &str = "N4I";

/// The kind of data in a link of f-puzzles or SudokuPad. The text runs from the start of the data
/// to the end of the link.
pub enum Data<'a> {
    Board(&'a str),
    /// Another site's `load=`, which may be anything.
    Unknown(&'a str),
    Drawing,
}

pub fn has_link(line: &str) -> bool {
    let bytes = line.as_bytes();
    // A slash after a digit is in a date or a rating.
    let mut signs = memchr::memchr3_iter(b'/', b'#', b'%', bytes);
    let may_have = signs.any(|at| bytes[at] != b'/' || at > 0 && !bytes[at - 1].is_ascii_digit());
    may_have && line.contains("://")
        || (may_have || line.contains(START)) && pieces(line).any(is_link)
}

/// Splits a line at the characters that end a link: spaces, quotes and brackets.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|character: char| {
        character.is_whitespace()
            || matches!(
                character,
                '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']'
            )
    });
    pieces.map(|piece| {
        // This program's link ends with its alphabet, so what follows is a table's next field.
        let last = piece.rfind("&alphabet=").unwrap_or(piece.len());
        let end = piece[last..]
            .find([',', ';'])
            .filter(|&at| !piece[last + at..].contains('&'));
        piece[..end.map_or(piece.len(), |at| last + at)].trim_end_matches([',', ';'])
    })
}

pub fn is_link(piece: &str) -> bool {
    let is_host = |name: &str| {
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        name.starts_with(|character: char| character.is_ascii_lowercase())
            && !name.contains("..")
            && ["com", "org", "net", "app", "io", "coach"].contains(&ending)
    };
    piece.contains("://")
        || has_data(piece)
        || piece.contains("#p=")
        || is_escaped_link(piece)
        || piece.split_once('/').is_some_and(|(name, _)| is_host(name))
}

/// Whether it is a link as it stands in another link's query, once or several times over.
pub fn is_escaped_link(text: &str) -> bool {
    text.split('%').skip(1).any(|escape| {
        let escape = escape.trim_start_matches("25");
        escape == "23p" || escape.eq_ignore_ascii_case("2F")
    }) && ["http", "index.html", "%23p"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Whether the word is a link with [`Data`], or the data alone.
pub fn has_data(word: &str) -> bool {
    matches!(data_in(word), Some(Data::Board(_) | Data::Drawing))
}

pub fn data_in(link: &str) -> Option<Data<'_>> {
    if let Some((address, data)) = link.split_once("load=") {
        return Some(match address.contains("f-puzzles") {
            true => Data::Board(data),
            false => Data::Unknown(data),
        });
    }
    let starts = link.match_indices(['/', '=']).map(|(at, _)| at + 1);
    [0].into_iter().chain(starts).find_map(|at| {
        let (address, id) = link.split_at(at);
        let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
        let is_data = |data: &&str| {
            let is_pad = || {
                ["sudokupad", "crackingthecryptic"]
                    .iter()
                    .any(|host| address.contains(host))
            };
            data.starts_with(START) || data.len() >= DATA_SIZED && at < 2 * DATA_SIZED && is_pad()
        };
        let bare = Some(id).filter(|id| at == 0 && id.len() >= DATA_SIZED);
        let board = after(&["fpuzzles", "fpuz"]).or(bare).filter(is_data);
        let drawing = after(&["scl", "ctc"]).filter(is_data);
        board.map(Data::Board).or(drawing.map(|_| Data::Drawing))
    })
}
