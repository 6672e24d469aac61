//! Runs the `hexadoku` command.

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn hexadoku(args: &[&str], stdin: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::cargo_bin("hexadoku").unwrap();
    let output = command.args(args).write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
