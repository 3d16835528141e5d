//! Dropping the functions that nothing names, to stay within a judge's limit on size.

use std::collections::HashMap;

use itertools::Itertools;
use quote::ToTokens;
use syn::{ImplItem, Item, Signature};

/// Repeats itself, as one unused function may be all that names another.
pub fn prune(file: &mut syn::File) {
    let text = file.to_token_stream().to_string();
    drop_unused(&mut file.items, &text.split(|c: char| !c.is_alphanumeric() && c != '_').counts());
    if file.to_token_stream().to_string().len() < text.len() {
        prune(file);
    }
}

fn drop_unused(items: &mut Vec<Item>, mentions: &HashMap<&str, usize>) {
    let is_used = |own: &Signature| own.ident == "main" || mentions[&*own.ident.to_string()] > 1;
    items.retain(|item| !matches!(item, Item::Fn(function) if !is_used(&function.sig)));
    for item in items {
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
                drop_unused(items, mentions)
            }
            Item::Impl(syn::ItemImpl { trait_: None, items, .. }) => {
                items.retain(|item| !matches!(item, ImplItem::Fn(method) if !is_used(&method.sig)));
            }
            _ => {}
        }
    }
}
