packages:
  - packages/*
  - examples
  - test

# The packages name each other by plain versions, so that `npm pack` gives usable tarballs too.
linkWorkspacePackages: true
