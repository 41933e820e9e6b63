//go:build linux

package tests

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The day is watched in two ways, each where the system allows it. strace lists the program's calls on sockets.
// In a network of the test's own, the kernel counts each packet that finds no route, and each datagram, such as a name's look-up.
func TestADayWithNoModelStaysOnThisMachine(t *testing.T) {
	t.Parallel()
	inside, done := isolate(t)
	if done {
		return
	}
	o := newOffice(t)
	log := filepath.Join(t.TempDir(), "calls")
	tracer := []string{"strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=bind,connect,sendto,sendmsg,sendmmsg", "-e", "signal=none", "-A", "-o", log}
	traced := exec.CommandContext(t.Context(), tracer[0], append(tracer[1:], "true")...).Run() == nil
	if traced {
		o = o.through(tracer...)
	} else if !inside {
		t.Skip("it needs strace or user namespaces")
	}

	s := o.serve()
	readBack(s, workDay(s))
	s.ask("生成今天的交通日报")
	s.try("ask", object{"query": "帮我看看最近有什么值得注意的"}) // a model would be asked
	s.call("modelSettings", nil)
	s.stop()
	o.run("ask", "--out", o.desk("案件.xlsx"), totalsQuestion)
	o.run("restore", o.run("backup").text("path"))
	o.run("doctor")

	if traced {
		calls := regexp.MustCompile(`(?m)^.*AF_INET.*$`).FindAllString(read(t, log), -1)
		for _, call := range calls {
			if !strings.Contains(call, " bind(") || !strings.Contains(call, `127.0.0.1"`) && !strings.Contains(call, `"::1"`) {
				t.Error(call)
			}
		}
		if t.Logf("the calls with an internet address: %q", calls); calls == nil {
			t.Error("strace did not see the server's own address")
		}
	}
	if inside {
		counts := packetCounts(t)
		for _, name := range []string{"IpOutNoRoutes", "Ip6OutNoRoutes", "UdpOutDatagrams", "Udp6OutDatagrams", "TcpAttemptFails"} {
			if count := counts[name]; count != "0" && count != "" {
				t.Errorf("%s is %s", name, count)
			}
		}
		if opened := counts["TcpPassiveOpens"]; opened == "0" || opened == "" || opened != counts["TcpActiveOpens"] {
			t.Errorf("%s connections were opened, and %s reached the server", counts["TcpActiveOpens"], opened)
		}
	}
}

// packetCounts reads the counters of this process's network. Those of IPv6 may be absent.
func packetCounts(t *testing.T) map[string]string {
	counts, lines := map[string]string{}, strings.Split(read(t, "/proc/net/snmp"), "\n")
	for i := 0; i+1 < len(lines); i += 2 {
		names, values := strings.Fields(lines[i]), strings.Fields(lines[i+1])
		for j := 1; j < len(names); j++ {
			counts[strings.TrimSuffix(names[0], ":")+names[j]] = values[j]
		}
	}
	for line := range strings.Lines(contentOf("/proc/net/snmp6")) {
		pair := strings.Fields(line)
		counts[pair[0]] = pair[1]
	}
	return counts
}
