package outdir

import "golang.org/x/sys/windows"

// accessRules describes who may use a folder.
func accessRules(dir string) (string, bool) {
	rules, err := windows.GetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, windows.DACL_SECURITY_INFORMATION)
	if err != nil {
		return "", false
	}
	return rules.String(), true
}

// isForeign is false, since each user has a temporary folder of their own.
func isForeign(string) bool { return false }
