//! Makes each submission out of the project's own source.

mod modules;
mod print;
mod prune;
mod strip;

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridwalk::format::Format;
use quote::ToTokens;

/// Writes every short file into `folder`, and every tuned one into its subfolder `tuned`.
pub fn write_all(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::create_dir_all(folder.join("tuned"))?;
    let mut paths = Vec::new();
    for format in Format::ALL {
        for (subfolder, text) in [("", format.short.map(String::from)), ("tuned", tuned(format))] {
            let Some(text) = text else { continue };
            let path = folder.join(subfolder).join(format.file_name() + ".rs");
            fs::write(&path, text)?;
            paths.push(path);
        }
    }
    Ok(paths)
}

/// A format's `answer_all` if it has one, with a trusting reader and the library's modules that they need.
fn tuned(format: &Format) -> Option<String> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read =
        |name: &str| fs::read_to_string(project.join(format!("submit/tuned/{name}.rs"))).ok();
    let source = read("main")? + &read(&format.file_name())?;
    let root = syn::parse_file(&source).expect("an entry point is valid Rust");
    let tokens = modules::inline(&project.join("src"), root.items);
    let mut file = syn::parse2(tokens).expect("so is the library");
    prune::prune(&mut file);
    Some(format!(
        "// A solution to {}, tuned for speed.\n\
         // It is made from the source of gridwalk, which is the place to read it.\n\
         #![allow(unused)]\n{}",
        format.title,
        print::tightly(file.into_token_stream()),
    ))
}
