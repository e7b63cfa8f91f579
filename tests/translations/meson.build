program = executable('test-german', 'test-german.c', dependencies: support_dep)
test('german', program, suite: 'translations', kwargs: test_options)
