walk_through_dep = declare_dependency(
  link_with: static_library('walk-through', 'walk-through.c', 'walk-through-checks.c', dependencies: game_dep),
  dependencies: [game_dep, support_dep],
  include_directories: include_directories('..'),
)

test('games', executable('test-games', 'test-games.c', dependencies: walk_through_dep), kwargs: test_options)
