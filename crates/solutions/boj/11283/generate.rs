// `max` is the last syllable.

use algo::generate::Generator;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let syllables: Vec<char> = ('가'..='힣').collect();
    out.line(syllables[random.size(0..syllables.len(), syllables.len() - 1)]);
}
