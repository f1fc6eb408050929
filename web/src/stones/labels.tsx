// The text round large stones: indexes, who took a stone, and what each marked group weighs.

import { Player, Role } from "../proto";
import { counted, number, ordinal } from "../words";
import { INDEX_HEIGHT, type Placed } from "./layout";
import { abbreviated, type Group, isOpenedRing, type Item, takerOf, type Scene, stonesInPlay } from "./scene";
import type { Drawing } from "./stones";

const MAX_SPOKEN_STONES = 40;

/** The game's legend begins with its word for what the mover does to stones, such as "merged". */
function roleWord({ setup }: Scene, role: Role): string | undefined {
  const [taken] = setup.presentation.legend.split(/[ ,]/);
  const words: Partial<Record<Role, string>> = { [Role.KEPT]: "kept", [Role.TAKEN]: taken, [Role.THROWN]: "thrown" };
  return words[role];
}

function weightOf({ setup }: Scene, group: Group): string {
  return setup.presentation.countsPoints ? number(group.sum) : counted(group.end - group.start, "stone");
}

/** The picture in words, for a screen reader. */
export function spoken(scene: Scene): string {
  const items = abbreviated(scene, MAX_SPOKEN_STONES);
  const groups = scene.groups.map((group) => {
    const values = items
      .filter((item) => item.group === group)
      .map((item) => ("hidden" in item ? `${item.hidden} more` : number(item.value)));
    const role = roleWord(scene, group.role);
    const weighed = role ? [`${role}, ${weightOf(scene, group)} in all`] : [];
    return [...(scene.setup.presentation.countsPoints ? values : []), ...weighed].join(", ");
  });
  return [`${counted(stonesInPlay(scene), "stone")} in play`, ...groups].filter(Boolean).join(". ");
}

function tagOf({ scene, layout }: Drawing, item: Item): string {
  if ("hidden" in item) return `${item.hidden.toLocaleString("en")} more`;
  const taker = takerOf(scene, item);
  if (taker) return taker === Player.FIRST ? "1st" : "2nd";
  if (layout.shape === "ring" && isOpenedRing(scene) && stonesInPlay(scene) > 1) {
    const [left = 0, right = 0] = [scene.groups[0]?.start, scene.groups.at(-1)?.end];
    if (item.index === left) return "L";
    if (item.index === (right - 1) % scene.setup.values.length) return "R";
  }
  return layout.hasIndexes ? String(item.index) : "";
}

export function Labels({ scene, layout }: Drawing) {
  const marked = scene.groups.filter((group) => group.role !== Role.WAITING);
  const GroupLabel = layout.shape === "ring" ? CentreLabel : Bracket;
  const tagPlace = ({ x, y }: Placed) => {
    if (layout.shape === "row") return { x, y: y + layout.radius + 16 };
    const [dx, dy] = [layout.width / 2 - x, layout.height / 2 - y];
    const inwards = (layout.radius + 13) / Math.hypot(dx, dy);
    return { x: x + dx * inwards, y: y + dy * inwards };
  };
  return (
    <g class={`labels ${ordinal(scene.mover)}`}>
      {layout.placed.map((placed, place) => (
        <text key={place} class="tag" {...tagPlace(placed)}>
          {tagOf({ scene, layout }, placed.item)}
        </text>
      ))}
      {marked.map((group, place) => (
        <GroupLabel key={place} scene={scene} layout={layout} group={group} offset={place - (marked.length - 1) / 2} />
      ))}
    </g>
  );
}

type LabelProps = Drawing & { group: Group; offset: number };

function CentreLabel({ scene, layout, group, offset }: LabelProps) {
  return (
    <Weight scene={scene} layout={layout} group={group} x={layout.width / 2} y={layout.height / 2 - 8 + offset * 46} />
  );
}

/** A bracket under each run of the group's stones, and its weight under the longest. */
function Bracket({ scene, layout, group }: LabelProps) {
  const runs: { left: number; right: number; y: number }[] = [];
  const half = layout.slot / 2 - 5;
  layout.placed.forEach(({ item, x, y }, place) => {
    if (item.group !== group) return;
    const [last, before] = [runs.at(-1), layout.placed[place - 1]];
    if (last && before?.item.group === group && before.y === y) last.right = x + half;
    else
      runs.push({ left: x - half, right: x + half, y: y + layout.radius + 9 + (layout.hasIndexes ? INDEX_HEIGHT : 0) });
  });
  const longest = runs.reduce((best, run) => (run.right - run.left > best.right - best.left ? run : best));
  return (
    <>
      <path
        class={group.role === Role.THROWN ? "bracket thrown" : "bracket"}
        d={runs.map(({ left, right, y }) => `M${left} ${y}q0 6 6 6H${right - 6}q6 0 6 -6`).join("")}
      />
      <Weight scene={scene} layout={layout} group={group} x={(longest.left + longest.right) / 2} y={longest.y + 21} />
    </>
  );
}

function Weight({ scene, layout, group, x, y }: Drawing & { group: Group; x: number; y: number }) {
  const text = weightOf(scene, group);
  return (
    <g class={group.role === Role.THROWN ? "weight thrown" : "weight"}>
      <text class="sum" x={x} y={y} font-size={text.length > 12 ? 13 : text.length > 6 || layout.radius < 30 ? 17 : 22}>
        {text}
      </text>
      <text class="tag" x={x} y={y + 19}>
        {roleWord(scene, group.role)}
      </text>
    </g>
  );
}
