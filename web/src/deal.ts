// Random rows and puzzles, from Generate.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { api } from "./api";
import type { Game, GameInfo, GenerateRequestSchema } from "./proto";
import { valuesOf } from "./setup";

export type Wish = MessageInitShape<typeof GenerateRequestSchema>;

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

/** A game whose example needs negative stones is dull without them. */
export function usualValues(info: GameInfo | undefined): { minValue: bigint; maxValue: bigint } {
  return { minValue: valuesOf(info?.example).some((value) => value < 0n) ? -9n : 1n, maxValue: 9n };
}

/** A row for `game`'s rules, as the address writes it. */
export async function deal(info: GameInfo, game: Game, wish: Wish, signal: AbortSignal): Promise<string> {
  const fields = game.kind.value ?? {};
  // GenerateRequest holds options under the names that the games give them.
  const { maxTake, rules } = fields as Pick<Wish, "maxTake" | "rules">;
  const request = { ...wish, kind: info.kind, maxTake, rules, seed: randomSeed() } as Wish;
  const { puzzles } = await api.generate(request, { signal });
  return valuesOf(puzzles[0]?.game).join(",");
}
