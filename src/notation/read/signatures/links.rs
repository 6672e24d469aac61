//! Links: this program's own, and any that has a puzzle in its path, query or fragment.

use super::super::ledger::{Ledger, Role};
use super::super::split::{names_an_answer, trim};
use super::super::{Found, Place, read_one, sort};
use super::{Taken, constraints, f_puzzles, jsudoku, solo, stated};
use crate::notation::error::Fault;
use crate::notation::token::Token;
use crate::notation::{Alphabet, Link, LinkError, ReadError};

/// A value of this length is taken for a grid. A puzzle's ID on a server is shorter, and so are 4×4
/// and 6×6 grids.
const GRID_SIZED: usize = 60;
/// A link that has one of these words is to a puzzle with more rules than its grid shows.
const VARIANTS: [(&str, &str); 5] = [
    ("killer", "killer"),
    ("jigsaw", "jigsaw"),
    ("windoku", "windoku"),
    ("diagonal", "diagonal"),
    ("sudokux.", "diagonal"),
];

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let line = ledger.lines[number];
    if memchr::memchr2(b'/', b'#', line.as_bytes()).is_none() && !line.contains(f_puzzles::START) {
        return None;
    }
    // A puzzle that is written out beside its source is read as it is written, unless that would
    // drop the rules.
    if pieces(line).any(|piece| piece.len() >= GRID_SIZED && !is_link(piece))
        && !pieces(line).any(f_puzzles::has_data)
    {
        return None;
    }
    let places = pieces(line)
        .filter(|piece| is_link(piece))
        .flat_map(|link| {
            // A final full stop may end the sentence, so a link that fails is tried again without
            // it. But if the link stands alone and has dots for blanks, the dot is a cell too many.
            let in_sentence = || {
                let bare = link
                    .strip_suffix('.')
                    .filter(|bare| trim(line) != link || !bare.contains(".."))?;
                Some(places_in(bare, given)).filter(|places| places.iter().all(Result::is_ok))
            };
            let places = places_in(link, given);
            if places.iter().any(Result::is_err) {
                in_sentence().unwrap_or(places)
            } else {
                places
            }
        });
    let found = Vec::from_iter(places.map(|place| Found {
        line: number,
        place: place.map_err(|error| error.on(number)),
    }));
    (!found.is_empty()).then_some(Taken {
        lines: number..number + 1,
        found,
        unused: Vec::new(),
    })
}

/// Adds errors for links that hold no grid. Such a link is usually just a reference, so it is an
/// error only if the text has no puzzle, or if it has a line to itself in a list of links to
/// puzzles.
pub fn add_links_without_grids(ledger: &mut Ledger, found: &mut Vec<Found>) {
    let link_on = |number: usize| pieces(ledger.lines[number]).find(|piece| is_link(piece));
    let passed_over = ledger
        .passed_over()
        .filter(|(_, line, _)| line.contains('/'));
    let mut links = Vec::from_iter(
        passed_over.filter_map(|(number, line, _)| Some((number - 1, link_on(number - 1)?, line))),
    );
    if found.is_empty() {
        links.truncate(1);
    } else if !links.is_empty()
        && found
            .iter()
            .all(|each| link_on(each.line).is_some() || each.place.is_err())
    {
        links.retain(|(_, link, line)| trim(line) == *link);
    } else {
        return;
    }
    for (number, link, _) in links {
        let fault = match values(link).any(|(_, value)| value.len() >= GRID_SIZED)
            || link.len() > 5 * GRID_SIZED
        {
            true => Fault::PackedLink,
            false => Fault::NameOnServer,
        };
        ledger.assign(number..number + 1, Role::Puzzle);
        found.push(Found {
            line: number,
            place: Err(ReadError::at(number, fault)),
        });
    }
    sort(found);
}

/// Splits a line at the characters that end a link: spaces, quotes and brackets.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let pieces =
        line.split(|character: char| character.is_whitespace() || "\"'<>()[]".contains(character));
    pieces.map(|piece| piece.trim_end_matches([',', ';']))
}

fn is_link(piece: &str) -> bool {
    let is_host = |name: &str| {
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        name.starts_with(|character: char| character.is_ascii_lowercase())
            && !name.contains("..")
            && ["com", "org", "net", "app", "io", "coach"].contains(&ending)
    };
    piece.contains("://")
        || f_puzzles::has_data(piece)
        || piece.contains("#p=")
        || piece.split_once('/').is_some_and(|(name, _)| is_host(name))
}

fn places_in(link: &str, given: Option<Alphabet>) -> Vec<Place> {
    if let Some(place) = f_puzzles::place_in(link, given) {
        return vec![place];
    }
    // Forums have anchors such as `#p=12`, which are too short to be ours.
    let fragment = link
        .split_once('#')
        .map(|(_, fragment)| fragment)
        .filter(|fragment| fragment.len() > 12);
    match fragment.and_then(|fragment| Link::read_in(fragment, given).transpose()) {
        Some(Ok(link)) => link.puzzles.into_iter().map(Ok).collect(),
        Some(Err(LinkError::PlainText { error, .. } | LinkError::Text(error))) => vec![Err(error)],
        Some(Err(other)) => vec![Err(Fault::BrokenLink(other.to_string()).into())],
        None => Vec::from_iter(with_rules(link, given).or_else(|| plain_grid(link, given))),
    }
}

/// A puzzle in one of the formats that state their rules.
fn with_rules(link: &str, given: Option<Alphabet>) -> Option<Place> {
    let (_, parameters) = link.split_once(['?', '#'])?;
    values(parameters).find_map(|(_, value)| {
        let (text, _) = form_urlencoded::parse(value.as_bytes()).next()?;
        let parsers = [constraints::parse, jsudoku::parse, solo::parse];
        let outcome = parsers.iter().find_map(|parse| parse(&text))?;
        Some(stated::place(outcome, given))
    })
}

/// The link's first grid that has blanks, or else its first grid. Any other is a position or the
/// solution.
fn plain_grid(link: &str, given: Option<Alphabet>) -> Option<Place> {
    let places = values(link)
        .filter(|(name, _)| !names_an_answer(name))
        .filter_map(|(_, value)| {
            let (text, _) = form_urlencoded::parse(value.as_bytes()).next()?;
            let blanks = text
                .bytes()
                .filter(|&byte| Token::of_byte(byte).may_be_blank())
                .count();
            let (is_long, is_sparse) = (text.len() >= GRID_SIZED, 4 * blanks >= text.len());
            let place = (is_long || [16, 36].contains(&text.len()) && is_sparse)
                .then(|| read_one(&text, given))?;
            // A hash or a title is no damaged grid.
            (place.is_ok() || is_long && is_sparse).then_some(place)
        });
    let place =
        places.min_by_key(|place| place.as_ref().is_ok_and(|reading| reading.blank.is_none()))?;
    let address = link.to_ascii_lowercase();
    Some(
        match VARIANTS.iter().find(|(word, _)| address.contains(word)) {
            Some((_, rules)) => Err(Fault::LinkToVariant(rules).into()),
            None => place,
        },
    )
}

/// The parts of the path, query and fragment, each with its name if it has one.
fn values(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.split(['/', '?', '&', '#'])
        .map(|part| part.split_once('=').unwrap_or(("", part)))
}
