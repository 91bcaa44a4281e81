packages:
  - go
  - packages/*
  - apps/*
  - tests

catalog:
  "@tanstack/react-virtual": ^3.15.4
  "@types/node": ^20.19.0
  "@types/react": ^19.2.0
  "@types/react-dom": ^19.2.0
  react: ^19.3.1
  react-dom: ^19.3.1
  react-router-dom: ^7.18.8
  typescript: ~5.9.3

# Remirror's peer ranges stop at React 18, and it works under 19.
peerDependencyRules:
  allowedVersions:
    "@types/react": "19"
    "@types/react-dom": "19"
    react: "19"
    react-dom: "19"

updateNotifier: false
