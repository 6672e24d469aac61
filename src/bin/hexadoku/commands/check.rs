use hexadoku::answer::{Checked, mistakes};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Checker, Diagnosis, Solver, Strategy, Verdict};
use serde::Serialize;

use crate::input::Puzzle;
use crate::run::Task;
use crate::standing::standing;
use crate::writer::named;

/// Plain output lists no more repairs than this.
const MOST_LISTED: usize = 10;

pub struct Check;

pub struct Findings {
    diagnosis: Diagnosis,
    is_complete: bool,
}

impl Task for Check {
    type Answer = Findings;

    const LISTS_DOUBTFUL: bool = true;

    fn answer(&self, puzzle: &Puzzle, go_on: impl FnMut() -> bool) -> Findings {
        let grid = &puzzle.reading.grid;
        // No clue is blamed for what may be a missing rule.
        if puzzle.unread().is_some() {
            let verdict = Solver::new(grid, Strategy::default()).run_while(go_on);
            return Findings {
                is_complete: verdict != Verdict::Undecided,
                diagnosis: Diagnosis::of_verdict(verdict),
            };
        }
        let mut checker = Checker::new(grid);
        Findings {
            is_complete: checker.run_while(go_on),
            diagnosis: checker.diagnosis(),
        }
    }

    fn plain(&self, findings: &Findings, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        let Diagnosis {
            verdict,
            clashes,
            open,
            unique_under,
            ..
        } = &findings.diagnosis;
        let mut text = format!("{verdict}\n");
        if let Some(unread) = puzzle.unread().map(|it| it.name()) {
            text += &format!(
                "The picture shows {unread}, which could be a rule. This verdict leaves that out.\n"
            );
        } else if puzzle.reading.unapplied_rules.is_some()
            && matches!(verdict, Verdict::Multiple(..) | Verdict::None)
        {
            return text
                + "The likely reason is that the setter's words or drawings have rules that are not applied.\n";
        }
        text += &named("These clues clash", clashes);
        text += &repair_list(&findings.diagnosis, &puzzle.reading, alphabet);
        text += &suspicion(&findings.diagnosis);
        for rules in unique_under {
            text += &format!("It has exactly one with --rules {rules}.\n");
        }
        text += &named("A clue is probably missing. The solutions differ in", open);
        text += &standing(puzzle, verdict, &mistakes(&puzzle.reading, verdict));
        if !findings.is_complete {
            text += "The time limit cut this check short.\n";
        }
        text
    }

    fn json(&self, findings: &Findings, puzzle: &Reading, _: Alphabet) -> impl Serialize {
        Checked::new(puzzle, &findings.diagnosis, findings.is_complete)
    }

    fn is_several(findings: &Findings) -> bool {
        matches!(findings.diagnosis.verdict, Verdict::Multiple(..))
    }

    fn is_trouble(findings: &Findings) -> bool {
        !matches!(findings.diagnosis.verdict, Verdict::Unique(_))
    }
}

/// Lists the repairs of clues and of sums together, with those that leave one solution first.
fn repair_list(diagnosis: &Diagnosis, puzzle: &Reading, alphabet: Alphabet) -> String {
    let clues = diagnosis.repairs.iter();
    let clues = clues.map(|each| (each.is_unique, each.to_text(&puzzle.grid, alphabet)));
    let sums = diagnosis.sum_repairs.iter();
    let mut repairs =
        Vec::from_iter(clues.chain(sums.map(|each| (each.is_unique, each.to_text()))));
    repairs.sort_by_key(|(is_unique, _)| !is_unique);
    let mut text = String::new();
    if !repairs.is_empty() {
        text += "Any one of these changes makes it solvable, likeliest first:\n";
    }
    for (is_unique, repair) in repairs.iter().take(MOST_LISTED) {
        let outcome = if *is_unique {
            "one solution"
        } else {
            "several solutions"
        };
        text += &format!("  {repair} ({outcome})\n");
    }
    if repairs.len() > MOST_LISTED {
        text += &format!(
            "  and {} more, which --json lists\n",
            repairs.len() - MOST_LISTED
        );
    }
    text
}

fn suspicion(diagnosis: &Diagnosis) -> String {
    let cages = diagnosis.suspect_cages.iter();
    let cages = Vec::from_iter(cages.filter_map(|cage| cage.cells().first().copied()));
    match (&diagnosis.suspects[..], &cages[..]) {
        _ if diagnosis.rules_are_impossible => {
            "No grid can keep these rules, whatever its clues.\n".to_owned()
        }
        ([], _) => named(
            "No single change helps. The sums of the cages at these cells cannot all be right",
            &cages,
        ),
        (clues, _) => {
            named(
                "No single change helps. These clues cannot all be right",
                clues,
            ) + &named("Or the fault is in the sums of the cages at", &cages)
        }
    }
}
