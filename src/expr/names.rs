//! Finds an expression's variables and misspelt functions when it is compiled, not when an agent trips on them.

use cel::IdedExpr;
use cel::common::ast::{EntryExpr, Expr};

use super::ENV;
use crate::text::closest;

const TYPES: &[&str] =
    &["bool", "bytes", "double", "dyn", "int", "list", "map", "null_type", "optional_type", "string", "type", "uint"];
const NAMESPACES: &[&str] = &["lists", "math", "optional", "strings"];
const COMMON: &[&str] = &[
    "all",
    "contains",
    "double",
    "endsWith",
    "exists",
    "filter",
    "has",
    "indexOf",
    "int",
    "join",
    "lowerAscii",
    "map",
    "matches",
    "orValue",
    "replace",
    "size",
    "sort",
    "split",
    "startsWith",
    "string",
    "substring",
    "transformList",
    "transformMap",
    "transformMapEntry",
    "trim",
    "upperAscii",
];

/// The expressions directly inside this one.
pub(super) fn children(tree: &mut IdedExpr) -> Vec<&mut IdedExpr> {
    match &mut tree.expr {
        Expr::Call(call) => call.target.as_deref_mut().into_iter().chain(&mut call.args).collect(),
        Expr::Select(select) => vec![&mut select.operand],
        Expr::List(list) => list.elements.iter_mut().collect(),
        Expr::Map(map) => map
            .entries
            .iter_mut()
            .flat_map(|entry| match &mut entry.expr {
                EntryExpr::MapEntry(entry) => vec![&mut entry.key, &mut entry.value],
                EntryExpr::StructField(field) => vec![&mut field.value],
            })
            .collect(),
        Expr::Comprehension(it) => {
            vec![&mut it.iter_range, &mut it.accu_init, &mut it.loop_cond, &mut it.loop_step, &mut it.result]
        }
        Expr::Ident(_) | Expr::Literal(_) | Expr::Struct(_) | Expr::Unspecified => Vec::new(),
    }
}

/// The free variables of `tree`, or the first function in it that does not exist.
pub(super) fn variables(tree: &mut IdedExpr) -> Result<Vec<String>, String> {
    let mut free = Vec::new();
    visit(tree, &mut Vec::new(), &mut free)?;
    Ok(free)
}

fn visit(tree: &mut IdedExpr, bound: &mut Vec<String>, free: &mut Vec<String>) -> Result<(), String> {
    match &mut tree.expr {
        Expr::Ident(name) if !bound.contains(name) && !free.contains(name) && !TYPES.contains(&name.as_str()) => {
            free.push(name.clone());
        }
        Expr::Struct(_) | Expr::Unspecified => return Err("not a CEL expression over JSON values".into()),
        Expr::Call(call) => {
            if let Some(Expr::Ident(space)) = call.target.as_ref().map(|target| &target.expr)
                && NAMESPACES.contains(&space.as_str())
                && !bound.contains(space)
            {
                exists(&format!("{space}.{}", call.func_name))?;
                return call.args.iter_mut().try_for_each(|arg| visit(arg, bound, free));
            }
            exists(&call.func_name)?;
        }
        Expr::Comprehension(it) => {
            visit(&mut it.iter_range, bound, free)?;
            visit(&mut it.accu_init, bound, free)?;
            let outer = bound.len();
            bound.extend([it.iter_var.clone(), it.accu_var.clone()].into_iter().chain(it.iter_var2.clone()));
            for part in [&mut it.loop_cond, &mut it.loop_step, &mut it.result] {
                visit(part, bound, free)?;
            }
            bound.truncate(outer);
            return Ok(());
        }
        _ => {}
    }
    children(tree).into_iter().try_for_each(|child| visit(child, bound, free))
}

fn exists(function: &str) -> Result<(), String> {
    let operator = !function.starts_with(char::is_alphabetic) || function.contains('@');
    if operator || ENV.function(function).is_some() {
        return Ok(());
    }
    Err(match (function, closest(function, COMMON.iter().copied())) {
        ("keys", _) => "CEL has no `keys`; write `m.map(k, k)`".into(),
        ("values", _) => "CEL has no `values`; write `m.transformList(k, v, v)`".into(),
        ("sum" | "reduce", _) => format!("CEL has no `{function}`; keep a running total in the state"),
        (_, Some(likely)) if likely == function => format!("`{function}` does not take these arguments"),
        (_, Some(likely)) => format!("CEL has no function `{function}`; did you mean `{likely}`?"),
        (_, None) => format!("CEL has no function `{function}`"),
    })
}
