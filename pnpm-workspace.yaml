packages:
  - packages/*
  - samples

onlyBuiltDependencies:
  - better-sqlite3
