//! Every step that a position offers.

use super::notes::Notes;
use super::step::Deduction;
use super::techniques::Finder;
use super::{Level, MOST_LINKS, Technique};

/// Gives the steps to `keep`, simplest first. Of steps with the same result, only the simplest is
/// given. Nearly every false candidate has some chain against it, so a step of expert level or
/// above is given only if it rules out something new.
pub(super) async fn all_steps(notes: &Notes, on_try: &dyn Fn(Technique), keep: &dyn Fn(Deduction)) {
    let (mut is_settled, mut results) = (vec![false; notes.table_len()], Vec::new());
    let mut offer = |deductions: Vec<Deduction>| {
        for deduction in deductions
            .into_iter()
            .filter(|it| it.length() <= MOST_LINKS)
        {
            let mut result = Vec::from_iter(deduction.place);
            result.extend(&deduction.remove);
            result.sort_unstable();
            let rivals = deduction
                .place
                .into_iter()
                .flat_map(|it| notes.common_rivals(&[it]));
            let mut is_news = false;
            for each in result.iter().copied().chain(rivals) {
                is_news |= !std::mem::replace(&mut is_settled[notes.index(each)], true);
            }
            let is_pattern = deduction.technique.level() < Level::Expert;
            if is_news || is_pattern && !results.contains(&result) {
                results.push(result);
                keep(deduction);
            }
        }
    };
    let mut finder = Finder::new(notes);
    for technique in Technique::under(notes.shape()) {
        on_try(technique);
        offer(finder.find(technique).await);
    }
}
