//! Dropping what a judge has no use for: documentation, tests, and code for other processors.

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Arm, Attribute, ExprMatch, Item, ItemEnum};

/// The conditions that never hold at a judge. On ARM, a file falls back on its portable code.
const NEVER: [&str; 2] = ["test", "target_arch = \"aarch64\""];

pub fn strip(items: &mut Vec<Item>) {
    items.retain(|item| !matches!(item, Item::Mod(module) if is_never(&module.attrs)));
    items.iter_mut().for_each(|item| Stripper.visit_item_mut(item));
}

fn is_never(attributes: &[Attribute]) -> bool {
    let mut conditions =
        attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    conditions.any(|list| {
        list.path.is_ident("cfg") && NEVER.contains(&&*list.tokens.to_token_stream().to_string())
    })
}

struct Stripper;

impl VisitMut for Stripper {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }

    fn visit_item_enum_mut(&mut self, item: &mut ItemEnum) {
        let variants = std::mem::take(&mut item.variants).into_iter();
        item.variants = variants.filter(|variant| !is_never(&variant.attrs)).collect();
        visit_mut::visit_item_enum_mut(self, item);
    }

    fn visit_expr_match_mut(&mut self, expression: &mut ExprMatch) {
        expression.arms.retain(|arm: &Arm| !is_never(&arm.attrs));
        visit_mut::visit_expr_match_mut(self, expression);
    }
}
