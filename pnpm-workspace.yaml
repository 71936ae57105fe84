packages:
  - server
  - shared
  - web
  - e2e

allowBuilds:
  better-sqlite3: false
