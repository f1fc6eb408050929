import { BinaryReader } from "@bufbuild/protobuf/wire";
import { ConnectError } from "@connectrpc/connect";
import { ErrorReason } from "./proto";

/** Why the service refused a call. Undefined for a failure of the browser's or a proxy's. */
export function reasonOf(error: unknown): ErrorReason | undefined {
  const info = ConnectError.from(error).details.find((each) => "type" in each && each.type === "google.rpc.ErrorInfo");
  if (!(info?.value instanceof Uint8Array)) return undefined;
  // The reason is the message's first field.
  const reader = new BinaryReader(info.value);
  reader.tag();
  return ErrorReason[reader.string() as keyof typeof ErrorReason] ?? ErrorReason.UNSPECIFIED;
}
