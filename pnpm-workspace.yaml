packages:
  - packages/*
  - bench
  - examples
  - test

# The packages name each other by plain versions, so that `npm pack` gives usable tarballs too.
linkWorkspacePackages: true

# Its binary comes in a package of its own, so its install script is not needed.
allowBuilds:
  esbuild: false
