# A workspace of its own, so that `npm start` and `npm test` never install the peers.
packages: []

allowBuilds:
  msgpackr-extract: false
