// How the result of best play swung, move by move.

import { valuesOverTime } from "../model/study";
import { useWidth } from "../parts/width";
import type { ReviewResponse } from "../proto";
import { absolute, type Setup } from "../model/setup";
import { DIGIT_WIDTH } from "../stones/layout";
import { number } from "../words";

const [HEIGHT, TOP, BOTTOM, SIDE, FONT] = [250, 50, 78, 26, 14];
const TICK_WIDTH = 34;
const MAX_SPOKEN = 20;

interface Props {
  setup: Setup;
  review: ReviewResponse;
  names: string[];
}

export function Chart({ setup, review, names }: Props) {
  const [frame, width] = useWidth<HTMLDivElement>();
  const values = valuesOverTime(review);
  const alone = setup.isSolitaire;
  // Floats only place the points. Every label is exact.
  const reach = Math.max(1, ...values.map((value) => Number(absolute(value))));
  const [low, high] = [alone && values.every((value) => value >= 0n) ? 0 : -reach, reach];
  const spacing = (width - 2 * SIDE) / (values.length - 1);
  const x = (index: number) => SIDE + index * spacing;
  const y = (value: bigint) => TOP + ((high - Number(value)) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const area = `${x(0)},${y(0n)} ${points} ${x(values.length - 1)},${y(0n)}`;

  const label = (value: bigint) => (setup.presentation.countsPoints ? number(alone ? value : absolute(value)) : "");
  const fits = (value: bigint) => label(value).length * DIGIT_WIDTH * FONT < Math.min(spacing, 2 * SIDE);
  const inWords = (value: bigint) =>
    alone ? label(value) : value === 0n ? "a draw" : `${names[value > 0n ? 0 : 1]} ahead ${label(value)}`;
  const swings = values.flatMap((value, index) =>
    value === values[index - 1] ? [] : `${index ? `after move ${index}` : "at the start"}, ${inWords(value)}`,
  );

  return (
    <div class="chart" ref={frame}>
      {width > 0 && (
        <svg
          role="img"
          aria-label={`The result with best play: ${swings.slice(0, MAX_SPOKEN).join("; ")}`}
          width={width}
          height={HEIGHT}
        >
          <text class="side" x={0} y={12}>
            {alone ? "The best score still within reach" : `↑ ${names[0]} ahead, with best play`}
          </text>
          {!alone && (
            <text class="side" x={0} y={HEIGHT - 28}>
              ↓ {names[1]} ahead
            </text>
          )}
          <polygon class="area second" points={area} />
          {/* The inner picture ends at the axis, and so clips the area. */}
          <svg width={width} height={y(0n)}>
            <polygon class="area first" points={area} />
          </svg>
          <line class="axis" x1={0} x2={width} y1={y(0n)} y2={y(0n)} />
          <polyline class="swing" points={points} />
          {values.map((value, index) => {
            const hasSwung = index > 0 && value !== values[index - 1];
            return (
              <g key={index} transform={`translate(${x(index)} ${y(value)})`}>
                {hasSwung ? <path class="mistake" d="M0 -8 8 0 0 8 -8 0z" /> : spacing > 12 && <circle r={4} />}
                {(hasSwung || index === 0) && fits(value) && (
                  <text class="value" y={value < 0n ? 24 : -14} font-size={FONT}>
                    {label(value)}
                  </text>
                )}
                {index % Math.ceil(TICK_WIDTH / spacing) === 0 && (
                  <text y={HEIGHT - 4 - y(value)}>{index || "move"}</text>
                )}
              </g>
            );
          })}
        </svg>
      )}
    </div>
  );
}
