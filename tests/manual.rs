//! The README shows real files, and the manual's links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn read(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    fs::read_to_string(&path)
        .unwrap_or_else(|_| panic!("cannot read {path:?}"))
        .replace("\r\n", "\n")
}

#[test]
fn the_readme_shows_a_solution_and_lines_of_its_submission() {
    let readme = read("README.md");
    let blocks: Vec<&str> =
        readme.split("```").filter_map(|block| block.strip_prefix("rust\n")).collect();
    let submission = read("submissions/boj/1717/main.rs");
    assert_eq!(blocks[0], read("crates/solutions/boj/1717/main.rs"));
    let (_, mut library) = submission.split_once(blocks[0]).unwrap();
    for excerpt in blocks[1].split_terminator("// ...\n") {
        library = library.split_once(excerpt).expect(excerpt).1;
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages: Vec<PathBuf> =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    for page in &pages {
        assert!(
            read("README.md").contains(&format!("(docs/{})", page.file_name().unwrap().display())),
            "{page:?}"
        );
    }
    let anchor =
        |heading: &str| heading.to_lowercase().replace(' ', "-").replace(['.', '`', ',', '\''], "");
    for page in pages.into_iter().chain([root.join("README.md")]) {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { text.clone() } else { read(page.with_file_name(file)) };
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            let is_there =
                headings.any(|line| anchor(line.trim_start_matches('#').trim()) == heading);
            assert!(heading.is_empty() || is_there, "{page:?} links to {link}");
        }
    }
}
