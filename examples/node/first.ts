import { credentials, loadPackageDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import type { ProtoGrpcType } from "./build/types/analysis_service.js";

const options = { includeDirs: ["proto"], keepCase: true, longs: String, enums: String, defaults: true };
const protos = loadPackageDefinition(loadSync("stonewise/v1/analysis_service.proto", options));
const { AnalysisService } = (protos as unknown as ProtoGrpcType).stonewise.v1;
const service = new AnalysisService(process.env.STONEWISE_ADDRESS ?? "localhost:50051", credentials.createInsecure());
service.Solve({ game: { split_row: { values: [7, 3, 4, 5, 6, 6] } } }, (error, reply) => {
  console.log(error ?? reply?.outcome?.value);
});
