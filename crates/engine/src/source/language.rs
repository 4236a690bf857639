//! What each language needs, and what the judge allows it. The command and the page both use this.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    #[serde(rename = "py")]
    Python,
    Java,
    Kotlin,
    JavaScript,
    Rust,
}

pub struct Facts {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What a `-- COMMAND` in this language begins with.
    commands: &'static [&'static str],
    /// The judge's limits.
    pub seconds: u32,
    pub megabytes: u32,
    /// Those of every way, and those that tell a program that it runs on the judge.
    pub flags: &'static [&'static str],
    pub judge_flags: &'static [&'static str],
    /// Best first.
    pub ways: &'static [Way],
}

/// One way to build and run a source.
pub struct Way {
    /// The first of these that is installed is used.
    pub tools: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// The name and text of each file that this way puts beside the source.
    pub support: &'static [SupportFile],
    pub when: When,
    pub drawback: Option<Drawback>,
}

type SupportFile = (&'static str, &'static str);

impl Way {
    const fn with(self, support: &'static [SupportFile]) -> Self {
        Self { support, ..self }
    }
}

/// When a way is worth trying.
#[derive(Clone, Copy)]
pub enum When {
    /// No earlier way builds.
    Unbuilt,
    /// Likewise, and the compiler has said this.
    Refused(&'static str),
    /// The program has crashed, and said this.
    Crashed(&'static str),
}

/// What it means on a judge if a program needs some way.
#[derive(Clone, Copy)]
pub enum Drawback {
    /// The usual standard, which is named here, refuses it.
    Standard(&'static str),
    LocalModule,
}

const fn way(
    tools: &'static [&str],
    flags: &'static [&str],
    when: When,
    drawback: Option<Drawback>,
) -> Way {
    Way { tools, flags, support: &[], when, drawback }
}

const CC: &[&str] = &["gcc", "cc", "clang"];
const CXX: &[&str] = &["g++", "c++", "clang++"];
const PYPY: &[&str] = &["pypy3", "pypy"];
const CPYTHON: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
const NOT_17: Option<Drawback> = Some(Drawback::Standard("C++17"));
/// Clang refuses this narrowing, which the judge's GCC lets pass.
const ONLY_CLANG_REFUSES: When = When::Refused("non-constant-expression");
const NO_MODULE: When = When::Crashed("ModuleNotFoundError");
const DEFINES: &[&str] = &["-DONLINE_JUDGE", "-DBOJ"];

#[rustfmt::skip]
static C: Facts = Facts {
    name: "C", extensions: &["c"], commands: &[], seconds: 2, megabytes: 512, judge_flags: DEFINES,
    // The judge's GCC only warns of these. Newer compilers refuse them.
    flags: &[
        "-O2", "-Wall", "-fsigned-char", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
        "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
    ],
    ways: &[
        way(CC, &["-std=gnu11"], When::Unbuilt, None),
        way(CC, &["-std=gnu11", "-Wno-error=return-mismatch"], When::Refused("return-mismatch"), None),
        way(CC, &["-std=gnu2x"], When::Unbuilt, None),
        way(CC, &["-std=gnu90"], When::Unbuilt, Some(Drawback::Standard("C11"))),
    ],
};

// The drafts' names, 1z for 17 and 2a for 20, are the ones that old and new compilers both know.
#[rustfmt::skip]
static CPP: Facts = Facts {
    name: "C++", extensions: &["cpp", "cc", "cxx"], commands: &[], seconds: 2, megabytes: 512,
    flags: &["-O2", "-Wall", "-fsigned-char", "-Wno-register"], judge_flags: DEFINES,
    ways: &[
        way(CXX, &["-std=gnu++1z"], When::Unbuilt, None),
        way(CXX, &["-std=gnu++1z", "-Wno-narrowing"], ONLY_CLANG_REFUSES, None),
        way(CXX, &["-std=gnu++1z", "-Wno-narrowing"], When::Refused("narrow"), NOT_17),
        way(CXX, &["-std=gnu++2a"], When::Unbuilt, None),
        way(CXX, &["-std=gnu++2a", "-Wno-narrowing"], ONLY_CLANG_REFUSES, None),
        way(CXX, &["-std=gnu++14", "-Wno-narrowing"], When::Unbuilt, NOT_17),
        way(CXX, &["-std=gnu++2b", "-Wno-narrowing"], When::Unbuilt, NOT_17),
        way(CXX, &["-std=gnu++98"], When::Unbuilt, NOT_17),
    ],
};

/// Holds a newer Python to the syntax and annotations of the judge's, and an older one to its modules.
const AS_PYTHON_3_13: &[SupportFile] =
    &[("python-3.13.py", include_str!("../check/build/support/python-3.13.py"))];
const NOT_3_13: Option<Drawback> = Some(Drawback::Standard("Python 3.13"));
/// The JIT waits five times as long as usual before it compiles a loop or a function. A memoized
/// program ends too soon to gain from that work, and a slow program hardly notices.
const PYPY_FLAGS: &[&str] = &["--jit", "threshold=5000,function_threshold=8000", "-I", "-S"];

// PyPy first, for its speed. The judge offers both, with the standard library alone: `-I -S`.
#[rustfmt::skip]
static PYTHON: Facts = Facts {
    name: "Python", extensions: &["py"], commands: &["py", "python", "pypy"], seconds: 8, megabytes: 1056,
    flags: &["-B", "-Xutf8"], judge_flags: &[],
    ways: &[
        way(PYPY, PYPY_FLAGS, When::Unbuilt, None).with(AS_PYTHON_3_13),
        way(CPYTHON, &["-I", "-S"], When::Unbuilt, None).with(AS_PYTHON_3_13),
        way(CPYTHON, &["-I", "-S"], When::Crashed(""), None).with(AS_PYTHON_3_13),
        // Python itself says this of its newer syntax, and the support file of an annotation.
        way(CPYTHON, &["-I", "-S"], When::Refused("only supported in Python"), NOT_3_13),
        way(CPYTHON, &["-I", "-S"], When::Crashed("before 3.14"), NOT_3_13),
        // The support file says this of a module that only an older Python has.
        way(PYPY, &["-I", "-S"], When::Crashed("in Python 3.13"), NOT_3_13),
        way(CPYTHON, &["-I", "-S"], When::Crashed("in Python 3.13"), NOT_3_13),
        way(PYPY, &[], NO_MODULE, Some(Drawback::LocalModule)),
        way(CPYTHON, &[], NO_MODULE, Some(Drawback::LocalModule)),
    ],
};

// Endless recursion takes so long to fill the judge's stack that it would pass for a time-out. And
// the heap begins small, so that garbage does not count as memory that the program needs.
#[rustfmt::skip]
static JAVA: Facts = Facts {
    name: "Java", extensions: &["java"], commands: &["java"], seconds: 5, megabytes: 1040,
    flags: &["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xms64m", "-Xss16m", "-Dfile.encoding=UTF-8"],
    judge_flags: &["-DONLINE_JUDGE=1", "-DBOJ=1"],
    ways: &[
        way(&["javac"], &["--release=15"], When::Unbuilt, None),
        // A compiler that is older than the judge's newest does not know that flag.
        way(&["javac"], &[], When::Refused("Usage: javac"), None),
        way(&["javac"], &[], When::Unbuilt, Some(Drawback::Standard("Java 15"))),
        way(&["javac"], &["-Xss512m"], When::Crashed("StackOverflowError"), None),
    ],
};

#[rustfmt::skip]
static KOTLIN: Facts = Facts {
    name: "Kotlin", extensions: &["kt"], commands: &["kotlin"],
    ways: &[
        way(&["kotlinc", "kotlinc-jvm"], &[], When::Unbuilt, None),
        way(&["kotlinc", "kotlinc-jvm"], &["-Xss512m"], When::Crashed("StackOverflowError"), None),
    ],
    ..JAVA
};

const NODE: &[&str] = &["node", "nodejs"];
const NOT_NODE_16: Option<Drawback> = Some(Drawback::Standard("Node 16"));
/// The judge's Node takes a `.js` file for a script, which cannot use `import`. A newer Node looks at
/// the file's text to decide, unless a `package.json` says which kind it is.
const AS_A_SCRIPT: SupportFile = ("package.json", r#"{"type": "commonjs"}"#);
const AS_A_MODULE: SupportFile = ("package.json", r#"{"type": "module"}"#);
const AS_NODE_16: SupportFile = ("node-16.cjs", include_str!("../check/build/support/node-16.cjs"));

#[rustfmt::skip]
static JAVASCRIPT: Facts = Facts {
    name: "JavaScript", extensions: &["js", "cjs", "mjs"], commands: &["node"], seconds: 8, megabytes: 1024,
    // In KiB. Elsewhere node's own stack is smaller than that, and it would crash.
    flags: if cfg!(target_os = "linux") { &["--stack-size=65500"] } else { &[] },
    judge_flags: &["--require=./judge.cjs"],
    ways: &[
        way(NODE, &["--require=./node-16.cjs"], When::Unbuilt, None).with(&[AS_A_SCRIPT, AS_NODE_16]),
        way(NODE, &[], When::Unbuilt, NOT_NODE_16).with(&[AS_A_MODULE]),
        // As in "structuredClone is not defined" and "toSorted is not a function".
        way(NODE, &[], When::Crashed(" is not "), NOT_NODE_16).with(&[AS_A_SCRIPT]),
    ],
};

#[rustfmt::skip]
static RUST: Facts = Facts {
    name: "Rust", extensions: &["rs"], commands: &[], seconds: 2, megabytes: 512,
    flags: &["-O", "-Awarnings"], judge_flags: &[],
    ways: &[
        way(&["rustc"], &["--edition=2021"], When::Unbuilt, None),
        way(&["rustc"], &["--edition=2024"], When::Unbuilt, None),
        way(&["rustc"], &["--edition=2018"], When::Unbuilt, None),
    ],
};

impl Language {
    pub const ALL: [Self; 7] =
        [Self::C, Self::Cpp, Self::Python, Self::Java, Self::Kotlin, Self::JavaScript, Self::Rust];

    pub fn facts(self) -> &'static Facts {
        [&C, &CPP, &PYTHON, &JAVA, &KOTLIN, &JAVASCRIPT, &RUST][self as usize]
    }

    /// From the extension of a file's name, in any case. As GCC does, it takes `.C` for C++.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        if extension == "C" {
            return Some(Self::Cpp);
        }
        let extension = extension.to_lowercase();
        Self::ALL.into_iter().find(|language| language.facts().extensions.contains(&&*extension))
    }

    /// From the name of an interpreter, such as `python3`.
    pub fn of_command(name: &str) -> Option<Self> {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        Self::ALL.into_iter().find(|language| language.facts().commands.contains(&name))
    }

    /// Whether a dozen edited copies would take minutes to build.
    pub(crate) fn builds_slowly(self) -> bool {
        self == Self::Kotlin
    }

    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
