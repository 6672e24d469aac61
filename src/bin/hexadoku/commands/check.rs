use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Cell, Checker, Diagnosis, Repair, Verdict};
use serde_json::{Value, json};

use crate::json;
use crate::run::Task;

/// Plain output lists no more repairs than this.
const MOST_LISTED: usize = 10;

pub struct Check;

pub struct Findings {
    diagnosis: Diagnosis,
    is_complete: bool,
}

impl Task for Check {
    type Answer = Findings;

    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Findings {
        let mut checker = Checker::new(&puzzle.grid);
        Findings {
            is_complete: checker.run_while(go_on),
            diagnosis: checker.diagnosis(),
        }
    }

    fn plain(&self, findings: &Findings, puzzle: &Reading, alphabet: Alphabet) -> String {
        let Diagnosis {
            verdict,
            clashes,
            repairs,
            suspects,
            open,
            unique_under,
            ..
        } = &findings.diagnosis;
        let mut text = format!("{verdict}\n");
        text += &named("These clues clash", clashes);
        if !repairs.is_empty() {
            text += "Any one of these changes makes it solvable, likeliest first:\n";
        }
        for repair in repairs.iter().take(MOST_LISTED) {
            let outcome = if repair.is_unique {
                "one solution"
            } else {
                "several solutions"
            };
            text += &format!("  {} ({outcome})\n", repair.to_text(&puzzle.grid, alphabet));
        }
        if repairs.len() > MOST_LISTED {
            text += &format!(
                "  and {} more, which --json lists\n",
                repairs.len() - MOST_LISTED
            );
        }
        text += &named(
            "No single change helps. These clues cannot all be right",
            suspects,
        );
        for rules in unique_under {
            text += &format!("It has exactly one with --rules {rules}.\n");
        }
        text += &named("A clue is probably missing. The solutions differ in", open);
        if !findings.is_complete {
            text += "The time limit cut this check short.\n";
        }
        text
    }

    fn json(
        &self,
        Findings {
            diagnosis,
            is_complete,
        }: &Findings,
        _: &Reading,
        _: Alphabet,
    ) -> Value {
        json!({
            "verdict": diagnosis.verdict.name(),
            "conflicts": json::cells(&diagnosis.clashes),
            "repairs": diagnosis.repairs.iter().map(repair_json).collect::<Value>(),
            "suspects": json::cells(&diagnosis.suspects),
            "open": json::cells(&diagnosis.open),
            "unique_under": diagnosis.unique_under,
            "complete": is_complete,
        })
    }

    fn is_several(findings: &Findings) -> bool {
        matches!(findings.diagnosis.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(findings: &Findings) -> bool {
        !matches!(findings.diagnosis.verdict, Verdict::Unique(_))
    }
}

fn named(heading: &str, cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    if names.is_empty() {
        String::new()
    } else {
        format!("{heading}: {}\n", names.join(" "))
    }
}

fn repair_json(repair: &Repair) -> Value {
    let mut object = json::candidate(repair.cell, repair.symbol);
    if let Some(from) = repair.from {
        object["from"] = json::cell(from);
    }
    object["unique"] = repair.is_unique.into();
    object
}
