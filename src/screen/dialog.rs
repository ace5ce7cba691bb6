/// Declares [`Dialog`] from one list of dialogs and their names in the address.
macro_rules! dialogs {
    ($($(#[$doc:meta])* $dialog:ident = $fragment:literal,)*) => {
        /// A screen that lies over the puzzle. The address names the one that is open.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Dialog {
            $($(#[$doc])* $dialog,)*
        }

        impl Dialog {
            pub(crate) const ALL: &[Self] = &[$(Self::$dialog,)*];

            pub(crate) fn fragment(self) -> &'static str {
                match self {
                    $(Self::$dialog => $fragment,)*
                }
            }
        }
    };
}

dialogs! {
    Home = "#home",
    Help = "#help",
    Settings = "#settings",
    Statistics = "#statistics",
    Calendar = "#calendar",
    OwnBoard = "#solve",
    Studies = "#studies",
    /// The idea of the open study's chapter.
    Chapter = "#chapter",
    Mistakes = "#mistakes",
    Tools = "#more",
    /// The clock is stopped on purpose, and the digits are hidden.
    Paused = "#paused",
    Position = "#position",
    /// The solution on screen, as text.
    Route = "#route",
    /// Text that the clipboard would not take.
    CopyByHand = "#copy",
    /// The question before an action that would cost a run its best score.
    BestScore = "#best-score",
}

impl Dialog {
    /// As forgiving as the rest of a link: any case, and punctuation stuck to its end.
    pub(crate) fn of_fragment(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim_end_matches(['.', ',', ')']);
        let is_it = |dialog: &Self| dialog.fragment().eq_ignore_ascii_case(fragment);
        Self::ALL.iter().copied().find(is_it)
    }

    /// Whether a link can open it. The others show something that a reload forgets.
    pub(crate) fn is_linkable(self) -> bool {
        !matches!(self, Self::Route | Self::CopyByHand | Self::BestScore)
    }
}

#[cfg(test)]
mod tests {
    use super::Dialog;

    #[test]
    fn each_dialog_has_a_fragment_of_its_own() {
        for &dialog in Dialog::ALL {
            assert_eq!(Dialog::of_fragment(dialog.fragment()), Some(dialog));
        }
    }

    #[test]
    fn a_mangled_fragment_opens_its_dialog_and_an_unknown_one_none() {
        assert_eq!(Dialog::of_fragment("#Help)."), Some(Dialog::Help));
        assert_eq!(["", "#", "#helper"].map(Dialog::of_fragment), [None; 3]);
    }
}
