package workspace

import "path/filepath"

// EvalsDir is the folder of the user's own eval cases. It need not exist.
func (w *Workspace) EvalsDir() string { return filepath.Join(w.Dir, "evals") }
