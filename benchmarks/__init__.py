"""Speed and memory, each beside its peer or its budget. Run `python -m benchmarks [PART...]`."""
