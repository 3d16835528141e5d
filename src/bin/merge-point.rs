//! The robots' best meeting cell.

fn main() -> std::process::ExitCode {
    gridwalk::cli::main(gridwalk::format::judge::Problem::MergePoint)
}
