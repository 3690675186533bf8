//! Writes a parsed expression back as CEL, with only the brackets that it needs.

use std::fmt::{self, Formatter};

use cel::IdedExpr;
use cel::common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, operators as op};

use super::Tree;

const CONDITIONAL: u8 = 1;
const RELATION: u8 = 4;
const UNARY: u8 = 7;
const MEMBER: u8 = 8;

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", At(&self.0, 0))
    }
}

/// An expression in a place that binds this tightly.
struct At<'a>(&'a IdedExpr, u8);

fn binary(function: &str) -> Option<(&str, u8)> {
    let binding = match function {
        op::IN => return Some(("in", RELATION)),
        op::LOGICAL_OR => 2,
        op::LOGICAL_AND => 3,
        op::EQUALS | op::NOT_EQUALS | op::LESS | op::LESS_EQUALS | op::GREATER | op::GREATER_EQUALS => RELATION,
        op::ADD | op::SUBSTRACT => 5,
        op::MULTIPLY | op::DIVIDE | op::MODULO => 6,
        _ => return None,
    };
    Some((function.trim_matches('_'), binding))
}

fn binding(tree: &IdedExpr) -> u8 {
    match &tree.expr {
        Expr::Call(call) => match call.func_name.as_str() {
            op::CONDITIONAL => CONDITIONAL,
            op::LOGICAL_NOT | op::NEGATE => UNARY,
            function => binary(function).map_or(MEMBER, |(_, binding)| binding),
        },
        Expr::Literal(LiteralValue::Int(int)) if *int.inner() < 0 => UNARY,
        Expr::Literal(LiteralValue::Double(double)) if double.inner().is_sign_negative() => UNARY,
        _ => MEMBER,
    }
}

fn commas<T>(
    f: &mut Formatter<'_>,
    items: &[T],
    write: impl Fn(&mut Formatter<'_>, usize, &T) -> fmt::Result,
) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(at, item)| {
        f.write_str(if at > 0 { ", " } else { "" })?;
        write(f, at, item)
    })
}

impl fmt::Display for At<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let At(tree, place) = *self;
        if binding(tree) < place {
            return write!(f, "({})", At(tree, 0));
        }
        let mark = |optional: bool| if optional { "?" } else { "" };
        match &tree.expr {
            Expr::Ident(name) => f.write_str(name),
            Expr::Literal(value) => literal(f, value),
            Expr::Select(select) => write!(f, "{}.{}", At(&select.operand, MEMBER), select.field),
            Expr::Call(inner) => call(f, inner),
            Expr::List(list) => {
                f.write_str("[")?;
                commas(f, &list.elements, |f, at, item| {
                    write!(f, "{}{}", mark(list.optional_indices.contains(&at)), At(item, 0))
                })?;
                f.write_str("]")
            }
            Expr::Map(map) => {
                f.write_str("{")?;
                commas(f, &map.entries, |f, _, entry| match &entry.expr {
                    EntryExpr::MapEntry(it) => {
                        write!(f, "{}{}: {}", mark(it.optional), At(&it.key, CONDITIONAL + 1), At(&it.value, 0))
                    }
                    EntryExpr::StructField(it) => write!(f, "{}: {}", it.field, At(&it.value, 0)),
                })?;
                f.write_str("}")
            }
            // Macros are not expanded in a `Tree`, and compiling what is printed here refuses the other two.
            Expr::Comprehension(_) | Expr::Struct(_) | Expr::Unspecified => f.write_str("unsupported{}"),
        }
    }
}

fn call(f: &mut Formatter<'_>, call: &CallExpr) -> fmt::Result {
    match (call.func_name.as_str(), call.args.as_slice()) {
        (op::CONDITIONAL, [when, then, otherwise]) => {
            write!(f, "{} ? {} : {}", At(when, CONDITIONAL + 1), At(then, CONDITIONAL + 1), At(otherwise, CONDITIONAL))
        }
        (op::LOGICAL_NOT, [operand]) => write!(f, "!{}", At(operand, MEMBER)),
        (op::NEGATE, [operand]) => write!(f, "-{}", At(operand, MEMBER)),
        (op::INDEX, [target, index]) => write!(f, "{}[{}]", At(target, MEMBER), At(index, 0)),
        (op::OPT_INDEX, [target, index]) => write!(f, "{}[?{}]", At(target, MEMBER), At(index, 0)),
        (op::OPT_SELECT, [target, IdedExpr { expr: Expr::Literal(LiteralValue::String(field)), .. }]) => {
            write!(f, "{}.?{}", At(target, MEMBER), field.inner())
        }
        (function, [left, right]) if let Some((sign, binding)) = binary(function) => {
            // `&&` and `||` are associative, and the parser balances their chains.
            let right_place = if binding < RELATION { binding } else { binding + 1 };
            let left_place = if binding == RELATION { binding + 1 } else { binding };
            write!(f, "{} {sign} {}", At(left, left_place), At(right, right_place))
        }
        (function, args) => {
            call.target.iter().try_for_each(|target| write!(f, "{}.", At(target, MEMBER)))?;
            write!(f, "{function}(")?;
            commas(f, args, |f, _, arg| write!(f, "{}", At(arg, 0)))?;
            f.write_str(")")
        }
    }
}

fn literal(f: &mut Formatter<'_>, value: &LiteralValue) -> fmt::Result {
    match value {
        LiteralValue::Null => f.write_str("null"),
        LiteralValue::Boolean(flag) => write!(f, "{}", flag.inner()),
        LiteralValue::Int(int) => write!(f, "{}", int.inner()),
        LiteralValue::UInt(int) => write!(f, "{}u", int.inner()),
        LiteralValue::Double(double) => write!(f, "{:?}", double.inner()),
        // Every escape that JSON writes means the same in CEL.
        LiteralValue::String(text) => write!(f, "{}", serde_json::Value::from(text.inner())),
        LiteralValue::Bytes(bytes) => write!(f, "b\"{}\"", bytes.inner().escape_ascii()),
    }
}
