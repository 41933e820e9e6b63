package tool

import (
	"luzheng/backend/traffic"
)

func registerDaily(*Registry, *traffic.Store) {}
