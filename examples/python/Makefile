# Makes build/, a virtual environment that holds the libraries and the generated stubs.
PROTOS := $(wildcard ../../proto/stonewise/v1/*.proto)
PACKAGES = $$(build/bin/python -c 'import site; print(site.getsitepackages()[0])')

build/ready: requirements.txt $(PROTOS)
	python3 -m venv build
	build/bin/pip install --quiet --requirement requirements.txt
	build/bin/python -m grpc_tools.protoc --proto_path=../../proto \
		--python_out="$(PACKAGES)" --pyi_out="$(PACKAGES)" --grpc_python_out="$(PACKAGES)" $(PROTOS)
	touch $@
