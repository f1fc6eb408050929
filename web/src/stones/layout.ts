// Where the items of a scene lie, in pixels.

import { absolute } from "../model/setup";
import { abbreviated, isOpenedRing, type Item, MIN_ITEMS, type Scene, stonesInPlay, wholeRow } from "./scene";

/** The width of a digit, in font sizes. */
export const DIGIT_WIDTH = 0.64;

const MAX_LINES = 4;
const MAX_SLOT = 136;
export const MIN_FONT = 15;
const SMALL_FONT = 13;
/** Lets a phone show two of the longest values side by side. */
const LONG_VALUE_FONT = 12;
/** A ring is as small as its stones allow, so that the controls under it stay on the screen. */
const [MIN_RING_SIZE, MAX_RING_SIZE] = [250, 380];
/** Of a row that wraps, so that it stays short. */
const MAX_WRAPPED_RADIUS = 26;
/** Under a line of stones: a bracket and its two lines of text. */
const LABELS_HEIGHT = 60;
export const INDEX_HEIGHT = 18;

export interface Placed {
  item: Item;
  x: number;
  y: number;
}

export interface Layout {
  /** In a row stones rest on the ground, and have labels under them. */
  shape: "row" | "ring" | "strip";
  placed: Placed[];
  width: number;
  height: number;
  /** The width that each item has. */
  slot: number;
  /** Of the heaviest stone. */
  radius: number;
  font: number;
  hasIndexes: boolean;
}

/** The widest value, in font sizes, with room for a sign if one may be needed. */
function textWidth({ setup, leftmostValue = 0n }: Scene): number {
  if (!setup.presentation.countsPoints) return 0;
  const digits = Math.max(String(setup.heaviest).length, String(absolute(leftmostValue)).length);
  return (digits + 1) * DIGIT_WIDTH;
}

function sized(scene: Scene, slot: number, maxRadius = Infinity) {
  const radius = Math.min(Math.min(slot, MAX_SLOT) * 0.45, maxRadius);
  return { slot, radius, font: Math.min(Math.max(radius * 0.66, MIN_FONT), (slot - 10) / textWidth(scene)) };
}

/** Large stones: a circle if the game has a ring that fits, and otherwise a row that may wrap. */
export function large(scene: Scene, width: number, wantsIndexes = false): Layout {
  const text = textWidth(scene);
  const minSlot = Math.max(38, text * (text > 8 ? LONG_VALUE_FONT : MIN_FONT) + 10);
  const isRing = scene.setup.presentation.ring === true;
  return (isRing ? ring(scene, width, minSlot) : undefined) ?? row(scene, width, minSlot, wantsIndexes || isRing);
}

function ring(scene: Scene, width: number, minSlot: number): Layout | undefined {
  const count = scene.setup.values.length;
  const chord = Math.sin(Math.PI / Math.max(count, 9));
  const size = Math.min(width, MAX_RING_SIZE, Math.max(MIN_RING_SIZE, Math.ceil((minSlot * (1 + chord)) / chord) + 1));
  const slot = (size * chord) / (1 + chord);
  if (count < 3 || slot < minSlot) return undefined;
  const placed = wholeRow(scene).map((item, index) => {
    const [angle, reach] = [(2 * Math.PI * index) / count, (size - slot) / 2];
    return { item, x: width / 2 + reach * Math.sin(angle), y: size / 2 - reach * Math.cos(angle) };
  });
  return { shape: "ring", placed, width, height: size, hasIndexes: true, ...sized(scene, slot) };
}

function row(scene: Scene, width: number, minSlot: number, wantsIndexes: boolean): Layout {
  const room = (slot: number) => Math.max(1, Math.floor(width / slot));
  const most = room(minSlot) * MAX_LINES;
  const isWhole = scene.setup.values.length <= most && !isOpenedRing(scene);
  const hasIndexes = wantsIndexes || !isWhole;
  // A long row has long indexes.
  const perLine = isWhole ? room(minSlot) : room(Math.max(minSlot, 64));
  const inPlay = stonesInPlay(scene);
  const shown = inPlay <= most ? inPlay : perLine * Math.ceil(MIN_ITEMS / perLine);
  const items = isWhole ? wholeRow(scene) : abbreviated(scene, shown);

  const lines = Math.max(1, Math.ceil(items.length / perLine));
  const columns = Math.max(1, Math.ceil(items.length / lines));
  const size = sized(
    scene,
    Math.min(Math.max(MAX_SLOT, minSlot * 1.3), width / columns),
    lines > 1 ? MAX_WRAPPED_RADIUS : Infinity,
  );
  const [left, lineHeight] = [
    (width - columns * size.slot) / 2,
    2 * size.radius + LABELS_HEIGHT + (hasIndexes ? INDEX_HEIGHT : 0),
  ];
  const placed = items.map((item, place) => ({
    item,
    x: left + ((place % columns) + 0.5) * size.slot,
    y: Math.floor(place / columns) * lineHeight + size.radius + 2,
  }));
  return { shape: "row", placed, width, height: lines * lineHeight, hasIndexes, ...size };
}

/** Small stones on one line, if enough of them fit to mean something. */
export function strip(scene: Scene, maxWidth: number): Layout | undefined {
  const slot = Math.max(scene.setup.presentation.countsPoints ? 30 : 17, textWidth(scene) * SMALL_FONT + 6);
  const room = Math.floor(maxWidth / slot);
  if (room < Math.min(MIN_ITEMS, stonesInPlay(scene))) return undefined;
  const isWhole = scene.setup.values.length <= room && !isOpenedRing(scene);
  const items = isWhole ? wholeRow(scene) : abbreviated(scene, Math.min(room, 16));
  const placed = items.map((item, place) => ({ item, x: (place + 0.5) * slot, y: 14 }));
  const radius = Math.min(13, slot / 2 - 1);
  return {
    shape: "strip",
    placed,
    width: items.length * slot,
    height: 28,
    slot,
    radius,
    font: SMALL_FONT,
    hasIndexes: false,
  };
}
