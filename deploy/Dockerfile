# From the top of the repository: docker build --file deploy/Dockerfile --tag stonewise:0.1.0 .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/stonewise /usr/local/bin/stonewise
# A number, so that Kubernetes can verify runAsNonRoot.
USER 65532:65532
# The default, loopback, cannot be reached from outside a container.
ENV STONEWISE_LISTEN=0.0.0.0:50051
EXPOSE 50051
HEALTHCHECK --interval=10s --timeout=10s CMD ["stonewise", "health"]
ENTRYPOINT ["stonewise"]
CMD ["serve"]
