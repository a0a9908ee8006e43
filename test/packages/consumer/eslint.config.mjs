import percentguard from 'percentguard/eslint'

export default [percentguard.configs.recommended]
