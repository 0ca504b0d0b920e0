//! Runs a template so that it can neither hang nor crash the program.
//!
//! The template is compiled as usual. Then steps that weigh its values are put between its own;
//! `template_scale.rs` has those. This is the only file that uses minijinja's `unstable_machinery`.
//!
//! Its stable interface has fuel, a recursion limit, and filters and functions that can be replaced.
//! None of them bounds these operations, which are the interpreter's own and call no hook:
//!
//! - **Building a list or a map.** `{% set ns.a = [ns.a] %}` in a loop is a few steps a level. Dropping,
//!   comparing or printing the value takes a call a level, and overflows the stack.
//! - **Storing in a namespace.** After `{% set ns.me = ns %}`, printing `ns` overflows the stack. Only
//!   minijinja's private type can be stored in, so `namespace` cannot be replaced.
//! - **Compiling a chain.** `1 + 1 + …` and `elif` after `elif` take a call a link, which the parser's
//!   own limit does not count. Only its tokens show the chain beforehand.
//! - **`~`, `+`, `*`, `in` and comparisons** cost one unit of fuel whatever their size, so 40 rounds of
//!   `ns.a ~ ns.a` ask for terabytes.
//!
//! The fuel of minijinja 3.1 goes by size, which mends the last of these but not the first three.

use std::collections::BTreeMap;

use minijinja::machinery::{self, Instruction, Instructions, Token, Vm};
use minijinja::{AutoEscape, Environment, Error, Template, Value};

use super::template_scale::{MADE, STORED, USED, WRITTEN};
use crate::words::{Sentence, msg};

/// The compiler goes one call deeper for each operator of a chain, and for each `elif`.
const LONGEST_CHAIN: usize = 500;
/// A variable that is 1. A product with it is not worked out by the compiler, which has no limits.
const ONE: &str = "__one";

/// Gives the text to compile, or the index of a line that is too much for the compiler.
pub fn prepared(source: &str) -> Result<String, (usize, Sentence)> {
    let mut text = String::new();
    let mut copied = 0;
    // For each open bracket or `if`, the links of the chain that it is in.
    let mut chains = vec![0];
    let mut previous = None;
    let tokens = machinery::tokenize(source, false, Default::default(), Default::default());
    // The compiler has its own words for a text that cannot be read.
    for (token, span) in tokens.map_while(Result::ok) {
        let starts_a_block = matches!(previous, Some(Token::BlockStart));
        let last = chains.len() - 1;
        match token {
            Token::Ident("if") if starts_a_block => chains.insert(last, 0),
            Token::Ident("elif") if starts_a_block && last > 0 => chains[last - 1] += 1,
            Token::Ident("endif") if starts_a_block && last > 0 => drop(chains.remove(last - 1)),
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => chains.push(0),
            Token::ParenClose | Token::BracketClose | Token::BraceClose if last > 0 => {
                chains.pop();
                chains[last - 1] += 1;
            }
            Token::Comma | Token::BlockEnd | Token::VariableEnd => chains[last] = 0,
            Token::Ident("and" | "or" | "if" | "is" | "in") => chains[last] += 1,
            Token::Ident(_) | Token::Int(_) | Token::Float(_) | Token::TemplateData(_) => {}
            _ => chains[last] += 1,
        }
        if chains.len() + chains.iter().sum::<usize>() > LONGEST_CHAIN {
            let line = source[..span.start_offset as usize].matches('\n').count();
            return Err((line, msg!("template-too-long-chain", most = LONGEST_CHAIN)));
        }
        let unpacks = matches!(previous, Some(Token::ParenOpen | Token::Comma));
        if matches!(token, Token::Mul) && !unpacks {
            let end = span.end_offset as usize;
            text += &format!("{}{ONE}*", &source[copied..end]);
            copied = end;
        }
        previous = Some(token);
    }
    Ok(text + &source[copied..])
}

/// A step with those that weigh what it takes and what it gives.
fn weighed<'a>(step: &Instruction<'a>) -> Vec<Instruction<'a>> {
    use Instruction as I;
    // With this number minijinja looks the filter up each time, and does not mix it up with another.
    const UNCACHED: u8 = u8::MAX;
    let filter = |name| I::ApplyFilter(name, Some(1), UNCACHED);
    let own = step.clone();
    match step {
        I::Add | I::Mul | I::Slice | I::StringConcat | I::EndCapture => vec![own, filter(MADE)],
        I::BuildList(_) | I::BuildMap(_) => vec![own, filter(MADE)],
        I::CallFunction(..) | I::CallMethod(..) | I::CallObject(_) => vec![own, filter(MADE)],
        I::Eq
        | I::Ne
        | I::Gt
        | I::Gte
        | I::Lt
        | I::Lte
        | I::In
        | I::CompareAndPreserve(_)
        | I::PerformTest(_, Some(2..), _) => {
            vec![filter(USED), I::Swap, filter(USED), I::Swap, own]
        }
        I::UnpackList(_) | I::PerformTest(_, Some(1), _) => vec![filter(USED), own],
        I::SetAttr(_) => vec![I::Swap, filter(STORED), I::Swap, own],
        I::Emit => vec![filter(WRITTEN), own],
        I::EmitRaw(text) => vec![
            I::LoadConst(Value::from_safe_string((*text).into())),
            filter(WRITTEN),
            I::Emit,
        ],
        _ => vec![own],
    }
}

fn with_weighing<'a>(own: &Instructions<'a>) -> Instructions<'a> {
    let groups: Vec<_> = (0..)
        .map_while(|index| own.get(index))
        .map(weighed)
        .collect();
    let mut starts = vec![0];
    for group in &groups {
        starts.push(starts[starts.len() - 1] + group.len() as u32);
    }
    let mut all = Instructions::new(own.name(), own.source());
    for (index, group) in (0..).zip(groups) {
        for mut step in group {
            if let Instruction::Jump(target)
            | Instruction::Iterate(target)
            | Instruction::JumpIfFalse(target)
            | Instruction::JumpIfFalseOrPop(target)
            | Instruction::JumpIfTrueOrPop(target)
            | Instruction::BuildMacro(_, target, _) = &mut step
            {
                *target = starts[*target as usize];
            }
            all.add_with_line(step, own.get_line(index).unwrap_or(1) as u16);
        }
    }
    all
}

/// `jinja` must have the filters of [`template_scale::add_to`](super::template_scale::add_to).
pub fn render<'a>(
    jinja: &'a Environment<'a>,
    template: &Template<'a, 'a>,
    params: Value,
) -> Result<String, Error> {
    let compiled = machinery::get_compiled_template(template);
    let blocks = compiled.blocks.iter();
    let blocks: BTreeMap<_, _> = blocks
        .map(|(&name, own)| (name, with_weighing(own)))
        .collect();
    let steps = with_weighing(&compiled.instructions);
    let values = minijinja::value::merge_maps([params, Value::from_iter([(ONE, 1)])]);
    let mut text = String::new();
    let mut output = machinery::make_string_output(&mut text);
    Vm::new(jinja).eval(&steps, values, &blocks, &mut output, AutoEscape::None)?;
    Ok(text)
}

/// Whether a name is one that the guard has put into the template.
pub fn is_its_own(name: &str) -> bool {
    name == ONE
}
