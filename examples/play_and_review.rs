//! Deals a puzzle, lets a weak player meet a perfect one, and reviews the game, with the library alone.
//!
//! `cargo run --no-default-features --example play_and_review [GAME]`

use stonewise::{Budget, Error, Generator, Player, ReviewOptions, Ruleset, Verdict};

const SEED: u64 = 3;

fn main() -> Result<(), Error> {
    let ruleset: Ruleset = std::env::args().nth(1).as_deref().unwrap_or("take-ends").parse()?;
    let mut generator = Generator::new(ruleset.clone(), 8, -3..=20);
    (generator.seed, generator.greedy_fails) = (SEED, true);
    let opening = generator.puzzle(0, &mut Budget::default())?.game;
    println!("{}\n{:?}\n", ruleset.rules(), opening.values());

    // One solve serves every move, and the review too.
    let mut analyst = opening.analyst(Budget::default())?;
    let (mut game, mut moves) = (opening.clone(), Vec::new());
    while let Some(player) = game.position().to_move() {
        let legal: Vec<String> = game.legal_moves()?.map(|mv| ruleset.write_move(mv)).collect();
        let strength = if player == Player::First { 10 } else { 100 };
        let round = game.play(analyst.choose_move(&game, strength, SEED)?.mv)?;
        println!("{} of {}: {}", ruleset.write_move(round.mv), legal.join(" "), game.narrate(&round));
        moves.push(round.mv);
    }

    let review = analyst.review(&opening, &moves, &ReviewOptions::default())?;
    println!("\nFinal scores: {:?}", review.outcome.scores);
    for judged in review.rounds.iter().filter(|judged| judged.verdict != Verdict::Optimal) {
        println!("Round {}: {:?}. {}", judged.round.number, judged.verdict, judged.comment);
    }
    Ok(())
}
