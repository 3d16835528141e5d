//! The shortest route through at most K walls.

fn main() -> std::process::ExitCode {
    gridwalk::cli::main(gridwalk::format::judge::Problem::WallBreak)
}
