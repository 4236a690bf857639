//! From a recipe to a command line, with the tools on this machine.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::launcher::Launcher;
use super::process::{self, Limits, STACK_BYTES};
use super::{Result, no_scratch, place};
use dice_yut_engine::check::protocol::{Ending, Recipe, Reply};
use dice_yut_engine::report::Message;
use dice_yut_engine::source::Language;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(300);

const PYTHON_CODE: &str = "compile(open(__file__, encoding='utf-8').read(), __file__, 'exec')";
/// `-S` leaves out `exit` and `quit` with the installed modules. No name is left for the script.
const PYTHON_START: &str =
    "__import__('site').setquit(); __file__ = __import__('sys').argv[0] = './solution.py'";

const SANITIZERS: [&[&str]; 3] = [
    &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
    &["-fsanitize=undefined", "-fno-sanitize-recover=all"],
    &[],
];
const ASSERTIONS: [&str; 5] = [
    "-O0",
    "-g",
    "-w",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

pub(super) fn no_tool(language: Language) -> Message {
    let install = match language {
        Language::C | Language::Cpp => msg!("install-c"),
        Language::Python => msg!("install-python"),
        Language::Java => msg!("install-java"),
        Language::Kotlin => msg!("install-kotlin"),
        Language::JavaScript => msg!("install-node"),
        Language::Rust => msg!("install-rust"),
    };
    let tools = language.facts().ways.last().map_or(&[][..], |way| way.tools);
    msg!("no-tool", names = tools.join(", "), install = install)
}

/// What came of a build, and how to run the program if there is one.
pub(super) type Built = (Reply, Option<Launcher>);

pub(super) struct Builder<'a> {
    pub recipe: &'a Recipe,
    pub folder: PathBuf,
    /// Where the user's own headers and modules are.
    pub source_folder: &'a Path,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// A build ends early with a reply for the check, or with a failure of our own.
type Attempt<T> = Result<T, Result<Box<Reply>>>;

impl Builder<'_> {
    pub(super) fn build(&self) -> Result<Built> {
        let Recipe { language, file, text, support, tools, .. } = self.recipe;
        // The copy is UTF-8, whatever encoding a comment on Python's first two lines names.
        let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
            let names_one =
                index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
            if names_one && *language == Language::Python { "\n" } else { line }
        });
        place(&self.folder.join(file), lines.collect::<String>())?;
        support.iter().try_for_each(|(name, text)| place(&self.folder.join(name), text))?;
        let attempt = self.find(tools).and_then(|tool| {
            let (launcher, said) = self.with(&tool)?;
            let tool = tool.file_stem().unwrap_or_default().display().to_string();
            Ok((Reply::Built { tool, said }, Some(launcher)))
        });
        attempt.or_else(|reply| Ok((*reply?, None)))
    }

    /// The command line, and what the tool said.
    fn with(&self, tool: &Path) -> Attempt<(Launcher, String)> {
        let Recipe { language, file, flags, .. } = self.recipe;
        let (file, executable) = (file.as_str(), format!("solution{EXE_SUFFIX}"));
        let mut launcher = Launcher::new(self.folder.join(&executable));
        let mut args: Vec<OsString> = flags.iter().map(OsString::from).collect();
        let said = match language {
            Language::C | Language::Cpp => {
                args.extend(["-iquote".into(), self.source_folder.into()]);
                args.extend([file, "-o", &executable, "-lm"].map(OsString::from));
                // Linked statically, it needs no DLL of MinGW's on the path.
                args.extend(cfg!(windows).then(|| "-static".into()));
                args.extend(stack_flag(false).map(OsString::from));
                if self.recipe.is_sanitized {
                    self.sanitized(tool, &args, &mut launcher)
                } else {
                    self.run(tool, args)
                }
            }
            Language::Rust => {
                let is_msvc = cfg!(windows) && self.run(tool, ["-vV"])?.contains("-msvc");
                args.extend([file, "-o", &executable].map(OsString::from));
                args.extend(stack_flag(is_msvc).map(|flag| format!("-Clink-arg={flag}").into()));
                self.run(tool, args)
            }
            Language::Java | Language::Kotlin => return self.for_the_jvm(tool, args),
            Language::Python => {
                args.extend(["-c".into(), format!("{PYTHON_START}; exec({PYTHON_CODE})").into()]);
                launcher = self.script(tool, args);
                launcher.search_also("PYTHONPATH", self.source_folder);
                let check =
                    format!("{PYTHON_START}; __import__('sys').tracebacklimit = 0; {PYTHON_CODE}");
                self.run(tool, ["-I", "-S", "-c", &check])
            }
            Language::JavaScript => {
                args.push(file.into());
                launcher = self.script(tool, args);
                self.run(tool, ["--check", file])
            }
        };
        Ok((launcher, said?))
    }

    /// Each job runs its own copy, so a file that the script looks for beside itself is the job's.
    fn script(&self, interpreter: &Path, args: Vec<OsString>) -> Launcher {
        let names = self.recipe.support.iter().map(|(name, _)| name).chain([&self.recipe.file]);
        let copies = names.map(|name| (self.folder.join(name), name.into())).collect();
        Launcher { args, copies, ..Launcher::new(interpreter) }
    }

    fn sanitized(
        &self,
        compiler: &Path,
        args: &[OsString],
        launcher: &mut Launcher,
    ) -> Attempt<String> {
        let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1";
        launcher.env =
            vec![("ASAN_OPTIONS", options.into()), ("UBSAN_OPTIONS", "print_stacktrace=1".into())];
        let attempt = |checks: &[&str]| {
            let checks = ASSERTIONS.iter().chain(checks).map(OsString::from);
            self.run(compiler, args.iter().cloned().chain(checks))
        };
        SANITIZERS[1..]
            .iter()
            .fold(attempt(SANITIZERS[0]), |built, checks| built.or_else(|_| attempt(checks)))
    }

    fn for_the_jvm(&self, compiler: &Path, mut args: Vec<OsString>) -> Attempt<(Launcher, String)> {
        let Recipe { language, file, main_class, .. } = self.recipe;
        let quiet = ["-J-XX:-UsePerfData", "-nowarn", file];
        if *language == Language::Java {
            let release = args.extract_if(.., |it| it.as_encoded_bytes().starts_with(b"--release"));
            self.run(
                compiler,
                release.chain(
                    quiet.iter().chain(&["-encoding", "UTF-8", "-d", "."]).map(OsString::from),
                ),
            )?;
            let main = main_class.as_ref().ok_or_else(|| Err(msg!("no-main")))?;
            args.extend(["-cp".into(), self.folder.clone().into(), main.into()]);
        } else {
            self.run(compiler, quiet.iter().chain(&["-include-runtime", "-d", "main.jar"]))?;
            args.extend(["-jar".into(), self.folder.join("main.jar").into()]);
        }
        // An older `java` may come first on the path, and could not load what this compiler writes.
        let java =
            which::which(compiler.with_file_name("java")).or_else(|_| self.find(&["java"]))?;
        Ok((Launcher { args, env: self.environment(), ..Launcher::new(java) }, String::new()))
    }

    fn is_for_the_jvm(&self) -> bool {
        matches!(self.recipe.language, Language::Java | Language::Kotlin)
    }

    /// Tools' messages are recognised by their English. On Linux, the locale decides which file
    /// names a JVM can spell.
    fn environment(&self) -> Vec<(&'static str, OsString)> {
        let needs_unicode = cfg!(target_os = "linux") && self.is_for_the_jvm();
        [("LANGUAGE", "en".into())]
            .into_iter()
            .chain(needs_unicode.then(|| ("LC_ALL", "C.UTF-8".into())))
            .collect()
    }

    /// The first of `names` on the path that works. Windows and macOS put stubs there that do not.
    fn find(&self, names: &[&str]) -> Attempt<PathBuf> {
        let version_flag = if self.is_for_the_jvm() { "-version" } else { "--version" };
        let found = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        for tool in found.filter_map(|tool| path::absolute(tool).ok()) {
            match self.run(&tool, [version_flag]) {
                Ok(said) if !said.starts_with("Python 2") => return Ok(tool),
                Err(Ok(reply)) if matches!(*reply, Reply::Stop) => return Err(Ok(reply)),
                _ => {}
            }
        }
        Err(Ok(Reply::NoTool.into()))
    }

    /// Runs a tool in the build folder, and returns what it said.
    fn run(
        &self,
        tool: &Path,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Attempt<String> {
        let mut command = Command::new(tool);
        command.args(args).current_dir(&self.folder).envs(self.environment());
        let limits = Limits {
            time: BUILD_TIME_LIMIT,
            megabytes: u32::MAX,
            has_written_too_much: &|| false,
            is_cancelled: self.is_cancelled,
        };
        let outcome = process::run(command, b"", &self.folder, limits)
            .map_err(Err)?
            .ok_or_else(|| Ok(Reply::Stop.into()))?;
        let folder = format!("{}{}", self.folder.display(), path::MAIN_SEPARATOR);
        let said = (outcome.stdout + &outcome.stderr).replace(&folder, "");
        match outcome.ending {
            Ending::Exited => Ok(said),
            Ending::TimeLimit { seconds } => {
                Err(Err(msg!("build-too-slow", tool = tool, seconds = seconds)))
            }
            // It has removed what it could not finish, so there may seem to be room again.
            _ if said.contains("No space left on device") => {
                Err(Err(no_scratch(io::Error::from(io::ErrorKind::StorageFull))))
            }
            // It failed before it had anything to say of the source or the flags.
            _ if !said.contains(&self.recipe.file)
                && !["error", "usage:"].iter().any(|it| said.to_lowercase().contains(it)) =>
            {
                Err(Err(msg!("tool-failed", tool = tool, said = said.trim())))
            }
            _ => Err(Ok(Reply::Refused { said }.into())),
        }
    }
}

/// The linker's flag for a judge's stack, where no limit is inherited.
fn stack_flag(is_msvc: bool) -> Option<String> {
    if cfg!(windows) {
        Some(if is_msvc {
            format!("/STACK:{STACK_BYTES}")
        } else {
            format!("-Wl,--stack,{STACK_BYTES}")
        })
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    }
}
