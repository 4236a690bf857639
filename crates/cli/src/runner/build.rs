//! Builds a recipe with the tools on this machine, and gives the command line that runs the program.
//!
//! A recipe is the engine's description of one build: a source, and the tools and flags to use.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::launcher::{FileCopy, Launcher};
use super::process::STACK_BYTES;
use super::tools::{BuildError, Tools};
use super::{IsCancelled, Result, scratch};
use dice_yut_engine::check::protocol::{Recipe, Reply};
use dice_yut_engine::source::{Language, SERVED_DEPTH};

/// The file in which `compile.py` leaves a Python script's compiled code.
const PYTHON_CODE_FILE: &str = "solution.code";
/// Python statements that make `python -c` look like a run of the script. The flag `-S` leaves out
/// `exit` and `quit` along with the installed modules, so those two are put back. No `import`
/// statement is used, since the script would then find a module that it forgot to import.
const PYTHON_SETUP: &str =
    "__import__('site').setquit(); __file__ = __import__('sys').argv[0] = './solution.py'";

/// The flags of every sanitized build: line numbers, and the standard library's own assertions.
const DEBUG_FLAGS: [&str; 5] = [
    "-O0",
    "-g",
    "-w",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
/// The sanitizers to try, best first. Some compilers have only the second, and MinGW has neither.
const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fsanitize=undefined"];
/// A leak is no fault on a judge. A failed assertion or a trap is, and should show its line.
const ASAN_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1";

/// The flags of `javac` and `kotlinc`. Those with `-J` are for the JVM that runs the compiler.
const JVM_COMPILER_FLAGS: [&str; 3] = [
    "-nowarn",
    // This keeps the JVM from leaving statistics in the system's temporary folder.
    "-J-XX:-UsePerfData",
    // A compiler has ended before the JVM's slower, optimising JIT can pay for itself.
    "-J-XX:TieredStopAtLevel=1",
];

/// What came of a build.
#[derive(Clone)]
pub(super) struct Build {
    pub reply: Reply,
    /// How to run the program, if there is one.
    pub launcher: Option<Launcher>,
}

/// Builds `recipe` in `folder`. The user's own headers and modules are in `source_folder`.
pub(super) fn build(
    recipe: &Recipe,
    folder: &Path,
    source_folder: &Path,
    is_cancelled: IsCancelled,
) -> Result<Build> {
    write_sources(recipe, folder).map_err(scratch::cannot_write)?;
    let tools = Tools { recipe, folder, is_cancelled };
    let builder = Builder { recipe, folder, source_folder, tools };
    let reply = match builder.build() {
        Ok(build) => return Ok(build),
        Err(BuildError::Refused { said }) => Reply::Refused { said },
        Err(BuildError::NoTool) => Reply::NoTool,
        Err(BuildError::Cancelled) => Reply::Stop,
        Err(BuildError::Fatal(message)) => return Err(message),
    };
    Ok(Build { reply, launcher: None })
}

fn write_sources(recipe: &Recipe, folder: &Path) -> io::Result<()> {
    let text = match recipe.language {
        Language::Python => without_encoding_comment(&recipe.text),
        Language::JavaScript if !cfg!(target_os = "linux") => with_relative_stdin(&recipe.text),
        _ => recipe.text.clone(),
    };
    scratch::write_file(&folder.join(&recipe.file), text)?;
    for (name, text) in &recipe.support {
        scratch::write_file(&folder.join(name), text)?;
    }
    Ok(())
}

/// Blanks a comment such as `# coding: cp949`, which Python obeys on the first two lines. Our copy
/// of the script is UTF-8, whatever the original was.
fn without_encoding_comment(script: &str) -> String {
    let mut copy = String::new();
    for (index, line) in script.split_inclusive('\n').enumerate() {
        let is_comment = line.trim_start().starts_with('#');
        let names_an_encoding = index < 2 && is_comment && line.contains("coding");
        copy.push_str(if names_an_encoding { "\n" } else { line });
    }
    copy
}

/// Turns the string `/dev/stdin` into `dev/stdin`, which is a file in each job's folder. Windows has
/// no `/dev/stdin`, and that of macOS can be read only once.
fn with_relative_stdin(script: &str) -> String {
    let mut copy = script.to_owned();
    for quote in ['"', '\'', '`'] {
        copy = copy.replace(&format!("{quote}/dev/stdin"), &format!("{quote}dev/stdin"));
    }
    copy
}

struct Builder<'a> {
    recipe: &'a Recipe,
    folder: &'a Path,
    source_folder: &'a Path,
    tools: Tools<'a>,
}

/// A program that is ready to run.
struct Compiled {
    launcher: Launcher,
    /// What the compiler said, such as its warnings.
    said: String,
}

impl Builder<'_> {
    fn build(&self) -> Result<Build, BuildError> {
        let tool = self.tools.find(self.recipe.tools)?;
        let Compiled { launcher, said } = match self.recipe.language {
            Language::C | Language::Cpp => self.c_or_cpp(&tool)?,
            Language::Rust => self.rust(&tool)?,
            Language::Java => self.java(&tool)?,
            Language::Kotlin => self.kotlin(&tool)?,
            Language::Python => self.python(&tool)?,
            Language::JavaScript => self.javascript(&tool)?,
        };
        let tool = tool.file_stem().unwrap_or_default().display().to_string();
        Ok(Build { reply: Reply::Built { tool, said }, launcher: Some(launcher) })
    }

    fn flags(&self) -> Vec<OsString> {
        self.recipe.flags.iter().map(OsString::from).collect()
    }

    fn c_or_cpp(&self, compiler: &Path) -> Result<Compiled, BuildError> {
        let executable = executable_name();
        let mut args = self.flags();
        if self.recipe.uses_own_folder {
            args.extend(["-iquote".into(), self.source_folder.into()]);
        }
        args.extend([&self.recipe.file, "-o", &executable, "-lm"].map(OsString::from));
        if cfg!(windows) {
            // Linked statically, the program needs none of MinGW's DLLs on the path.
            args.push("-static".into());
        }
        if let Some(flag) = stack_flag(Linker::Gnu) {
            args.push(flag.into());
        }

        let mut launcher = Launcher::new(self.folder.join(executable), Vec::new());
        let said = if self.recipe.is_sanitized {
            launcher.env.push(("ASAN_OPTIONS", ASAN_OPTIONS.into()));
            launcher.env.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
            self.compile_sanitized(compiler, args)?
        } else {
            self.tools.run(compiler, args)?
        };
        Ok(Compiled { launcher, said })
    }

    /// Compiles with the best sanitizers that the compiler has, or else with assertions alone.
    fn compile_sanitized(
        &self,
        compiler: &Path,
        mut args: Vec<OsString>,
    ) -> Result<String, BuildError> {
        args.extend(DEBUG_FLAGS.map(OsString::from));
        for sanitizer in SANITIZERS {
            let mut sanitized_args = args.clone();
            sanitized_args.extend([sanitizer, "-fno-sanitize-recover=all"].map(OsString::from));
            if let Ok(said) = self.tools.run(compiler, sanitized_args) {
                return Ok(said);
            }
        }
        self.tools.run(compiler, args)
    }

    fn rust(&self, compiler: &Path) -> Result<Compiled, BuildError> {
        let uses_msvc = cfg!(windows) && self.tools.run(compiler, ["-vV"])?.contains("-msvc");
        let linker = if uses_msvc { Linker::Msvc } else { Linker::Gnu };
        let executable = executable_name();
        let mut args = self.flags();
        args.extend([&self.recipe.file, "-o", &executable].map(OsString::from));
        if let Some(flag) = stack_flag(linker) {
            args.push(format!("-Clink-arg={flag}").into());
        }
        let said = self.tools.run(compiler, args)?;
        Ok(Compiled { launcher: Launcher::new(self.folder.join(executable), Vec::new()), said })
    }

    fn java(&self, compiler: &Path) -> Result<Compiled, BuildError> {
        let mut args = JVM_COMPILER_FLAGS.to_vec();
        args.extend(self.recipe.flags.iter().filter(|flag| is_for_javac(flag)));
        args.extend([&self.recipe.file, "-encoding", "UTF-8", "-d", "."]);
        self.tools.run(compiler, args)?;

        let Some(main_class) = &self.recipe.main_class else {
            return Err(BuildError::Fatal(msg!("no-main")));
        };
        self.on_the_jvm(compiler, &["-cp".into(), self.folder.into(), main_class.into()])
    }

    fn kotlin(&self, compiler: &Path) -> Result<Compiled, BuildError> {
        let mut args = JVM_COMPILER_FLAGS.to_vec();
        args.extend([&self.recipe.file, "-include-runtime", "-d", "main.jar"]);
        self.tools.run(compiler, args)?;
        self.on_the_jvm(compiler, &["-jar".into(), self.folder.join("main.jar").into()])
    }

    /// The program that `java` runs, given the arguments that name its code.
    fn on_the_jvm(&self, compiler: &Path, code: &[OsString]) -> Result<Compiled, BuildError> {
        // The `java` beside the compiler is best. The first on the path may be older, and unable to
        // load what this compiler writes.
        let java = match which::which(compiler.with_file_name("java")) {
            Ok(java) => java,
            Err(_) => self.tools.find(&["java"])?,
        };
        let mut flags = self.recipe.flags.clone();
        flags.retain(|flag| !is_for_javac(flag));
        self.tools.require_start(&java, &[&flags[..], &["-version"]].concat())?;

        let mut args: Vec<OsString> = flags.iter().map(OsString::from).collect();
        args.extend_from_slice(code);
        let launcher = Launcher { env: self.tools.environment(), ..Launcher::new(java, args) };
        Ok(Compiled { launcher, said: String::new() })
    }

    fn python(&self, python: &Path) -> Result<Compiled, BuildError> {
        let interpreter = self.tools.python_behind(python)?;
        scratch::write_file(&self.folder.join("compile.py"), include_str!("compile.py"))
            .map_err(|error| BuildError::Fatal(scratch::cannot_write(error)))?;
        let mut compiler_args = vec!["-I", "-S", "-B", "compile.py"];
        for (name, _) in &self.recipe.support {
            compiler_args.push(name);
        }
        let said = self.tools.run(&interpreter, compiler_args)?;

        let code = format!("__import__('marshal').loads(open('{PYTHON_CODE_FILE}', 'rb').read())");
        let mut args = self.flags();
        args.extend(["-c".into(), format!("{PYTHON_SETUP}; exec({code})").into()]);
        // An installed module may need what Python's launcher sets up, such as a library's folder.
        let program = if self.recipe.uses_own_folder { python } else { &interpreter };
        let mut launcher = self.script_launcher(program, args);
        launcher.copies.push(self.copy_of(PYTHON_CODE_FILE));
        if self.recipe.uses_own_folder {
            launcher.add_to_search_path("PYTHONPATH", self.source_folder);
        }
        Ok(Compiled { launcher, said })
    }

    fn javascript(&self, node: &Path) -> Result<Compiled, BuildError> {
        self.tools.require_start(node, &[&self.recipe.flags[..], &["--eval", "0"]].concat())?;
        let said = self.tools.run(node, ["--check", &self.recipe.file])?;

        let mut args = self.flags();
        args.push(self.recipe.file.as_str().into());
        let mut launcher = self.script_launcher(node, args);
        for (name, _) in &self.recipe.support {
            launcher.copies.push(self.copy_of(name));
        }
        // The judge runs a script in `/`, where `dev/stdin` and `../dev/stdin` are its input too.
        for ups in 0..=SERVED_DEPTH {
            launcher.input_files.push("../".repeat(ups) + "dev/stdin");
        }
        Ok(Compiled { launcher, said })
    }

    /// Each job runs its own copy of a script, so that a script which opens a file in its own folder
    /// gets that job's file.
    fn script_launcher(&self, interpreter: &Path, args: Vec<OsString>) -> Launcher {
        let copies = vec![self.copy_of(&self.recipe.file)];
        Launcher { copies, ..Launcher::new(interpreter, args) }
    }

    fn copy_of(&self, name: &str) -> FileCopy {
        FileCopy { original: self.folder.join(name), name: name.into() }
    }
}

/// Whether one of a Java recipe's flags is for the compiler. The others are for `java`.
fn is_for_javac(flag: &str) -> bool {
    flag.starts_with("--release")
}

fn executable_name() -> String {
    format!("solution{EXE_SUFFIX}")
}

/// How a linker takes its flags: through a compiler such as GCC or Clang, or as Microsoft's does.
#[derive(Clone, Copy)]
enum Linker {
    Gnu,
    Msvc,
}

/// The linker's flag for a stack as large as the judge's. Linux needs none, since a program there
/// inherits the size from us.
fn stack_flag(linker: Linker) -> Option<String> {
    if cfg!(windows) {
        match linker {
            Linker::Gnu => Some(format!("-Wl,--stack,{STACK_BYTES}")),
            Linker::Msvc => Some(format!("/STACK:{STACK_BYTES}")),
        }
    } else if cfg!(target_os = "macos") {
        Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_absolute_path_of_stdin_is_changed() {
        let script = r#"f("/dev/stdin", '/dev/stdin', `/dev/stdin`, "./dev/stdin", "/dev/null")"#;
        let copy = r#"f("dev/stdin", 'dev/stdin', `dev/stdin`, "./dev/stdin", "/dev/null")"#;
        assert_eq!(with_relative_stdin(script), copy);
    }
}
