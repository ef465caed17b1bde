use anyhow::Context;
use seenby_audit::{Rule, rules};

use crate::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    /// A rule, such as hue-only; without one, every rule is listed
    rule: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let text = match &args.rule {
        None => {
            let width = rules::ALL.iter().map(|rule| rule.id.len()).max().unwrap_or(0);
            rules::ALL
                .iter()
                .map(|rule| format!("{:width$}  {}\n", rule.id, rule.summary))
                .collect()
        }
        Some(id) => {
            let rule = Rule::named(id)
                .with_context(|| format!("there is no rule {id:?}; `seenby explain` lists them"))?;
            let parts =
                [("What it checks", rule.checks), ("Why", rule.why), ("How to fix it", rule.fix)];
            let parts = parts
                .map(|(title, text)| format!("\n{title}\n{}\n", output::paragraph(text, "  ")));
            format!("{}: {}\n{}", rule.id, rule.summary, parts.concat())
        }
    };
    output::print(&text)?;
    Ok(Status::Passed)
}
