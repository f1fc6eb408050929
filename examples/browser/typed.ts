// The official Connect client for the web, over both protocols that a browser can speak.
import { ConnectError, Code, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { AnalysisService } from "./build/stonewise/v1/analysis_service_pb.js";

function show(line: string): void {
  document.body.appendChild(document.createElement("p")).textContent = line;
}

for (const createTransport of [createConnectTransport, createGrpcWebTransport]) {
  const service = createClient(AnalysisService, createTransport({ baseUrl: "http://localhost:50051" }));
  const game = { kind: { case: "splitRow" as const, value: { values: [7n, 3n, 4n, 5n, 6n, 6n] } } };
  const { outcome } = await service.solve({ game }, { timeoutMs: 30_000 });
  show(`value ${outcome?.value}`);
  for await (const { rounds } of service.replay({ game })) {
    for (const round of rounds) show(`gain ${round.gain}`);
  }

  await service.solve({}).catch((error: unknown) => {
    const { code, details } = ConnectError.from(error);
    show(`${Code[code]} with ${details.length} details`);
  });
}
