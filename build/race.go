package main

import "context"

var raceTasks = []task{{"race", "run the test of many clients at once, and the service's tests, with the race detector", race}}

func race(ctx context.Context) error {
	watched := program("luzheng-race")
	return check{commands: []command{
		cmd("go", "build", "-race", "-o", watched, "."),
		cmd("go", "test", "-count=1", "-run", "ManyAsk", "./tests").with("LUZHENG_BINARY=" + watched),
		cmd("go", "test", "-race", "-timeout", "1h", "./backend/service"),
	}}.run(ctx)
}
