//! A solution that LeetCode calls.

use std::path::Path;

use anyhow::Result;
use toml_edit::DocumentMut;

use super::interface::{Convention, Driver, Extract, InputMaker};
use crate::common::clipboard;
use crate::common::config::judge::{Judge, Shape};
use crate::common::config::problem::{Finding, Rules};
use crate::leetcode::page::{self, Page};
use crate::leetcode::{Inputs, LeetCode, call, extract, skeleton, starter_code};
use crate::workspace::Role;
use crate::workspace::import::{Draft, Joined, PartialPage, shape_of_page, visible};
use crate::workspace::template::{Form, Templates, code};

impl Convention for LeetCode {
    fn recognises(&self, text: &str) -> bool {
        page::is_page(text)
    }

    fn read_page(&self, text: &str) -> Result<Draft> {
        Page::read(text).map(draft)
    }

    fn page_on_clipboard(&self) -> Option<Draft> {
        let text = clipboard::paste().ok()?;
        let is_ours = shape_of_page(&text) == Shape::Called;
        Page::read(&visible(&text)).ok().filter(|page| is_ours && page.is_unsolved()).map(draft)
    }

    fn template_names(&self, judge: &str, _: Form) -> Vec<String> {
        vec![judge.into()]
    }

    fn new_code(&self, templates: &Templates, form: Form, starter_code: Option<&str>) -> String {
        // Many a solution needs none of it.
        let prelude = if templates.own(form).is_none() {
            "#[allow(unused_imports)]\nuse algo::prelude::*;\n\n"
        } else {
            ""
        };
        prelude.to_owned() + &starter_code::solution(starter_code)
    }

    fn is_untouched(&self, templates: &Templates, source: &str) -> bool {
        let opening = Vec::from_iter(code(&templates.own_text(Form::Plain).unwrap_or_default()));
        let has_opening = !opening.is_empty() && Vec::from_iter(code(source)).starts_with(&opening);
        let rest = if has_opening { starter_code::without_opening(source) } else { source };
        starter_code::is_untouched(rest)
    }

    fn is_guessed(&self, source: &str) -> bool {
        skeleton::is_guessed(source)
    }

    fn starter_like(&self, source: &str) -> Option<String> {
        skeleton::like_solution(source)
    }

    fn fitted_helper(&self, role: Role, source: &str) -> Option<String> {
        match role {
            Role::Generator => Some(skeleton::generator(source)),
            Role::Checker => skeleton::checker(source),
            Role::Interactor => None,
        }
    }

    fn manifest_tables(&self) -> &'static str {
        starter_code::LINTS
    }

    fn inputs(&self, source: &str, bounds: &str) -> Option<Result<InputMaker>> {
        let boxed = |inputs: Inputs| -> InputMaker {
            Box::new(move |seed, choices| inputs.generate(seed, choices))
        };
        Some(Inputs::new(source, bounds).map(boxed))
    }

    fn extract(
        &self,
        source: &Path,
        manifest: Option<&Path>,
        judge: &Judge,
    ) -> Result<Option<Extract>> {
        let made = extract::extract(source, manifest, judge)?;
        Ok(made.map(|(source, lone_edition)| Extract { source, lone_edition }))
    }

    fn driver(&self) -> Option<&dyn Driver> {
        Some(self)
    }
}

impl Driver for LeetCode {
    fn broken_rule(&self, code: i32, stderr: &mut String) -> Result<Option<String>> {
        call::broken_rule(code, stderr)
    }

    fn finding(
        &self,
        notes: &Path,
        input: &Path,
        results: &Path,
        answer: Option<&Path>,
        rules: &Rules,
    ) -> Result<Finding> {
        call::finding(notes, input, results, answer, rules)
    }
}

fn draft(page: Page) -> Draft {
    Draft {
        number: page.number.clone(),
        slug: page.slug.clone(),
        title: page.title.clone(),
        url: page.url.clone(),
        tags: page.tags.clone(),
        starter_code: page.own_code().map(str::to_owned),
        partial_page: Some(Box::new(page)),
        ..Draft::default()
    }
}

impl PartialPage for Page {
    fn join(&mut self, folder: &Path) -> Result<Joined> {
        self.join(folder)?;
        let warnings = std::mem::take(&mut self.warnings);
        Ok(Joined { starter_code: self.code(), samples: self.samples(), warnings })
    }

    fn write_config(&self, document: &mut DocumentMut) {
        self.write_config(document);
    }
}
