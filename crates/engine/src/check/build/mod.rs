//! The build stage: takes a source, and returns a program that can be run, or why there is none.
//!
//! Each language has a list of *ways* to build and run a source, such as C++17 and then C++20, in
//! `source/language.rs`. The judge's usual way comes first. A source that needs a later way may get
//! a warning, since the judge may refuse it. So does a source that needs something which the judge
//! lacks: a header that lies beside it, or a name of Visual Studio's.

mod pause;
mod program;
#[cfg(test)]
mod tests;
pub(super) mod warnings;

pub(super) use program::{Program, sanitized};

use std::cmp::Reverse;
use std::sync::Arc;

use crate::check::driver::News;
use crate::check::driver::{Built, Context, Stopped};
use crate::check::protocol::{Fault, Job, Outcome, Recipe};
use crate::check::runs::last_number;
use crate::check::runs::trace;
use crate::mistakes::Game;
use crate::source::{Drawback, Language, Source, VISUAL_STUDIO_HEADERS, Way, When, java};
use warnings::Warning;

/// What the judge's Java says, in place of running the program, about a `main` that it cannot start.
const NO_MAIN_METHOD: &str =
    "please define the main method as: public static void main(String[] args)";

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

/// What a build gives a source, although the judge would not.
#[derive(Clone, Copy, Default)]
struct Extras {
    /// The names that only Visual Studio has, such as `scanf_s` and `pch.h`.
    visual_studio: bool,
    /// The headers that lie beside the user's file.
    own_headers: bool,
    /// The input or output file that the user has named.
    files: bool,
}

/// Builds the source in the first way that works.
pub(super) async fn build(context: &Context) -> Result<Program, BuildFailure> {
    let options = &context.options;
    let Some(source) = &options.source else {
        return Ok(Program::unbuilt(options));
    };
    // Each way is tried without Visual Studio's names, and then with them if the source uses any.
    let variants: &[bool] =
        if source.visual_studio_name().is_some() { &[false, true] } else { &[false] };
    // Java 25 has no flag to refuse a `main` that the judge's Java cannot start, so we refuse it.
    let main_error = java::line_of_a_newer_main(source)
        .map(|line| Fault { line: Some(line), cause: NO_MAIN_METHOD.to_owned() });

    let last_try_of_usual_way = variants.len() - 1;

    let ways = source.language.facts().ways;
    let files = Program::unbuilt(options).uses_files();
    let mut extras = Extras { files, ..Extras::default() };
    let mut refusals: Vec<String> = Vec::new();
    for (index, way) in ways.iter().enumerate() {
        let is_the_judges_way = way.drawback.is_none();
        if !is_worth_building(way, &refusals) || (is_the_judges_way && main_error.is_some()) {
            continue;
        }
        // This is the refusal that a warning about this way would quote.
        let reason = match way.when {
            When::Refused(sign) => refusals.iter().rfind(|said| said.contains(sign)).cloned(),
            // What the usual way said, once Visual Studio's names were out of the way.
            _ => refusals.get(last_try_of_usual_way).cloned(),
        };
        for &visual_studio in variants {
            extras.visual_studio = visual_studio;
            let attempt = build_in_way(context, source, way, extras).await?;
            extras = attempt.extras;
            match attempt.built {
                Built::Yes { tool, said } => {
                    announce_tool(context, &tool);
                    let reason = reason.unwrap_or_default();
                    let error = trace::first_error(&reason, &attempt.recipe.file).or(main_error);
                    let mut warnings = source_warnings(source, extras);
                    let pauses_on_the_judge =
                        pause::pauses_on_the_judge(context, source, &attempt.recipe).await?;
                    if pauses_on_the_judge {
                        warnings.push(Warning::Pauses);
                    }
                    warnings.extend(way_warning(way, &tool, error, trace::has_name_clash(&reason)));
                    return Ok(Program {
                        compiler_warnings: trace::compiler_warnings(&said, &attempt.recipe.file),
                        recipe: Some(attempt.recipe),
                        tool: Some(tool),
                        input_file: options.input_file.clone(),
                        output_file: options.output_file.clone(),
                        ends_at_answer: false,
                        most_seconds: None,
                        // With files, our build lacks `ONLINE_JUDGE`, so it may pause all the same.
                        pauses: pauses_on_the_judge || (files && source.pauses()),
                        must_run_alone: false,
                        warnings,
                        untried_ways: &ways[index + 1..],
                    });
                }
                Built::Refused { said } => refusals.push(said),
                Built::NoTool => {}
            }
        }
        // No other standard mends a missing semicolon or header, and each try takes seconds.
        let is_hopeless = |said: &String| trace::lacks_a_semicolon(said) || lacks_a_header(said);
        if refusals.len() > 1 && refusals.iter().all(is_hopeless) {
            break;
        }
    }
    match most_useful_refusal(refusals, &source.copy_name()) {
        Some(said) => Err(BuildFailure::Refused(said)),
        None => Err(BuildFailure::NoTool),
    }
}

/// What came of building a source in one way.
struct Attempt {
    recipe: Arc<Recipe>,
    built: Built,
    /// The extras that the source has turned out to need.
    extras: Extras,
}

/// Builds the source in `way`. If a header is missing, builds it again with the user's own headers.
async fn build_in_way(
    context: &Context,
    source: &Source,
    way: &Way,
    mut extras: Extras,
) -> Result<Attempt, Stopped> {
    let misses_a_header =
        |built: &Built| matches!(built, Built::Refused { said } if lacks_a_header(said));
    let mut recipe = recipe_for(source, way, extras);
    let mut built = context.driver.build(&recipe).await?;
    if misses_a_header(&built) && !extras.own_headers {
        recipe = recipe_for(source, way, Extras { own_headers: true, ..extras });
        built = context.driver.build(&recipe).await?;
        extras.own_headers = !misses_a_header(&built);
    }
    Ok(Attempt { recipe, built, extras })
}

/// Whether GCC or Clang stopped at an `#include` of a file that it cannot find.
fn lacks_a_header(said: &str) -> bool {
    said.lines().any(|line| {
        let is_not_found = line.contains("No such file") || line.contains("file not found");
        line.contains("fatal error: ") && is_not_found
    })
}

/// Looks for another way to run a program that crashed on `game`, such as another interpreter.
/// Returns the program as built in the first way that mends the crash.
pub(super) async fn rebuild_after_crash(
    context: &Context,
    program: &Program,
    game: Game,
    crash: &Outcome,
) -> Result<Option<Program>, Stopped> {
    let Some(source) = &context.options.source else { return Ok(None) };
    // The stderr of each failed run of this game.
    let mut errors = vec![crash.stderr.clone()];
    for (index, way) in program.untried_ways.iter().enumerate() {
        let When::Crashed(sign) = way.when else { continue };
        let Some(reason) = errors.iter().rfind(|stderr| stderr.contains(sign)) else { continue };
        let extras = Extras { files: program.uses_files(), ..Extras::default() };
        let recipe = recipe_for(source, way, extras);
        if program.recipe.as_ref() == Some(&recipe) {
            continue;
        }
        let Built::Yes { tool, .. } = context.driver.build(&recipe).await? else { continue };
        let job = Job { recipe: Some(Arc::clone(&recipe)), ..program.job(&game) };
        let outcome = context.driver.run_alone(job).await?;

        let old_fault = trace::fault(reason, &recipe.file);
        let has_answered = last_number(&outcome).is_some();
        // A program may need a newer version and have a bug as well. Its author must see that bug,
        // and not only a crash that their own machine never shows.
        let got_past_the_version = matches!(way.drawback, Some(Drawback::Standard(_)))
            && trace::fault(&outcome.stderr, &recipe.file) != old_fault;
        if !has_answered && !got_past_the_version {
            errors.push(outcome.stderr);
            continue;
        }

        announce_tool(context, &tool);
        let mut rebuilt = program.clone();
        rebuilt.warnings.extend(way_warning(way, &tool, old_fault, false));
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
///
/// A missing header ranks last: it stops the compiler before the errors that another build showed.
fn most_useful_refusal(refusals: Vec<String>, file: &str) -> Option<String> {
    refusals.into_iter().min_by_key(|said| {
        let first_error_line = trace::first_error(said, file).and_then(|fault| fault.line);
        let errors = said.matches("error").count();
        (lacks_a_header(said), first_error_line.is_none(), errors, Reverse(first_error_line))
    })
}

/// Python has two interpreters, and the user should know which of them is used.
fn announce_tool(context: &Context, tool: &str) {
    if context.options.language == Some(Language::Python) {
        context.driver.tell(News::Using(tool.to_owned()));
    }
}

fn recipe_for(source: &Source, way: &Way, extras: Extras) -> Arc<Recipe> {
    let language = source.language;
    let facts = language.facts();
    let mut flags = [facts.flags, way.flags].concat();
    // A program may open its own files only `#ifndef ONLINE_JUDGE`. If the user has asked us to
    // serve those files, that macro must stay undefined.
    if !extras.files {
        flags.extend(facts.judge_flags);
    }

    let mut support = Vec::new();
    for &(name, text) in way.support {
        support.push((name.to_owned(), text));
    }
    if language.is_c_family() {
        // The compiler searches this folder last, so it is used only for a header that is missing.
        flags.extend(["-idirafter", "include"]);
        support.push(("include/bits/stdc++.h".to_owned(), include_str!("support/stdc++.h")));
    } else if language == Language::JavaScript {
        support.push(("judge.cjs".to_owned(), include_str!("support/judge.cjs")));
    }
    if extras.visual_studio {
        flags.extend(["-include", "visual-studio.h"]);
        support.push(("visual-studio.h".to_owned(), include_str!("support/visual-studio.h")));
        for header in VISUAL_STUDIO_HEADERS {
            support.push((format!("include/{header}"), ""));
        }
    }
    let needs_own_modules = matches!(way.drawback, Some(Drawback::LocalModule));
    Arc::new(Recipe {
        language,
        file: source.copy_name(),
        text: source.text.clone(),
        support,
        tools: way.tools,
        flags,
        main_class: java::outline(source).main_class,
        uses_own_folder: extras.own_headers || needs_own_modules,
        is_sanitized: false,
    })
}

/// The warning for a source that had to be built in `way`, if a judge would mind that.
/// `refusal` is the error that the judge's way gave.
fn way_warning(
    way: &Way,
    tool: &str,
    refusal: Option<Fault>,
    has_name_clash: bool,
) -> Option<Warning> {
    match way.drawback? {
        Drawback::LocalModule => Some(Warning::LocalModule),
        Drawback::Standard(standard) => {
            let built_by = [&[tool], way.flags].concat().join(" ");
            Some(Warning::Standard { standard, refusal, has_name_clash, built_by })
        }
    }
}

/// What a judge would mind about the source's text.
fn source_warnings(source: &Source, extras: Extras) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if extras.own_headers {
        warnings.push(Warning::LocalModule);
    }
    // On Windows such a source compiles as it is, which says nothing about the judge.
    let is_unportable = extras.visual_studio || (cfg!(windows) && !source.guards_visual_studio());
    if is_unportable && let Some(name) = source.visual_studio_name() {
        warnings.push(Warning::VisualStudio(name));
    }
    if let Some(class) = java::outline(source).unlike_the_judges() {
        warnings.push(Warning::ClassName(class));
    }
    warnings
}
