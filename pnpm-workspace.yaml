packages:
  - go
  - packages/*
  - apps/*
  - tests
  - bench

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

# The site reads these four packages only for their declarations, so what they need at run time is left out:
# Jest, and two older majors of the whole toolkit.
overrides:
  "@remirror/dev>@remirror/pm": "-"
  "@remirror/dev>@remirror/react-core": "-"
  "@remirror/dev>prosemirror-dev-toolkit": "-"
  "@remirror/extension-file>@remirror/core": "-"
  "@remirror/extension-file>@remirror/extension-react-component": "-"
  "@remirror/extension-file>@remirror/pm": "-"
  "@remirror/extension-file>@remirror/react-core": "-"
  "@remirror/extension-file>@remirror/theme": "-"
  "@remirror/react-ssr>@remirror/core": "-"
  "@remirror/react-ssr>@remirror/extension-react-ssr": "-"
  "@remirror/react-ssr>@remirror/pm": "-"
  "jest-prosemirror>@testing-library/dom": "-"
  "jest-prosemirror>jest": "-"
  "jest-prosemirror>jest-matcher-utils": "-"
  "jest-prosemirror>test-keyboard": "-"
  # The tests run Cloudflare's parsers and request handler in Node, without its runtime.
  "@cloudflare/pages-shared>miniflare": "-"

# Each ships its binary as an optional dependency; its install script only checks that.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild

updateNotifier: false

# Puts octavo and octavoc in node_modules/.bin. As a dependency of the root, the package would make
# turbo run every task again after any change to it or to Go.
publicHoistPattern:
  - "@octavo/cli"
