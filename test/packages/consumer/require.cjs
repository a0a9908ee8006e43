require('./job.cjs')(require('./entries.cjs')).then(console.log)
