//! Rewrites a parsed expression so that it visits maps in key order and pays for the values that it builds.
//!
//! The interpreter bounds iterations only, and a short expression can double a string thirty times in thirty.

use std::cell::Cell;

use cel::common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators};
use cel::common::traits::{self, Indexer, Iterable};
use cel::common::types::{self, CelBytes, CelList, CelMap, CelOptional, CelString, Type};
use cel::common::value::{CowVal, Val};
use cel::{DeclarationError, Env, ExecutionError, IdedExpr};

use super::names::children;

const MAX_BYTES: usize = 64 << 20;
const BYTES_A_VALUE: usize = 16;
/// Member functions whose result, or work, can be the product of their arguments' sizes.
const MULTIPLYING: &[&str] = &["replace", "join", "distinct"];

type Args<'b, 'v> = Vec<CowVal<'b, 'v>>;
type Outcome<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;

thread_local!(static SPENT: Cell<usize> = const { Cell::new(0) });

/// Runs one evaluation against a fresh allowance.
pub(super) fn metered<T>(evaluate: impl FnOnce() -> T) -> Result<T, String> {
    SPENT.set(0);
    let result = evaluate();
    if SPENT.get() > MAX_BYTES { Err("it built more than the limit of 64 MiB of values".into()) } else { Ok(result) }
}

fn spend(bytes: usize) -> Result<(), ExecutionError> {
    SPENT.set(SPENT.get().saturating_add(bytes));
    // `Interrupted` is an error that `||` and `&&` cannot absorb.
    if SPENT.get() > MAX_BYTES { Err(ExecutionError::Interrupted) } else { Ok(()) }
}

pub(super) fn weight(value: &dyn Val) -> usize {
    BYTES_A_VALUE
        + if let Some(text) = value.downcast_ref::<CelString>() {
            text.len()
        } else if let Some(items) = value.downcast_ref::<CelList>() {
            items.inner().iter().map(|item| weight(item.as_ref())).sum()
        } else if let Some(fields) = value.downcast_ref::<CelMap>() {
            fields.inner().iter().map(|(key, field)| weight(key.inner()) + weight(field.as_ref())).sum()
        } else if let Some(optional) = value.downcast_ref::<CelOptional>() {
            optional.inner().map_or(0, weight)
        } else {
            value.downcast_ref::<CelBytes>().map_or(0, |bytes| bytes.inner().len())
        }
}

pub(super) fn declare(env: &mut Env) -> Result<(), DeclarationError> {
    env.add_overload("@paid", "paid", vec![types::DYN_TYPE], paid)?;
    env.add_overload("@keys", "keys", vec![types::DYN_TYPE], keys)?;
    env.add_overload("@entries", "entries", vec![types::DYN_TYPE], entries)?;
    (2..=5).try_for_each(|arity| {
        env.add_overload(
            "@prepaid",
            &format!("prepaid{arity}"),
            (0..arity).map(|_| types::DYN_TYPE).collect::<Vec<_>>(),
            prepaid,
        )
    })
}

pub(super) fn install(tree: &mut IdedExpr) {
    children(tree).into_iter().for_each(install);
    match &mut tree.expr {
        Expr::Comprehension(it) => wrap(&mut it.iter_range, if it.iter_var2.is_some() { "@entries" } else { "@keys" }),
        Expr::List(list) => list.elements.iter_mut().for_each(charge),
        Expr::Map(map) => {
            for entry in &mut map.entries {
                if let EntryExpr::MapEntry(entry) = &mut entry.expr {
                    [&mut entry.key, &mut entry.value].into_iter().for_each(charge);
                }
            }
        }
        Expr::Call(call)
            if call.target.is_some() && MULTIPLYING.contains(&call.func_name.as_str()) && call.args.len() <= 3 =>
        {
            let name =
                Expr::Literal(LiteralValue::String(std::mem::replace(&mut call.func_name, "@prepaid".into()).into()));
            let front = [IdedExpr { id: 0, expr: name }].into_iter().chain(call.target.take().map(|target| *target));
            call.args.splice(..0, front);
            charge(tree);
        }
        // A macro's step keeps its shape, which is how the interpreter knows to grow the result in place.
        Expr::Call(call) if matches!(call.args.first(), Some(IdedExpr { expr: Expr::Ident(name), .. }) if name.starts_with('@')) =>
        {
            let inserts = call.func_name.ends_with("@mapInsert");
            call.args.iter_mut().skip(1).filter(|_| inserts).for_each(charge);
        }
        Expr::Call(call) if call.func_name == operators::ADD || call.target.is_some() => charge(tree),
        _ => {}
    }
}

fn charge(tree: &mut IdedExpr) {
    let paid = matches!(&tree.expr, Expr::Call(call) if call.func_name == "@paid");
    if !paid && !matches!(tree.expr, Expr::List(_) | Expr::Map(_)) {
        wrap(tree, "@paid");
    }
}

fn wrap(tree: &mut IdedExpr, function: &str) {
    let inner = std::mem::take(tree);
    tree.expr = Expr::Call(CallExpr { func_name: function.into(), target: None, args: vec![inner] });
}

fn paid<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    spend(weight(args[0].as_ref()))?;
    Ok(args.swap_remove(0))
}

/// Calls the member function named by the first argument, once its worst case is paid for.
fn prepaid<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let text = |at: usize| args.get(at).and_then(|arg| arg.downcast_ref::<CelString>()).map_or("", |text| text.inner());
    let items = args[1].downcast_ref::<CelList>().map_or(0, |items| items.inner().len());
    let name = text(0).to_owned();
    spend(match name.as_str() {
        "replace" => text(1).matches(text(2)).count().saturating_mul(text(3).len()),
        "join" => items.saturating_mul(text(2).len()),
        _ => items.saturating_mul(items) / 4,
    })?;
    args.remove(0);
    match super::ENV.function(&name).and_then(|function| function.find_overload(true, &args)) {
        Some(function) => function(args),
        None => {
            let types = args.iter().map(|arg| arg.get_type().name().to_owned()).collect();
            Err(ExecutionError::no_such_member_overload(&name, types))
        }
    }
}

fn sorted_keys<'v>(map: &CelMap<'v>) -> CelList<'v> {
    let mut keys: Vec<_> = map.inner().keys().collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key.inner().clone_as_boxed()).collect::<Vec<_>>().into()
}

fn keys<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let range = args.swap_remove(0);
    Ok(range.downcast_ref::<CelMap>().map(|map| CowVal::owned(sorted_keys(map))).unwrap_or(range))
}

fn entries<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let range = args.swap_remove(0);
    let ordered = |map: &CelMap<'v>| CowVal::owned(Ordered { keys: sorted_keys(map), map: map.clone() });
    Ok(range.downcast_ref::<CelMap>().map(ordered).unwrap_or(range))
}

/// A map as a two-variable comprehension sees it.
#[derive(Debug, Clone)]
struct Ordered<'v> {
    keys: CelList<'v>,
    map: CelMap<'v>,
}

impl<'v> Val for Ordered<'v> {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        <CelMap<'_> as Val>::cel_type()
    }

    fn as_indexer<'b, 'w>(&'b self) -> Option<&'b (dyn Indexer + 'w)>
    where
        Self: 'w,
    {
        Some(&self.map)
    }

    fn as_iterable<'b, 'w>(&'b self) -> Option<&'b (dyn Iterable + 'w)>
    where
        Self: 'w,
    {
        Some(&self.keys)
    }

    fn as_sizer(&self) -> Option<&dyn traits::Sizer> {
        Some(&self.keys)
    }

    fn clone_as_boxed<'w>(&self) -> Box<dyn Val + 'w>
    where
        Self: 'w,
    {
        Box::new(self.clone())
    }
}
