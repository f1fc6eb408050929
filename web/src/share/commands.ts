// The position as a call to paste into a shell.

import { create, toJsonString } from "@bufbuild/protobuf";
import { hasToken, serverUrl } from "../api";
import { AnalysisService, ExplainRequestSchema } from "../proto";
import { hyphenated } from "../model/address";
import { rowsOf } from "../model/catalogue";
import { joinedRows } from "../model/setup";
import type { Study } from "../model/study";

/** A longer text goes to standard input, since systems limit the length of an argument. */
const MAX_ARGUMENT_LENGTH = 20_000;

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** `text` is one line of JSON or numbers, so it cannot end the document early. */
const hereDocument = (text: string) => `<<'END'\n${text}\nEND`;

function commandLine({ setup, written }: Study): string {
  const { problem, input = "" } = setup.written;
  // printf is part of the shell, so its argument may be of any length.
  if (problem) return `printf '%s\\n' ${quoted(input)} | stonewise judge ${quoted(problem)}`;
  const flags = setup.written.options.flatMap(({ name, value }) => {
    const option = setup.entry.options.find((each) => bare(each.name) === bare(name));
    const flag = `--${hyphenated(option?.name ?? name)}`;
    if (option?.placeholder !== "") return [flag, value.trim()];
    return bare(value) === "true" ? [flag] : [];
  });
  const moves = written.length > 0 ? ["--moves", written.join(",")] : [];
  const row = joinedRows(rowsOf(setup.game).map((values) => values.join(" ")));
  const rest = [...flags, ...moves].map(quoted);
  const words =
    row.length > MAX_ARGUMENT_LENGTH
      ? ["--file -", ...rest, hereDocument(row)]
      : [...row.split(" ").map(quoted), ...rest];
  // The command line takes a game file by its path.
  const game = setup.entry.group === "Game files" ? `${setup.entry.name}.lua` : setup.written.game;
  return ["stonewise explain", quoted(game), ...words].join(" ");
}

/** The server reads a name in any letter case and with any punctuation. */
const bare = (name: string) => name.toLowerCase().replace(/[-_ ]/g, "");

export function commands(study: Study): [name: string, command: string][] {
  const request = create(ExplainRequestSchema, { game: study.setup.game, moves: study.moves });
  const json = toJsonString(ExplainRequestSchema, request, { useProtoFieldName: true });
  const body = (stdin: string) => (json.length > MAX_ARGUMENT_LENGTH ? [stdin, hereDocument(json)] : [quoted(json)]);
  const token = hasToken() ? [`-H "authorization: Bearer $TOKEN"`] : [];
  const method = `${AnalysisService.typeName}/${AnalysisService.method.explain.name}`;
  const isEncrypted = serverUrl.protocol === "https:";
  const target = quoted(`${serverUrl.hostname}:${serverUrl.port || (isEncrypted ? 443 : 80)}`);
  const [data = "", ...input] = body("@");
  return [
    ["Command line", commandLine(study)],
    ["curl", ["curl", ...token, quoted(new URL(method, serverUrl).href), "--json", ...body("@-")].join(" ")],
    [
      "grpcurl",
      ["grpcurl", ...(isEncrypted ? [] : ["-plaintext"]), ...token, "-d", data, target, method, ...input].join(" "),
    ],
  ];
}
