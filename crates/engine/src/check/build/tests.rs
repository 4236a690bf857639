use crate::check::Warning;
use crate::check::build::Program;
use crate::check::build::{BuildFailure, build};
use crate::check::protocol::{Recipe, Reply, Request};
use crate::check::tests::script::{Driven, built_by, command_context, drive, source_context};
use crate::source::Language;

fn build_cpp(
    text: &str,
    compiler: impl Fn(&Recipe) -> Reply,
) -> Driven<Result<Program, BuildFailure>> {
    let context = source_context(Language::Cpp, text);
    drive(&context, build(&context), |request| match request {
        Request::Build { recipe } => compiler(recipe),
        Request::Run { .. } => panic!("the build stage asked for a run"),
    })
}

fn refused(said: &str) -> Reply {
    Reply::Refused { said: said.to_owned() }
}

#[test]
fn a_source_that_the_judge_accepts_is_built_once_with_no_warning() {
    let driven = build_cpp("int main() {}", |_| built_by("g++"));
    let program = driven.result.unwrap();
    assert_eq!(driven.requests.len(), 1);
    assert_eq!(program.tool.as_deref(), Some("g++"));
    assert_eq!(program.warnings, []);
}

#[test]
fn a_command_needs_no_build() {
    let context = command_context();
    let driven = drive(&context, build(&context), |_| panic!("a command has nothing to build"));
    assert!(driven.result.unwrap().recipe.is_none());
}

#[test]
fn a_source_that_needs_another_standard_gets_a_warning_with_the_usual_one_s_error() {
    let driven = build_cpp("int size;", |recipe| {
        if recipe.flags.contains(&"-std=gnu++14") {
            built_by("g++")
        } else {
            refused("solution.cpp:7:1: error: reference to 'size' is ambiguous\nstd::size")
        }
    });
    let warnings = driven.result.unwrap().warnings;
    let [Warning::Standard { standard, refusal: Some(error), has_name_clash, .. }] = &warnings[..]
    else {
        panic!("expected one warning about the standard, and got {warnings:?}");
    };
    assert_eq!((*standard, error.line, *has_name_clash), ("C++17", Some(7), true));
}

#[test]
fn visual_studio_s_names_are_supplied_with_a_warning() {
    let driven = build_cpp("int main() { scanf_s(0); }", |recipe| {
        if recipe.flags.contains(&"visual-studio.h") { built_by("g++") } else { refused("error") }
    });
    assert_eq!(driven.result.unwrap().warnings, [Warning::VisualStudio("scanf_s")]);
}

#[test]
fn the_refusal_with_the_fewest_errors_is_the_one_reported() {
    let one_error = "solution.cpp:9:1: error: a real one";
    let driven = build_cpp("", |recipe| {
        if recipe.flags.contains(&"-std=gnu++2a") {
            refused(one_error)
        } else {
            refused("solution.cpp:2:1: error: too new\nsolution.cpp:9:1: error: a real one")
        }
    });
    assert_eq!(driven.result.err(), Some(BuildFailure::Refused(one_error.to_owned())));
}

#[test]
fn a_missing_semicolon_is_not_tried_under_every_standard() {
    let driven = build_cpp("", |_| refused("solution.cpp:1:9: error: expected ';' before '}'"));
    assert!(matches!(driven.result, Err(BuildFailure::Refused(_))));
    assert_eq!(driven.requests.len(), 2);
}

#[test]
fn it_gives_up_when_there_is_no_compiler_or_the_driver_stops_it() {
    assert_eq!(build_cpp("", |_| Reply::NoTool).result.err(), Some(BuildFailure::NoTool));
    assert_eq!(build_cpp("", |_| Reply::Stop).result.err(), Some(BuildFailure::Stopped));
}
