//! Builds and runs a program as its author would, with no help from `yut`.

use std::fs::{self, File};
use std::process::Command;

use tempfile::TempDir;

use crate::Result;

pub struct Language {
    pub name: &'static str,
    /// The name that the source is saved under. The two shell commands below use it.
    file: &'static str,
    build: &'static str,
    run: &'static str,
}

const LANGUAGES: [Language; 6] = [
    Language { name: "C", file: "a.c", build: "gcc -O2 a.c", run: "./a.out" },
    Language { name: "C++", file: "a.cpp", build: "g++ -O2 a.cpp", run: "./a.out" },
    Language { name: "Python", file: "a.py", build: "", run: "python3 a.py" },
    Language { name: "JavaScript", file: "a.js", build: "", run: "node a.js" },
    Language { name: "Rust", file: "a.rs", build: "rustc -O a.rs", run: "./a" },
    // These are the package and the class of `solution.java`, our only right solution in Java.
    Language {
        name: "Java",
        file: "Yut17825.java",
        build: "javac -d . Yut17825.java",
        run: "java boj.gold.Yut17825",
    },
];

impl Language {
    /// The language that the extension of `file_name` stands for.
    pub fn of(file_name: &str) -> Result<&'static Self> {
        let extension = file_name.rsplit('.').next();
        let found = LANGUAGES.iter().find(|language| language.file.rsplit('.').next() == extension);
        Ok(found.ok_or(format!("{file_name} is in no language that the survey knows"))?)
    }
}

/// A built program, in a scratch folder of its own.
pub struct Program {
    language: &'static Language,
    folder: TempDir,
}

impl Program {
    pub fn build(file_name: &str, source: &str) -> Result<Self> {
        let language = Language::of(file_name)?;
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(language.file), source)?;
        let built =
            Command::new("sh").args(["-c", language.build]).current_dir(&folder).output()?;
        if !built.status.success() {
            let errors = String::from_utf8_lossy(&built.stderr);
            return Err(format!("{file_name} does not compile:\n{errors}").into());
        }
        Ok(Self { language, folder })
    }

    /// The number that the program prints for a line of input, or `None` if it prints anything else.
    pub fn answer(&self, input: &str) -> Result<Option<i64>> {
        let input_file = self.folder.path().join("input");
        fs::write(&input_file, format!("{input}\n"))?;
        // A seeded bug can make a loop endless.
        let output = Command::new("timeout")
            .arg("60")
            .args(self.language.run.split(' '))
            .stdin(File::open(input_file)?)
            .current_dir(&self.folder)
            .output()?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().parse().ok())
    }
}
