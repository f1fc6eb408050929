// Piles side by side, each with its size, its index and its nim-value.

import { largest } from "../model/setup";
import type { Move, MoveAnalysis } from "../proto";
import { counted } from "../words";
import { DIGIT_WIDTH } from "./layout";
import type { Drawn, NumbersScene } from "./numbers";

const [MIN_SLOT, MAX_SLOT, MAX_LINES] = [52, 150, 3];
const [STONE_WIDTH, MIN_STONE_WIDTH, MAX_STONE_HEIGHT, PILE_HEIGHT] = [54, 18, 22, 140];
/** The most stones that are drawn on top of each other. */
const MAX_LEVELS = 10;

/** A game file's move on a pile ends in "@" and the pile's index. */
function pileOf(move: Move | undefined): number | undefined {
  if (move?.kind.case === "reduce") return move.kind.value.pile;
  return move?.kind.case === "named" ? Number(move.kind.value.name.split("@")[1]) : undefined;
}

const countOf = (move: Move | undefined) => (move?.kind.case === "reduce" ? move.kind.value.count : undefined);

/** The move that takes a drawn stone and those above it. */
export function moveOnPile(moves: MoveAnalysis[], target: Element): MoveAnalysis | undefined {
  const { pile, count } = target.closest<SVGElement>("[data-count]")?.dataset ?? {};
  return moves.find(({ move }) => count && String(pileOf(move)) === pile && String(countOf(move)) === count);
}

interface PileProps {
  index: number;
  size: bigint;
  /** How many of its stones are marked. */
  taken: bigint;
  slot: number;
  /** The largest pile's size, to which all are scaled. */
  tallest: bigint;
  /** The most that it may measure, in pixels. */
  maxHeight: number;
}

const columnsFor = (tallest: bigint) => Math.max(1, Math.ceil(Number(tallest) / MAX_LEVELS));
const isCountable = (slot: number, tallest: bigint) => columnsFor(tallest) * MIN_STONE_WIDTH <= slot - 12;

function levelHeight(tallest: bigint, maxHeight: number) {
  const levels = Math.max(1, Math.ceil(Number(tallest) / columnsFor(tallest)));
  return { levels, height: Math.min(MAX_STONE_HEIGHT, maxHeight / levels) };
}

/** Stone by stone, upwards from the origin. */
function Stack({ index, size, taken, slot, tallest, maxHeight }: PileProps) {
  const [columns, { height }] = [columnsFor(tallest), levelHeight(tallest, maxHeight)];
  const width = Math.min(STONE_WIDTH, (slot - 12) / columns);
  return Array.from({ length: Number(size) }, (_, place) => {
    const count = size - BigInt(place);
    const [x, y] = [((place % columns) - columns / 2) * width, -(Math.floor(place / columns) + 1) * height];
    return (
      <g key={place} class={count <= taken ? "stone scored" : "stone"} data-pile={index} data-count={String(count)}>
        <rect class="body" x={x + 1} y={y + 1} width={width - 2} height={height - 2} rx={height / 2} />
      </g>
    );
  });
}

/** A bar, for piles with too many stones to draw. Floats only size it. */
function Bar({ size, taken, slot, tallest, maxHeight }: PileProps) {
  const width = Math.min(slot - 16, 80);
  const bar = (stones: bigint, top: number, style: string) => {
    const height = Math.max(4, (maxHeight * Number(stones)) / Number(tallest));
    return (
      stones > 0n && (
        <g class={style}>
          <rect class="body" x={-width / 2} y={top} width={width} height={height} rx={6} />
        </g>
      )
    );
  };
  const top = -Math.max(4, (maxHeight * Number(size)) / Number(tallest));
  return (
    <>
      {bar(size, top, "stone")}
      {bar(taken, top, "stone scored")}
    </>
  );
}

/** Of more piles than fit, it draws the stretch that holds the marked one. */
export function drawPiles({ rows: [sizes = []], nimValues, marked }: NumbersScene, width: number): Drawn {
  const tallest = largest(sizes);
  const digits = String(tallest).length;
  const font = digits > 6 ? 13 : 20;
  const nimWidth = nimValues.length > 0 ? (String(largest(nimValues)).length + 4) * DIGIT_WIDTH * 13 : 0;
  const room = Math.max(1, Math.floor(width / Math.max(MIN_SLOT, digits * DIGIT_WIDTH * font + 10, nimWidth)));
  const markedPile = pileOf(marked);
  const first = Math.floor((markedPile ?? 0) / (room * MAX_LINES)) * room * MAX_LINES;
  const shown = sizes.slice(first, first + room * MAX_LINES);
  const lines = Math.ceil(shown.length / room);
  const columns = Math.ceil(shown.length / lines);
  const slot = Math.min(Math.max(MAX_SLOT, width / room), width / columns);

  const Pile = isCountable(slot, tallest) ? Stack : Bar;
  const maxHeight = PILE_HEIGHT / lines;
  const { levels, height: level } = levelHeight(tallest, maxHeight);
  const ground = (Pile === Stack ? levels * level : maxHeight) + 4;
  const lineHeight = ground + (nimValues.length > 0 ? 74 : 56);
  const isCut = shown.length < sizes.length;
  const piles = shown.map((size, place) => {
    const index = first + place;
    const x = (width - columns * slot) / 2 + ((place % columns) + 0.5) * slot;
    const taken = index === markedPile ? (countOf(marked) ?? 0n) : 0n;
    return (
      <g key={index} transform={`translate(${x} ${Math.floor(place / columns) * lineHeight + ground})`}>
        <Pile index={index} size={size} taken={taken} slot={slot} tallest={tallest} maxHeight={maxHeight} />
        <path class={index === markedPile ? "bracket" : "ground"} d={`M${6 - slot / 2} 3H${slot / 2 - 6}`} />
        <text class={index === markedPile ? "sum" : ""} y={21} font-size={font}>
          {String(size)}
        </text>
        <text class="tag" y={42}>
          pile {index}
        </text>
        {nimValues.length > 0 && (
          <text class="tag nim" y={60}>
            nim {String(nimValues[index])}
          </text>
        )}
      </g>
    );
  });
  return {
    height: lines * lineHeight + (isCut ? 24 : 0),
    picture: (
      <g class="labels">
        {piles}
        {isCut && (
          <text class="tag" x={width / 2} y={lines * lineHeight + 10}>
            {shown.length} of {counted(sizes.length, "pile")} are drawn
          </text>
        )}
      </g>
    ),
  };
}
