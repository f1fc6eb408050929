# Generates the API's types, checks the program against them and bundles it, all into build/.
PROTOS := $(wildcard ../../proto/stonewise/v1/*.proto)

build/typed.js: typed.ts tsconfig.json $(PROTOS) node_modules/.package-lock.json
	mkdir -p build
	protoc --proto_path=../../proto --plugin=node_modules/.bin/protoc-gen-es --es_out=build \
		--es_opt=target=ts,import_extension=js $(PROTOS)
	npx tsc
	npx esbuild typed.ts --bundle --format=esm --log-level=warning --outfile=$@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

.PHONY: lint
lint: build/typed.js
	npx eslint .
