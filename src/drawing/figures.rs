//! A [`Sketch`] in the colours of paper.

use super::lettering::Lettering;
use crate::board::{Sketch, Tint, Trace};

/// Symbols show through washes, which are faint as a whole so that they do not darken where they meet.
const WASH_OPACITY: f64 = 0.36;

pub(super) fn washes(sketch: &Sketch) -> String {
    group(
        "washes",
        &format!(r#"opacity="{WASH_OPACITY}""#),
        traces(&sketch.washes),
    )
}

/// What lies over the grid's lines, and over pencil marks.
pub(super) fn inks(sketch: &Sketch, lettering: &mut Lettering) -> String {
    let mut inner = traces(&sketch.inks);
    for label in &sketch.labels {
        let text = lettering.write(&label.text, (label.x, label.y), label.size.into());
        let colour = colour(Some(label.tint));
        inner += &format!(r#"<g fill="{colour}" stroke="{colour}">{text}</g>"#);
    }
    group("inks", r#"stroke-width="6""#, inner)
}

fn group(name: &str, looks: &str, inner: String) -> String {
    match inner.is_empty() {
        true => inner,
        false => format!(
            r#"<g data-part="{name}" {looks} stroke-linecap="round" stroke-linejoin="round">{inner}</g>"#
        ),
    }
}

fn traces(traces: &[Trace]) -> String {
    let path = |Trace {
                    path,
                    fill,
                    stroke,
                    width,
                    gap,
                }: &Trace| {
        let (fill, stroke) = (colour(*fill), colour(*stroke));
        let dashes = match gap {
            0 => String::new(),
            _ => format!(r#" stroke-dasharray="0.1 {gap}""#),
        };
        format!(
            r#"<path fill="{fill}" stroke="{stroke}" stroke-width="{width}"{dashes} d="{path}"/>"#
        )
    };
    traces.iter().map(path).collect()
}

fn colour(tint: Option<Tint>) -> &'static str {
    match tint {
        None => "none",
        Some(Tint::Ink | Tint::Black) => "#000",
        Some(Tint::Paper | Tint::White) => "#fff",
        Some(Tint::Grey) => "#777",
        Some(Tint::Green) => "#16a034",
        Some(Tint::Purple) => "#a838d8",
        Some(Tint::Blue) => "#1f78e8",
        Some(Tint::Orange) => "#f58200",
        Some(Tint::Teal) => "#00a3a3",
        Some(Tint::Red) => "#e23a48",
    }
}
