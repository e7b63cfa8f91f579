# `./dev bench NAME` runs the benchmark called NAME. Each prints its figures.
benchmark('canvas', executable('bench-canvas', 'bench-canvas.c', dependencies: app_dep), timeout: 600)
