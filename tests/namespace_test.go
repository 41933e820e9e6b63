//go:build linux

package tests

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const insideVariable = "LUZHENG_TEST_NAMESPACE"

// isolate runs a test again in a child process with mounts and a network of its own, where only loopback exists.
// It reports whether the caller is that child. If not, done says whether the system allowed one.
func isolate(t *testing.T) (inside, done bool) {
	t.Helper()
	if os.Getenv(insideVariable) != "" {
		if err := raiseLoopback(); err != nil {
			t.Skip(err)
		}
		return true, false
	}
	binary, err := program()
	check(t, err)
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), insideVariable+"=1", "LUZHENG_BINARY="+binary)
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	printed, err := child.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		t.Fatalf("%s", printed)
	} else if err != nil || bytes.Contains(printed, []byte("--- SKIP")) {
		t.Logf("no namespaces here: %v %s", err, printed)
		return false, false
	}
	t.Logf("%s", printed)
	return false, true
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, _ := unix.NewIfreq("lo") // it fails only for a long name
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
