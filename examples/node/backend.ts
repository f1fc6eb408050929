// A game back end for every built-in game on a row. Its whole state is a game and a list of moves.
// Each line of standard input is a message from the player: "hint", or a Move in JSON.
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import type { Game__Output as Game } from "./build/types/stonewise/v1/Game.js";
import type { Move } from "./build/types/stonewise/v1/Move.js";
import * as stonewise from "./client.js";
import { detail, isServiceError } from "./errors.js";

interface Match {
  game: Game;
  moves: Move[];
}

async function listGames(): Promise<void> {
  const { games } = await stonewise.listGames({});
  for (const { kind, title, player_count } of games) console.log(`${kind}: ${title}, for ${player_count}`);
}

async function deal(kind: string, length: number, seed: string): Promise<Match> {
  const { puzzles } = await stonewise.generate({ kind, length, seed, min_value: 1, max_value: 20 });
  const game = puzzles[0].game!;
  console.log(`Dealt ${game[kind as keyof Omit<Game, "kind" | "scripted">]!.values.join(" ")}`);
  return { game, moves: [] };
}

/** Records the move, unless the server finds it illegal. */
async function play(match: Match, move: Move): Promise<void> {
  try {
    const { rounds } = await stonewise.review({ ...match, moves: [...match.moves, move] });
    match.moves.push(move);
    console.log(rounds.at(-1)!.round!.narration);
  } catch (error) {
    if (!isServiceError(error) || detail(error, "ErrorInfo")?.reason !== "ILLEGAL_MOVE") throw error;
    for (const { field, description } of detail(error, "BadRequest")?.fieldViolations ?? []) {
      console.log(`Illegal move (${field}): ${description}`);
    }
  }
}

async function answer(match: Match, message: string): Promise<void> {
  const move = stonewise.parseMove(message);
  if (move) await play(match, move);
  else if (message === "hint") console.log(`Hint: ${(await stonewise.explain(match)).summary}`);
  else console.log('Send "hint", or a move in JSON.');
}

/** Plays until the game ends or the player leaves. */
async function host(match: Match, strength: number, seed: string): Promise<void> {
  const input = createInterface({ input: process.stdin });
  const messages = input[Symbol.asyncIterator]();
  try {
    for (;;) {
      const { over, to_move } = (await stonewise.solve(match)).position!;
      if (over) return;
      if (to_move === "PLAYER_SECOND") {
        const { choice } = await stonewise.chooseMove({ ...match, strength, seed });
        await play(match, choice!.move!);
      } else {
        const message = await messages.next();
        if (message.done) return;
        await answer(match, message.value.trim());
      }
    }
  } finally {
    input.close();
  }
}

async function debrief(match: Match): Promise<void> {
  const { rounds, position } = await stonewise.review(match);
  console.log(`Score: ${position!.scores.join(" to ")}`);
  for (const { round, verdict, comment } of rounds) {
    if (verdict !== "VERDICT_OPTIMAL") console.log(`Move ${round!.number}: ${comment}`);
  }
  console.log("The perfect game:");
  for await (const { rounds, outcome } of stonewise.replay({ game: match.game })) {
    for (const { number, narration } of rounds) console.log(`  ${number}. ${narration}`);
    if (outcome) console.log(`Perfect score: ${outcome.scores.join(" to ")}`);
  }
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    length: { type: "string", default: "6" },
    seed: { type: "string", default: "0" },
    strength: { type: "string", default: "50" },
  },
});

try {
  if (positionals.length === 0) await listGames();
  else {
    const match = await deal(positionals[0], Number(options.length), options.seed);
    await host(match, Number(options.strength), options.seed);
    await debrief(match);
  }
} catch (error) {
  if (!isServiceError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
