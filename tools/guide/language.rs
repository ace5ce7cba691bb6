//! The words that the generator itself writes. `{}` stands for a value.

pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    /// For social previews.
    pub locale: &'static str,
    /// Added to links into the game, which otherwise chooses its own language.
    pub game_parameter: Option<&'static str>,
    pub skip: &'static str,
    pub pages: &'static str,
    pub contents: &'static str,
    pub play: &'static str,
    pub play_position: &'static str,
    pub cover: &'static str,
    pub table: &'static str,
    pub pairs: &'static str,
    pub difficulties: [&'static str; 4],
    pub figure: FigureWords,
}

/// For a figure's text equivalent.
pub struct FigureWords {
    pub row: &'static str,
    pub gap: &'static str,
    pub gaps: &'static str,
    pub cell: &'static str,
    pub pair: &'static str,
    /// In the order of `Line::ALL`.
    pub lines: [&'static str; 4],
    pub blocked: &'static str,
    pub not_in_line: &'static str,
    pub dead_end: &'static str,
    pub turned: &'static str,
}

pub const ENGLISH: Language = Language {
    code: "en",
    name: "English",
    locale: "en_GB",
    game_parameter: None,
    skip: "Skip to the text",
    pages: "Pages",
    contents: "Contents",
    play: "Play",
    play_position: "Play this position",
    cover: "Digits on squared paper, with four pairs joined in ink.",
    table: "Table",
    pairs: "{} pairs",
    difficulties: ["Easy", "Medium", "Hard", "Expert"],
    figure: FigureWords {
        row: "Row {}: {}.",
        gap: "gap",
        gaps: "{} gaps",
        cell: "the {} at row {}, column {}",
        pair: "Pair: {} and {}, {}.",
        lines: [
            "in reading order",
            "along a column",
            "diagonally down to the right",
            "diagonally down to the left",
        ],
        blocked: "Blocked: {} and {}, by {}.",
        not_in_line: "Not in line: {} and {}.",
        dead_end: "No pair is left.",
        turned: "The same board turned a quarter clockwise: its first row runs down the right side.",
    },
};

pub const SPANISH: Language = Language {
    code: "es",
    name: "Español",
    locale: "es_ES",
    game_parameter: Some("lang=es"),
    skip: "Saltar al texto",
    pages: "Páginas",
    contents: "Índice",
    play: "Jugar",
    play_position: "Jugar esta posición",
    cover: "Cifras sobre papel cuadriculado, con cuatro parejas unidas a tinta.",
    table: "Tabla",
    pairs: "{} parejas",
    difficulties: ["Fácil", "Media", "Difícil", "Experto"],
    figure: FigureWords {
        row: "Fila {}: {}.",
        gap: "hueco",
        gaps: "{} huecos",
        cell: "el {} de la fila {}, columna {}",
        pair: "Pareja: {} y {}, {}.",
        lines: [
            "en orden de lectura",
            "por una columna",
            "en diagonal hacia abajo a la derecha",
            "en diagonal hacia abajo a la izquierda",
        ],
        blocked: "Pareja bloqueada: {} y {}, por {}.",
        not_in_line: "No están en línea: {} y {}.",
        dead_end: "No queda ninguna pareja.",
        turned: "El mismo tablero con un cuarto de vuelta a la derecha: su primera fila baja por el lado derecho.",
    },
};

/// Puts `values` in the place of each `{}`, in order.
pub fn fill(phrase: &str, values: &[&dyn ToString]) -> String {
    let place =
        |phrase: String, value: &&dyn ToString| phrase.replacen("{}", &value.to_string(), 1);
    values.iter().fold(phrase.to_owned(), place)
}
