//! Finds out whether the judge's build of a source has a `system("pause")` in it.

use std::sync::Arc;

use crate::check::driver::{Built, Context, Stopped};
use crate::check::protocol::Recipe;
use crate::source::Source;

/// `recipe` is one that builds `source`.
///
/// The preprocessor may leave the call out, as under `#ifndef ONLINE_JUDGE`. So we build a copy in
/// which each such call is an error: the copy builds only if all of them are left out.
pub(super) async fn pauses_on_the_judge(
    context: &Context,
    source: &Source,
    recipe: &Recipe,
) -> Result<bool, Stopped> {
    if !source.pauses() || !can_leave_out_code(source) {
        return Ok(source.pauses());
    }
    let mut copy =
        Recipe { text: source.with_pause_commands_as("yut_undeclared"), ..recipe.clone() };
    copy.flags.extend(source.language.facts().judge_flags);
    let built = context.driver.build(&Arc::new(copy)).await?;
    Ok(!matches!(built, Built::Yes { .. }))
}

/// Whether the source gives the preprocessor more to do than `#include`. If not, we save a build.
fn can_leave_out_code(source: &Source) -> bool {
    let is_such_a_directive =
        |words: &[&str]| matches!(words, ["#", name, ..] if *name != "include");
    source.language.is_c_family()
        && source.code_lines().iter().any(|(_, words)| is_such_a_directive(words))
}
