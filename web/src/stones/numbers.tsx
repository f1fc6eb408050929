// The picture of a position that the server gives as numbers: piles, or a game file's rows.

import type { JSX } from "preact";
import { useWidth } from "../parts/width";
import type { Move, Player } from "../proto";
import { excerpt, number, ordinal, rowsInWords } from "../words";
import { DIGIT_WIDTH } from "./layout";
import type { Picker } from "./pictures";
import { drawPiles, moveOnPile } from "./piles";

const [FONT, STONE_HEIGHT, LINE_HEIGHT, MIN_SLOT, MAX_SLOT] = [19, 42, 52, 38, 64];
const MAX_ROWS = 8;
const MAX_SPOKEN_LENGTH = 300;

export interface NumbersScene {
  rows: bigint[][];
  /** Whether the one row holds the sizes of piles. */
  isPiles: boolean;
  nimValues: bigint[];
  mover: Player;
  marked?: Move;
}

export interface Drawn {
  height: number;
  picture: JSX.Element;
}

/** A row that is too long keeps its ends. */
function drawRows(rows: bigint[][], width: number): Drawn {
  const shown = rows.slice(0, MAX_ROWS);
  const digits = shown.flat().reduce((most, value) => Math.max(most, String(value).length), 1);
  const font = digits > 6 ? 13 : FONT;
  const leastSlot = Math.max(MIN_SLOT, digits * DIGIT_WIDTH * font + 18);
  const room = Math.max(3, Math.floor(width / leastSlot));
  const columns = Math.min(room, Math.max(1, ...shown.map((values) => values.length)));
  const slot = Math.min(Math.max(MAX_SLOT, leastSlot), width / columns);
  const left = (width - columns * slot) / 2;
  const lines = shown.map((values, line) => {
    const [head, tail] = [Math.ceil((room - 1) / 2), Math.floor((room - 1) / 2)];
    const items = values.length <= room ? values : [...values.slice(0, head), "…", ...values.slice(-tail)];
    return (items.length > 0 ? items : ["none"]).map((item, place) => (
      <g
        key={`${line} ${place}`}
        class="stone"
        transform={`translate(${left + (place + 0.5) * slot} ${(line + 0.5) * LINE_HEIGHT})`}
      >
        {typeof item === "bigint" && (
          <rect
            class="body"
            x={3 - slot / 2}
            y={-STONE_HEIGHT / 2}
            width={slot - 6}
            height={STONE_HEIGHT}
            rx={STONE_HEIGHT / 2}
          />
        )}
        <text class={typeof item === "bigint" ? "" : "gap"} font-size={typeof item === "bigint" ? font : 14}>
          {typeof item === "bigint" ? number(item) : item}
        </text>
      </g>
    ));
  });
  const remark =
    rows.length === 0 ? "No numbers are shown for this position" : `and ${rows.length - MAX_ROWS} more rows`;
  const hasRemark = rows.length === 0 || rows.length > MAX_ROWS;
  return {
    height: (shown.length + Number(hasRemark)) * LINE_HEIGHT,
    picture: (
      <g class="stones">
        {lines}
        {hasRemark && (
          <text class="gap" x={width / 2} y={(shown.length + 0.5) * LINE_HEIGHT} font-size={14}>
            {remark}
          </text>
        )}
      </g>
    ),
  };
}

export function drawNumbers(scene: NumbersScene, width: number): Drawn {
  const { height, picture } =
    scene.isPiles && scene.rows[0]?.length ? drawPiles(scene, width) : drawRows(scene.rows, width);
  return { height, picture: <g class={ordinal(scene.mover)}>{picture}</g> };
}

export function NumbersBoard({ scene, picker }: { scene: NumbersScene; picker?: Picker }) {
  const [frame, width] = useWidth<HTMLDivElement>();
  const { height, picture } = drawNumbers(scene, width);
  const moveAt = ({ target }: Event) => picker && moveOnPile(picker.moves, target as Element);
  const pick = (event: Event) => {
    const move = moveAt(event);
    if (move) picker?.onPick(move);
  };
  const nimValues = scene.nimValues.length > 0 ? `. Nim-values: ${scene.nimValues.join(" ")}` : "";
  const spoken = `${scene.isPiles ? "Piles" : "The position"}: ${rowsInWords(scene.rows)}${nimValues}`;
  return (
    <div class={picker ? "board pickable" : "board"} ref={frame}>
      {width > 0 && (
        <svg
          role="img"
          aria-label={excerpt(spoken, MAX_SPOKEN_LENGTH)}
          width={width}
          height={height}
          onClick={pick}
          onPointerMove={(event) => picker?.onPoint(moveAt(event))}
          onPointerLeave={() => picker?.onPoint(undefined)}
        >
          {picture}
        </svg>
      )}
    </div>
  );
}
