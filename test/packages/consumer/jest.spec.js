test('the guard works under Jest', async () => {
  const answers = await require('./job.cjs')(require('./entries.cjs'))
  expect(answers.split('\n')).toEqual(Array(5).fill('disguised-path /s?q=5%25'))
})
