//! `make submit`: writes the files that go to a judge.

mod bundle;

fn main() -> std::io::Result<()> {
    for path in bundle::write_all("target/submit".as_ref())? {
        println!("{} ({} bytes)", path.display(), path.metadata()?.len());
    }
    Ok(())
}
