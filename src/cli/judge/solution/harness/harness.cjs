// Calls a function of solution.cjs on each case of standard input. The arguments are ANSWERS REFUSAL CLASS METHOD
// SHAPES. A case has a line for each of the SHAPES. What the function returns goes to the file ANSWERS, and if it
// cannot be called, the reason goes to the file REFUSAL.

"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const SOURCE = "solution.cjs";
const SHOWN_FRAMES = 4;
const LENGTH_FIRST = /^[^(]*\(\s*(n|size|length|len)\s*,/i;
const LENGTH_SECOND = /^[^(]*\([^,)]*,\s*(n|size|length|len)\s*\)/i;

/** @typedef {(...inputs: unknown[]) => unknown} Method */
/** @typedef {Record<string, Method | undefined>} Methods */
/** @typedef {{ new (): Methods, prototype: Methods, name: string } & Methods} Class */
/** @typedef {{ name: string, method: Method, newOwner: () => unknown }} Found */

const [answersPath = "", refusalPath = "", className = "", methodName = "", shapes = ""] = process.argv.slice(2);

/**
 * Runs the solution, and returns each function and method in it that has the wanted name.
 * @returns {Found[]}
 */
function load() {
  const source = fs.readFileSync(SOURCE, "utf8");
  const solution = { exports: {} };
  const body = `${source}\n;return (name) => { try { return eval(name); } catch {} };`;
  const run = vm.compileFunction(body, ["require", "module", "exports"], { filename: SOURCE });
  /** @type {(name: string) => unknown} */
  const lookUp = run(require, solution, solution.exports);

  /** @type {Found[]} */
  const found = [];
  const declared = Array.from(source.matchAll(/\bclass\s+([\w$]+)/g), (match) => match[1] ?? "");
  for (const name of new Set([className, ...declared])) {
    const owner = /** @type {Class | undefined} */ (lookUp(name));
    const [method, staticMethod] = [owner?.prototype?.[methodName], owner?.[methodName]];
    if (owner && method) found.push({ name: `${name}.${methodName}`, method, newOwner: () => new owner() });
    else if (staticMethod) found.push({ name: `${name}.${methodName}`, method: staticMethod, newOwner: () => owner });
  }
  const bare = lookUp(methodName) ?? /** @type {Methods} */ (solution.exports)[methodName] ?? solution.exports;
  if (typeof bare === "function" && (bare.name === methodName || found.length === 0)) {
    found.push({ name: methodName, method: /** @type {Method} */ (bare), newOwner: () => undefined });
  }
  return found;
}

/**
 * A method on one row may also want the row's length.
 * @param {Method} method
 * @param {unknown[]} inputs
 * @returns {unknown[]}
 */
function withLength(method, inputs) {
  const [row] = inputs;
  if (shapes !== "Row" || !Array.isArray(row) || method.length !== 2) return inputs;
  if (LENGTH_FIRST.test(String(method))) return [row.length, row];
  return LENGTH_SECOND.test(String(method)) ? [row, row.length] : inputs;
}

function main() {
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const found = load();
  const usual = found.find(({ name }) => name === `${className}.${methodName}` || name === methodName);
  const chosen = usual ?? (found.length === 1 ? found[0] : undefined);
  if (!chosen) {
    const names = found.map(({ name }) => name).join(" and ");
    const several = `has ${names}; name the class that is to be checked ${className}`;
    fs.writeFileSync(refusalPath, names ? several : `has no function or method ${methodName}`);
    return;
  }
  const answers = fs.openSync(answersPath, "w");
  const count = shapes.split(",").length;
  for (let start = 0; start < lines.length; start += count) {
    const inputs = lines.slice(start, start + count).map((line) => JSON.parse(line));
    const answer = chosen.method.apply(chosen.newOwner(), withLength(chosen.method, inputs));
    fs.writeSync(answers, `${typeof answer === "string" ? JSON.stringify(answer) : String(answer)}\n`);
  }
}

try {
  main();
} catch (error) {
  // Only the solution's innermost frames are shown, and none of the harness's.
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => line.includes(SOURCE));
  console.error([String(error), ...frames.slice(0, SHOWN_FRAMES)].join("\n"));
  process.exitCode = 1;
}
