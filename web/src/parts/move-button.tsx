import type { ComponentChildren } from "preact";
import type { MoveDetail, Player } from "../proto";
import type { Setup } from "../model/setup";
import { Strip } from "../stones/pictures";
import { sceneOfMove } from "../stones/scene";
import { capitalised } from "../words";

/** Room for the notation and the result. Below `NARROW` the stones have a line of their own. */
const MARGINS = 230;
const NARROW = 480;

interface Props {
  setup: Setup;
  detail: MoveDetail;
  mover: Player;
  /** Of the list. */
  width: number;
  /** Follows the move's words. */
  remark?: string;
  /** What the move leads to. */
  children?: ComponentChildren;
  onClick: () => void;
  onPoint?: (isPointedAt: boolean) => void;
}

/** A move in a list: its notation, stones and words. */
export function MoveButton({ setup, detail, mover, width, remark, children, onClick, onPoint }: Props) {
  const [enter, leave] = [() => onPoint?.(true), () => onPoint?.(false)];
  return (
    <li>
      <button
        type="button"
        class={setup.shape === "numbers" ? "move plain" : width < NARROW ? "move narrow" : "move"}
        onClick={onClick}
        onPointerMove={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
      >
        <span class="notation">{detail.notation}</span>
        {setup.shape === "row" && (
          <Strip scene={sceneOfMove(setup, detail, mover)} maxWidth={width - (width < NARROW ? 70 : MARGINS)} />
        )}
        <span class="move-words">
          {capitalised(detail.words)}
          {remark}
        </span>
        <span class="leads-to">{children}</span>
      </button>
    </li>
  );
}
