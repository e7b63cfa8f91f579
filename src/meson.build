# A folder may use only those above it; tests/test-layers.c enforces that.
subdir('base')
subdir('map')

subdir('formula')

subdir('rules')

subdir('scenario')

subdir('ledger')

subdir('game')

subdir('render')

subdir('exchange')

subdir('cli')

subdir('app')
