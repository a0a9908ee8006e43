packages:
  - packages/*
  - bench
  - examples
  - test

# The packages name each other by plain versions, so that `npm pack` gives usable tarballs too.
linkWorkspacePackages: true

# The binary of each comes in a package of its own, so no install script is needed.
allowBuilds:
  bun: false
  deno: false
  esbuild: false
  workerd: false

# Nest pins its own Fastify, and the types of two copies do not fit each other.
overrides:
  "@nestjs/platform-fastify>fastify": ^5.12.10
