// The picture of a study's position, whatever its game.

import { detailOf, type Study } from "../model/study";
import type { MoveAnalysis, Round } from "../proto";
import { NumbersBoard } from "./numbers";
import { Board, type Picker } from "./pictures";
import { sceneOfStudy } from "./scene";

interface Props {
  study: Study;
  marked?: MoveAnalysis | Round;
  picker?: Picker;
  /** They give the best move away. */
  showsNimValues?: boolean;
  indexed?: boolean;
}

export function PositionBoard({ study, marked, picker, showsNimValues, indexed }: Props) {
  const { setup, position, explanation } = study;
  if (setup.shape === "row") {
    return <Board scene={sceneOfStudy(study, marked && detailOf(marked))} picker={picker} indexed={indexed} />;
  }
  const nim = showsNimValues && explanation.nimSum !== undefined;
  return (
    <>
      <NumbersBoard
        scene={{
          rows: position.rows.map(({ values }) => values),
          isPiles: hasPiles(study),
          nimValues: nim ? explanation.nimValues : [],
          mover: position.toMove,
          marked: marked?.move,
        }}
        picker={picker}
      />
      {nim && !position.over && (
        <p class="hint nim-sum">
          The nim-sum, the exclusive or of the piles’ nim-values in normal play, is <b>{String(explanation.nimSum)}</b>.
        </p>
      )}
    </>
  );
}

/** A game file of piles may show something else than their sizes. */
export function hasPiles({ position: { rows }, explanation }: Study): boolean {
  return (
    explanation.nimSum !== undefined && rows.length === 1 && rows[0]?.values.length === explanation.nimValues.length
  );
}
