// The connection to stonewise, with promises in place of callbacks.
import { credentials, loadPackageDefinition, type requestCallback } from "@grpc/grpc-js";
import { loadSync, type MessageTypeDefinition } from "@grpc/proto-loader";
import type { ProtoGrpcType } from "./build/types/analysis_service.js";
import type { Move } from "./build/types/stonewise/v1/Move.js";
import type { ReplayRequest } from "./build/types/stonewise/v1/ReplayRequest.js";
import type { ReplayResponse__Output } from "./build/types/stonewise/v1/ReplayResponse.js";

const definition = loadSync("stonewise/v1/analysis_service.proto", {
  includeDirs: [`${import.meta.dirname}/../../../proto`],
  keepCase: true,
  longs: String, // Values reach 10^18, which a number cannot hold exactly.
  enums: String,
  defaults: true,
});
const { AnalysisService } = (loadPackageDefinition(definition) as unknown as ProtoGrpcType).stonewise.v1;
const service = new AnalysisService(process.env.STONEWISE_ADDRESS ?? "localhost:50051", credentials.createInsecure());

/* eslint-disable @typescript-eslint/unbound-method -- promised() calls each method on the service. */
export const listGames = promised(service.ListGames);
export const generate = promised(service.Generate);
export const solve = promised(service.Solve);
export const explain = promised(service.Explain);
export const chooseMove = promised(service.ChooseMove);
export const review = promised(service.Review);

export const replay = (request: ReplayRequest): AsyncIterable<ReplayResponse__Output> => service.Replay(request);

/** The Move that the JSON spells, if any. Whether it is legal is for the server to say. */
export function parseMove(json: string): Move | undefined {
  const codec = definition["stonewise.v1.Move"] as MessageTypeDefinition<Move, Move>;
  try {
    return codec.deserialize(codec.serialize(JSON.parse(json) as Move));
  } catch {
    return undefined;
  }
}

function promised<Request, Reply>(
  method: (request: Request, done: requestCallback<Reply>) => unknown,
): (request: Request) => Promise<Reply> {
  return (request) =>
    new Promise((resolve, reject) => {
      method.call(service, request, (error, reply) => (error ? reject(error) : resolve(reply!)));
    });
}
