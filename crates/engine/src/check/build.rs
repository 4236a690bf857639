//! Finds the way in which a source builds and runs, and what a judge would make of that.

use std::sync::Arc;

use super::protocol::{Job, Outcome, Recipe, Reply, Request};
use super::{Examiner, Halt, News, Program, Run, Warning, trace};
use crate::mistakes::Game;
use crate::source::{Drawback, Language, Source, VISUAL_STUDIO_HEADERS, Way, When, java};

impl Examiner {
    pub(super) async fn build(&mut self) -> Result<(), Halt> {
        let Some(source) = self.options.source.clone() else { return Ok(()) };
        let (ways, file) = (source.language.facts().ways, source.copy_name());
        let needs = [Some(false), source.visual_studio_name().map(|_| true)];
        let mut refusals: Vec<String> = Vec::new();
        for (index, way) in ways.iter().enumerate() {
            let is_due = match way.when {
                When::Unbuilt => true,
                When::Refused(sign) => refusals.iter().any(|said| said.contains(sign)),
                When::Crashed(_) => false,
            };
            // The refusal that the usual way would give, once Visual Studio's names are supplied.
            let usual = refusals.get(usize::from(needs[1].is_some())).cloned();
            for needs_visual_studio in needs.into_iter().flatten().filter(|_| is_due) {
                let recipe = Arc::new(self.recipe(&source, way, needs_visual_studio));
                match self.ask(Request::Build { recipe: Arc::clone(&recipe) }).await? {
                    Reply::Built { tool, said } => {
                        self.program = Program {
                            recipe: Some(recipe),
                            compiler_warnings: trace::compiler_warnings(&said, &file),
                            warnings: source_warnings(&source, needs_visual_studio),
                            spare_ways: &ways[index + 1..],
                            tool: None,
                        };
                        self.settle_on(way, tool, usual.as_deref());
                        return Ok(());
                    }
                    Reply::Refused { said } => refusals.push(said),
                    _ => {}
                }
            }
            // No other standard mends a missing semicolon, and each try takes seconds.
            if refusals.len() > 1 && refusals.iter().all(|said| trace::lacks_a_semicolon(said)) {
                break;
            }
        }
        // The way with the fewest errors, and the latest, is likely the one that it was written for.
        let rank = |said: &String| {
            let line = trace::first_error(said, &file).and_then(|fault| fault.line);
            (line.is_none(), said.matches("error").count(), std::cmp::Reverse(line))
        };
        Err(refusals.into_iter().min_by_key(rank).map_or(Halt::NoTool, Halt::Refused))
    }

    /// Moves to the first spare way in which the program answers a game that it crashed on.
    pub(super) async fn try_other_ways(
        &mut self,
        game: &Game,
        crash: &Outcome,
    ) -> Result<(), Halt> {
        let Some(source) = self.options.source.clone() else { return Ok(()) };
        let mut said = crash.stderr.clone();
        while let Some(way) = self.program.spare_ways.split_off_first() {
            let recipe = Arc::new(self.recipe(&source, way, false));
            let is_new = self.program.recipe.as_ref() != Some(&recipe);
            if is_new
                && matches!(way.when, When::Crashed(sign) if said.contains(sign))
                && let Reply::Built { tool, .. } =
                    self.ask(Request::Build { recipe: Arc::clone(&recipe) }).await?
            {
                let job = Job { recipe: Some(Arc::clone(&recipe)), ..self.job(game) };
                let outcome = self.run_alone(job).await?;
                if Run::new(*game, &outcome, true).result.is_ok() {
                    self.program.recipe = Some(recipe);
                    self.settle_on(way, tool, None);
                    return Err(Halt::Rebuilt);
                }
                said += &outcome.stderr;
            }
        }
        Ok(())
    }

    /// `usual` is what the usual way said of the source, if it refused it.
    fn settle_on(&mut self, way: &'static Way, tool: String, usual: Option<&str>) {
        if self.options.language == Some(Language::Python) {
            self.tell(News::Using(tool.clone()));
        }
        let built_by = [&[tool.as_str()], way.flags].concat().join(" ");
        self.program.tool = Some(tool);
        let file = self.options.source.as_ref().map(Source::copy_name);
        self.program.warnings.extend(way.drawback.map(|drawback| match drawback {
            Drawback::LocalModule => Warning::LocalModule,
            Drawback::Standard(standard) => Warning::Standard {
                standard,
                refusal: usual.zip(file).and_then(|(said, file)| trace::first_error(said, &file)),
                has_name_clash: usual.is_some_and(trace::has_name_clash),
                built_by,
            },
        }));
    }

    fn recipe(&self, source: &Source, way: &Way, needs_visual_studio: bool) -> Recipe {
        let (language, facts) = (source.language, source.language.facts());
        // On the judge, `#ifndef ONLINE_JUDGE` turns a program's own files off.
        let is_judged = self.options.input_file.is_none() && self.options.output_file.is_none();
        let mut flags =
            [facts.flags, way.flags, if is_judged { facts.judge_flags } else { &[] }].concat();
        let mut support = Vec::new();
        if language.is_c_family() {
            // Searched last, so only by a compiler that lacks a header.
            flags.extend(["-idirafter", "include"]);
            support.push(("include/bits/stdc++.h".to_owned(), include_str!("support/stdc++.h")));
        } else if language == Language::JavaScript {
            support.push(("judge.cjs".to_owned(), include_str!("support/judge.cjs")));
        }
        if needs_visual_studio {
            flags.extend(["-include", "visual-studio.h"]);
            support.push(("visual-studio.h".to_owned(), include_str!("support/visual-studio.h")));
            support.extend(VISUAL_STUDIO_HEADERS.map(|name| (format!("include/{name}"), "")));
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
}

fn source_warnings(source: &Source, needs_visual_studio: bool) -> Vec<Warning> {
    // On Windows such a source compiles as it is, which says nothing of the judge.
    let is_unportable = needs_visual_studio || (cfg!(windows) && !source.guards_visual_studio());
    let visual_studio = source.visual_studio_name().filter(|_| is_unportable);
    let class = java::outline(source).unlike_the_judges();
    let pause = source.pauses().then_some(Warning::Pauses);
    [visual_studio.map(Warning::VisualStudio), class.map(Warning::ClassName), pause]
        .into_iter()
        .flatten()
        .collect()
}
