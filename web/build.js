// Bundles the page, with the notices of the libraries in it, into the folder that the server embeds or a given one.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { build } from "esbuild";

const OUT = argv[2] ?? "../src/server/page/built";
/** The bundled packages under this licence ship no copy of it. */
const APACHE_LICENSE = "node_modules/typescript/LICENSE.txt";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/**
 * A package's licence file, and each different copyright notice at the top of its bundled files.
 * @param {string} name
 * @param {string[]} files
 */
function noticesOf(name, files) {
  const folder = `node_modules/${name}/`;
  const headers = files.filter((file) => file.startsWith(folder)).map((file) => /^(\/\/.*\n)+/.exec(read(file))?.[0]);
  const notices = headers.flatMap((header) => (header?.includes("Copyright") ? header.replace(/^\/\/ ?/gm, "") : []));
  if (existsSync(`${folder}LICENSE`)) notices.push(read(`${folder}LICENSE`));
  if (notices.length === 0) throw new Error(`${name} is bundled, and no notice was found for it`);
  return [`== ${name} ==\n`, ...new Set(notices)].join("\n");
}

cpSync("static", OUT, { recursive: true });
const { metafile } = await build({
  entryPoints: ["src/main.tsx", "src/styles/main.css"],
  entryNames: "page",
  outdir: OUT,
  bundle: true,
  minify: true,
  lineLimit: 160,
  format: "esm",
  target: "es2023",
  banner: { js: "// Built from web/. The bundled libraries' notices are in licenses.txt." },
  metafile: true,
});

const files = Object.keys(metafile.inputs).sort();
const packages = new Set(files.flatMap((file) => /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));
const notices = [...packages].map((name) => noticesOf(name, files));
writeFileSync(
  `${OUT}/licenses.txt`,
  ["The page includes these libraries.\n", ...notices, read(APACHE_LICENSE)].join("\n"),
);
