//! The cheapest route over a grid of costs.

fn main() -> std::process::ExitCode {
    gridwalk::cli::main(gridwalk::format::judge::Problem::Obstacle)
}
