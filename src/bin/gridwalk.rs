//! Tools for people who are solving the problems themselves.

fn main() -> std::process::ExitCode {
    gridwalk::tools::main()
}
