# The C library and the npm package, as in docs/embedding.md, and the site of docs/site.md.

# Which shipped networks are built in: make lib WEIGHTS="classic-2 duel-2"
SHIPPED := $(patsubst src/azul_fast/weights/network-%.npz,%,$(wildcard src/azul_fast/weights/network-*.npz))
WEIGHTS ?= $(SHIPPED)
PREFIX ?= /usr/local
EMXX ?= em++
JOBS ?= $(or $(AZUL_FAST_BUILD_JOBS),$(shell getconf _NPROCESSORS_ONLN))

VERSION := $(shell sed -n 's/^__version__ = "\(.*\)"/\1/p' src/azul_fast/_base/version.py)
ABI := $(shell sed -n 's/^.define AZUL_ABI_VERSION //p' csrc/api/azul.h)
API := $(wildcard csrc/api/*.cpp)
# Contracted floating point would make searches differ from Python's.
COMMON := -std=c++20 -Icsrc -Wall -Wextra -Wno-psabi -ffp-contract=off -MMD -MP -DAZUL_VERSION='"$(VERSION)"'

.PHONY: lib lib-files install-lib wasm wasm-files site site-files always
.SECONDARY: $(SHIPPED:%=build/packed/%)

build/packed/%: src/azul_fast/weights/network-%.npz src/azul_fast/_storage/packed.py | build
	@mkdir -p $(@D)
	@$(BIN)/azul-fast pack --force $< $@

# The C library. It shares the core's objects with the Python module, whose build lists them.

LIB ?= build/lib
API_BUILD ?= build/api
CORE_OBJECTS ?= $(shell cat build/core-objects.txt 2>/dev/null)
LIB_FLAGS ?= -O1 -DNDEBUG
LIB_OBJECTS = $(CORE_OBJECTS) $(API:csrc/api/%.cpp=$(API_BUILD)/%.o)

ifeq ($(shell uname),Darwin)
SHARED := libazul.$(ABI).dylib
LINK_NAME := libazul.dylib
SHARED_FLAGS := -dynamiclib -install_name @rpath/$(SHARED) -Wl,-exported_symbol,'_azul_*'
RUNTIME := -lc++
else
SHARED := libazul.so.$(ABI)
LINK_NAME := libazul.so
SHARED_FLAGS := -shared -Wl,-soname,$(SHARED) -Wl,--version-script,csrc/api/exports.map
RUNTIME := -lstdc++ -lm -pthread
endif

lib: build
	@test -f build/core-objects.txt || $(BIN)/python setup.py --quiet build_ext --inplace
	@$(MAKE) --no-print-directory --silent --jobs $(JOBS) lib-files

lib-files: $(addprefix $(LIB)/,$(SHARED) libazul.a azul.h azul.pc)

$(API_BUILD)/built-in.txt: always
	@mkdir -p $(@D)
	@echo $(WEIGHTS) | cmp -s - $@ || echo $(WEIGHTS) > $@

$(API_BUILD)/built-in: $(API_BUILD)/built-in.txt $(WEIGHTS:%=build/packed/%)
	cat /dev/null $(WEIGHTS:%=build/packed/%) > $@

$(API_BUILD)/weights.o: $(API_BUILD)/built-in
$(API_BUILD)/rules.o: src/azul_fast/_base/version.py

$(API_BUILD)/%.o: csrc/api/%.cpp
	@mkdir -p $(@D)
	@echo $<
	$(CXX) $(COMMON) $(LIB_FLAGS) -fPIC -fvisibility=hidden -DAZUL_BUILT_IN='"$(API_BUILD)/built-in"' -c $< -o $@

$(LIB)/$(SHARED): $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(CXX) $(LIB_FLAGS) $(SHARED_FLAGS) -pthread $^ -o $@
	ln -sf $(SHARED) $(LIB)/$(LINK_NAME)

# Files of one name come from several folders, so they are appended and never replaced.
$(LIB)/libazul.a: $(LIB_OBJECTS)
	@mkdir -p $(@D)
	rm -f $@
	$(AR) qcs $@ $^

$(LIB)/azul.h: csrc/api/azul.h
	@mkdir -p $(@D)
	cp $< $@

# Prints the pkg-config file, for the header in $(1) and the libraries in $(2).
pkg_config = printf '%s\n' 'includedir=$(1)' 'libdir=$(2)' '' 'Name: azul' \
  'Description: An engine for the Azul family of board games' 'Version: $(VERSION)' \
  'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lazul' 'Libs.private: $(RUNTIME)'

$(LIB)/azul.pc: src/azul_fast/_base/version.py embedding.mk
	@mkdir -p $(@D)
	$(call pkg_config,$${pcfiledir},$${pcfiledir}) > $@

install-lib: lib
	mkdir -p "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	install -m 644 $(LIB)/azul.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(LIB)/libazul.a $(LIB)/$(SHARED) "$(DESTDIR)$(PREFIX)/lib"
	ln -sf $(SHARED) "$(DESTDIR)$(PREFIX)/lib/$(LINK_NAME)"
	$(call pkg_config,$${pcfiledir}/../../include,$${pcfiledir}/..) > "$(DESTDIR)$(PREFIX)/lib/pkgconfig/azul.pc"

# The npm package.

WASM := build/wasm
WASM_SOURCES := $(shell find csrc -name '*.cpp' | grep -Ev '/(bind|coach|page|site)/' | sort)
WASM_OBJECTS := $(WASM_SOURCES:csrc/%.cpp=build/wasm-objects/%.o)
WASM_FLAGS := -msimd128 -mnontrapping-fptoint -fwasm-exceptions -DNDEBUG
OPEN := (
COMMA := ,
EXPORTS = $(shell grep -o 'azul_[a-z_]*$(OPEN)' csrc/api/azul.h | sed 's/^/_/' | tr '$(OPEN)' , | tr -d '\n')_malloc,_free

wasm site: build
	@command -v $(EMXX) >/dev/null || { \
	  echo "make $@ needs Emscripten 4 or newer, and '$(EMXX)' is missing. Install it, as with" \
	    "micromamba install -c conda-forge emscripten=4.0, or name it: make $@ EMXX=/path/to/em++" >&2; exit 1; }
	@$(MAKE) --no-print-directory --silent --jobs $(JOBS) $@-files

wasm-files: $(WASM)/core.js $(WASM)/LICENSE $(patsubst js/%,$(WASM)/%,$(wildcard js/*)) \
  $(SHIPPED:%=$(WASM)/weights/%.bin)

# Every byte is downloaded, so only what a search runs is optimized for speed. It is linked first,
# since the linker keeps the first copy of an inline function.
HOT := edition state features policies greedy_policy network board_view boards moves situation model round value
HOT_OBJECTS := $(filter $(HOT:%=\%/%.o),$(WASM_OBJECTS))
OPTIMIZE = $(if $(filter $@,$(HOT_OBJECTS)),-O2,-Oz)

build/wasm-objects/api/rules.o: src/azul_fast/_base/version.py

build/wasm-objects/%.o: csrc/%.cpp
	@mkdir -p $(@D)
	@echo $<
	$(EMXX) $(COMMON) $(WASM_FLAGS) $(OPTIMIZE) -c $< -o $@

# Linking at -O2 would run Binaryen, and conda-forge's is too old for its Emscripten.
link_wasm = $(EMXX) $(WASM_FLAGS) -O1 -Wl,--strip-all,--compress-relocations $(filter %.o,$^) -o $@ \
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 \
  -sENVIRONMENT=$(1) -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB \
  -sEXPORTED_FUNCTIONS=$(2) -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,addFunction,removeFunction

$(WASM)/core.js: $(HOT_OBJECTS) $(WASM_OBJECTS) embedding.mk
	@mkdir -p $(@D)
	$(call link_wasm,web$(COMMA)worker$(COMMA)node,$(EXPORTS))

# Gzipped, but not named .gz, which some hosts would unpack on the way. Weights repeat only in runs
# of zeros, and looking for nothing else makes them 7% smaller.
$(WASM)/weights/%.bin: build/packed/%
	@mkdir -p $(@D)
	$(BIN)/python -c 'import sys, zlib; z = zlib.compressobj(wbits=31, strategy=zlib.Z_RLE); \
	  sys.stdout.buffer.write(z.compress(sys.stdin.buffer.read()) + z.flush())' < $< > $@

$(WASM)/package.json: js/package.json src/azul_fast/_base/version.py
	@mkdir -p $(@D)
	sed 's/"version": "0.0.0"/"version": "$(VERSION)"/' $< > $@

$(WASM)/LICENSE: LICENSE
	@mkdir -p $(@D)
	cp $< $@

$(WASM)/%: js/%
	@mkdir -p $(@D)
	cp $< $@

# The static site. Only each edition's edition.cpp is compiled again, to keep its views and reviews.

SITE ?= build/site
SITE_CORE := build/site-objects
SITE_SOURCES := $(wildcard csrc/editions/*/edition.cpp csrc/coach/*.cpp csrc/page/*.cpp csrc/site/*.cpp)
SITE_OBJECTS := $(SITE_SOURCES:csrc/%.cpp=$(SITE_CORE)/%.o)
SITE_EXPORTS := _page_push,_page_nest,_page_answer,_azul_weights_load,_malloc,_free

site-files: $(SITE_CORE)/core.js $(SHIPPED:%=$(WASM)/weights/%.bin)
	$(BIN)/python scripts/build_site.py $(SITE_CORE) $(WASM)/weights "$(SITE)"

$(SITE_CORE)/%.o: csrc/%.cpp
	@mkdir -p $(@D)
	@echo $<
	$(EMXX) $(COMMON) $(WASM_FLAGS) -DAZUL_SITE $(if $(filter %/edition.o,$@),-O2,-Os) -c $< -o $@

$(SITE_CORE)/core.js: $(SITE_OBJECTS) $(filter-out %/edition.o,$(HOT_OBJECTS) $(WASM_OBJECTS)) embedding.mk
	$(call link_wasm,worker,$(SITE_EXPORTS))

-include $(wildcard $(API_BUILD)/*.d $(WASM_OBJECTS:.o=.d) $(SITE_OBJECTS:.o=.d))
