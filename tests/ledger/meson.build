program = executable('test-ledger', 'test-ledger.c', dependencies: [support_dep, ledger_dep])
test('ledger', program, suite: 'ledger', kwargs: test_options)
