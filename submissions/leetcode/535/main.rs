// Bundled by pasteup from crates/solutions/leetcode/535/main.rs

// LeetCode 535, Encode and Decode TinyURL.
//
// Keep the URLs in a list, and let the short one hold the index. O(length).

const SITE: &str = "https://tiny.example/";

struct Codec {
    urls: Vec<String>,
}

impl Codec {
    fn new() -> Self {
        Self { urls: Vec::new() }
    }

    fn encode(&mut self, longURL: String) -> String {
        self.urls.push(longURL);
        format!("{SITE}{}", self.urls.len() - 1)
    }

    fn decode(&self, shortURL: String) -> String {
        self.urls[shortURL[SITE.len()..].parse::<usize>().unwrap()].clone()
    }
}
