packages:
  - packages/*

onlyBuiltDependencies:
  - better-sqlite3
