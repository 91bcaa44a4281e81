package table

import "path"

// claims tells who owns each file and folder of the built site, so that no two things need the same name.
type claims struct {
	files, folders map[string]string
}

func (c claims) isTaken(file string) bool { return c.files[file]+c.folders[file] != "" }

// claim gives files to an owner, or else returns the owner that stands in the way.
func (c claims) claim(owner string, files ...string) (other string) {
	for _, file := range files {
		if other = c.files[file] + c.folders[file]; other != "" {
			return other
		}
		for dir := path.Dir(file); dir != "." && c.folders[dir] == ""; dir = path.Dir(dir) {
			if other = c.files[dir]; other != "" {
				return other
			}
		}
	}
	for _, file := range files {
		c.files[file] = owner
		for dir := path.Dir(file); dir != "." && c.folders[dir] == ""; dir = path.Dir(dir) {
			c.folders[dir] = owner
		}
	}
	return ""
}
