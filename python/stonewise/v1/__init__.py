"""Typed gRPC stubs, generated from proto/. They need the extra [grpc]."""
