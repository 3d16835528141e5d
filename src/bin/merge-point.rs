fn main() {
    if let Err(e) = gridwalk::format::merge_point::BATCH.solve_all(&mut std::io::stdin().lock(), &mut std::io::stdout().lock(), gridwalk::format::cases::Rest::Checked) { eprintln!("{e}"); }
}
