package document

import "context"

func extract(ctx context.Context, name string, content []byte, _ Options) (*source, error) {
	return readText(ctx, name, content)
}
