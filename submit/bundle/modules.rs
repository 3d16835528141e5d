//! Finding the library's modules that some code needs, and inlining them.
//!
//! A module is taken if a `use` in what has been taken names it or one of its items. Its private
//! children come with it, as they are how it works. A module that only lies on the way to another
//! becomes an empty shell.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Item, UseTree, Visibility};

use super::strip::strip;

/// The names from the crate's root to a module.
type ModulePath = Vec<String>;

struct Library<'a> {
    folder: &'a Path,
    taken: BTreeMap<ModulePath, Vec<Item>>,
}

/// Some items of a crate's root, followed by the modules that they need.
pub fn inline(folder: &Path, root: Vec<Item>) -> TokenStream {
    let mut library = Library { folder, taken: BTreeMap::new() };
    library.add(Vec::new(), root);
    library.tokens(&[])
}

impl Library<'_> {
    fn add(&mut self, module: ModulePath, mut items: Vec<Item>) {
        strip(&mut items);
        let mut needed = Vec::new();
        for item in &items {
            match item {
                Item::Mod(child) if matches!(child.vis, Visibility::Inherited) => {
                    needed.push([&module[..], &[child.ident.to_string()]].concat());
                }
                Item::Use(import) => needed.extend(self.resolve(&module, &import.tree)),
                _ => {}
            }
        }
        items.retain(|item| !matches!(item, Item::Mod(child) if child.content.is_none()));
        self.taken.insert(module, items);
        for module in needed {
            if !self.taken.contains_key(&module)
                && let Some(source) = self.source(&module)
            {
                let file = syn::parse_file(&source).expect("the library is valid Rust");
                self.add(module, file.items);
            }
        }
    }

    /// The modules whose items a `use` imports, if it is written in module `here`.
    fn resolve(&self, here: &[String], tree: &UseTree) -> Vec<ModulePath> {
        match tree {
            UseTree::Path(path) => {
                let next = match &*path.ident.to_string() {
                    "crate" => Vec::new(),
                    "super" => here[..here.len() - 1].to_vec(),
                    name => [here, &[name.into()]].concat(),
                };
                match next.is_empty() || self.source(&next).is_some() {
                    true => self.resolve(&next, &path.tree),
                    false => vec![here.to_vec()],
                }
            }
            UseTree::Group(group) => {
                group.items.iter().flat_map(|tree| self.resolve(here, tree)).collect()
            }
            _ => vec![here.to_vec()],
        }
    }

    fn source(&self, module: &[String]) -> Option<String> {
        let path = module.iter().fold(self.folder.to_path_buf(), |path, name| path.join(name));
        let read = std::fs::read_to_string;
        read(path.with_extension("rs")).or_else(|_| read(path.join("mod.rs"))).ok()
    }

    fn tokens(&self, module: &[String]) -> TokenStream {
        let items = self.taken.get(module).into_iter().flatten();
        let descendants = self.taken.keys().filter_map(|path| path.strip_prefix(module)?.first());
        let children = descendants.dedup().map(|name| {
            let body = self.tokens(&[module, std::slice::from_ref(name)].concat());
            let name = format_ident!("{name}");
            quote!(pub mod #name { #body })
        });
        quote!(#(#items)* #(#children)*)
    }
}
