// What a picture shows, and which of its stones there is room for.

import { type MoveDetail, Player, Role, type Round, type Span } from "../proto";
import type { Setup } from "../model/setup";
import type { Study } from "../model/study";

export interface Group {
  start: number;
  end: number;
  role: Role;
  sum?: bigint;
}

export interface Scene {
  setup: Setup;
  /** The stones in play, from left to right. */
  groups: Group[];
  leftmostValue: bigint | undefined;
  mover: Player;
  /** The rounds in which the other stones left play, if they are known. */
  played: Round[];
}

export interface Stone {
  index: number;
  value: bigint;
  /** Unset if the stone is out of play. */
  group?: Group;
}

/** Stands for stones that are left out. */
export interface Gap {
  hidden: number;
  group: Group;
}

export type Item = Stone | Gap;

/** A first stone, a gap and a last stone for each of two groups. */
export const MIN_ITEMS = 6;

const bounds = (span: Span | undefined) => ({ start: span?.start ?? 0, end: span?.end ?? 0 });

export function sceneOfMove(setup: Setup, detail: MoveDetail, mover: Player, played: Round[] = []): Scene {
  const groups = detail.groups.map(({ stones, role, sum }) => ({ ...bounds(stones), role, sum }));
  return { setup, groups, leftmostValue: detail.leftmostValue, mover, played };
}

/** The study's position, with a move marked on it if one is given. */
export function sceneOfStudy({ setup, position, explanation, played }: Study, detail?: MoveDetail): Scene {
  if (detail) return sceneOfMove(setup, detail, position.toMove, played);
  const groups = [{ ...bounds(position.remaining), role: Role.WAITING }].filter(({ start, end }) => start < end);
  return { setup, groups, leftmostValue: explanation.leftmostValue, mover: position.toMove, played };
}

/** In a ring a span may pass the row's `length`, and then wraps round. */
export function holds(span: Partial<Group> | Span | undefined, index: number, length: number): boolean {
  const { start = 0, end = 0 } = span ?? {};
  return (index - start + length) % length < end - start;
}

export function stonesInPlay(scene: Scene): number {
  return scene.groups.reduce((count, { start, end }) => count + end - start, 0);
}

/** Its ends are then no longer those of the row as it was written. */
export function isOpenedRing(scene: Scene): boolean {
  return scene.setup.presentation.ring === true && stonesInPlay(scene) < scene.setup.values.length;
}

/** Which of two players has taken a stone that is out of play. A thrown stone is nobody's. */
export function takerOf({ played, setup }: Scene, { index, group }: Stone): Player {
  const round = group ? undefined : played.find(({ removed }) => holds(removed, index, setup.values.length));
  return round?.detail?.groups.some(({ role }) => role === Role.TAKEN) ? round.player : Player.UNSPECIFIED;
}

function stoneAt({ setup: { values }, groups, leftmostValue }: Scene, place: number, group?: Group): Stone {
  const index = place % values.length;
  return { index, group, value: (index === groups[0]?.start ? leftmostValue : undefined) ?? values[index] ?? 0n };
}

/** Every stone of the row, in play or not. */
export function wholeRow(scene: Scene): Stone[] {
  const { values } = scene.setup;
  return values.map((_, index) =>
    stoneAt(
      scene,
      index,
      scene.groups.find((group) => holds(group, index, values.length)),
    ),
  );
}

/** The stones in play in at most `room` items. A long group keeps its ends, since moves act there. */
export function abbreviated(scene: Scene, room: number): Item[] {
  const inPlay = stonesInPlay(scene);
  return scene.groups.flatMap((group, position): Item[] => {
    const stones = (start: number, length: number) =>
      Array.from({ length }, (_, offset) => stoneAt(scene, start + offset, group));
    const size = group.end - group.start;
    const half = position === 0 ? Math.floor(room / 2) : Math.ceil(room / 2);
    const share = Math.max(half, room - (inPlay - size));
    if (size <= share) return stones(group.start, size);
    const [head, tail] = [Math.ceil((share - 1) / 2), Math.floor((share - 1) / 2)];
    return [...stones(group.start, head), { hidden: size - head - tail, group }, ...stones(group.end - tail, tail)];
  });
}
