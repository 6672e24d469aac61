//! Links: this program's own, and any that has a puzzle in its path, query or fragment.

use percent_encoding::percent_decode_str;

use super::super::addresses::{has_data, has_link, is_escaped_link, is_link, pieces};
use super::super::found::{Found, Place, sort};
use super::super::ledger::{Ledger, Role};
use super::super::plain::read_one;
use super::super::split::{columns, is_bare, names_an_answer, trim};
use super::taken::{ReadInner, Taken};
use super::{
    constraints, f_puzzles, jsudoku, packed_grids, region_map, solo, stated, variant, wrapped,
};
use crate::notation::fault::Fault;
use crate::notation::token::Token;
use crate::notation::{Alphabet, Link, LinkError, ReadError, clean};
use crate::wording::Worded;

/// A value of this length is taken for a grid. A puzzle's ID on a server is shorter, and so are 4×4
/// and 6×6 grids.
const GRID_SIZED: usize = 60;

pub(super) fn read(
    ledger: &Ledger,
    number: usize,
    given: Option<Alphabet>,
    inner: ReadInner,
) -> Option<Taken> {
    let line = ledger.lines[number];
    if !has_link(line) {
        return None;
    }
    // A puzzle that is written out beside its source is read as it is written, unless that would
    // drop the rules.
    let is_grid = |word: &str| word.len() >= GRID_SIZED && is_bare(word);
    if pieces(line).any(|piece| !is_link(piece) && columns(piece).any(is_grid))
        && !pieces(line).any(|piece| has_data(piece) || piece.contains("&rules="))
    {
        return None;
    }
    wrapped::read(ledger, number, has_link, |line| {
        places_in_line(line, given, inner)
    })
}

fn places_in_line(line: &str, given: Option<Alphabet>, inner: ReadInner) -> Vec<Place> {
    let mut links = Vec::from_iter(pieces(line).filter(|piece| is_link(piece)));
    // In HTML and Markdown, a link is often its own text.
    links.dedup();
    let places = links.into_iter().flat_map(|link| {
        // Backslashes come from Markdown, a shell or a string in a program.
        let unescaped = link.replace("\\u0026", "&").replace('\\', "");
        // A final full stop may end the sentence, so a link that fails is tried again without
        // it. But if the link stands alone and has dots for blanks, the dot is a cell too many.
        let in_sentence = || {
            let bare = unescaped.strip_suffix('.').filter(|bare| {
                trim(line) != link || !bare.contains("..") || bare.contains("&alphabet=")
            })?;
            Some(places_in(bare, given, inner)).filter(|places| places.iter().all(Result::is_ok))
        };
        let places = places_in(&unescaped, given, inner);
        if places.iter().any(Result::is_err) {
            in_sentence().unwrap_or(places)
        } else {
            places
        }
    });
    places.collect()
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

/// What a value holds, if it is another link, as in a redirect, or JSON or a grid with its rules.
fn escaped_places(value: &str, inner: ReadInner) -> Option<Vec<Place>> {
    let text = percent_decode_str(value).decode_utf8_lossy();
    let text = clean(&text).replace(['\n', '\r'], "");
    let is_form = is_escaped_link(value) || text.contains("\"puzzle\"") || variant::has_one(&text);
    let places = is_form.then(|| inner(&text))?;
    Some(places).filter(|places| !places.is_empty())
}

fn places_in(link: &str, given: Option<Alphabet>, inner: ReadInner) -> Vec<Place> {
    let mut escaped = values(link)
        .map(|(_, value)| value)
        .filter(|it| it.contains(['%', ':']));
    if !link.contains("#p=")
        && let Some(places) = escaped.find_map(|value| escaped_places(value, inner))
    {
        return places;
    }
    if let Some(place) =
        f_puzzles::place_in(link, given).or_else(|| packed_grids::place_in(link, given))
    {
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
        Some(Err(LinkError::CutShort)) => vec![Err(Fault::CutLink.into())],
        Some(Err(other)) => vec![Err(Fault::BrokenLink(other.wording()).into())],
        None => match with_rules(link, given) {
            Some(place) => vec![place],
            None => {
                let map = values(link).find_map(|(_, value)| region_map::in_word(value));
                let grid = plain_grid(link, given);
                grid.map_or(Vec::new(), |grid| [grid].into_iter().chain(map).collect())
            }
        },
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
        .filter(|(name, value)| !names_an_answer(name) && region_map::in_word(value).is_none())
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
    places.min_by_key(|place| place.as_ref().is_ok_and(|reading| reading.blank.is_none()))
}

/// The parts of the path, query and fragment, each with its name if it has one.
fn values(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.split(['/', '?', '&', '#'])
        .map(|part| part.split_once('=').unwrap_or(("", part)))
}
