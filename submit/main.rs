//! `make submit`: writes the one-file submissions to `target/submit`.

mod bundle;
mod modules;
mod print;
mod shake;

fn main() -> std::io::Result<()> {
    for path in bundle::write_all("target/submit".as_ref())? {
        println!("{:32}{:>7} bytes", path.display(), path.metadata()?.len());
    }
    Ok(())
}
