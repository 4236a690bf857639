//! A scripted driver, which is a closure that answers a stage's requests, and the tests of the
//! stages together. Each stage has its own tests in its folder. No compiler or process is involved.

mod claims;
mod endings;
pub(super) mod script;
mod whole_check;
