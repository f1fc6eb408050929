// The two pictures of a scene: the large board, and a strip for lists.

import { useWidth } from "../parts/width";
import { type MoveAnalysis, Role } from "../proto";
import { detailOf } from "../model/study";
import { Labels, spoken } from "./labels";
import { large, strip } from "./layout";
import { holds, type Scene } from "./scene";
import { Stones } from "./stones";

/** Lets the pointer choose among moves by their stones. A list offers the same moves to the keyboard. */
export interface Picker {
  moves: MoveAnalysis[];
  /** The move that is marked while the pointer is elsewhere. */
  suggested: MoveAnalysis | undefined;
  onPoint: (move: MoveAnalysis | undefined) => void;
  onPick: (move: MoveAnalysis) => void;
}

/**
 * A stone stands for the move that takes or throws it with the fewest others. A cut is chosen by the part that it
 * keeps instead, and the filled stones of the suggested cut stand for that cut.
 */
function moveFor({ moves, suggested }: Picker, index: number, length: number): MoveAnalysis | undefined {
  const candidates = moves.flatMap((move) => {
    const isCut = move.move?.kind.case === "split";
    const roles = isCut ? [Role.KEPT] : [Role.TAKEN, Role.THROWN];
    const { stones } = detailOf(move).groups.find(({ role }) => roles.includes(role)) ?? {};
    const isSuggested = isCut && detailOf(move).notation === suggested?.detail?.notation;
    const rank = isSuggested ? 0 : (stones?.end ?? 0) - (stones?.start ?? 0);
    return holds(stones, index, length) ? { move, rank } : [];
  });
  return candidates.sort((one, other) => one.rank - other.rank)[0]?.move;
}

export function Board({ scene, picker, indexed }: { scene: Scene; picker?: Picker; indexed?: boolean }) {
  const [frame, width] = useWidth<HTMLDivElement>();
  const layout = large(scene, width, indexed);
  const { length } = scene.setup.values;
  // An abbreviated row shows other stones for each move, so they would shift under the pointer.
  const active = layout.placed.some(({ item }) => "hidden" in item) ? undefined : picker;
  const moveAt = ({ target }: Event) => {
    const index = (target as Element).closest(".stone")?.getAttribute("data-index");
    return active && index ? moveFor(active, Number(index), length) : undefined;
  };
  const pick = (event: Event) => {
    const move = moveAt(event);
    if (move) active?.onPick(move);
  };
  return (
    <div class={active ? "board pickable" : "board"} ref={frame}>
      {width > 0 && (
        <svg
          role="img"
          aria-label={spoken(scene)}
          width={width}
          height={layout.height}
          onClick={pick}
          onPointerMove={(event) => active?.onPoint(moveAt(event))}
          onPointerLeave={() => active?.onPoint(undefined)}
        >
          <Stones scene={scene} layout={layout} />
          <Labels scene={scene} layout={layout} />
        </svg>
      )}
    </div>
  );
}

/** Says nothing to a screen reader: the words beside it do. */
export function Strip({ scene, maxWidth }: { scene: Scene; maxWidth: number }) {
  const layout = strip(scene, maxWidth);
  if (!layout) return null;
  return (
    <svg class="strip-frame" aria-hidden="true" width={layout.width} viewBox={`0 0 ${layout.width} ${layout.height}`}>
      <Stones scene={scene} layout={layout} />
    </svg>
  );
}
