// Package mcp offers questions and the read-only tools to another program, over the Model Context Protocol.
package mcp

import (
	"context"
	"encoding/json"
	"io"
	"runtime/debug"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"luzheng/app/bridge"
	"luzheng/backend/agent"
	"luzheng/backend/message"
	"luzheng/backend/service"
)

// Serve speaks the protocol until the input or ctx ends. It then stops the calls in progress, and returns once they have ended.
func Serve(ctx context.Context, svc *service.Service, in io.ReadCloser, out io.Writer) error {
	offers, err := svc.Offers(ctx, service.None{})
	if err != nil {
		return err
	}
	lang, calls := message.LangOf(ctx), bridge.New(svc)
	defer calls.Close()
	defer context.AfterFunc(ctx, calls.Close)()

	server := mcp.NewServer(&mcp.Implementation{Name: "luzheng", Version: version()}, &mcp.ServerOptions{
		Instructions: message.New("outside.instructions").Text(lang),
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, offer := range offers {
		server.AddTool(&mcp.Tool{
			Name: offer.Name, Title: offer.Title, Description: offer.Description, InputSchema: offer.Input, OutputSchema: offer.Output,
			Annotations: &mcp.ToolAnnotations{Title: offer.Title, ReadOnlyHint: true, DestructiveHint: new(false), OpenWorldHint: new(false)},
		}, func(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return call(message.WithLang(ctx, lang), calls, service.OfferRequest{Name: offer.Name, Arguments: r.Params.Arguments}), nil
		})
	}
	if err := server.Run(ctx, &mcp.IOTransport{Reader: in, Writer: leftOpen{out}}); ctx.Err() == nil {
		return err
	}
	return nil
}

// call reports a failure within the result, where the caller's model can read it and try again.
func call(ctx context.Context, calls *bridge.Calls, r service.OfferRequest) *mcp.CallToolResult {
	served, err := serve(ctx, calls, r)
	switch {
	case err != nil:
		return failure(service.Explain(ctx, err).Text)
	case served.Fault != "":
		return failure(message.New("outside.failed", served.Fault, served.TraceID).Text(message.LangOf(ctx)))
	}
	// A client that knows no structured results reads the same JSON as text.
	return &mcp.CallToolResult{StructuredContent: served.Result, Content: []mcp.Content{&mcp.TextContent{Text: string(served.Result)}}}
}

func serve(ctx context.Context, calls *bridge.Calls, r service.OfferRequest) (served agent.Served, _ error) {
	input, err := json.Marshal(r)
	if err != nil {
		return served, err
	}
	output, err := calls.Run(ctx, "", "useOffer", input)
	if err == nil {
		err = json.Unmarshal(output, &served)
	}
	return served, err
}

func failure(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return ""
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }
