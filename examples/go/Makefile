# Builds the programs into build/ from Debian's Go libraries, which are a GOPATH rather than modules.
export GO111MODULE := off
export GOPATH := $(CURDIR)/build:/usr/share/gocode
PROTOS := $(wildcard ../../proto/stonewise/v1/*.proto)

.PHONY: all lint
all: build/labeller build/first build/production

build/stubs: $(PROTOS)
	mkdir -p build/src
	protoc --proto_path=../../proto --go_out=build/src --go-grpc_out=build/src $(PROTOS)
	touch $@

build/labeller: $(wildcard *.go) build/stubs
	go build -o $@ .

build/%: %/main.go build/stubs
	go build -o $@ ./$*

lint: all
	! gofmt -d *.go */main.go | grep .
	go vet . ./first ./production
