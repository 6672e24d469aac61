//! What players call the rules that other programs have, and this one has not.

use crate::message;
use crate::notation::fault::Fault;
use crate::wording::excerpt;

/// How each keyword starts, in either letter case, and its variant of the message `unsupported-rule`.
const NAMES: [(&str, &str); 22] = [
    ("arrow", "arrow"),
    ("between", "between-line"),
    ("blackdot", "kropki-dot"),
    ("clone", "clone"),
    ("difference", "kropki-dot"),
    ("disjoint", "disjoint-groups"),
    ("entropic", "entropic-line"),
    ("even", "even-cell"),
    ("littlekiller", "little-killer"),
    ("maximum", "maximum-cell"),
    ("minimum", "minimum-cell"),
    ("negative", "negative-constraint"),
    ("odd", "odd-cell"),
    ("palindrome", "palindrome"),
    ("quad", "quadruple"),
    ("ratio", "kropki-dot"),
    ("regionsum", "region-sum-line"),
    ("renban", "renban-line"),
    ("sandwich", "sandwich-sum"),
    ("thermo", "thermometer"),
    ("whisper", "whisper-line"),
    ("whitedot", "kropki-dot"),
];

/// The refusal of the rule that a format writes with this keyword.
pub fn fault(keyword: &str) -> Fault {
    let lower = keyword.to_ascii_lowercase();
    let known = NAMES.iter().find(|(start, _)| lower.starts_with(start));
    let text = excerpt(keyword);
    Fault::Unsupported(match known {
        Some(&(_, rule)) if rule.starts_with(&lower) => message!("unsupported-rule", rule),
        Some(&(_, rule)) => message!("unsupported-rule-and-keyword", rule, text),
        None => message!("unsupported-keyword", text),
    })
}
