//! The package's functions.

use std::rc::Rc;
use std::time::Duration;

use hexadoku::answer::{
    COUNT_LIMIT, Checked, Choices, Contents, Counted, Cover, Explained, Generated, Listing, Read,
    Refusal, Solved, limit_by_marks, pause, rated_by,
};
use hexadoku::exact_cover::{self, Outcome, Problem};
use hexadoku::notation::Reading;
use hexadoku::{
    Checker, Constraint, Counter, Explainer, Generator, Level, Recipe, Rules, Size, Solver,
    Strategy, Verdict,
};

use crate::options::{self, CountOptions, CoverOptions, Format, GenerateOptions, PuzzleOptions};
use crate::outbox::{Outbox, now};

pub struct Call {
    pub text: String,
    pub options: String,
    pub outbox: Rc<Outbox>,
}

type Ending = Result<(), Refusal>;

impl Call {
    pub async fn make(&self, name: &str) -> Ending {
        let options = &self.options;
        match name {
            "read" => self.read(options::read(options)?).await,
            "solve" => self.solve(options::read(options)?).await,
            "count" => self.count(options::read(options)?).await,
            "check" => self.check(options::read(options)?).await,
            "explain" => self.explain(options::read(options)?).await,
            "generate" => self.generate(options::read(options)?).await,
            "cover" => self.cover(options::read(options)?).await,
            _ => Err(Refusal::new("there is no such function")),
        }
    }

    async fn read(&self, options: PuzzleOptions) -> Ending {
        let (contents, rules) = self.contents(options)?;
        for reading in contents.places.into_iter().collect::<Result<Vec<_>, _>>()? {
            self.outbox
                .answer(&Read::new(&self.ruled(reading, &rules).await?));
            if !self.outbox.has_time() {
                self.outbox.time_out();
                break;
            }
            pause().await;
        }
        Ok(())
    }

    async fn solve(&self, options: PuzzleOptions) -> Ending {
        let (puzzle, start) = (self.puzzle(options).await?, now());
        let mut solver = Solver::new(&puzzle.grid, Strategy::default());
        let mut verdict = Verdict::Undecided;
        let slice = || {
            verdict = solver.run_while(|| false);
            verdict != Verdict::Undecided
        };
        self.outbox.work(slice).await;
        let time = Duration::from_micros(((now() - start) * 1000.0) as u64);
        self.outbox.answer(&Solved::new(&puzzle, &verdict, time));
        Ok(())
    }

    async fn count(
        &self,
        CountOptions {
            alphabet,
            rules,
            limit,
        }: CountOptions,
    ) -> Ending {
        let puzzle = self.puzzle(PuzzleOptions { alphabet, rules }).await?;
        let limit = limit.unwrap_or(COUNT_LIMIT).get();
        let mut counter = Counter::new(&puzzle.grid, limit, Strategy::default());
        self.outbox.work(|| counter.run_while(|| false)).await;
        self.outbox.answer(&Counted::new(&puzzle, counter.count()));
        Ok(())
    }

    async fn check(&self, options: PuzzleOptions) -> Ending {
        let puzzle = self.puzzle(options).await?;
        let mut checker = Checker::new(&puzzle.grid);
        let is_complete = self.outbox.work(|| checker.run_while(|| false)).await;
        self.outbox
            .answer(&Checked::new(&puzzle, &checker.diagnosis(), is_complete));
        Ok(())
    }

    async fn explain(&self, options: PuzzleOptions) -> Ending {
        let puzzle = self.puzzle(options).await?;
        let mut explainer = Explainer::new(&puzzle.grid);
        let is_complete = self.outbox.work(|| explainer.run_while(|| false)).await;
        let explanation = explainer.into_explanation();
        let hardest = rated_by(&explanation, is_complete);
        self.outbox.answer(&Explained::new(
            &puzzle,
            &explanation,
            hardest,
            puzzle.alphabet,
        ));
        Ok(())
    }

    async fn generate(&self, options: GenerateOptions) -> Ending {
        let (level, seed) = (
            options.level.unwrap_or(Level::Medium),
            options.seed.unwrap_or_default(),
        );
        let mut recipe = Recipe::new(level, seed).with_rules(options.rules.unwrap_or_default());
        recipe.may_be_easier = options.level.is_none();
        recipe.size = (options.size.map_or(Some(Size::default()), Size::with_side))
            .ok_or_else(|| Refusal::new("the size must be 4, 6, 8, 9, 10, 12, 16 or 25"))?;
        recipe.is_killer = options.killer.unwrap_or(false);
        recipe.is_jigsaw = options.jigsaw.unwrap_or(false);
        recipe.is_symmetric = options.symmetry.unwrap_or(true);

        let mut generator = Generator::new(recipe).map_err(Refusal::new)?;
        let mut made = None;
        let slice = || {
            made = generator.run_while(|| false);
            made.is_some() || generator.failure().is_some()
        };
        self.outbox.work(slice).await;
        match (made, generator.failure()) {
            (Some(made), _) => self.outbox.answer(&Generated::new(&made, seed)),
            (None, Some(failure)) => return Err(Refusal::new(failure)),
            (None, None) => self.outbox.time_out(),
        }
        Ok(())
    }

    async fn cover(&self, options: CoverOptions) -> Ending {
        let format = options.format.map(|format| match format {
            Format::Dlx => exact_cover::Format::Dlx,
            Format::Matrix => exact_cover::Format::Matrix,
        });
        let (problem, is_count) = (
            Problem::read(&self.text, format)?,
            options.count == Some(true),
        );
        self.outbox.note(problem.notes());
        let mut listing = Listing::new(&problem, Strategy::Textbook, options.limit, is_count);
        let slice = || match listing.advance() {
            Outcome::Found(chosen) if !is_count => {
                self.outbox.answer(&Cover::new(&problem, &chosen));
                false
            }
            outcome => outcome == Outcome::Exhausted,
        };
        let is_done = self.outbox.work(slice).await;
        if is_count {
            self.outbox.answer(&listing.total());
        } else if !is_done {
            self.outbox.time_out();
        }
        Ok(())
    }

    async fn puzzle(&self, options: PuzzleOptions) -> Result<Reading, Refusal> {
        let (contents, rules) = self.contents(options)?;
        self.ruled(contents.only()?, &rules).await
    }

    /// The text's puzzles, and the rules that the options give them.
    fn contents(&self, options: PuzzleOptions) -> Result<(Contents, Vec<Constraint>), Refusal> {
        // An empty list takes away the puzzle's own named rules.
        let named = options
            .rules
            .into_iter()
            .flat_map(|rules| rules.into_iter().chain([Rules::Classic]));
        let choices = Choices {
            alphabet: options.alphabet,
            rules: named.map(Constraint::Named).collect(),
            ..Choices::default()
        };
        let contents = Contents::of(&self.text, &choices)?;
        self.outbox.note(&contents.notes());
        Ok((contents, choices.rules))
    }

    async fn ruled(&self, mut puzzle: Reading, rules: &[Constraint]) -> Result<Reading, Refusal> {
        if !rules.is_empty() {
            puzzle.grid = puzzle.grid.with_replaced(rules).map_err(Refusal::new)?;
        }
        limit_by_marks(&mut puzzle, || self.outbox.has_time()).await;
        Ok(puzzle)
    }
}
