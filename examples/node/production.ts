// One call with TLS, a token, a deadline and retries. Arguments: TARGET CA_FILE POLICY_FILE.
import { readFileSync } from "node:fs";
import { credentials, loadPackageDefinition, Metadata } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import type { ProtoGrpcType } from "./build/types/analysis_service.js";

const [target, caFile, policyFile] = process.argv.slice(2);
const options = { includeDirs: ["proto"], keepCase: true, longs: String, enums: String, defaults: true };
const protos = loadPackageDefinition(loadSync("stonewise/v1/analysis_service.proto", options));
const { AnalysisService } = (protos as unknown as ProtoGrpcType).stonewise.v1;

const service = new AnalysisService(target, credentials.createSsl(readFileSync(caFile)), {
  "grpc.service_config": readFileSync(policyFile, "utf8"),
  "grpc.per_rpc_retry_buffer_size": 128 << 20,
});
const headers = new Metadata();
headers.set("authorization", `Bearer ${process.env.STONEWISE_TOKEN}`);
const request = { game: { split_row: { values: [7, 3, 4, 5, 6, 6] } } };
service.Solve(request, headers, { deadline: Date.now() + 30_000 }, (error, reply) => {
  if (error) throw error;
  console.log(reply?.outcome?.value);
});
