//! Finds the line of a flaw. The text is parsed again for this, so that sound files never pay for positions.

use std::collections::HashMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, Spanned};

use super::{Flaw, Problem, Problems, Source, from_yaml};
use crate::text::clip;

/// More than this many flaws in one file are counted and not listed.
const MAX_LISTED: usize = 100;

impl Source {
    /// Ties each flaw to its line, or to that of its nearest ancestor that is in the text.
    pub fn locate(&self, flaws: impl IntoIterator<Item = Flaw>) -> Problems {
        let root: Node = from_yaml(&self.text).unwrap_or_default();
        let mut flaws = flaws.into_iter();
        let locate = |flaw: Flaw| {
            let (mut node, mut position) = (&root, (1, 1));
            for segment in flaw.segments() {
                let Some((at, inner)) = node.0.get(&segment) else { break };
                (node, position) = (inner, (at.line(), at.column()));
            }
            self.problem_at(Some(position), flaw.to_string())
        };
        let mut problems: Vec<_> = flaws.by_ref().take(MAX_LISTED).map(locate).collect();
        problems.sort_by_key(|problem| (problem.line, problem.column));
        match flaws.count() {
            0 => {}
            more => problems.push(Problem::in_file(&self.name, format!("has {more} more problems"))),
        }
        Problems(problems)
    }

    /// A problem at a line and column.
    pub fn problem_at(&self, position: Option<(u64, u64)>, message: String) -> Problem {
        let (line, column) = position.filter(|(line, _)| *line > 0).unzip();
        let text = line.and_then(|line| self.text.lines().nth(line as usize - 1)).map(str::trim);
        let excerpt = text.filter(|text| !text.is_empty()).map(|text| clip(text, 110).into_owned());
        Problem { file: self.name.clone(), line, column, message, excerpt }
    }
}

/// Where each child of a value starts, by key or index.
#[derive(Default)]
struct Node(HashMap<String, (Location, Node)>);

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Node::default())
    }
}

macro_rules! leaves {
    ($($visit:ident($($value:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Node, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for Node {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    leaves!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Node, A::Error> {
        while let Some(item) = items.next_element::<Spanned<Node>>()? {
            self.0.insert(self.0.len().to_string(), (item.referenced, item.value));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Node, A::Error> {
        while let Some((key, value)) = fields.next_entry::<Spanned<String>, Node>()? {
            self.0.insert(key.value, (key.referenced, value));
        }
        Ok(self)
    }
}
