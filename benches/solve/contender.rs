//! The solvers in the race.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use hexadoku::{Grid, Solver, Strategy};

use crate::PUZZLE_LIMIT;
use hexadoku_testing::corpus;

/// The sieve, and then the learning search if that leaves anything.
const OURS: &str = "default";

#[derive(serde::Deserialize)]
pub struct Answer {
    pub verdict: String,
    pub solutions: Vec<String>,
    pub millis: f64,
}

pub struct Contender {
    pub name: &'static str,
    engine: Engine,
    seconds: u64,
}

enum Engine {
    Native(Strategy),
    Peer(Peer),
}

impl Contender {
    /// The default solver, then whichever others can run here, all warmed up. Each gives up
    /// on a puzzle after `seconds`.
    pub fn available(with_textbook: bool, seconds: u64) -> Vec<Self> {
        let peer = |program, script| Peer::with_limit(program, script, seconds).map(Engine::Peer);
        let entries = [
            (OURS, Some(Engine::Native(Strategy::Learning)), ""),
            (
                "wasm",
                peer("node", "benches/wasm.mjs"),
                "run `npm run bench`, which builds it",
            ),
            (
                "package",
                peer("node", "benches/package.mjs"),
                "run `npm run bench`, which builds it",
            ),
            (
                "MiniSat",
                peer("python3", "benches/minisat.py"),
                "`pip install python-sat` adds it",
            ),
            (
                "textbook",
                with_textbook.then_some(Engine::Native(Strategy::Textbook)),
                "as asked",
            ),
        ];
        let mut contenders = Vec::new();
        for (name, engine, remedy) in entries {
            match engine {
                Some(engine) => contenders.push(Self {
                    name,
                    engine,
                    seconds,
                }),
                None => eprintln!("skipped {name}: {remedy}"),
            }
        }
        for contender in &mut contenders {
            let is_textbook = matches!(contender.engine, Engine::Native(Strategy::Textbook));
            for puzzle in corpus::own_puzzles(if is_textbook { "easy" } else { "minimal" }) {
                contender.solve(&puzzle);
            }
        }
        contenders
    }

    /// The default solver, and CaDiCaL if it can run here.
    pub fn beside_cadical(seconds: u64) -> Vec<Self> {
        let cadical = Peer::with_limit("python3", "benches/cadical.py", seconds);
        let entries = [
            (OURS, Some(Engine::Native(Strategy::Learning))),
            ("CaDiCaL", cadical.map(Engine::Peer)),
        ];
        let ready = entries.into_iter().filter_map(|(name, engine)| {
            Some(Self {
                name,
                engine: engine?,
                seconds,
            })
        });
        ready.collect()
    }

    pub fn solve(&mut self, puzzle: &str) -> Answer {
        match &mut self.engine {
            Engine::Peer(peer) => serde_json::from_str(&peer.ask(puzzle)).unwrap(),
            Engine::Native(strategy) => {
                let (grid, start) = (puzzle.parse().unwrap(), Instant::now());
                let verdict = Solver::new(&grid, *strategy)
                    .run_while(|| start.elapsed().as_secs() < self.seconds);
                Answer {
                    millis: start.elapsed().as_secs_f64() * 1000.0,
                    verdict: verdict.name().to_owned(),
                    solutions: verdict.solutions().map(Grid::to_string).collect(),
                }
            }
        }
    }
}

/// A script that prints `ready`, and then a line of JSON for each line that it reads.
pub struct Peer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(program: &str, script: &str) -> Option<Self> {
        Self::with_limit(program, script, PUZZLE_LIMIT.as_secs())
    }

    fn with_limit(program: &str, script: &str, seconds: u64) -> Option<Self> {
        let mut child = Command::new(program)
            .args([script, &seconds.to_string()])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        let mut peer = Self {
            answers: BufReader::new(child.stdout.take()?),
            child,
        };
        (peer.next_line().trim() == "ready").then_some(peer)
    }

    pub fn ask(&mut self, question: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{question}").unwrap();
        self.next_line()
    }

    fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        line
    }
}

impl Drop for Peer {
    /// Waiting closes the script's input, which ends it.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
