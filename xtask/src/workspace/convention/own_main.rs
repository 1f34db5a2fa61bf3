//! A solution that has its own `main`, and talks through the standard streams.

use anyhow::Result;

use super::interface::Convention;
use crate::bundle::OwnMain;
use crate::workspace::import::{Draft, samples};
use crate::workspace::template::{Form, Templates, code};

impl Convention for OwnMain {
    fn recognises(&self, text: &str) -> bool {
        samples::has_sample(text)
    }

    fn read_page(&self, text: &str) -> Result<Draft> {
        samples::read(text)
    }

    fn template_names(&self, judge: &str, form: Form) -> Vec<String> {
        let special = form.name().into_iter().flat_map(|it| [format!("{judge}-{it}"), it.into()]);
        special.chain([judge.into(), "main".into()]).collect()
    }

    fn new_code(&self, templates: &Templates, form: Form, _: Option<&str>) -> String {
        if templates.own(form).is_some() { String::new() } else { form.built_in().to_owned() }
    }

    fn is_untouched(&self, templates: &Templates, source: &str) -> bool {
        let is_written = |template: &str| code(template).eq(code(source));
        Form::ALL.into_iter().any(|form| {
            is_written(form.built_in())
                || templates.own_text(form).is_some_and(|it| is_written(&it))
        })
    }
}
