# Generates the API's types and compiles the program, both into build/.
PROTOS := $(wildcard ../../proto/stonewise/v1/*.proto)

build/backend.js: $(wildcard *.ts) tsconfig.json build/types/analysis_service.ts
	npx tsc

# The options must match those that client.ts loads the protos with.
build/types/analysis_service.ts: $(PROTOS) node_modules/.package-lock.json
	npx proto-loader-gen-types --keepCase --longs=String --enums=String --defaults \
		--grpcLib=@grpc/grpc-js --importFileExtension=.js --includeDirs=../../proto --outDir=build/types \
		-- stonewise/v1/analysis_service.proto

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

.PHONY: lint
lint: build/backend.js
	npx eslint .
