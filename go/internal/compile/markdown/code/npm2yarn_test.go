package code_test

import (
	"testing"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/code"
)

func TestConvert(t *testing.T) {
	for _, row := range [][4]string{
		{"npm install", "yarn install", "pnpm install", "bun install"},
		{"npm i --save a b", "yarn add a b", "pnpm add a b", "bun add a b"},
		{"npm i -D x", "yarn add --dev x", "pnpm add -D x", "bun add --dev x"},
		{"npm install -g x # once", "yarn global add x # once", "pnpm add -g x # once", "bun add --global x # once"},
		{"npm install \\\n  a", "yarn add \\\n  a", "pnpm add \\\n  a", "bun add \\\n  a"},
		{"npm uninstall x", "yarn remove x", "pnpm remove x", "bun remove x"},
		{"npm ci", "yarn install --frozen-lockfile", "pnpm install --frozen-lockfile", "bun install --frozen-lockfile"},
		{"npm run build -- --out 'a  b'", "yarn build --out 'a  b'", "pnpm run build --out 'a  b'", "bun run build --out 'a  b'"},
		{"npm run add", "yarn run add", "pnpm run add", "bun run add"},
		{"$ cd a && CI=1 npm t", "$ cd a && CI=1 yarn test", "$ cd a && CI=1 pnpm test", "$ cd a && CI=1 bun run test"},
		{"npm init site@latest a", "yarn create site@latest a", "pnpm create site@latest a", "bun create site@latest a"},
		{"npx -y tool a", "yarn dlx tool a", "pnpm dlx tool a", "bun x tool a"},
		{"npm doctor\n# npm i\nnpmx i", "npm doctor\n# npm i\nnpmx i", "npm doctor\n# npm i\nnpmx i", "npm doctor\n# npm i\nnpmx i"},
	} {
		for i, manager := range code.Managers {
			if got := manager.Convert(row[0]); got != row[i] {
				t.Errorf("%q for %s is %q, want %q", row[0], manager.Name, got, row[i])
			}
		}
	}
}
