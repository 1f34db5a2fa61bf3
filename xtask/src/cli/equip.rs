//! Reads a command line of cargo-equip's as one of `pasteup bundle`.

use std::ffi::OsString;

use crate::common::config::Config;

/// What CodinGame is known to provide.
const CODINGAME: [&str; 6] = ["chrono", "itertools", "libc", "rand", "regex", "time"];

/// `args`, whose first is the program's name, in pasteup's own words.
pub(crate) fn translate(mut args: Vec<OsString>) -> Vec<OsString> {
    let word = |arg: &OsString| arg.to_string_lossy().into_owned();
    let first = args.get(1).map(word).unwrap_or_default();
    let is_bare =
        first.starts_with('-') && !["-h", "--help", "-V", "--version"].contains(&first.as_str());
    let is_equips = is_bare || first == "equip";
    if !is_equips && first != "bundle" {
        return args;
    }
    let rest = args.split_off(if is_bare { 1 } else { 2 });
    // With no problem to name, every word after a list's flag is an element.
    let names_program = |arg: &OsString| {
        ["--bin", "--example", "--lib", "--src", "--manifest-path"]
            .iter()
            .any(|it| word(arg).starts_with(it))
    };
    let has_lists = is_equips || rest.iter().any(names_program);
    let mut out = vec![args.swap_remove(0), "bundle".into()];
    let mut rest = rest.into_iter().peekable();
    while let Some(arg) = rest.next() {
        let text = word(&arg);
        let (flag, attached) =
            text.split_once('=').map_or((text.as_str(), None), |(flag, value)| (flag, Some(value)));
        let mut values = |fits: &dyn Fn(usize, &str) -> bool| {
            let mut values: Vec<String> = attached.map(str::to_owned).into_iter().collect();
            while let Some(next) = rest.next_if(|it| {
                attached.is_none() && !word(it).starts_with('-') && fits(values.len(), &word(it))
            }) {
                values.push(word(&next));
            }
            values
        };
        let exclude_if_there = |name: &str| OsString::from(format!("--exclude=?{name}"));
        match flag {
            "--minify" | "--oneline" => {
                let level =
                    values(&|count, value| count == 0 && ["none", "libs", "all"].contains(&value));
                out.extend((level != ["none"]).then(|| "--minify".into()));
            }
            "--exclude" => match values(&|count, _| count == 0 || has_lists) {
                specs if specs.is_empty() => out.push(arg),
                specs => out.extend(specs.iter().map(|spec| format!("--exclude={spec}").into())),
            },
            "--exclude-atcoder-crates" | "--exclude-atcoder-202301-crates" => {
                let listed =
                    Config::built_in().judge("atcoder").into_iter().flat_map(|judge| &judge.crates);
                out.extend(listed.map(|it| exclude_if_there(it.name)));
            }
            "--exclude-codingame-crates" => out.extend(CODINGAME.map(exclude_if_there)),
            "--no-check" => out.push("--no-verify".into()),
            "--remove" => drop(values(&|_, value| ["docs", "comments"].contains(&value))),
            "--mine" => drop(values(&|_, value| value.contains('.'))),
            "--mod-path"
            | "--toolchain"
            | "--toolchain-for-udeps"
            | "--toolchain-for-proc-macro-srv" => drop(values(&|count, _| count == 0)),
            "--no-resolve-cfgs" | "--no-rustfmt" | "--resolve-cfgs" | "--rustfmt" => {}
            "--check" if is_equips => {}
            _ => out.push(arg),
        }
    }
    out
}

#[cfg(test)]
mod tests {
    fn translated(line: &str) -> String {
        let args = super::translate(format!("pasteup {line}").split(' ').map(Into::into).collect());
        args[1..].join(" ".as_ref()).into_string().unwrap()
    }

    #[test]
    fn cargo_equips_flags_become_ours_and_ours_stay() {
        assert_eq!(
            translated(
                "--remove docs comments --minify libs --exclude a b:1.0.0 --no-check --check --bin x"
            ),
            "bundle --minify --exclude=a --exclude=b:1.0.0 --no-verify --bin x"
        );
        assert_eq!(translated("equip --minify=none --mine github.com/me --lib"), "bundle --lib");
        assert_eq!(translated("bundle --minify boj/1 --check"), "bundle --minify boj/1 --check");
        assert_eq!(translated("bundle --exclude a boj/1"), "bundle --exclude=a boj/1");
        assert_eq!(translated("test --no-check"), "test --no-check");
    }
}
