use hexadoku::answer::{Checked, mistakes};
use hexadoku::message;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::wording::Value;
use hexadoku::{Checker, Diagnosis, Figure, Solver, Strategy, Verdict};
use serde::Serialize;

use crate::input::Puzzle;
use crate::language::{bare_line, line};
use crate::run::Task;
use crate::standing::standing;
use crate::writer::naming;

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
        let mut text = bare_line(&verdict.message());
        if let Some(unread) = puzzle.unread() {
            text += &line(&message!("command-verdict-without", shown = unread.name()));
        } else if puzzle.reading.unapplied_rules.is_some()
            && matches!(verdict, Verdict::Multiple(..) | Verdict::None)
        {
            return text + &line(&message!("command-blame-words"));
        }
        text += &naming(clashes, |cells| message!("command-clashes", cells));
        text += &repair_list(&findings.diagnosis, &puzzle.reading, alphabet);
        text += &suspicion(&findings.diagnosis);
        for rules in unique_under {
            text += &line(&message!("command-unique-under", rules = rules.to_string()));
        }
        text += &naming(open, |cells| message!("command-open-cells", cells));
        text += &standing(puzzle, verdict, &mistakes(&puzzle.reading, verdict));
        if !findings.is_complete {
            text += &line(&message!("command-check-cut"));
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

/// Lists the repairs of clues, sums and numbers together, with those that leave one solution first.
fn repair_list(diagnosis: &Diagnosis, puzzle: &Reading, alphabet: Alphabet) -> String {
    let clues = diagnosis.repairs.iter();
    let clues = clues.map(|each| (each.is_unique, each.message(&puzzle.grid, alphabet)));
    let sums = diagnosis.sum_repairs.iter();
    let sums = sums.map(|each| (each.is_unique, each.message()));
    let numbers = diagnosis.number_repairs.iter();
    let numbers = numbers.map(|each| (each.is_unique, each.message()));
    let mut repairs = Vec::from_iter(clues.chain(sums).chain(numbers));
    repairs.sort_by_key(|(is_unique, _)| !is_unique);
    let mut text = String::new();
    if !repairs.is_empty() {
        text += &line(&message!("command-repairs"));
    }
    let count = repairs.len().saturating_sub(MOST_LISTED);
    for (is_unique, repair) in repairs.into_iter().take(MOST_LISTED) {
        text += &format!("  {}", line(&message!("command-repair", repair, is_unique)));
    }
    if count > 0 {
        text += &format!("  {}", line(&message!("command-more-repairs", count)));
    }
    text
}

fn suspicion(diagnosis: &Diagnosis) -> String {
    let cages = diagnosis.suspect_cages.iter();
    let cages = Vec::from_iter(cages.filter_map(|cage| cage.cells().first().copied()));
    let others = match &diagnosis.suspects[..] {
        _ if diagnosis.rules_are_impossible => line(&message!("command-impossible-rules")),
        [] => naming(&cages, |cells| message!("command-suspect-cages", cells)),
        clues => {
            naming(clues, |cells| message!("command-suspect-clues", cells))
                + &naming(&cages, |cells| message!("command-or-cages", cells))
        }
    };
    let figures = Value::from_iter(diagnosis.suspect_figures.iter().map(Figure::name));
    match (diagnosis.suspect_figures.is_empty(), others.is_empty()) {
        (true, _) => others,
        (false, true) => line(&message!("command-suspect-figures", figures)),
        (false, false) => others + &line(&message!("command-or-figures", figures)),
    }
}
