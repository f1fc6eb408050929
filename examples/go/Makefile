# Builds build/labeller from Debian's Go libraries, which are a GOPATH rather than modules.
export GO111MODULE := off
export GOPATH := $(CURDIR)/build:/usr/share/gocode
PROTOS := $(wildcard ../../proto/stonewise/v1/*.proto)

build/labeller: $(wildcard *.go) $(PROTOS)
	mkdir -p build/src
	protoc --proto_path=../../proto --go_out=build/src --go-grpc_out=build/src $(PROTOS)
	go build -o $@ .

.PHONY: lint
lint: build/labeller
	! gofmt -d *.go | grep .
	go vet .
