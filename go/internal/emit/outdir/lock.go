package outdir

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockFile       = "lock"
	lockRetryDelay = 50 * time.Millisecond
)

// acquire makes the work folder and waits until it holds its lock.
func acquire(ctx context.Context, work string, onWait func()) (*flock.Flock, error) {
	for {
		if err := makeWorkFolder(work); err != nil {
			return nil, err
		}
		lock := flock.New(filepath.Join(work, lockFile), flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if locked && isCurrent(lock) {
			return lock, nil
		}
		_ = lock.Unlock()
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if onWait != nil {
			onWait()
			onWait = nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lockRetryDelay):
		}
	}
}

// makeWorkFolder does not mind another build making the folder and removing it again meanwhile.
func makeWorkFolder(work string) error {
	if err := os.MkdirAll(filepath.Dir(work), 0o777); err != nil {
		return err
	}
	err := os.Mkdir(work, 0o700) // It holds text that is not published yet.
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	if info, statErr := os.Lstat(work); statErr == nil && !info.IsDir() {
		return err
	}
	return nil
}

// isCurrent is false if the last holder removed the file between our opening and our locking it.
func isCurrent(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// releaseAndRemove also removes the work folder, unless another build has begun to use it.
func releaseAndRemove(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil {
		// Windows removes no file that is open, and so none that another build holds either.
		_ = os.Remove(lock.Path())
	}
	_ = os.Remove(filepath.Dir(lock.Path()))
}
