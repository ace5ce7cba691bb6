//! One player at one board: identity, history, selection, cursor, saves and links.
