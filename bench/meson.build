# `./dev bench NAME` runs the benchmark called NAME. Each prints its figures.
