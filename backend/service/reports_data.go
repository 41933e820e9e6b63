package service

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"luzheng/backend/query"
	"luzheng/backend/report/shelf"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

// dataRead is a tool by which a report reads imported data. Each function gives a digest of the tool's result.
type dataRead struct {
	recorded func(output json.RawMessage) (string, error)
	live     func(ctx context.Context, tools *tool.Registry, input json.RawMessage) (string, error)
}

var dataReads = map[string]dataRead{
	string(tool.QueryData):     dataReadOf(tool.QueryData),
	string(tool.ReviewTraffic): dataReadOf(tool.ReviewTraffic),
}

func dataReadOf[In, Out any](t tool.Tool[In, Out]) dataRead {
	return dataRead{
		recorded: func(output json.RawMessage) (string, error) {
			var result tool.Result[Out]
			if err := json.Unmarshal(output, &result); err != nil {
				return "", err
			}
			return digestOfData(result.Data)
		},
		live: func(ctx context.Context, tools *tool.Registry, input json.RawMessage) (string, error) {
			var in In
			if err := json.Unmarshal(input, &in); err != nil {
				return "", err
			}
			return digestOfData(tool.Call(ctx, tools, t, in).Data)
		},
	}
}

func digestOfData(data any) (string, error) {
	if result, is := data.(query.Result); is {
		result.Executed = "" // the same rows may come from another rollup
		data = result
	}
	encoded, err := json.Marshal(data)
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:]), err
}

// probesOf returns a run's reads of the data, less any that today's code cannot read back.
func probesOf(record trace.Record) (probes []shelf.Probe) {
	for _, call := range record.Calls {
		if read, is := dataReads[call.Name]; is && !call.Note {
			if digest, err := read.recorded(call.Output); err == nil {
				probes = append(probes, shelf.Probe{Tool: call.Name, Input: call.Input, Digest: digest})
			}
		}
	}
	return probes
}

// ReportOutdated reads again what a report was written from, and reports whether any of it has changed.
// An import that leaves those results as they were does not count.
func (s *Service) ReportOutdated(ctx context.Context, r ReportName) (bool, error) {
	d := s.current()
	kept, err := shelf.Of(d.ws).Report(ctx, r.ID)
	if err != nil {
		return false, err
	}
	ctx = new(trace.Run).Start(ctx) // tools are called within a run; this one is not saved
	for _, probe := range kept.Probes {
		read, is := dataReads[probe.Tool]
		if !is {
			continue
		}
		digest, err := read.live(ctx, d.agent.Tools, probe.Input)
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if err != nil || digest != probe.Digest {
			return err == nil, err
		}
	}
	return false, nil
}
