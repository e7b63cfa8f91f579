formula_lib = static_library(
  'formula',
  'arena.c',
  'builtins-choice.c',
  'builtins-game.c',
  'builtins-list.c',
  'builtins-number.c',
  'builtins.c',
  'calendar.c',
  'checker.c',
  'expression.c',
  'fraction.c',
  'lexer.c',
  'machine.c',
  'parser.c',
  'type.c',
  'value-text.c',
  'value.c',
  'working.c',
  dependencies: base_dep,
)

formula_dep = declare_dependency(link_with: formula_lib, dependencies: base_dep)
