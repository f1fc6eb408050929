// The figure: the moves played and the best line after them, as an SVG file that stands alone.

import { render } from "preact";
import { Labels } from "../stones/labels";
import { large } from "../stones/layout";
import { sceneOfMove, sceneOfStudy } from "../stones/scene";
import { Stones } from "../stones/stones";
import { detailOf, type Study } from "../study";
import { isSolitaire } from "../setup";
import { capitalised, forPoints, ordinal, result } from "../words";

const [WIDTH, MARGIN, HEADING, CAPTION] = [860, 30, 92, 44];
const MAX_PLAYED_ROUNDS = 16;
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

function panelsOf(study: Study) {
  const { setup, played, explanation } = study;
  const rounds = [...played, ...explanation.line];
  const panels = rounds.slice(Math.max(0, played.length - MAX_PLAYED_ROUNDS)).map((round) => {
    const who = isSolitaire(setup) ? "" : `${ordinal(round.player)} player: `;
    const scene = sceneOfMove(setup, detailOf(round), round.player, rounds);
    return {
      scene,
      caption: `${round.number}. ${capitalised(who + detailOf(round).words)}${forPoints(setup, round.gain)}`,
    };
  });
  return panels.length > 0 ? panels : [{ scene: sceneOfStudy(study), caption: "No move is left" }];
}

function Figure({ study }: { study: Study }) {
  const { setup, outcome, position, written } = study;
  let height = HEADING;
  const panels = panelsOf(study).map(({ scene, caption }) => {
    const [layout, top] = [large(scene, WIDTH - 2 * MARGIN), height];
    height += CAPTION + layout.height;
    return (
      <g key={caption} transform={`translate(${MARGIN} ${top + CAPTION})`}>
        <text class="figure-caption" y={-14}>
          {caption}
        </text>
        <Stones scene={scene} layout={layout} />
        <Labels scene={scene} layout={layout} />
      </g>
    );
  });
  const lead = position.over
    ? ""
    : written.length > 0
      ? `with best play after move ${written.length}, `
      : "with best play ";
  return (
    <svg class="figure" width={WIDTH} height={height + MARGIN} viewBox={`0 0 ${WIDTH} ${height + MARGIN}`}>
      <title>{setup.presentation.title}</title>
      <rect class="figure-paper" width={WIDTH} height={height + MARGIN} />
      <text class="figure-title" x={MARGIN} y={48}>
        {setup.presentation.title}
      </text>
      <text class="figure-caption" x={MARGIN} y={76}>
        {capitalised(lead + result(setup, outcome))}.
      </text>
      {panels}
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
