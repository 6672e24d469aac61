//! What players call the rules that other programs have, and this one has not.

use crate::notation::error::{Fault, quoted};

/// Each is known by how its keyword starts, in either letter case.
const NAMES: [(&str, &str); 22] = [
    ("arrow", "an arrow"),
    ("between", "a between line"),
    ("blackdot", "a Kropki dot"),
    ("clone", "a clone"),
    ("difference", "a Kropki dot"),
    ("disjoint", "disjoint groups"),
    ("entropic", "an entropic line"),
    ("even", "an even cell"),
    ("littlekiller", "a little killer"),
    ("maximum", "a maximum cell"),
    ("minimum", "a minimum cell"),
    ("negative", "a negative constraint"),
    ("odd", "an odd cell"),
    ("palindrome", "a palindrome"),
    ("quad", "a quadruple"),
    ("ratio", "a Kropki dot"),
    ("regionsum", "a region sum line"),
    ("renban", "a renban line"),
    ("sandwich", "a sandwich sum"),
    ("thermo", "a thermometer"),
    ("whisper", "a whisper line"),
    ("whitedot", "a Kropki dot"),
];

/// The refusal of the rule that a format writes with this keyword.
pub fn fault(keyword: &str) -> Fault {
    let lower = keyword.to_ascii_lowercase();
    let known = NAMES.iter().find(|(start, _)| lower.starts_with(start));
    Fault::Unsupported(match known {
        Some((_, name)) if name.contains(&lower) => (*name).to_owned(),
        Some((_, name)) => format!("{name} ({:?})", quoted(keyword)),
        None => format!("{:?}", quoted(keyword)),
    })
}
