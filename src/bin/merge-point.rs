//! The robots' best meeting cell.

fn main() -> std::process::ExitCode {
    gridwalk::cli::main::<gridwalk::merge_point::Floor>()
}
