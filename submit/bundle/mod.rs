//! Makes each submission out of the project's own source.

mod modules;
mod print;
mod strip;

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridwalk::cli::catalog;
use gridwalk::format::judge::Judge;
use itertools::Itertools;

/// What every tuned file has besides its `solve`.
const TUNED_MAIN: &str = include_str!("../tuned.rs");

/// Writes every short file into `folder`, and every tuned one into its subfolder `tuned`.
pub fn write_all(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::create_dir_all(folder.join("tuned"))?;
    let mut paths = Vec::new();
    for format in catalog::all() {
        let judge = format.judge();
        let files = [(folder.into(), short(judge)), (folder.join("tuned"), tuned(judge))];
        for (folder, text) in files {
            let path = folder.join(format.file_name()).with_extension("rs");
            if let Some(text) = text {
                fs::write(&path, text)?;
                paths.push(path);
            }
        }
    }
    Ok(paths)
}

/// The pieces, end to end. Each one's own description becomes a plain comment.
fn short(judge: &Judge) -> Option<String> {
    let pieces = judge.submission.short.iter().map(|piece| piece.trim().replace("//!", "//"));
    let text = pieces.reduce(|text, piece| format!("{text}\n\n{piece}"))?;
    Some(format!("// A solution to {}.\n//\n{text}\n", judge.title))
}

/// The library's modules that `solve` needs, with it and a trusting reader.
fn tuned(judge: &Judge) -> Option<String> {
    let source = [TUNED_MAIN, judge.submission.tuned?].iter().join("\n");
    let root = syn::parse_file(&source).expect("an entry point is valid Rust");
    let library = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Some(format!(
        "// A solution to {}, tuned for speed.\n\
         // It is made from the source of gridwalk, which is the place to read it.\n\
         #![allow(unused)]\n{}",
        judge.title,
        print::tightly(modules::inline(&library, root.items)),
    ))
}
