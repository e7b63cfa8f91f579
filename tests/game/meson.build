trial_dep = declare_dependency(
  link_with: static_library('trial', 'trial.c', dependencies: walk_through_dep),
  dependencies: [walk_through_dep, exchange_dep],
)

test('faults', executable('test-faults', 'test-faults.c', 'faulty-vfs.c', dependencies: trial_dep), kwargs: test_options)

foreach name : ['amend', 'campaign', 'game-commands', 'game-files', 'kills', 'random-play', 'secrets', 'twin']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: trial_dep), kwargs: test_options)
endforeach
