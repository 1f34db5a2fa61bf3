//! The standard items that came after Rust 1.70.
//!
//! Each line of `std.txt` has a name, the `N` of its Rust 1.N, and the types, traits or `modules::` that
//! got it then. A `*` among those says that nothing in the standard library had that name before.

pub(super) struct Addition {
    pub name: &'static str,
    pub since: u32,
    pub owners: &'static str,
}

pub(super) fn additions() -> impl Iterator<Item = Addition> {
    include_str!("std.txt").lines().filter_map(|line| {
        let (name, rest) = line.split_once(' ')?;
        let (since, owners) = rest.split_once(' ')?;
        Some(Addition { name, since: since.parse().ok()?, owners })
    })
}

impl Addition {
    pub fn is_of(&self, owner: &str) -> bool {
        self.owners.split(' ').any(|it| it == owner)
    }

    /// What an older compiler takes in its place.
    pub fn instead(&self) -> Option<&'static str> {
        Some(match self.name {
            "LazyCell" | "LazyLock" => "use `OnceCell` or `OnceLock`, with `get_or_init`",
            "NonZero" => "use `NonZeroUsize` or one of its kin",
            "array_windows" => "write `windows(N)`",
            "as_flattened" => "write `concat()`, or `iter().flatten()`",
            "cast_signed" | "cast_unsigned" => "convert with `as`",
            "div_ceil" => "write `(a + b - 1) / b`",
            "get_disjoint_mut" => "use `split_at_mut`",
            "is_multiple_of" => "write `a % b == 0`",
            "is_none_or" => "write `map_or(true, ..)`",
            "is_sorted" => "write `windows(2).all(|w| w[0] <= w[1])`",
            "isqrt" => "look up the library's with `pasteup find square root`",
            "midpoint" => "write `a + (b - a) / 2`",
            "pop_if" => "test `last()`, and then `pop()`",
            "repeat_n" => "write `repeat(x).take(n)`",
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    use regex_lite::Regex;

    type Found = BTreeMap<(String, u32), BTreeSet<String>>;

    fn read_pages(folder: &Path, module: &str, found: &mut Found) {
        let since = Regex::new(r"Stable since Rust version 1\.(\d+)").unwrap();
        let since = |text: &str| since.captures(text).map(|it| it[1].parse::<u32>().unwrap());
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let file = path.file_name().unwrap().to_str().unwrap();
            if path.is_dir() && !["arch", "intrinsics", "os", "prelude", "simd"].contains(&file) {
                read_pages(&path, if module.is_empty() { file } else { module }, found);
            }
            let [kind, name, "html"] = file.split('.').collect::<Vec<_>>()[..] else { continue };
            let page = fs::read_to_string(&path).unwrap();
            let heading = page.split("sub-heading").nth(1).and_then(|it| it.split("</div>").next());
            let Some(own) = heading.and_then(since).filter(|_| kind != "keyword") else { continue };
            found.entry((name.to_owned(), own)).or_default().insert(format!("{module}::"));
            let own_part = [
                "<h2 id=\"deref-",
                "<h2 id=\"trait-impl",
                "<h2 id=\"foreign",
                "<h2 id=\"implementors",
            ];
            let own_part = own_part.iter().fold(&*page, |it, end| it.split(end).next().unwrap());
            for member in own_part.split("<section id=\"").skip(1) {
                let (id, about) = member.split_once('"').unwrap();
                let about = about.split("<div class=\"docblock\">").next().unwrap();
                if let Some((_, member)) =
                    id.split_once('.').filter(|_| !about.contains("stab unstable"))
                {
                    let key =
                        (member.split('-').next().unwrap().to_owned(), since(about).unwrap_or(own));
                    found.entry(key).or_default().insert(name.to_owned());
                }
            }
        }
    }

    #[test]
    #[ignore = "makes std.txt anew, from the documentation that rustup installs"]
    fn write_the_table() {
        let sysroot = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
        let docs =
            Path::new(str::from_utf8(&sysroot).unwrap().trim()).join("share/doc/rust/html/std");
        let (mut found, mut table, mut known) = (Found::new(), String::new(), BTreeSet::new());
        read_pages(&docs, "", &mut found);
        for ((name, since), mut owners) in found {
            // Two types may have one name, and the older one counts.
            owners.insert("*".to_owned());
            owners.retain(|owner| known.insert((name.clone(), owner.clone())));
            if since > 70 && !owners.is_empty() {
                table += &format!("{name} {since} {}\n", Vec::from_iter(owners).join(" "));
            }
        }
        assert!(table.contains("\nisqrt 84 * "), "the pages have another layout");
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bundle/versions/std.txt"), table)
            .unwrap();
    }
}
