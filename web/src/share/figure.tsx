// The figure: the rules, the moves played and the best line after them, as an SVG file that stands alone.

import { render } from "preact";
import { rowsOf } from "../model/catalogue";
import { detailOf, type Study } from "../model/study";
import type { Position, Round } from "../proto";
import { Labels } from "../stones/labels";
import { large } from "../stones/layout";
import { type Drawn, drawNumbers } from "../stones/numbers";
import { hasPiles } from "../stones/position";
import { type Scene, sceneOfMove, sceneOfStudy } from "../stones/scene";
import { Stones } from "../stones/stones";
import { capitalised, counted, excerpt, forPoints, number, ordinal, result, rowsInWords } from "../words";

const [WIDTH, MARGIN, TITLE_HEIGHT, LINE_HEIGHT, GAP] = [860, 30, 62, 23, 14];
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const MAX_PLAYED_ROUNDS = 16;
const MAX_PARAGRAPH_LENGTH = 1200;
/** SVG does not wrap text, so it is broken into lines that fit in a wide typeface. */
const LINE = /\S.{0,88}(?=\s|$)|\S{89}/g;
/** A file has no style sheet, so these are written onto each element. */
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

function paragraph(text: string): Drawn {
  const lines = excerpt(text, MAX_PARAGRAPH_LENGTH).match(LINE) ?? [];
  const drawn = lines.map((line, index) => (
    <text key={index} class="figure-caption" y={(index + 0.75) * LINE_HEIGHT}>
      {line}{" "}
    </text>
  ));
  return { height: lines.length * LINE_HEIGHT, picture: <>{drawn}</> };
}

function drawScene(scene: Scene): Drawn {
  const layout = large(scene, INNER_WIDTH);
  const picture = (
    <>
      <Stones scene={scene} layout={layout} />
      <Labels scene={scene} layout={layout} />
    </>
  );
  return { height: layout.height, picture };
}

function drawPosition(study: Study, { rows, toMove }: Position): Drawn {
  const scene = { rows: rows.map(({ values }) => values), isPiles: hasPiles(study), nimValues: [], mover: toMove };
  return drawNumbers(scene, INNER_WIDTH);
}

function totals({ setup }: Study, scores: bigint[] = []): string {
  if (!setup.presentation.countsPoints) return "";
  return ` The ${setup.isSolitaire ? "total is" : "totals are"} ${scores.map(number).join(" to ")}.`;
}

/** A row is drawn with the move marked on it, and any other game as the move leaves it. */
function drawRound(study: Study, round: Round, rounds: Round[]): Drawn[] {
  const { setup } = study;
  const who = setup.isSolitaire ? "" : `${ordinal(round.player)} player: `;
  const move = `${round.number}. ${capitalised(who + detailOf(round).words)}${forPoints(setup, round.gain)}.`;
  const caption = move + totals(study, round.after?.scores);
  if (setup.shape === "row")
    return [paragraph(caption), drawScene(sceneOfMove(setup, detailOf(round), round.player, rounds))];
  return [paragraph(`${caption} That leaves:`), ...(round.after ? [drawPosition(study, round.after)] : [])];
}

function partsOf(study: Study): Drawn[] {
  const { setup, outcome, position, written, played, explanation } = study;
  const rounds = [...played, ...explanation.line];
  const shown = rounds.slice(Math.max(0, played.length - MAX_PLAYED_ROUNDS));
  const skipped = (shown[0]?.number ?? written.length + 1) - 1;
  const lead = position.over ? "" : `with best play${written.length > 0 ? ` after move ${written.length},` : ""} `;
  return [
    paragraph(setup.presentation.rules),
    paragraph(
      `${capitalised(lead + result(setup, outcome))}.${setup.isSolitaire ? "" : totals(study, outcome.scores)}`,
    ),
    setup.shape === "numbers" && paragraph(`The game starts from ${rowsInWords(rowsOf(setup.game))}.`),
    skipped > 0 && paragraph(`The figure leaves out the first ${counted(skipped, "move")}.`),
    ...shown.flatMap((round) => drawRound(study, round, rounds)),
    shown.length === 0 && (setup.shape === "row" ? drawScene(sceneOfStudy(study)) : drawPosition(study, position)),
    explanation.lineTruncated &&
      paragraph(`The figure stops after move ${shown.at(-1)?.number}, and the game goes on.`),
  ].flatMap((part) => part || []);
}

function Figure({ study }: { study: Study }) {
  const { title } = study.setup.entry;
  let height = TITLE_HEIGHT;
  const parts = partsOf(study).map((part, index) => {
    const top = height;
    height += part.height + GAP;
    return (
      <g key={index} transform={`translate(${MARGIN} ${top})`}>
        {part.picture}
      </g>
    );
  });
  return (
    <svg class="figure" width={WIDTH} height={height + GAP} viewBox={`0 0 ${WIDTH} ${height + GAP}`}>
      <title>{title}</title>
      <rect class="figure-paper" width={WIDTH} height={height + GAP} />
      <text class="figure-title" x={MARGIN} y={48}>
        {title}
      </text>
      {parts}
    </svg>
  );
}

export function saveFigure(study: Study): void {
  const holder = document.body.appendChild(document.createElement("div"));
  render(<Figure study={study} />, holder);
  for (const element of holder.querySelectorAll("rect, ellipse, path, text")) {
    const style = getComputedStyle(element);
    for (const property of PAINT) element.setAttribute(property, style.getPropertyValue(property));
  }
  const text = new XMLSerializer().serializeToString(holder.firstChild!);
  render(null, holder);
  holder.remove();

  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: "stonewise.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
