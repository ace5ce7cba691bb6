//! The characters that a board is written in, and their look-alikes.

/// What programs and spreadsheets write for a missing value.
const GAP_WORDS: [&str; 4] = ["null", "none", "nil", "nan"];

/// How to read `—` within a run of cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LongDash {
    /// Autocorrect made it from `--`.
    TwoGaps,
    OneGap,
}

/// The lines of a text, whichever system ended them, with their numbers.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| {
        let line = line.strip_suffix('\r').unwrap_or(line);
        line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    });
    (1..).zip(lines)
}

/// The line with each look-alike in its ASCII form, one symbol for each gap, and `"` for any quote.
pub(super) fn plain(line: &str, long_dash: LongDash) -> String {
    let characters: Vec<char> = line.chars().filter_map(ascii_form).collect();
    let is_in_run = |c: char| c != '"' && !is_separator(c) && !is_bracket(c);
    let mut plain = String::new();
    for word in characters.chunk_by(|&a, &b| is_in_run(a) && is_in_run(b)) {
        let start = plain.len();
        for &c in word {
            match c {
                '…' => plain.push_str("..."),
                '—' if long_dash == LongDash::TwoGaps && word.len() > 1 => plain.push_str("--"),
                '—' => plain.push('-'),
                _ => plain.push(c),
            }
        }
        let is_word = |gap: &&str| plain[start..].eq_ignore_ascii_case(gap);
        if GAP_WORDS.iter().any(is_word) {
            plain.truncate(start);
            plain.push('_');
        }
    }
    plain
}

/// `None` for an invisible mark.
fn ascii_form(c: char) -> Option<char> {
    let c = match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    };
    Some(match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{1A}' => return None,
        '\t' | '—' => c,
        '\'' | '‘' | '’' | '“' | '”' | '„' | '`' => '"',
        '、' => ',',
        '│' => '|',
        '·' | '・' | '。' => '.',
        '‐'..='―' | '−' | 'ー' => '-',
        '×' => 'x',
        '•' | '◦' | '∙' | '○' | '●' | '□' | '■' | '☐' | '⬜' | '⬛' => '_',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// A digit, or a gap that is unlikely to be part of a word.
pub(super) fn is_plain_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '_' | '-')
}

/// A gap that could also be a slip of the finger.
pub(super) fn is_letter_gap(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'o' | 'O' | '*')
}

pub(super) fn is_cell(c: char) -> bool {
    is_plain_cell(c) || is_letter_gap(c) || c == '#'
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Something that no row holds.
pub(super) fn is_stray(c: char) -> bool {
    !is_cell(c) && !is_separator(c)
}
