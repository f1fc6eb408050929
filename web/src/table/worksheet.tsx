import { rowsOf } from "../model/catalogue";
import type { Study } from "../model/study";
import { number, rowsInWords } from "../words";

/** What a printed table needs in order to stand alone. It is not shown on the screen. */
export function WorksheetHeading({ study: { setup, position, explanation, written } }: { study: Study }) {
  const { start = 0, end = 0 } = position.remaining ?? {};
  const stones = Array.from({ length: setup.shape === "row" ? end - start : 0 }, (_, offset) => {
    const index = (start + offset) % setup.values.length;
    return { index, value: offset === 0 ? explanation.leftmostValue : setup.values[index] };
  });
  const inputs = setup.shape === "numbers" && rowsInWords(rowsOf(setup.game));
  const shown = rowsInWords(position.rows.map(({ values }) => values));
  return (
    <div class="printed worksheet">
      <h2>{setup.entry.title}</h2>
      <p>{setup.presentation.rules}</p>
      {inputs && <p>The game starts from {inputs}.</p>}
      {inputs && shown && shown !== inputs && <p>The position is {shown}.</p>}
      {written.length > 0 && <p>These moves have been played: {written.join(" ")}.</p>}
      <ol>
        {stones.map(({ index, value }) => (
          <li key={index}>
            <b>{number(value)}</b> <small>{index}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
