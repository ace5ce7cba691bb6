//! A board that is shown apart from the game, with what is drawn on it and said about it.

use super::explanation::{Explainer, Explanation, Role, Slip, Telling};
use crate::{
    game::Game,
    puzzle::{
        Board, Pair, Position, Route, Rules, Ruleset, Step,
        coach::refute,
        study::{Example, Idea, Question, Reply},
    },
    text::Text,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Illustration {
    pub board: Board,
    pub selected: Option<usize>,
    pub explanation: Explanation,
}

impl Illustration {
    /// The pair that goes against the idea, and then the one to play instead.
    pub fn of_idea(idea: Idea) -> [Self; 2] {
        let Example {
            board,
            losing,
            winning,
        } = idea.example();
        let position = Position::new(Ruleset::plain(Rules::MATCH), board);
        [
            Self::new(&position, |it| refute_pair(it, &position, losing)),
            Self::new(&position, |it| name_pair(it, Text::ExampleWins, winning)),
        ]
    }

    /// A finished game after `played` of its steps, and the step that follows.
    pub fn of_step(game: &Game, played: usize) -> Self {
        let mut history = game.history().clone();
        history.seek(played);
        let next = game.history().played().get(played);
        Self::new(history.current(), |explainer| match next {
            Some(&Step::Pair(pair)) => name_pair(explainer, Text::NextPair, pair),
            Some(Step::Add) => explainer.say(Text::NextAdd, []),
            None if game.is_won() => explainer.say(Text::SolutionEnd, []),
            None => explainer.say(Text::NoPairNoAdd, []),
        })
    }

    pub fn of_question(question: &Question) -> Self {
        let position = Position::new(Ruleset::plain(question.rules()), question.board().clone());
        let explain = |explainer: &mut Explainer| {
            let reply = match question.reply() {
                Reply::Solved(pair) => return name_pair(explainer, Text::KeepsWin, pair),
                Reply::Loses(pair) => return refute_pair(explainer, &position, pair),
                Reply::Asked => None,
                Reply::NoPair => Some(Text::QuestionNoPair),
                Reply::Safe => Some(Text::QuestionSafe),
                Reply::Undecided => Some(Text::QuestionUndecided),
            };
            if let Some(reply) = reply {
                explainer.say(reply, []);
            }
            let subject = explainer.mark(&[question.subject()], Role::Hinted);
            explainer.say(Text::QuestionAsks, [subject]);
        };
        Self {
            selected: question.selected(),
            ..Self::new(&position, explain)
        }
    }

    fn new(position: &Position, explain: impl FnOnce(&mut Explainer)) -> Self {
        let mut explainer = Explainer::new(position);
        explain(&mut explainer);
        Self {
            board: position.board().clone(),
            selected: None,
            explanation: explainer.finish(),
        }
    }
}

fn name_pair(explainer: &mut Explainer, text: Text, pair: Pair) {
    let digits = explainer.mark_pair(pair, Role::Hinted);
    explainer.say(text, digits);
}

fn refute_pair(explainer: &mut Explainer, position: &Position, pair: Pair) {
    let slip = Slip {
        step: Step::Pair(pair),
        loss: refute(position.rules().pairing, position.board(), pair).into(),
        win: Route::default(),
        adds: None,
    };
    explainer.slip(&slip, Telling::Played);
}
