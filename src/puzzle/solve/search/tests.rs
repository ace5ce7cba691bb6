use super::live_cells::LiveCells;
use super::residue::Residues;
use super::sight::Sight;
use crate::puzzle::solve::test_boards::even_boards;
use crate::puzzle::{Pair, legal_pairs};

#[test]
fn the_beam_sees_the_legal_pairs_and_foresees_each_move() {
    let (mut sight, mut residues, mut next_sight) =
        (Sight::default(), Residues::default(), Sight::default());
    for (rules, board) in even_boards(100, 130) {
        let position = LiveCells::of(&board);
        let cells = &position.cells;
        sight.load(rules, cells);
        residues.load(cells);
        let on_board =
            |&[a, b]: &[usize; 2]| Pair::new(cells[a].index.into(), cells[b].index.into());
        let mut seen: Vec<_> = sight.pairs.iter().map(on_board).collect();
        let mut legal: Vec<_> = legal_pairs(rules, &board).collect();
        seen.sort();
        seen.dedup();
        legal.sort();
        assert_eq!(seen, legal);

        for &pair in &sight.pairs {
            let next = position.without(pair);
            next_sight.load(rules, &next.cells);
            assert_eq!(sight.pairs_without(cells, pair), next_sight.pairs.len());
            let mut residue = Vec::new();
            for cell in &next.cells {
                if residue.pop_if(|top| *top == cell.family).is_none() {
                    residue.push(cell.family);
                }
            }
            assert_eq!(residues.length_without(cells, pair), residue.len());
        }
    }
}
