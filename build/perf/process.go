//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// process is a running program, with all that it starts.
type process struct{ *exec.Cmd }

func start(c *exec.Cmd) (process, error) { return process{c}, c.Start() }

func (p process) stop() {
	_ = p.Process.Signal(syscall.SIGTERM) // it may have ended
	defer time.AfterFunc(20*time.Second, func() { _ = p.Process.Kill() }).Stop()
	_ = p.Wait()
}

func (p process) file(name string) string { return fmt.Sprintf("/proc/%d/%s", p.Process.Pid, name) }

// family returns the folders under /proc of a process and its descendants.
func family(pid string) []string {
	dirs := []string{"/proc/" + pid}
	lists, _ := filepath.Glob(dirs[0] + "/task/*/children")
	for _, list := range lists {
		for _, child := range strings.Fields(read(list)) {
			dirs = append(dirs, family(child)...)
		}
	}
	return dirs
}

// busy is how long the family's threads have run or waited to, and whether one is running or waiting for the disk now.
func (p process) busy() (total time.Duration, active bool) {
	for _, dir := range family(strconv.Itoa(p.Process.Pid)) {
		threads, _ := filepath.Glob(dir + "/task/*")
		for _, thread := range threads {
			var ran, waited time.Duration
			_, _ = fmt.Sscan(read(thread+"/schedstat"), &ran, &waited)
			stat := read(thread + "/stat")
			total, active = total+ran+waited, active || strings.Contains(stat, ") R ") || strings.Contains(stat, ") D ")
		}
	}
	return total, active
}

// proportional is the family's memory in KB, with each shared page divided among those that share it.
func (p process) proportional() (kb int) {
	for _, dir := range family(strconv.Itoa(p.Process.Pid)) {
		kb += number(field(dir+"/smaps_rollup", "Pss"))
	}
	return kb
}

// resetPeak makes Linux forget the highest memory so far of the process with this clear_refs file.
func resetPeak(file string) error { return os.WriteFile(file, []byte("5"), 0) }

// watchMachine returns a function that describes the machine, and how much of it others have used since this call.
func watchMachine() func() string {
	busy := func() float64 {
		var own, children syscall.Rusage
		_, _ = syscall.Getrusage(syscall.RUSAGE_SELF, &own), syscall.Getrusage(syscall.RUSAGE_CHILDREN, &children)
		var user, nice, system float64
		_, _ = fmt.Sscanf(read("/proc/stat"), "cpu %f %f %f", &user, &nice, &system)
		return (user+nice+system)/100 - float64(own.Utime.Nano()+own.Stime.Nano()+children.Utime.Nano()+children.Stime.Nano())/1e9
	}
	started, before := time.Now(), busy()
	return func() string {
		share := max(0, busy()-before) / time.Since(started).Seconds() / float64(runtime.NumCPU())
		return fmt.Sprintf("%d cores of %s, of which other work took at most %.0f%%.", runtime.NumCPU(), field("/proc/cpuinfo", "model name"), 100*share)
	}
}

// read gives nothing for a process that has just ended.
func read(file string) string {
	text, _ := os.ReadFile(file)
	return string(text)
}

// field is the value of a line such as "Pss: 12 kB", without the unit.
func field(file, name string) string {
	if found := regexp.MustCompile(`(?m)^` + name + `\s*:\s*(.*?)( kB)?$`).FindStringSubmatch(read(file)); found != nil {
		return found[1]
	}
	return ""
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
