package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"unicode"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/report"
	"luzheng/backend/service"
)

// status opens the JSON of a command that gives no answer.
type status struct {
	Status string `json:"status"`
}

var succeeded = status{"ok"}

// failed makes the program's exit status that of a failure, for a command that still has a result to print.
func (in *invocation) failed() status {
	in.status = exitFailed
	return status{"failed"}
}

func say(ctx context.Context, id string, args ...any) string {
	return message.New(id, args...).Text(message.LangOf(ctx))
}

// print writes the object as one line of JSON, or the text for people.
func (in *invocation) print(object any, text string) error {
	if !in.json {
		_, err := fmt.Fprintln(in.stdout, text)
		return err
	}
	encoder := json.NewEncoder(in.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func (in *invocation) printAnswer(a answer.Answer, err error) error {
	if err != nil {
		return err
	}
	if in.json {
		return in.printWith(a, a, "")
	}
	return in.printWith(a, nil, strings.TrimRight(report.Plain(a, a.Lang), "\n"))
}

// printWith prints an object that is an answer and more.
func (in *invocation) printWith(a answer.Answer, object any, text string) error {
	if a.Status == answer.Failed {
		in.status = exitFailed
	}
	return in.print(object, text)
}

// printable joins lines, without the control characters by which a file's text could drive the terminal.
func printable(lines []string) string {
	for i, line := range lines {
		lines[i] = strings.Join(strings.FieldsFunc(line, unicode.IsControl), " ")
	}
	return strings.Join(lines, "\n")
}

// showProgress keeps one line up to date on a terminal. An empty Progress clears it.
func (in *invocation) showProgress(p progress.Progress) {
	file, isFile := in.stderr.(*os.File)
	if !isFile {
		return
	}
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return
	}
	line := ""
	if p.File != "" {
		line = fmt.Sprintf("%3.0f%%", 100*p.Done)
	}
	_, _ = fmt.Fprintf(file, "\r%4s\r", line) // progress is a courtesy
}

func write(path string, file service.File) error {
	if err := os.WriteFile(path, file.Data, 0o600); err != nil {
		return message.Wrap(err, "cli.cannot_write", path)
	}
	return nil
}
