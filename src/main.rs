//! The `yut` command.

fn main() -> std::process::ExitCode {
    dice_yut::run_cli()
}
