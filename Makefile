# The front door. CMake does the building, and scripts/setup.sh installs what is missing.

# Only the command line sets BUILD: other tools, such as conda's compilers, export one of their own.
ifneq ($(origin BUILD),command line)
override BUILD = build
endif
PRESET ?= default
RUN ?= $(firstword $(wildcard results/latest) results/reference)
FUZZ_SECONDS ?= 600
JOBS ?= $(shell nproc)
export MAZEBENCH_BUILD = $(BUILD)
export PRESET NO_INSTALL
MAKEFLAGS += --no-print-directory
MAZEBENCH = "$(BUILD)/mazebench"

.NOTPARALLEL:
.PHONY: all bench stress counts languages styles test test-programs charts reproduce bench-generators bench-peers validate lint format \
	fuzz pictures reference package clean

all:
	@scripts/setup.sh build
	@cmake -S . -B "$(BUILD)" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(CMAKE_FLAGS) >/dev/null
	@echo "Building $(BUILD)/mazebench" >&2
	@cmake --build "$(BUILD)" --parallel $(JOBS)

need-%:
	@scripts/setup.sh build $*

bench: need-charts all
	@scripts/bench.sh $(ARGS)

stress bench-generators: need-charts all
	@$(MAZEBENCH) $@ $(ARGS)

counts: need-charts need-counts all
	@scripts/counts.sh $(ARGS)

languages: all
	@scripts/languages.sh

styles: all
	@scripts/styles.sh $(ARGS)

test-programs: need-test all
	@cmake --build "$(BUILD)" --parallel $(JOBS) --target tests

test: test-programs
	@ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error
	@scripts/skipped-tests.sh $(ALLOWED_SKIPS)

charts: need-charts all
	@for run in $(sort $(RUN) results/reference $(dir $(wildcard results/reference/*/*.csv))); do \
		$(MAZEBENCH) report "$$run" >/dev/null || exit; done

reproduce: need-charts need-counts all
	@scripts/reproduce.sh $(ARGS)

bench-peers: CMAKE_FLAGS += -DMAZEBENCH_PEERS=ON
bench-peers: need-charts need-peers all
	@scripts/bench-peers.sh $(ARGS)

validate: need-counts all
	@scripts/validate.sh
	@scripts/validate-gates.sh

lint: need-lint need-test need-peers
	@scripts/lint.sh

format: need-lint
	@scripts/lint.sh --fix

fuzz: need-fuzz need-test
	@scripts/fuzz.sh $(FUZZ_SECONDS)

pictures: all
	@scripts/pictures.sh

reference: CMAKE_FLAGS += -DMAZEBENCH_PEERS=ON
reference: need-charts need-counts need-peers all
	@scripts/reference.sh $(PARTS)

package: need-package all
	@scripts/package.sh

clean:
	@scripts/clean.sh
