// The stones of a laid-out scene. Each role has a fill and an outline of its own, not just a colour.

import { Role } from "../proto";
import { absolute } from "../model/setup";
import { number, ordinal } from "../words";
import { DIGIT_WIDTH, type Layout, MIN_FONT, type Placed } from "./layout";
import { takerOf, type Scene, type Stone } from "./scene";

const ROLE_CLASSES: Record<Role, string> = {
  [Role.UNSPECIFIED]: "gone",
  [Role.WAITING]: "waiting",
  [Role.KEPT]: "scored",
  [Role.TAKEN]: "scored",
  [Role.THROWN]: "thrown",
};
const LIGHTEST = 0.56;
const GONE_SCALE = 0.62;
const FLATNESS = 0.88;

export interface Drawing {
  scene: Scene;
  layout: Layout;
}

export function Stones({ scene, layout }: Drawing) {
  return (
    <g class={`stones ${layout.shape} ${ordinal(scene.mover)}`}>
      {layout.placed.map(({ item, x, y }) =>
        "hidden" in item ? (
          <text
            key={`gap ${item.group.start}`}
            class="gap"
            x={x}
            y={y + (layout.shape === "row" ? layout.radius / 3 : 0)}
            font-size={layout.font}
          >
            …
          </text>
        ) : (
          <OneStone key={item.index} scene={scene} layout={layout} stone={item} x={x} y={y} />
        ),
      )}
    </g>
  );
}

/** From 0 to 1. It only sizes the picture, so a float will do. */
function weight({ setup }: Scene, value: bigint): number {
  if (!setup.presentation.countsPoints || setup.heaviest === 0n) return 0.8;
  return Math.min(1, Number(absolute(value)) / Number(setup.heaviest));
}

function OneStone({ scene, layout, stone, x, y }: Drawing & Omit<Placed, "item"> & { stone: Stone }) {
  const isSmall = layout.shape === "strip";
  if (isSmall && !stone.group) return <circle class="dot" cx={x} cy={y} r={2} />;
  const text = scene.setup.presentation.countsPoints ? number(stone.value) : "";
  const size = isSmall
    ? layout.radius
    : Math.max(layout.font, layout.radius * (LIGHTEST + (1 - LIGHTEST) * weight(scene, stone.value)));
  const rx = Math.min(
    layout.slot / 2 - 1,
    Math.max(size, (text.length * DIGIT_WIDTH * layout.font) / 2 + layout.font / 2),
  );
  const ry = size * FLATNESS;
  // A stone that is out of play shrinks, as far as its value stays easy to read.
  const scale = stone.group ? 1 : Math.min(1, Math.max(GONE_SCALE, MIN_FONT / layout.font));
  const taker = takerOf(scene, stone);
  return (
    <g
      class={`stone ${ROLE_CLASSES[stone.group?.role ?? Role.UNSPECIFIED]} ${taker ? `taken ${ordinal(taker)}` : ""}`}
      transform={`translate(${x} ${layout.shape === "row" ? y + layout.radius - ry * scale : y}) scale(${scale})`}
      data-index={stone.index}
    >
      {layout.shape === "row" && <ellipse class="shadow" cy={ry} rx={rx * 0.8} ry={3.5} />}
      <rect class="body" x={-rx} y={-ry} width={2 * rx} height={2 * ry} rx={Math.min(rx, size)} ry={ry} />
      <text font-size={layout.font}>{text}</text>
    </g>
  );
}
