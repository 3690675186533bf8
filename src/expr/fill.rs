//! Fills the slots of an expression in its parsed tree, where no value can break the quoting or the precedence.

use std::sync::LazyLock;

use cel::common::ast::{EntryExpr, Expr, IdedEntryExpr, ListExpr, LiteralValue, MapEntryExpr, MapExpr};
use cel::{Env, IdedExpr};
use serde_json::Value as Json;

use super::Memo;
use super::names::children;

/// Macros whose leading arguments name variables of their own.
const BINDERS: &[&str] = &[
    "all",
    "bind",
    "exists",
    "existsOne",
    "exists_one",
    "filter",
    "map",
    "optFlatMap",
    "optMap",
    "sortBy",
    "transformList",
    "transformMap",
    "transformMapEntry",
];

/// An expression as it was written, with its macros unexpanded. It displays as CEL.
#[derive(Debug, Clone, PartialEq)]
pub struct Tree(pub(super) IdedExpr);

/// What a slot holds.
#[derive(Debug, Clone, Copy)]
pub enum Filling<'a> {
    /// Data, which becomes a literal.
    Value(&'a Json),
    /// Another expression.
    Tree(&'a Tree),
}

/// Where fillings come from.
pub trait Lookup {
    /// How many parts of a dotted name name a slot, and what that holds; `None` if it is no slot.
    fn slot(&self, parts: &[&str]) -> Result<Option<(usize, Filling<'_>)>, String>;

    /// A string literal, with the slots in it filled.
    fn text(&self, text: &str) -> Result<String, String>;
}

impl Tree {
    /// Parses `source` and fills its slots. The flag says whether it had any.
    pub fn fill(source: &str, lookup: &dyn Lookup) -> Result<(Self, bool), String> {
        static PLAIN: LazyLock<Env> = LazyLock::new(Env::default);
        static TREES: Memo<IdedExpr> = Memo::new();
        let mut tree = IdedExpr::clone(&*TREES.get(source, || super::parse(&PLAIN, source))?);
        let filled = substitute(&mut tree, lookup, &mut Vec::new())?;
        Ok((Self(tree), filled))
    }
}

fn dotted(tree: &IdedExpr) -> Option<Vec<&str>> {
    match &tree.expr {
        Expr::Ident(name) => Some(vec![name]),
        Expr::Select(select) => dotted(&select.operand).map(|parts| [parts, vec![&select.field]].concat()),
        _ => None,
    }
}

fn substitute(tree: &mut IdedExpr, lookup: &dyn Lookup, bound: &mut Vec<String>) -> Result<bool, String> {
    if let Some(parts) = dotted(tree) {
        match if bound.iter().any(|name| name == parts[0]) { None } else { lookup.slot(&parts)? } {
            None => return Ok(false),
            Some((used, filling)) if used == parts.len() => {
                *tree = match filling {
                    Filling::Value(value) => literal(value),
                    Filling::Tree(inner) => inner.0.clone(),
                };
                return Ok(true);
            }
            Some(_) => {}
        }
    }
    if let Expr::Literal(LiteralValue::String(text)) = &mut tree.expr
        && text.contains('$')
    {
        *text = lookup.text(text.inner())?.into();
        return Ok(true);
    }
    let outer = bound.len();
    if let Expr::Call(call) = &tree.expr
        && BINDERS.contains(&call.func_name.as_str())
    {
        let most = if call.func_name == "bind" { 1 } else { call.args.len().saturating_sub(1).min(2) };
        for arg in call.args.iter().take(most) {
            if let Expr::Ident(name) = &arg.expr {
                bound.push(name.clone());
            }
        }
    }
    let mut filled = false;
    for child in children(tree) {
        filled |= substitute(child, lookup, bound)?;
    }
    bound.truncate(outer);
    Ok(filled)
}

fn literal(value: &Json) -> IdedExpr {
    let expr = match value {
        Json::Null => Expr::Literal(LiteralValue::Null),
        Json::Bool(flag) => Expr::Literal(LiteralValue::Boolean((*flag).into())),
        Json::String(text) => Expr::Literal(LiteralValue::String(text.clone().into())),
        Json::Number(number) => Expr::Literal(match number.as_i64() {
            Some(int) => LiteralValue::Int(int.into()),
            None => LiteralValue::Double(number.as_f64().unwrap_or_default().into()),
        }),
        Json::Array(items) => Expr::List(ListExpr::new(items.iter().map(literal).collect())),
        Json::Object(fields) => {
            let entry = |(key, field): (&String, &Json)| {
                let entry = MapEntryExpr { key: literal(&key.as_str().into()), value: literal(field), optional: false };
                IdedEntryExpr { id: 0, expr: EntryExpr::MapEntry(entry) }
            };
            Expr::Map(MapExpr { entries: fields.iter().map(entry).collect() })
        }
    };
    IdedExpr { id: 0, expr }
}
