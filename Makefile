.PHONY: build test lint check submit bench fuzz

build:
	cargo build --release

test:
	cargo test

lint:
	cargo fmt --check
	rustfmt --check --edition 2024 src/reference/pieces/*.rs submit/short/*.rs submit/tuned/*.rs tests/solutions/contestant.rs
	cargo check --locked
	cargo clippy --all-targets -- -D warnings
	cargo clippy --lib --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --lib --document-private-items

# Our solver on all of testdata, with a verdict and a time for each file.
CHECK = cargo run --quiet --bin gridwalk -- check
check_formats = $(foreach name,$(2),$(CHECK) $(1) testdata/$(name) --format $(name:$(1)-%=%) &&) $(CHECK) $(1) testdata/$(1)
check:
	$(call check_formats,obstacle,uva929 euler083 aoc2021-15 leetcode2290 leetcode3286 matrix)
	$(call check_formats,wall-break,boj2206 boj14442 leetcode1293 cses1193 arc005c abc007c wall-break-matrix)
	$(call check_formats,merge-point,leetcode296 leetcode317 merge-point-matrix)

submit:
	cargo run --quiet --example submit

# `make bench ONLY=race/obstacle` runs the rows that start with that.
bench: submit
	cargo build
	for file in obstacle wall-break merge-point tuned/obstacle tuned/wall-break; do \
	    rustc -O --edition 2021 -o target/submit/$$file target/submit/$$file.rs || exit; \
	done
	cargo bench --bench race -- $(ONLY)

# Needs `cargo install cargo-fuzz`. RUSTC_BOOTSTRAP lets it run on a stable compiler.
FUZZ_SECONDS = 600
fuzz:
	mkdir -p target/fuzz/corpus
	cp fuzz/manifest.toml target/fuzz/Cargo.toml
	RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir target/fuzz --sanitizer none --debug-assertions readers \
	    target/fuzz/corpus testdata tests/pasted -- -max_total_time=$(FUZZ_SECONDS) -max_len=600 -timeout=5
