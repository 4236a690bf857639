//! The build stage: takes a source, and returns a program that can be run, or why there is none.
//!
//! Each language has a list of *ways* to build and run a source, such as C++17 and then C++20, in
//! `source/language.rs`. The judge's usual way comes first. A source that needs a later way may get
//! a warning, since the judge may refuse it.

use std::cmp::Reverse;
use std::sync::Arc;

use super::driver::{Built, Context, Stopped};
use super::news::News;
use super::options::Options;
use super::program::Program;
use super::protocol::{Job, Outcome, Recipe};
use super::run::Run;
use super::trace;
use super::warnings::Warning;
use crate::mistakes::Game;
use crate::source::{Drawback, Language, Source, VISUAL_STUDIO_HEADERS, Way, When, java};

/// Why there is no program to run.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum BuildFailure {
    /// No compiler or interpreter for the language is installed.
    NoTool,
    /// The compiler refused the source, in these words.
    Refused(String),
    Stopped,
}

impl From<Stopped> for BuildFailure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Whether a build supplies the names that only Visual Studio has, such as `scanf_s` and `pch.h`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum VisualStudioNames {
    Absent,
    Supplied,
}

/// Builds the source in the first way that works.
pub(super) async fn build(context: &Context) -> Result<Program, BuildFailure> {
    let options = &context.options;
    let Some(source) = &options.source else {
        return Ok(Program::unbuilt(options));
    };
    let mut variants = vec![VisualStudioNames::Absent];
    if source.visual_studio_name().is_some() {
        variants.push(VisualStudioNames::Supplied);
    }

    let ways = source.language.facts().ways;
    let mut refusals: Vec<String> = Vec::new();
    for (index, way) in ways.iter().enumerate() {
        if !is_worth_building(way, &refusals) {
            continue;
        }
        // This is what the usual way said, once Visual Studio's names were out of the way.
        let usual_refusal = refusals.get(variants.len() - 1).cloned();
        for &names in &variants {
            let recipe = Arc::new(recipe(options, source, way, names));
            match context.driver.build(&recipe).await? {
                Built::Yes { tool, said } => {
                    announce_tool(context, &tool);
                    let mut warnings = source_warnings(source, names);
                    warnings.extend(way_warning(source, way, &tool, usual_refusal.as_deref()));
                    return Ok(Program {
                        compiler_warnings: trace::compiler_warnings(&said, &recipe.file),
                        recipe: Some(recipe),
                        tool: Some(tool),
                        input_file: options.input_file.clone(),
                        pauses: source.pauses(),
                        warnings,
                        untried_ways: &ways[index + 1..],
                    });
                }
                Built::Refused { said } => refusals.push(said),
                Built::NoTool => {}
            }
        }
        // No other standard mends a missing semicolon, and each try takes seconds.
        if refusals.len() > 1 && refusals.iter().all(|said| trace::lacks_a_semicolon(said)) {
            break;
        }
    }
    match most_useful_refusal(refusals, &source.copy_name()) {
        Some(said) => Err(BuildFailure::Refused(said)),
        None => Err(BuildFailure::NoTool),
    }
}

/// Looks for another way to run a program that crashed on `game`, such as another Python interpreter.
/// Returns the program as built in the first way in which it answers that game.
pub(super) async fn rebuild_after_crash(
    context: &Context,
    program: &Program,
    game: Game,
    crash: &Outcome,
) -> Result<Option<Program>, Stopped> {
    let Some(source) = &context.options.source else { return Ok(None) };
    let mut errors = crash.stderr.clone();
    for (index, way) in program.untried_ways.iter().enumerate() {
        let When::Crashed(sign) = way.when else { continue };
        if !errors.contains(sign) {
            continue;
        }
        let recipe = Arc::new(recipe(&context.options, source, way, VisualStudioNames::Absent));
        if program.recipe.as_ref() == Some(&recipe) {
            continue;
        }
        let Built::Yes { tool, .. } = context.driver.build(&recipe).await? else { continue };
        let job = Job { recipe: Some(Arc::clone(&recipe)), ..program.job(&game) };
        let outcome = context.driver.run_alone(job).await?;
        if Run::new(game, &outcome, true).result.is_err() {
            errors += &outcome.stderr;
            continue;
        }

        announce_tool(context, &tool);
        let mut rebuilt = program.clone();
        rebuilt.warnings.extend(way_warning(source, way, &tool, None));
        rebuilt.recipe = Some(recipe);
        rebuilt.tool = Some(tool);
        rebuilt.untried_ways = &program.untried_ways[index + 1..];
        return Ok(Some(rebuilt));
    }
    Ok(None)
}

/// Whether `way` may help, given what the compiler said of the earlier ways.
fn is_worth_building(way: &Way, refusals: &[String]) -> bool {
    match way.when {
        When::Unbuilt => true,
        When::Refused(sign) => refusals.iter().any(|said| said.contains(sign)),
        When::Crashed(_) => false,
    }
}

/// The refusal with the fewest errors, and among those the one whose first error comes latest in
/// `file`. It most likely comes from the standard that the source was written for.
fn most_useful_refusal(refusals: Vec<String>, file: &str) -> Option<String> {
    refusals.into_iter().min_by_key(|said| {
        let first_error_line = trace::first_error(said, file).and_then(|fault| fault.line);
        let errors = said.matches("error").count();
        (first_error_line.is_none(), errors, Reverse(first_error_line))
    })
}

/// Python has two interpreters, and the user should know which of them is used.
fn announce_tool(context: &Context, tool: &str) {
    if context.options.language == Some(Language::Python) {
        context.driver.tell(News::Using(tool.to_owned()));
    }
}

fn recipe(options: &Options, source: &Source, way: &Way, names: VisualStudioNames) -> Recipe {
    let language = source.language;
    let facts = language.facts();
    let mut flags = [facts.flags, way.flags].concat();
    // A program may open its own files only `#ifndef ONLINE_JUDGE`. If the user has asked us to
    // serve those files, that macro must stay undefined.
    if options.input_file.is_none() && options.output_file.is_none() {
        flags.extend(facts.judge_flags);
    }

    let mut support = Vec::new();
    if language.is_c_family() {
        // The compiler searches this folder last, so it is used only for a header that is missing.
        flags.extend(["-idirafter", "include"]);
        support.push(("include/bits/stdc++.h".to_owned(), include_str!("support/stdc++.h")));
    } else if language == Language::JavaScript {
        support.push(("judge.cjs".to_owned(), include_str!("support/judge.cjs")));
    }
    if names == VisualStudioNames::Supplied {
        flags.extend(["-include", "visual-studio.h"]);
        support.push(("visual-studio.h".to_owned(), include_str!("support/visual-studio.h")));
        for header in VISUAL_STUDIO_HEADERS {
            support.push((format!("include/{header}"), ""));
        }
    }
    Recipe {
        language,
        file: source.copy_name(),
        text: source.text.clone(),
        support,
        tools: way.tools,
        flags,
        main_class: java::outline(source).main_class,
        is_sanitized: false,
    }
}

/// The warning for a source that had to be built in `way`, if a judge would mind that.
/// `usual_refusal` is what the compiler said when the usual way was tried.
fn way_warning(
    source: &Source,
    way: &Way,
    tool: &str,
    usual_refusal: Option<&str>,
) -> Option<Warning> {
    match way.drawback? {
        Drawback::LocalModule => Some(Warning::LocalModule),
        Drawback::Standard(standard) => Some(Warning::Standard {
            standard,
            refusal: usual_refusal.and_then(|said| trace::first_error(said, &source.copy_name())),
            has_name_clash: usual_refusal.is_some_and(trace::has_name_clash),
            built_by: [&[tool], way.flags].concat().join(" "),
        }),
    }
}

/// What a judge would mind about the source's text.
fn source_warnings(source: &Source, names: VisualStudioNames) -> Vec<Warning> {
    let mut warnings = Vec::new();
    // On Windows such a source compiles as it is, which says nothing about the judge.
    let is_unportable =
        names == VisualStudioNames::Supplied || (cfg!(windows) && !source.guards_visual_studio());
    if is_unportable && let Some(name) = source.visual_studio_name() {
        warnings.push(Warning::VisualStudio(name));
    }
    if let Some(class) = java::outline(source).unlike_the_judges() {
        warnings.push(Warning::ClassName(class));
    }
    if source.pauses() {
        warnings.push(Warning::Pauses);
    }
    warnings
}
