// Reads the details of a failed call.
import { Metadata, type ServiceError } from "@grpc/grpc-js";
import protobuf from "protobufjs";

interface Details {
  Status: { details: { type_url: string; value: Uint8Array }[] };
  ErrorInfo: { reason: string };
  BadRequest: { fieldViolations: { field: string; description: string }[] };
}

const types = protobuf.loadSync(`${import.meta.dirname}/../status.proto`);

function decode<Name extends keyof Details>(name: Name, bytes: Uint8Array): Details[Name] {
  return types.lookupType(name).decode(bytes) as unknown as Details[Name];
}

export function isServiceError(error: unknown): error is ServiceError {
  return error instanceof Error && "metadata" in error && error.metadata instanceof Metadata;
}

/** The detail of this type, if the server sent one. */
export function detail<Name extends keyof Details>(error: ServiceError, name: Name): Details[Name] | undefined {
  const [status] = error.metadata.get("grpc-status-details-bin");
  if (!(status instanceof Uint8Array)) return undefined;
  const found = decode("Status", status).details.find((any) => any.type_url.endsWith(`/google.rpc.${name}`));
  return found && decode(name, found.value);
}
