package code

import (
	"regexp"
	"slices"
	"strings"
)

// Manager is a package manager that npm commands can be shown for.
type Manager struct {
	// Name is its command, and Label its name as people write it.
	Name, Label string
	// run runs a package without installing it, as npx does.
	run string
	// commands and flags hold what it spells differently. A flag that maps to "" is dropped.
	commands, flags map[string]string
}

// Managers lists the tabs of an npm2yarn block.
var Managers = []Manager{
	{Name: "npm", Label: "npm"},
	{
		Name: "yarn", Label: "Yarn", run: "yarn dlx",
		commands: map[string]string{
			"ci": "install --frozen-lockfile", "run": "", "exec": "run", "update": "upgrade", "ls": "list",
			"view": "info", "explain": "why", "rebuild": "add --force",
		},
		flags: map[string]string{
			"--save": "", "-S": "", "--save-prod": "", "-P": "", "--save-dev": "--dev", "-D": "--dev",
			"--save-exact": "--exact", "-E": "--exact", "--save-optional": "--optional", "-O": "--optional",
			"--save-peer": "--peer", "--no-package-lock": "--no-lockfile", "--legacy-peer-deps": "",
		},
	},
	{
		Name: "pnpm", Label: "pnpm", run: "pnpm dlx",
		commands: map[string]string{"ci": "install --frozen-lockfile", "explain": "why"},
		flags:    map[string]string{"--save": "", "-S": "", "--no-package-lock": "--no-lockfile", "--legacy-peer-deps": ""},
	},
	{
		Name: "bun", Label: "Bun", run: "bun x",
		commands: map[string]string{
			"ci": "install --frozen-lockfile", "start": "run start", "stop": "run stop", "test": "run test",
			"exec": "x", "ls": "pm ls", "pack": "pm pack", "view": "info", "explain": "why", "rebuild": "add --force",
		},
		flags: map[string]string{
			"--save": "", "-S": "", "--save-prod": "", "-P": "", "--save-dev": "--dev", "-D": "--dev",
			"--save-exact": "--exact", "-E": "--exact", "--save-optional": "--optional", "-O": "--optional",
			"--save-peer": "--peer", "-g": "--global", "--no-package-lock": "--no-save", "--legacy-peer-deps": "",
		},
	},
}

var (
	// The groups are what precedes a command, its program, and its arguments.
	npmCommand = regexp.MustCompile(`(?m)((?:^|&&|\|\||;)[ \t]*(?:[$>] +|sudo +|\w+=\S* +)*)(np[mx])((?:[ \t]+(?:"[^"\n]*"|'[^'\n]*'|[^\s&|;#])+)*)(\w?)`)
	shellWord  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	aliases    = map[string]string{
		"i": "install", "add": "install", "un": "remove", "uninstall": "remove", "rm": "remove", "r": "remove",
		"run-script": "run", "t": "test", "up": "update", "upgrade": "update", "list": "ls", "x": "exec",
		"ln": "link", "rb": "rebuild", "info": "view", "show": "view", "why": "explain",
	}
	// shared commands are the same in every manager. Any that is neither these nor mapped stays npm's.
	shared = strings.Fields(`add audit create exec init install link ls outdated pack publish rebuild remove run
		start stop test unlink update view`)
)

// Convert rewrites the npm and npx commands in a script for the manager.
func (m Manager) Convert(script string) string {
	if m.run == "" {
		return script
	}
	return npmCommand.ReplaceAllStringFunc(script, func(found string) string {
		match := npmCommand.FindStringSubmatch(found)
		args := shellWord.FindAllString(match[3], -1)
		switch {
		case match[4] != "" || len(args) == 0:
			return found
		case match[2] == "npx":
			if args[0] == "-y" || args[0] == "--yes" {
				args = args[1:]
			}
			return match[1] + m.run + " " + strings.Join(args, " ")
		}
		if words := m.convert(args[0], args[1:]); words != nil {
			return match[1] + strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
		}
		return found
	})
}

// convert returns the words of the manager's command, or nil if it has none for this.
func (m Manager) convert(command string, args []string) []string {
	if full, ok := aliases[command]; ok {
		command = full
	}
	hasOperand := slices.ContainsFunc(args, func(arg string) bool { return arg[0] != '-' })
	switch {
	case command == "install" && hasOperand:
		command = "add"
	case command == "init" && hasOperand:
		command = "create"
	}
	// npm needs "--" before the arguments that it passes on; the others do not.
	if i := slices.Index(args, "--"); i >= 0 {
		args = slices.Delete(args, i, i+1)
	}
	words := []string{m.Name}
	if command == "add" || command == "install" || command == "remove" || command == "update" {
		for i, arg := range args {
			if m.Name == "yarn" && (arg == "-g" || arg == "--global") {
				words, args[i] = append(words, "global"), ""
			} else if flag, ok := m.flags[arg]; ok {
				args[i] = flag
			}
		}
	}
	spelling, mapped := m.commands[command]
	if !mapped && !slices.Contains(shared, command) {
		return nil
	}
	// "yarn add" is not the script named add.
	if !mapped || spelling == "" && (len(args) == 0 || slices.Contains(shared, args[0]) && args[0] != "start" && args[0] != "test") {
		spelling = command
	}
	return append(append(words, spelling), args...)
}
