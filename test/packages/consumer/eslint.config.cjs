const percentguard = require('percentguard/eslint')

// Naming the plugin again is an error unless it is the same object.
module.exports = [percentguard.configs.recommended, { plugins: { percentguard } }]
