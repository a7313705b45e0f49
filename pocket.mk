# The pocket edition: Dice Night as a folder of static files, site/. Building it needs Node.

.PHONY: site pocket pocket-test pocket-lint

POCKET_TOOLS := pocket/node_modules/.package-lock.json

site: $(POCKET_TOOLS) pocket/.cache/has-wheel
	@node pocket/build/site.js

pocket: site
	@$(BIN)/python pocket/build/serve.py $(ARGS)

pocket-test: site .venv/has-browser
	$(BIN)/python -m pytest $(wildcard tests/pocket/test_*.py) $(ARGS)

$(POCKET_TOOLS): pocket/package.json pocket/package-lock.json
	@test -n "$(NPM)" || { echo "Building the pocket edition needs Node 20 or newer." >&2; exit 1; }
	cd pocket && npm ci --no-audit --no-fund --ignore-scripts

pocket/.cache/has-wheel: pocket/build/numpy.txt | .venv/has-pip
	rm -rf pocket/.cache/wheel
	$(BIN)/python -m pip download --quiet --disable-pip-version-check --require-hashes --no-deps \
		--only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32 \
		--requirement $< --dest pocket/.cache/wheel
	@touch $@
