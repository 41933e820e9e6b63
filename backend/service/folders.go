package service

import (
	"context"
	"os"

	"luzheng/backend/knowledge"
	"luzheng/backend/photo/album"
)

// FoldersRequest names what the user dropped.
type FoldersRequest struct {
	Paths []string `json:"paths"`
}

// PictureFolder is a folder with pictures in it.
type PictureFolder struct {
	Path string `json:"path"`
	// Documents are the paths of its files that the knowledge base reads, and Others counts those that are neither.
	Documents []string `json:"documents"`
	Others    int      `json:"others"`
}

// PictureFolders tells which of the paths are folders that hold pictures, and what else they hold. It stores nothing.
func (s *Service) PictureFolders(ctx context.Context, r FoldersRequest) ([]PictureFolder, error) {
	folders := []PictureFolder{}
	for _, path := range r.Paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			continue
		}
		pictures, others, err := album.Gather(ctx, []string{path})
		if err != nil {
			return nil, err
		}
		if len(pictures) > 0 {
			documents := knowledge.FilesIn(path)
			folders = append(folders, PictureFolder{Path: path, Documents: documents, Others: others - len(documents)})
		}
	}
	return folders, nil
}
